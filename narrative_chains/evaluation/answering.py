"""A model and its baselines answer multiple-choice questions."""

import math
from typing import cast

import torch
from torch import Tensor

from extraction.progress import progress
from narrative_chains.evaluation import Metrics
from narrative_chains.evaluation.predictions import Prediction, clusters_of
from narrative_chains.evaluation.questions import UNKNOWN_VERB, QuestionSet
from narrative_chains.evaluation.statistics import bootstrap_interval, expected_hits
from narrative_chains.models.base import ClozeModel
from narrative_chains.models.counts import frame_with_pmi
from narrative_chains.models.trained import TrainedModel

PRIOR_WEIGHTS = (0.0, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0)
_KEYS = (
    *("accuracy", "accuracy_low", "accuracy_high", "raw_accuracy", "corrected_accuracy"),
    *("novel_accuracy", "novel_share", "prior_weight", "chance", "groups"),
    *(f"{name}_baseline" for name in ("frequency", "frame", "pmi", "frame_pmi", "strongest")),
    "questions",
)
_TIE_DECIMALS = 5  # scores that differ only by the rounding of their arithmetic count as a tie


class _Marking:
    """Turns scores [questions, choices] into points, less some multiple of the log prior."""

    def __init__(self, questions: QuestionSet, log_prior: Tensor) -> None:
        self.is_unknown = questions.candidates == UNKNOWN_VERB
        self.log_prior = log_prior[questions.candidates]
        columns = [heading.answer for heading in questions.headings]
        self.columns = torch.tensor(columns, device=log_prior.device)

    def corrected(self, scores: Tensor, weight: float) -> Tensor:
        scores = (scores - weight * self.log_prior).round(decimals=_TIE_DECIMALS)
        return scores.masked_fill(self.is_unknown | scores.isnan(), -math.inf)

    def points(self, scores: Tensor, weight: float) -> Tensor:
        return percent_right(self.corrected(scores, weight), self.columns)

    def best_weight(self, scores: Tensor) -> float:
        return max(PRIOR_WEIGHTS, key=lambda weight: float(self.points(scores, weight).mean()))


@torch.no_grad()
def answer(
    trained: TrainedModel,
    questions: QuestionSet,
    choose_scoring: bool = False,
    scored_as: str | None = None,
) -> tuple[Metrics, list[Prediction]]:
    """Score a model beside its baselines.

    Args:
        trained: The model, in evaluation mode.
        questions: What it is asked.
        choose_scoring: Whether to set its `prior_weights` to what works best here. This is for dev.
        scored_as: The protocol whose prior weights apply. By default the questions' own.

    Returns:
        The figures, whose keys begin with the protocol, and the model's predictions.
    """
    protocol, headings = questions.protocol.name, questions.headings
    if not headings:
        return {f"{protocol}/{key}": 0 if key == "questions" else None for key in _KEYS}, []
    marking = _Marking(questions, trained.model.log_prior)
    answers = questions.candidates.gather(1, marking.columns[:, None])[:, 0]

    def prior_weight(scorer: str, scores: Tensor) -> float:
        key = f"{scored_as or protocol}/{scorer}"
        # Frequency is the prior itself, and would be turned upside down by subtracting more.
        if choose_scoring and scorer != "frequency":
            trained.prior_weights[key] = marking.best_weight(scores)
        return trained.prior_weights.get(key, 0.0)

    scores, contexts = _scores(trained.model, questions)
    is_novel = (contexts != answers[:, None]).all(1).cpu()
    weight = prior_weight("model", scores)
    points = marking.points(scores, weight)
    low, high = bootstrap_interval(points, clusters_of([each._asdict() for each in headings]))
    figures: Metrics = {
        "accuracy": float(points.mean()),
        "accuracy_low": low,
        "accuracy_high": high,
        "raw_accuracy": float(marking.points(scores, 0).mean()),
        "corrected_accuracy": float(marking.points(scores, 1).mean()),
        "novel_accuracy": float(points[is_novel].mean()) if is_novel.any() else None,
        "novel_share": 100 * float(is_novel.double().mean()),
        "prior_weight": weight,
        "chance": 100 / scores.shape[1],
        "groups": len({heading.group for heading in headings}),
        "questions": len(headings),
    }
    rivals = {
        name: marking.points(counted, prior_weight(name, counted))
        for name, counted in _baseline_scores(trained, questions, marking.log_prior).items()
    }
    chance = torch.full_like(points, 100 / scores.shape[1])
    rivals["strongest"] = max([chance, *rivals.values()], key=lambda rival: float(rival.mean()))
    figures |= {f"{name}_baseline": float(rival.mean()) for name, rival in rivals.items()}

    counts = trained.model.vocabulary.counts
    columns = (marking.corrected(scores, weight), answers, is_novel, rivals["strongest"])
    predictions = [
        heading._asdict()
        | {
            "protocol": protocol,
            "scores": [round(x, _TIE_DECIMALS) if math.isfinite(x) else None for x in row],
            "answer_count": 0 if verb == UNKNOWN_VERB else counts[verb],
            "answer_in_context": not novel,
            "baseline_points": round(baseline, 2),
        }
        for heading, row, verb, novel, baseline in zip(
            headings, *(column.tolist() for column in columns), strict=True
        )
    ]
    return {f"{protocol}/{key}": figures.get(key) for key in _KEYS}, predictions


def percent_right(scores: Tensor, answers: Tensor) -> Tensor:
    """Return [questions] on the CPU, given scores [questions, choices] and the answers' columns."""
    return 100 * expected_hits(scores, answers).cpu().double()  # Apple's GPUs have no double


def _scores(model: ClozeModel, questions: QuestionSet) -> tuple[Tensor, Tensor]:
    """Return scores [questions, choices], and [questions, events] the verbs that it was shown."""
    scores, contexts = [], []
    with progress(desc="Evaluating", total=len(questions.candidates), delay=5, leave=False) as bar:
        for windows, candidates in questions.batches(model.context):
            scores.append(model.score(windows, candidates.clamp(min=0)).float())
            contexts.append(windows.verbs)
            bar.update(len(windows))
    return torch.cat(scores), torch.cat(contexts)


def _baseline_scores(
    trained: TrainedModel, questions: QuestionSet, log_prior: Tensor
) -> dict[str, Tensor]:
    scores = {
        name: _scores(cast(ClozeModel, baseline), questions)[0]
        for name, baseline in trained.baselines.items()
    }
    if scores:
        scores["frame_pmi"] = frame_with_pmi(scores["frame"], scores["pmi"], log_prior)
    return scores
