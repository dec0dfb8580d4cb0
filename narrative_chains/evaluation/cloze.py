"""The narrative-cloze evaluator: multiple choice, the open vocabulary and the silhouette."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import torch

from extraction.errors import InputError
from extraction.progress import progress
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import ChainData, Context
from narrative_chains.evaluation import Metrics
from narrative_chains.evaluation.answering import answer, percent_right
from narrative_chains.evaluation.predictions import Prediction
from narrative_chains.evaluation.questions import (
    CHOICES,
    PROTOCOLS,
    QUESTIONS_AT_ONCE,
    Questions,
    Sampling,
    ask,
    protocol_named,
    random_orders,
)
from narrative_chains.evaluation.statistics import expected_hits, silhouette
from narrative_chains.models.base import ClozeModel
from narrative_chains.models.trained import TrainedModel
from narrative_chains.ranges import Amount, Count

RECALL_AT = (1, 10, 50)
_WHOLE_EVENTS_AT_ONCE = 128


class ClozeEvaluator:
    """Asks every model the same questions. docs/evaluation.md explains the keys that it returns.

    Args:
        data: The chains, on the model's device.
        vocabulary: The one that they are encoded with.
        split: "train", "dev", "test" or "all".
        protocols: Keys of `PROTOCOLS`. "mcnc" is always asked.
        min_chain_length: Shorter chains have no questions.
        max_questions: For each protocol.
        open_vocabulary_questions: How many are also asked with all verbs as choices, and with
            whole events.
        silhouette_sample: How many of the masked events' states are clustered.
        seed: Fixes the questions.
        sampling: As for `ask`.
        choose_scoring: Whether a call also sets the model's `prior_weights`. This is for dev.

    Attributes:
        predictions: The last call's, one for each question of each protocol.
    """

    def __init__(
        self,
        data: ChainData,
        vocabulary: Vocabulary,
        split: str = "test",
        *,
        protocols: Sequence[str] = tuple(PROTOCOLS),
        min_chain_length: Count = 9,
        max_questions: Count = 20_000,
        open_vocabulary_questions: Amount = 5000,
        silhouette_sample: Amount = 10_000,
        seed: Amount = 0,
        sampling: Sampling = "spread",
        choose_scoring: bool = False,
    ) -> None:
        self.questions = {}
        for name in dict.fromkeys(["mcnc", *protocols]):
            protocol = protocol_named(name).within(min_chain_length)
            self.questions[name] = ask(
                data, vocabulary, protocol, split, min_chain_length, max_questions, seed, sampling
            )
        if not self.questions["mcnc"]:
            raise InputError(
                f"no chain in the {split} split has {min_chain_length} known verbs besides the "
                "stop verbs. Extract more or longer texts, or lower evaluator.min_chain_length."
            )
        self.open_vocabulary_questions = open_vocabulary_questions
        self.silhouette_sample = silhouette_sample
        self.choose_scoring = choose_scoring
        self.seed = seed
        self.predictions: list[Prediction] = []

    @torch.no_grad()
    def __call__(self, trained: TrainedModel) -> Metrics:
        """Return the figures of the model and its baselines."""
        model = trained.model
        was_training = model.training
        model.eval()
        metrics: Metrics = {}
        self.predictions = []
        for questions in self.questions.values():
            figures, predictions = answer(trained, questions, self.choose_scoring)
            metrics |= figures
            self.predictions += predictions
        if fewer := self.questions["mcnc"].first(self.open_vocabulary_questions):
            metrics |= _open_vocabulary(model, fewer)
            metrics["mcnc_event/accuracy"] = _whole_events(model, fewer, self.seed)
        sample = self.questions["mcnc"].first(self.silhouette_sample)
        metrics["silhouette"] = _silhouette(model, sample)
        model.train(was_training)
        return metrics

    def examples(self, count: int = 12) -> list[dict[str, Any]]:
        """Put the last call's first `count` questions of `mcnc` into words.

        Returns:
            For each, its "chain" of verbs, its "answer", and its choices from best to worst:
            "ranked" as one list, and "ranks" as lists of those that tie, in alphabetical order.
        """
        questions = self.questions["mcnc"].first(count)
        chains = questions.protocol.show(questions.data, questions.positions, Context(3)).verbs
        verbs = [*questions.vocabulary.verbs, *questions.vocabulary.stop_verbs, "_"]
        examples = []
        for chain, prediction in zip(chains.tolist(), self.predictions, strict=False):
            scores = [-math.inf if score is None else score for score in prediction["scores"]]
            ranks = _ranks(dict(zip(prediction["choices"], scores, strict=True)))
            examples.append(
                {
                    "chain": " ".join(verbs[verb] for verb in chain),
                    "answer": prediction["choices"][prediction["answer"]],
                    "ranked": [verb for tied in ranks for verb in tied],
                    "ranks": ranks,
                }
            )
        return examples


def _ranks(scores: dict[str, float]) -> list[list[str]]:
    ranked = sorted(scores, key=lambda verb: (-scores[verb], verb))
    return [list(tied) for _, tied in groupby(ranked, scores.get)]


def _open_vocabulary(model: ClozeModel, questions: Questions) -> Metrics:
    recall_keys = [f"open_vocabulary/recall@{k}" for k in RECALL_AT]
    if not model.ranks_all_verbs:
        return dict.fromkeys([*recall_keys, "open_vocabulary/perplexity"])
    verbs = torch.arange(len(model.log_prior), device=questions.data.device)
    hits, surprisals = [], []
    batches = questions.batches(model.context), questions.answers.split(QUESTIONS_AT_ONCE)
    for (windows, _), answers in zip(*batches, strict=True):
        scores = model.score(windows, verbs.expand(len(windows), -1)).float()
        hits.append(torch.stack([expected_hits(scores, answers, k) for k in RECALL_AT]))
        surprisals.append(-scores.log_softmax(1).gather(1, answers[:, None]))
    recalls = 100 * torch.cat(hits, dim=1).cpu().double().mean(1)
    perplexity = float(torch.cat(surprisals).cpu().double().mean().exp())
    metrics: Metrics = dict(zip(recall_keys, recalls.tolist(), strict=True))
    # JSON has no infinity.
    return metrics | {"open_vocabulary/perplexity": perplexity if perplexity < math.inf else None}


def _whole_events(model: ClozeModel, questions: Questions, seed: int) -> float | None:
    """The choices are whole events: the true one, and those of four other questions."""
    score_events = getattr(model, "score_events", None)
    if score_events is None or len(questions) < CHOICES:
        return None
    data = questions.data
    choices = torch.stack([questions.positions.roll(shift) for shift in range(CHOICES)], dim=1)
    orders = random_orders(len(questions), torch.Generator().manual_seed(seed)).to(data.device)
    choices = choices.gather(1, orders)
    scores = []
    starts = range(0, len(questions), _WHOLE_EVENTS_AT_ONCE)
    for start in progress(starts, "Evaluating whole events", delay=5, leave=False):
        rows = slice(start, start + _WHOLE_EVENTS_AT_ONCE)
        windows = PROTOCOLS["mcnc_context"].show(data, questions.positions[rows], model.context)
        candidates = [data.windows(column, model.context) for column in choices[rows].T]
        scores.append(score_events(windows, candidates))
    return float(percent_right(torch.cat(scores), orders.argmin(1)).mean())


def _silhouette(model: ClozeModel, questions: Questions) -> float | None:
    points = []
    for windows, _ in questions.batches(model.context):
        states = model.embed(windows)
        if states is None:
            return None
        points.append(states)
    return silhouette(torch.cat(points), questions.answers) if points else None
