"""Stored predictions, one for each question, and what can be read from them without the model."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from extraction.files import write_text

# The fields of a question's `Heading`, its "protocol", and the choices' "scores" as they counted.
# docs/benchmark.md has the others.
Prediction = dict[str, Any]

PREDICTIONS = "predictions.jsonl"
DEV_PREDICTIONS = "dev_predictions.jsonl"
_MOST_GROUPS_SHOWN = 20


class Slice(NamedTuple):
    """Some of the questions, with the accuracy of the model and of the strongest baseline."""

    label: str
    questions: int
    accuracy: float
    baseline: float


def write_predictions(path: Path, predictions: Iterable[Prediction]) -> None:
    """Write them as JSON Lines."""
    lines = (json.dumps(each, ensure_ascii=False, separators=(",", ":")) for each in predictions)
    write_text(path, "".join(f"{line}\n" for line in lines))


def points(scores: Sequence[float | None], answer: int) -> float:
    """Return 100 if the answer has the highest score, or its share of that in a tie, and else 0.

    None and NaN are the lowest scores.
    """
    numbers = [-math.inf if score is None or math.isnan(score) else score for score in scores]
    return 100 / numbers.count(numbers[answer]) if numbers[answer] == max(numbers) else 0.0


def clusters_of(questions: Sequence[Mapping[str, Any]]) -> list[str] | None:
    """Return what an interval resamples: the questions' groups, or None for the questions.

    One novel cannot show how novels differ. Its chapters are the next best thing.
    """
    for key in ("group", "document"):
        labels = [question[key] for question in questions]
        if len(set(labels)) > 1:
            return labels
    return None


def breakdown(predictions: Sequence[Prediction]) -> dict[str, list[Slice]]:
    """Slice the first protocol's questions in three ways, and return each under its heading."""
    if not predictions:
        return {}
    asked = [each for each in predictions if each["protocol"] == predictions[0]["protocol"]]
    by_count = sorted(asked, key=lambda each: each["answer_count"])
    by_context = sorted(asked, key=lambda each: each["answer_in_context"])
    groups = sorted(_slices(asked, lambda each: each["group"]), key=lambda row: -row.questions)
    which = f", the {_MOST_GROUPS_SHOWN} largest" if len(groups) > _MOST_GROUPS_SHOWN else ""
    return {
        "The answer's count in training": _slices(by_count, _order_of_magnitude),
        "The answer stands in the context": _slices(
            by_context, lambda each: "yes" if each["answer_in_context"] else "no"
        ),
        f"Book or document{which}": groups[:_MOST_GROUPS_SHOWN],
    }


def _slices(predictions: Sequence[Prediction], label: Callable[[Prediction], str]) -> list[Slice]:
    members = defaultdict(list)
    for prediction in predictions:
        members[label(prediction)].append(prediction)
    return [
        Slice(
            name,
            len(rows),
            accuracy=fmean(points(row["scores"], row["answer"]) for row in rows),
            baseline=fmean(row["baseline_points"] for row in rows),
        )
        for name, rows in members.items()
    ]


def _order_of_magnitude(prediction: Prediction) -> str:
    if not prediction["answer_count"]:
        return "not among the model's verbs"
    least = 10 ** (len(str(prediction["answer_count"])) - 1)
    return f"{least:,} to {10 * least - 1:,}"
