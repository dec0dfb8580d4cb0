"""Check a GPU: train and resume every model on it, and compare its figures with the CPU's.

Then time training at the paper's size, with and without torch.compile. It needs only torch,
Lightning, transformers and pyarrow, and no network: it uses the English starter chains with random
word vectors. The exit status is 1 if a check fails.
"""

import argparse
import copy
import json
import os
import sys
import tempfile
import time
import traceback
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # the package need not be installed

import torch
from lightning import Callback, Trainer
from torch import Tensor
from torch.nn import functional as F
from train_speed import measure, random_vectors

from extraction.store import ChainStore
from narrative_chains.data.datamodule import ChainDataModule
from narrative_chains.data.prepare import encode_stories
from narrative_chains.data.windows import ChainData
from narrative_chains.evaluation.cloze import ClozeEvaluator
from narrative_chains.models import counts
from narrative_chains.models.base import ClozeModel, VectorModel
from narrative_chains.models.composition import EventComposition
from narrative_chains.models.losses import Loss
from narrative_chains.models.paper_transformer import PaperTransformer
from narrative_chains.models.story_reader import StoryReader
from narrative_chains.models.story_states import story_states
from narrative_chains.models.t5 import T5
from narrative_chains.models.trained import TrainedModel, baselines
from narrative_chains.models.transformer import WindowTransformer
from narrative_chains.training.fitting import fit
from narrative_chains.training.folder import RunFolder
from narrative_chains.training.loop import Optimisation
from narrative_chains.training.module import ClozeTraining
from narrative_chains.training.trainer import make_trainer

SMALL = {"width": 32, "layers": 2, "feed_forward": 64}
COSINES = SMALL | {"cosine_output": True}
# Each model's class, settings and loss.
MODELS: dict[str, tuple[Any, dict[str, Any], Loss]] = {
    "transformer": (WindowTransformer, SMALL | {"surface_forms": True}, Loss(cosine=1)),
    "transformer, contrastive": (WindowTransformer, COSINES, Loss(contrastive=1)),
    "paper_transformer": (PaperTransformer, SMALL, Loss(cosine=1)),
    "story_reader": (StoryReader, SMALL, Loss(cross_entropy=1)),
    "frozen_reader": (StoryReader, COSINES | {"offsets": False}, Loss(cosine_margin=1)),
    "t5": (T5, SMALL | {"subwords": 500, "cloze_share": 0.5}, Loss(cross_entropy=1)),
    "event_composition": (EventComposition, {"width": 32}, Loss(cross_entropy=1)),
    "repeat": (counts.Repeat, {}, Loss(cosine=1)),
    "bigram": (counts.Bigram, {}, Loss(cosine=1)),
    "names": (counts.Names, {}, Loss(cosine=1)),
}
# How far a device's figure may be from the CPU's. Other rounding can turn a close question.
TOLERANCES = {
    "mcnc/accuracy": 0.5,
    "mcnc/frequency_baseline": 0.5,
    "mcnc/frame_baseline": 0.5,
    "mcnc_context/accuracy": 0.5,
    "mcnc_context/pmi_baseline": 0.5,
    "next_event/accuracy": 0.5,
    "mcnc_event/accuracy": 1.0,
    "open_vocabulary/recall@10": 1.0,
    "silhouette": 0.005,
}
COSINE_TOLERANCE = 0.001
EPOCHS = 2
STORIES = 6


@dataclass(frozen=True)
class Sizes:
    """How much work each check does."""

    steps: int
    questions: int
    timed_steps: int
    timed_batch: int


FULL = Sizes(steps=50, questions=1000, timed_steps=100, timed_batch=8192)
QUICK = Sizes(steps=2, questions=30, timed_steps=0, timed_batch=0)


class _StopAfterFirstEpoch(Callback):
    def on_train_epoch_end(self, trainer: Trainer, *_: Any) -> None:
        trainer.should_stop = True


class ModelCheck:
    """Runs each model's check on the same chains."""

    def __init__(self, store: Path | None, device: torch.device, sizes: Sizes) -> None:
        self.device = device
        self.sizes = sizes
        self.chains = ChainDataModule("en", store)
        self.vocabulary = self.chains.vocabulary
        self.on_cpu = self.chains.data
        self.on_device = self.chains.data = self.on_cpu.to(device)
        self.baselines = baselines(self.vocabulary, self.on_device)
        stories = iter(ChainStore(self.chains.source.path))
        self.stories = encode_stories([next(stories) for _ in range(STORIES)], self.vocabulary)

    def __call__(self, name: str, folder: RunFolder) -> dict[str, Any]:
        """Return a model's figures on the device, and under "problems" what is wrong."""
        trained = self._new_model(name)
        problems = []
        if trained.model.learns_by_gradient:
            first_history = self._train(name, trained, folder, interrupted=True)
            trained = self._new_model(name)
            history = self._train(name, trained, folder, interrupted=False)
            if len(first_history) != 1 or len(history) != EPOCHS or history[:1] != first_history:
                problems.append("it did not go on from its checkpoint")
        trained.to(self.device)
        twin = copy.deepcopy(trained).to(torch.device("cpu"))

        figures = self._evaluator(self.on_device)(trained)
        expected = self._evaluator(self.on_cpu)(twin)
        for key, tolerance in TOLERANCES.items():
            if not abs((figures[key] or 0) - (expected[key] or 0)) <= tolerance:
                problems.append(f"{key} is {figures[key]}, and {expected[key]} on the CPU")
        cosines, expected_cosines = self._cosines(trained.model), self._cosines(twin.model)
        if not torch.allclose(cosines, expected_cosines, atol=COSINE_TOLERANCE):
            problems.append("the stories' similarities differ from those on the CPU")
        shown = {key: figures[key] for key in ("mcnc/accuracy", "silhouette")}
        return shown | {"problems": problems}

    def _new_model(self, name: str) -> TrainedModel:
        kind, settings, _ = MODELS[name]
        torch.manual_seed(0)
        vectors = [random_vectors(self.vocabulary, 64)] if issubclass(kind, VectorModel) else []
        model = kind(self.vocabulary, *vectors, **settings).to(self.device)
        model.fit_counts(self.on_device, self.on_device.positions("train", 1))
        return TrainedModel(model, self.baselines, "en", settings, self.chains.preparation)

    def _train(
        self, name: str, trained: TrainedModel, folder: RunFolder, interrupted: bool
    ) -> list[dict[str, Any]]:
        evaluator = self._evaluator(self.on_device, protocols=["mcnc"])
        module = ClozeTraining(trained, self.chains, MODELS[name][2], Optimisation(), evaluator)
        trainer = make_trainer(
            folder.checkpoints,
            accelerator=self.device.type,
            max_epochs=EPOCHS,
            limit_train_batches=self.sizes.steps,
        )
        if interrupted:
            trainer.callbacks.append(_StopAfterFirstEpoch())  # type: ignore[attr-defined]
        return fit(trainer, module, self.chains, folder)

    def _evaluator(self, data: ChainData, **settings: Any) -> ClozeEvaluator:
        return ClozeEvaluator(data, self.vocabulary, max_questions=self.sizes.questions, **settings)

    def _cosines(self, model: ClozeModel) -> Tensor:
        """[stories, stories], or nothing if the model has no states."""
        states = story_states(model, self.stories, STORIES)
        if states is None:
            return torch.zeros(0)
        vectors = F.normalize(states)
        return (vectors @ vectors.T).cpu()


def speed(folder: Path, device: torch.device, sizes: Sizes, compiled: bool) -> dict[str, Any]:
    """Return the windows a second at the paper's size."""
    results = measure(folder, sizes.timed_batch, sizes.timed_steps, "auto", compiled, device.type)
    return {key: results[key] for key in ("windows_per_s", "precision", "batch_size")}


def attempt(name: str, check: Any, *arguments: Any) -> dict[str, Any]:
    """Run one check and show its result. A crash is a problem, and the other checks go on."""
    start = time.perf_counter()
    try:
        result: dict[str, Any] = check(*arguments)
    except Exception as error:
        traceback.print_exc()
        result = {"problems": [repr(error)]}
    result["seconds"] = round(time.perf_counter() - start, 1)
    print(f"{'FAILED' if result.get('problems') else 'ok':7}{name}: {result}", file=sys.stderr)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cuda", "mps", "cpu"], default="cuda")
    parser.add_argument("--store", type=Path, help="English chains in place of the starter's")
    parser.add_argument("--quick", action="store_true", help="a few steps, and no timing")
    parser.add_argument("--json", action="store_true", help="print all results at the end")
    options = parser.parse_args()
    if options.device == "cuda" and not torch.cuda.is_available():
        sys.exit("error: torch finds no CUDA GPU. To try this script: --device cpu --quick")
    device = torch.device(options.device)
    sizes = QUICK if options.quick else FULL

    results = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ.setdefault("NARRATIVE_CHAINS_CACHE", scratch)
        check = ModelCheck(options.store, device, sizes)
        for number, name in enumerate(MODELS):
            results[name] = attempt(name, check, name, RunFolder(Path(scratch, str(number))))
        if sizes.timed_steps:
            for name, compiled in (("speed", False), ("speed, compiled", True)):
                results[name] = attempt(name, speed, Path(scratch, name), device, sizes, compiled)
    if options.json:
        print(json.dumps({"device": str(device), "sizes": asdict(sizes), "checks": results}))
    sys.exit(any(result.get("problems") for result in results.values()))


if __name__ == "__main__":
    main()
