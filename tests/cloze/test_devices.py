"""Every tensor follows the model to its device. All but the tests marked `cuda` run on a CPU."""

import json
import os
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import pytest
import torch

from narrative_chains.evaluation.cloze import ClozeEvaluator
from narrative_chains.evaluation.questions import PROTOCOLS
from narrative_chains.models.losses import Loss
from narrative_chains.models.story_states import story_states
from narrative_chains.training.module import compiled_loss

GPU_CHECK = Path(__file__).parents[2] / "benchmarks" / "gpu_check.py"
ALL_TERMS = Loss(1, 1, 1, 1)
FIXED_SHAPES = [
    ("transformer", {}),
    ("transformer", {"cosine_output": True}),
    ("story_reader", {}),
    ("frozen_reader", {"cosine_output": True}),
]


def first_batch(model, data):
    return model.examples(data, lambda chains, _: chains.positions("train", 1))[:8]


def evaluator_on(data, vocabulary):
    return ClozeEvaluator(data, vocabulary, max_questions=12)


def test_no_tensor_is_made_on_the_default_device(trained, data, vocabulary):
    """The CPU plays the GPU here, and a tensor that names no device is left behind on meta."""
    model = deepcopy(trained.model)
    evaluator, examples = evaluator_on(data, vocabulary), first_batch(model, data)
    expected = evaluator(trained)
    with torch.device("meta"):
        assert evaluator(trained) == expected
        assert len(evaluator.examples()) == 12
        if model.learns_by_gradient:
            assert model.loss(data, examples, ALL_TERMS).isfinite()
        else:
            model.fit_counts(data, examples)


def test_a_storys_states_stay_on_the_models_device(make, data):
    model = make("transformer").model
    with torch.device("meta"):
        assert story_states(model, data, 60).isfinite().all()


def test_every_tensor_of_a_model_moves_with_it(trained):
    attributes = (value for part in trained.model.modules() for value in vars(part).values())
    assert not any(isinstance(value, torch.Tensor) for value in attributes)


@pytest.mark.parametrize(("name", "changes"), [*FIXED_SHAPES, ("event_composition", {})])
def test_a_step_never_needs_a_value_on_the_host(make, data, name, changes):
    """The meta device has no values, so whatever would make a GPU wait fails here."""
    model = make(name, **changes).model.train()
    examples = first_batch(model, data).to("meta")
    loss = model.to("meta").loss(data.to(torch.device("meta")), examples, ALL_TERMS)
    loss.backward()
    assert loss.is_meta


@pytest.mark.slow
@pytest.mark.parametrize(("name", "changes"), [FIXED_SHAPES[0], FIXED_SHAPES[-1]])
def test_a_step_is_one_graph_without_the_corpus(make, data, name, changes):
    model = make(name, **changes).model
    graph_inputs = []

    def backend(graph, inputs):
        graph_inputs.extend(inputs)
        return graph

    def loss_of(function):
        torch.manual_seed(0)
        return function(data, first_batch(model, data), ALL_TERMS)

    compiled = compiled_loss(model, fullgraph=True, backend=backend)
    torch.testing.assert_close(loss_of(compiled), loss_of(model.loss))
    corpus = {id(tensor) for tensor in vars(data).values()}
    assert graph_inputs and not corpus & set(map(id, graph_inputs))


@pytest.mark.slow
def test_the_gpu_check_needs_only_four_libraries(scripted_store, tmp_path):
    absent = "hydra omegaconf pydantic platformdirs spacy gensim bpemb wandb smart_open lxml"
    (tmp_path / "sitecustomize.py").write_text(
        f"import sys\nsys.modules.update(dict.fromkeys({absent.split()}))"
    )
    options = "--device", "cpu", "--quick", "--json", "--store", scripted_store
    result = subprocess.run(
        [sys.executable, GPU_CHECK, *options],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["checks"]["bigram"]["mcnc/accuracy"] == 100


@pytest.mark.cuda
@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_gpu_scores_as_the_cpu_does(trained, data, protocol):
    def scores(device):
        model, chains = deepcopy(trained.model).to(device), data.to(device)
        windows = PROTOCOLS[protocol].show(chains, torch.arange(40, device=device), model.context)
        with torch.no_grad():
            return model.score(windows, torch.arange(12, device=device).expand(40, -1)).cpu()

    on_gpu, on_cpu = scores(torch.device("cuda")), scores(torch.device("cpu"))
    torch.testing.assert_close(on_gpu, on_cpu, atol=1e-3, rtol=1e-3)


@pytest.mark.cuda
@pytest.mark.parametrize(
    "setting", ["seed=0", "optimizer.compile=true", "+trainer.gradient_clip_val=1"]
)
def test_a_run_learns_on_a_gpu(small_settings, tmp_path, setting):
    from narrative_chains import train

    settings = *small_settings, "trainer.accelerator=cuda", "logger=csv", setting
    folder = train(*settings, f"run_dir={tmp_path}")
    assert json.loads((folder / "metrics.json").read_text())["mcnc/accuracy"] > 80
