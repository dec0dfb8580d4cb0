"""The contract of every model in conf/model."""

import json
import re
from dataclasses import replace

import pytest
import torch
from torch.nn import functional as F

from extraction.errors import InputError
from extraction.pretrained.likelihoods import Filling, log_likelihoods
from narrative_chains.data.datamodule import ChainDataModule
from narrative_chains.data.prepare import Preparation
from narrative_chains.evaluation.cloze import ClozeEvaluator
from narrative_chains.evaluation.questions import PROTOCOLS
from narrative_chains.models.counts import Frequency, Names
from narrative_chains.models.losses import Loss
from narrative_chains.models.trained import TrainedModel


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


def test_a_score_does_not_depend_on_the_place_of_its_choice(trained, data):
    windows = PROTOCOLS["mcnc"].show(data, torch.tensor([10]), trained.model.context)
    choices = torch.tensor([[3, 1, 4, 5, 9]])
    with torch.no_grad():
        forth, back = (trained.model.score(windows, each) for each in (choices, choices.flip(1)))
    torch.testing.assert_close(forth, back.flip(1), atol=1e-4, rtol=1e-4)


def test_a_model_that_takes_the_first_choice_is_at_chance(data, vocabulary):
    class First(Frequency):
        def score(self, windows, candidates):
            return -torch.arange(candidates.shape[1]).float().expand_as(candidates)

        def score_events(self, windows, candidates):
            return -torch.arange(len(candidates)).float().expand(len(windows), -1)

    trained = TrainedModel(First(vocabulary), torch.nn.ModuleDict(), "en", {}, Preparation())
    metrics = ClozeEvaluator(data, vocabulary, "all")(trained)
    for protocol in (*PROTOCOLS, "mcnc_event"):
        assert metrics[f"{protocol}/accuracy"] == pytest.approx(20, abs=5)


def test_a_moved_model_scores_the_same(trained, data, tmp_path):
    trained.save(tmp_path / "here")
    loaded = TrainedModel.load((tmp_path / "here").rename(tmp_path / "there"))
    assert torch.equal(*(scores(t.model, data, torch.arange(8)) for t in (trained, loaded)))


@pytest.mark.parametrize(
    ("name", "changes", "objective"),
    [
        ("transformer", {}, Loss(1, 1, 1)),
        ("paper_transformer", {}, Loss(cosine=1)),
        ("transformer", {"cosine_output": True}, Loss(contrastive=1)),
        ("story_reader", {}, Loss(1, 1, 1)),
        ("frozen_reader", {"cosine_output": True}, Loss(cosine_margin=1)),
        ("t5", {}, Loss(1)),
        ("event_composition", {}, Loss(1)),
    ],
)
@pytest.mark.parametrize("precision", [torch.float32, torch.bfloat16])
def test_every_weight_learns_and_no_vector_does(make, data, name, changes, objective, precision):
    model = make(name, **changes).model.train()
    examples = model.examples(data, lambda chains, _: chains.positions("train", 1))[:8]
    with torch.autocast("cpu", enabled=precision is torch.bfloat16):
        model.loss(data, examples, objective).backward()
    assert all(w.grad is not None and w.grad.isfinite().all() for w in model.parameters())
    assert not any(buffer.requires_grad for buffer in model.buffers())


@pytest.mark.parametrize("hide_future", [False, True])
@pytest.mark.parametrize("cosine_output", [False, True])
def test_in_training_no_event_of_a_passage_sees_its_own_verb(
    make, data, hide_future, cosine_output
):
    model = make("story_reader", cosine_output=cosine_output).model
    events = torch.arange(30, 95)[None]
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


def test_the_margin_loss_is_a_hinge_against_the_other_answers():
    outputs, targets = F.normalize(torch.randn(4, 5)), F.normalize(torch.randn(9, 5))
    answers = [0, 3, 3, 8]
    cosines = outputs @ targets.T
    expected = [
        sum(max(0, 0.3 - row[answer] + row[other]) for other in answers if other != answer) / 4
        for row, answer in zip(cosines.tolist(), answers, strict=True)
    ]
    losses = Loss(cosine_margin=1, margin=0.3).of_vector(outputs, torch.tensor(answers), targets)
    assert losses.tolist() == pytest.approx(expected, abs=1e-6)


def test_the_paper_squares_its_tanh_for_the_cosine_loss_alone(make, data):
    model = make("paper_transformer").model
    windows, verbs = data.windows(torch.arange(20), model.context), torch.arange(30)
    logits = model.score(windows.masked(data.blank), verbs.expand(20, -1))
    assert -1 < logits.min() < 0 < logits.max() < 1
    answers, vectors = windows.verbs[:, 3], model.verb_vectors[verbs]
    for loss, judged in ((Loss(cross_entropy=1), logits), (Loss(cosine=1), logits**2)):
        torch.testing.assert_close(model.window_loss(windows, loss), loss(judged, answers, vectors))


def test_the_papers_training_windows_share_one_event(make, data):
    examples = make("paper_transformer").model.examples(
        data, lambda chains, radius: chains.positions("all", 9, radius, radius)
    )
    assert examples[:5].tolist() == [3, 9, 15, 23, 29]  # in chains of twenty


def test_a_language_model_reads_plain_sentences_and_stores_no_weights(make, data):
    model = make("language_model", surface_forms=False, window=3).model
    position = torch.tensor([4])
    [(before, after)] = model.wordings(PROTOCOLS["mcnc"].show(data, position, model.context))
    verbs = [model.vocabulary.verbs[verb] for verb in data.answers(torch.tensor([3, 5]))]
    assert re.fullmatch(rf"[AB] {verbs[0]} [AB]\. [AB] ", before)
    assert re.fullmatch(rf" [AB] in C\. [AB] {verbs[1]} [AB]\.", after)
    assert not model.state_dict()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["distilbert/distilgpt2", "google/flan-t5-small"])
def test_a_model_of_the_hub_knows_what_fits_a_gap(name):
    texts = [("A cook the soup. A ", " it with a spoon."), ("A saddle the horse. A ", " to town.")]
    fillings = [Filling(start, verb, end) for start, end in texts for verb in ("eat", "ride")]
    scores = log_likelihoods(name, fillings, torch.device("cpu"))
    assert scores[0] > scores[1] and scores[2] < scores[3]


def test_story_reader_learns_only_from_the_chosen_positions(make, scripted_store):
    model = make("story_reader").model

    def counted_verbs(**settings):
        chains = ChainDataModule("en", scripted_store, **settings)
        events, counted = model.examples(chains.data, chains.training_positions).unbind(1)
        return int((counted * (chains.data.verbs[events] < len(chains.vocabulary.verbs))).sum())

    # Without padding, the three events at each end of a chain of twenty are only read.
    assert counted_verbs(pad_edges=False) / counted_verbs() == pytest.approx(14 / 20, abs=0.01)
    with pytest.raises(InputError, match="no training chain has 21"):
        counted_verbs(min_chain_length=21)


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
        for event, heads in by_event.items():
            words[0, {"first": 0, "middle": 3, "last": 6}[event]] = torch.tensor(heads)
        return replace(whole, words=words)

    story = with_words(first=[5, 0, 0], middle=[7, 0, 0], last=[6, 5, 0])
    choices = [with_words(middle=heads) for heads in ([5, 0, 0], [0, 6, 0], [7, 0, 0], [0, 0, 0])]
    assert model.score_events(story.masked(data.blank), choices).tolist() == [[2, 1, 0, 0]]
