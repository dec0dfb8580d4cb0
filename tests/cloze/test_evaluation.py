from dataclasses import replace

import numpy as np
import pytest
import torch
from sklearn.metrics import silhouette_score

from extraction.errors import InputError
from narrative_chains.data.prepare import Preparation, prepare
from narrative_chains.data.source import ChainSource
from narrative_chains.data.windows import IOBJECT_WORD
from narrative_chains.evaluation.cloze import ClozeEvaluator
from narrative_chains.evaluation.questions import PROTOCOLS, ask
from narrative_chains.evaluation.statistics import (
    bootstrap_interval,
    expected_hits,
    paired_difference,
    silhouette,
)
from narrative_chains.models.counts import PMI, Bigram, Frequency
from narrative_chains.models.trained import TrainedModel, baselines


def counted(kind, data, vocabulary):
    model = kind(vocabulary)
    model.fit_counts(data, data.positions("train", 1))
    return TrainedModel(model, baselines(vocabulary, data), "en", {}, Preparation())


def test_questions_follow_their_own_seed_alone(data, vocabulary):
    def choices(seed):
        torch.seed()
        return ask(data, vocabulary, PROTOCOLS["mcnc"], "all", 9, 10**6, seed).candidates

    assert torch.equal(choices(0), choices(0)) and not torch.equal(choices(0), choices(1))
    assert len(choices(0)) == 60 * 14  # full windows only, in one of each event's two chains
    assert all(len(set(row)) == 5 for row in choices(0).tolist())


def test_fewer_questions_are_the_first_of_more(data, vocabulary):
    few, many = (ask(data, vocabulary, PROTOCOLS["mcnc"], "all", 9, n, 0) for n in (10, 500))
    assert few.headings == many.headings[:10]


def test_an_event_is_asked_once_and_no_book_dominates(data, vocabulary):
    books = (data.chain_documents - 52).clamp(min=0)  # one of 53 stories, and seven of one each

    def asked(sampling):
        chains = replace(data, chain_groups=books)
        positions = ask(
            chains, vocabulary, PROTOCOLS["mcnc"], "all", 9, 9999, 0, sampling
        ).positions
        return int(data.members[positions].bincount().max()), chains.groups(positions).bincount()

    times, per_book = asked("spread")
    assert times == 1 and per_book.tolist() == [500, *[14] * 7]
    times, per_book = asked("plain")
    assert times == 2 and per_book.tolist() == [53 * 28, *[28] * 7]


def test_no_starter_novel_supplies_a_third_of_the_questions():
    data, vocabulary = prepare(ChainSource.open(None, "en"), Preparation())
    questions = ask(data, vocabulary, PROTOCOLS["mcnc"], "test", 9, 20_000, 0)
    assert data.groups(questions.positions).bincount().max() < len(questions) / 3


def test_the_frame_has_the_indirect_objects_word_if_the_model_has(data, vocabulary, tmp_path):
    words = data.words.clone()
    words[:, IOBJECT_WORD] = data.verbs + 1  # which gives the verb away
    data = replace(data, words=words)

    def figures(sees_word):
        trained = counted(Frequency, data, vocabulary)
        trained.baselines = baselines(vocabulary, data, sees_word)
        trained.save(tmp_path / str(sees_word))
        evaluator = ClozeEvaluator(data, vocabulary, "dev", choose_scoring=True)
        return evaluator(TrainedModel.load(tmp_path / str(sees_word)))

    blind, seeing = figures(False), figures(True)
    assert blind["mcnc/frame_baseline"] < 40 < 99 < seeing["mcnc/frame_baseline"]
    assert seeing["mcnc_context/frame_baseline"] < 40
    counting = [blind[f"mcnc/{name}_baseline"] for name in ("frame", "pmi", "frame_pmi")]
    assert blind["mcnc/strongest_baseline"] == max(counting) > 60


def test_a_paired_interval_sees_a_small_steady_gain_but_not_through_noisy_seeds():
    first = np.random.default_rng(0).uniform(0, 100, (1, 500))
    assert paired_difference(first + 1, first) == pytest.approx((1, 1, 1))
    seeds = first + np.array([[-4], [1], [6]])
    assert not paired_difference(seeds, first).is_clear


def test_ties_score_by_expected_value():
    scores = torch.tensor([[1.0, 1, 1, 1, 1], [2, 2, 0, 0, 0], [1, 2, 1, 0, 0], [3, 2, 1, 0, 0]])
    first = torch.zeros(4, dtype=torch.long)
    assert expected_hits(scores, first).tolist() == pytest.approx([0.2, 0.5, 0, 1])
    assert expected_hits(scores, first, k=2).tolist() == pytest.approx([0.4, 1, 0.5, 1])


def test_the_silhouette_is_scikit_learns():
    generator = torch.Generator().manual_seed(0)
    labels = torch.randint(400, (1500,), generator=generator)  # some verbs occur only once
    points = torch.randn(1500, 8, generator=generator) + labels[:, None] / 50
    assert silhouette(points, labels) == pytest.approx(silhouette_score(points, labels), abs=1e-4)


def test_the_interval_widens_when_documents_agree_within():
    values = (torch.arange(1000) // 100 % 2).float()
    by_question = bootstrap_interval(values, torch.arange(1000))
    by_document = bootstrap_interval(values, torch.arange(1000) // 100)
    assert by_question == pytest.approx((0.469, 0.531), abs=0.005)
    assert by_document == pytest.approx((0.2, 0.8), abs=0.05)


def test_every_model_gets_the_same_keys_and_baselines(data, vocabulary, small_run):
    evaluator = ClozeEvaluator(data, vocabulary)
    bigram, frequency = (evaluator(counted(kind, data, vocabulary)) for kind in (Bigram, Frequency))
    assert list(bigram) == list(frequency) == list(evaluator(TrainedModel.load(small_run)))
    assert bigram["mcnc/accuracy"] == bigram["open_vocabulary/recall@1"] == 100
    assert frequency["mcnc/accuracy"] == bigram["mcnc/frequency_baseline"] < 35
    assert frequency["mcnc/corrected_accuracy"] == pytest.approx(20)
    assert frequency["open_vocabulary/perplexity"] == pytest.approx(30, abs=3)


def test_only_dev_chooses_the_scoring(data, vocabulary):
    trained = counted(PMI, data, vocabulary)
    ClozeEvaluator(data, vocabulary, "test")(trained)
    assert trained.prior_weights == {}
    ClozeEvaluator(data, vocabulary, "dev", choose_scoring=True)(trained)
    assert {"mcnc/model", "mcnc/frame", "mcnc_context/pmi"} <= set(trained.prior_weights)


def test_no_chain_long_enough_names_the_setting(data, vocabulary):
    with pytest.raises(InputError, match=r"lower evaluator\.min_chain_length"):
        ClozeEvaluator(data, vocabulary, min_chain_length=21)


def test_the_chapters_of_a_novel_are_resampled_together(tmp_path, write_store, scripted_stories):
    stories = [replace(s, group=f"novel {n % 6}") for n, s in enumerate(scripted_stories)]
    data, vocabulary = prepare(
        ChainSource.open(write_store(tmp_path, stories), "en"), Preparation()
    )
    trained = counted(Frequency, data, vocabulary)

    def groups_and_width(chains):
        metrics = ClozeEvaluator(chains, vocabulary, "all", protocols=["mcnc"])(trained)
        return metrics["mcnc/groups"], metrics["mcnc/accuracy_high"] - metrics["mcnc/accuracy_low"]

    novels, wide = groups_and_width(data)
    ungrouped = data.catalogue.set_column(1, "group", data.catalogue["doc_id"])
    chapters, narrow = groups_and_width(replace(data, catalogue=ungrouped))
    assert (novels, chapters) == (6, 60) and wide > 1.5 * narrow


def test_examples_do_not_put_a_tied_answer_first(data, vocabulary):
    trained = counted(Frequency, data, vocabulary)
    trained.prior_weights["mcnc/model"] = 1.0  # which leaves every choice the same score
    evaluator = ClozeEvaluator(data, vocabulary)
    evaluator(trained)
    examples = evaluator.examples()
    assert {len(example["ranks"]) for example in examples} == {1}
    assert sum(example["ranked"][0] == example["answer"] for example in examples) < 7
