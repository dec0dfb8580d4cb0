"""The contract of every model in conf/model."""

import json
from dataclasses import replace

import pytest
import torch
from torch.nn import functional as F

from extraction.errors import InputError
from narrative_chains.data.prepare import Preparation
from narrative_chains.embeddings.bpemb import novels
from narrative_chains.evaluation.questions import PROTOCOLS
from narrative_chains.experiments.overrides import compose
from narrative_chains.experiments.plan import CONF
from narrative_chains.experiments.settings import target
from narrative_chains.models.base import VectorModel, Vectors
from narrative_chains.models.counts import Names
from narrative_chains.models.losses import Loss
from narrative_chains.models.trained import TrainedModel, baselines

SMALL = {"width": 16, "feed_forward": 16, "layers": 2, "subwords": 300, "surface_forms": True}


@pytest.fixture(scope="module")
def make(data, vocabulary):
    vectors = Vectors.embed(vocabulary, novels("en"), words=True, center=True)

    def build(name, **changes):
        node = compose("train", [f"model={name}"])[0].model
        kind = target(node)
        own = {
            k: SMALL.get(k, v) for k, v in node.items() if k not in ("_target_", "needs_embeddings")
        }
        torch.manual_seed(0)
        model = kind(vocabulary, *[vectors] * issubclass(kind, VectorModel), **own | changes)
        model.fit_counts(data, data.positions("train", 1))
        return TrainedModel(
            model.eval(), baselines(vocabulary, data), "en", own | changes, Preparation()
        )

    return build


@pytest.fixture(scope="module", params=sorted(path.stem for path in CONF.glob("model/*.yaml")))
def trained(request, make):
    return make(request.param)


def scores(model, data, positions, protocol="mcnc"):
    windows = PROTOCOLS[protocol].show(data, positions, model.context)
    with torch.no_grad():
        return model.score(windows, torch.arange(12).expand(len(positions), -1))


def changed(data, event, **values):
    columns = {name: getattr(data, name).clone() for name in values}
    for name, value in values.items():
        columns[name][event] = value
    return replace(data, **columns)


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_the_masked_verb_cannot_reach_the_model(trained, data, protocol):
    """The event is in both protagonists' chains, and is changed in both."""
    position = torch.tensor([10])
    event = data.members[position]
    assert (data.members == event).sum() == 2
    other = changed(data, event, verbs=(data.verbs[event] + 1) % 12, negated=True)
    assert torch.equal(*(scores(trained.model, d, position, protocol) for d in (data, other)))


def test_a_context_verb_does_reach_the_models_that_read_context(trained, data):
    other = changed(data, data.members[9], verbs=(data.verbs[data.members[9]] + 1) % 12)
    differs = not torch.equal(
        *(scores(trained.model, d, torch.tensor([10])) for d in (data, other))
    )
    assert differs == (trained.model.context.radius > 0 and not isinstance(trained.model, Names))


def test_mcnc_context_hides_the_frame(trained, data):
    other = changed(data, data.members[10], entities=7, prepositions=1, words=1)
    assert torch.equal(
        *(scores(trained.model, d, torch.tensor([10]), "mcnc_context") for d in (data, other))
    )


def test_next_event_hides_the_future(trained, data):
    other = changed(data, slice(int(data.members[10]) + 1, None), verbs=3, entities=0)
    assert torch.equal(
        *(scores(trained.model, d, torch.tensor([10]), "next_event") for d in (data, other))
    )


def test_scores_are_finite_and_independent_of_the_batch(trained, data):
    positions = torch.tensor([0, 10, 19, 2399])
    together = scores(trained.model, data, positions)
    assert together.shape == (4, 12) and together.isfinite().all()
    alone = torch.cat([scores(trained.model, data, one) for one in positions.split(1)])
    torch.testing.assert_close(together, alone, atol=1e-4, rtol=1e-4)


def test_a_moved_model_scores_the_same(trained, data, tmp_path):
    trained.save(tmp_path / "here")
    loaded = TrainedModel.load((tmp_path / "here").rename(tmp_path / "there"))
    assert torch.equal(*(scores(t.model, data, torch.arange(8)) for t in (trained, loaded)))


@pytest.mark.parametrize("name", ["transformer", "story_reader", "t5", "event_composition"])
@pytest.mark.parametrize("precision", [torch.float32, torch.bfloat16])
def test_every_weight_learns_and_no_vector_does(make, data, name, precision):
    model = make(name).model.train()
    examples = model.examples(data, lambda d, _: d.positions("train", 1))[:8]
    with torch.autocast("cpu", enabled=precision is torch.bfloat16):
        model.loss(data, examples, Loss(1, 1, 1)).backward()
    assert all(w.grad is not None and w.grad.isfinite().all() for w in model.parameters())
    assert not any(buffer.requires_grad for buffer in model.buffers())


@pytest.mark.parametrize("name", ["transformer", "story_reader", "event_composition"])
def test_a_step_never_needs_a_value_on_the_host(make, data, name):
    """The meta device has no values, so whatever would make a GPU wait fails here."""
    model = make(name).model.train()
    examples = model.examples(data, lambda d, _: d.positions("train", 1))[:8].to("meta")
    loss = model.to("meta").loss(data.to(torch.device("meta")), examples, Loss(1, 1, 1))
    loss.backward()
    assert loss.is_meta


@pytest.mark.slow
@pytest.mark.parametrize("name", ["transformer", "story_reader"])
def test_a_step_compiles_to_one_graph(make, data, name):
    model = make(
        name, hide_frames=0.0, **({"hide_future": 0.0} if name == "story_reader" else {})
    ).model
    arguments = data, model.examples(data, lambda d, _: d.positions("train", 1))[:8], Loss(1, 1)
    compiled = torch.compile(model.loss, fullgraph=True, backend="eager")
    torch.testing.assert_close(compiled(*arguments), model.loss(*arguments))


@pytest.mark.parametrize("hide_future", [False, True])
def test_in_training_no_event_of_a_passage_sees_its_own_verb(make, data, hide_future):
    model, events = make("story_reader").model, torch.arange(30, 95)[None]
    flags = torch.zeros_like(events, dtype=torch.bool)

    def logits(chains):
        return model.predict_all(
            chains.events(events), chains.scopes[events], flags, flags | hide_future
        )[0]

    before = logits(data)
    for place in (0, 12, 29):
        event = 30 + place
        after = logits(changed(data, event, verbs=(data.verbs[event] + 1) % 12, negated=True))
        torch.testing.assert_close(before[place], after[place], atol=1e-6, rtol=0)
        assert torch.allclose(before[30:], after[30:], atol=1e-6), (
            "the next document must not change"
        )
        assert hide_future or not torch.allclose(before[5], after[5])


def test_the_cosine_loss_compares_the_weighted_mean_with_the_answer():
    logits, answers, vectors = (
        torch.randn(4, 9),
        torch.tensor([0, 3, 3, 8]),
        F.normalize(torch.randn(9, 5)),
    )
    means = (logits.softmax(1)[..., None] * vectors).sum(1)
    expected = F.cosine_embedding_loss(means, vectors[answers], torch.ones(4))
    torch.testing.assert_close(Loss(cosine=1)(logits, answers, vectors), expected)
    torch.testing.assert_close(
        Loss(1, 1)(logits, answers, vectors), expected + F.cross_entropy(logits, answers)
    )


def test_bigrams_find_the_next_verb_of_a_script(make, data):
    positions = data.positions("test", 9, 3, 3)
    model = make("bigram").model
    windows = PROTOCOLS["mcnc"].show(data, positions, model.context)
    assert torch.equal(
        model.score(windows, torch.arange(30).expand(len(positions), -1)).argmax(1),
        data.answers(positions),
    )


def test_transfer_takes_the_layers_and_nothing_else(make):
    source, model = make("transformer").model, make("transformer").model
    for weight in source.parameters():
        weight.data += 1
    model.transfer_from(source)
    assert torch.equal(model.layers[0].query.weight, source.layers[0].query.weight)
    assert not torch.equal(model.output.weight, source.output.weight)
    with pytest.raises(InputError, match="same kind, width"):
        make("transformer", width=32).model.transfer_from(source)


def test_damaged_and_newer_models_are_refused(make, tmp_path):
    make("pmi").save(folder := tmp_path / "model")
    (folder / "model.safetensors").write_bytes(b"half a file")
    with pytest.raises(InputError, match="damaged"):
        TrainedModel.load(folder)
    (folder / "config.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(InputError, match="format version 99"):
        TrainedModel.load(folder)


def test_names_counts_shared_words_but_not_unknown_or_hidden_ones(make, data):
    model, position = make("names").model, data.positions("train", 7, 3, 3)[:1]
    whole = data.windows(position, model.context)

    def with_words(**by_event):
        words = torch.zeros_like(whole.words)
        for event, own in by_event.items():
            words[0, {"first": 0, "middle": 3, "last": 6}[event]] = torch.tensor(own)
        return replace(whole, words=words)

    story = with_words(first=[5, 0, 0], middle=[7, 0, 0], last=[6, 5, 0])
    choices = [with_words(middle=own) for own in ([5, 0, 0], [0, 6, 0], [7, 0, 0], [0, 0, 0])]
    assert model.score_events(story.masked(data.blank), choices).tolist() == [[2, 1, 0, 0]]
