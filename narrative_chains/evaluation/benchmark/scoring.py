"""Score anybody's predictions against a question file. Nothing here needs torch."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from extraction.documents.json_files import read_json_lines
from extraction.errors import InputError
from narrative_chains.evaluation.benchmark.files import read_questions
from narrative_chains.evaluation.benchmark.questions import Question
from narrative_chains.evaluation.predictions import PREDICTIONS, clusters_of, points
from narrative_chains.evaluation.statistics import Values, bootstrap_interval, paired_difference


@dataclass(frozen=True)
class Score:
    """How well one file of predictions does. Accuracies run from 0 to 100.

    Attributes:
        file: Its path.
        accuracy: Ties count by their expected value.
        interval: The 95% interval, from resampling the questions' books or documents.
        difference: The accuracy less that of the file with the highest.
        difference_interval: Its paired 95% interval.
        best: Whether it is ahead of every other file by more than noise.
        questions: How many there are.
        chance: The accuracy of guessing.
        checksum: That of the questions.
    """

    file: str
    accuracy: float
    interval: tuple[float, float]
    difference: float
    difference_interval: tuple[float, float]
    best: bool
    questions: int
    chance: float
    checksum: str


def score_predictions(
    questions: str | Path, predictions: Iterable[str | Path] | str | Path
) -> list[Score]:
    """Score files of predictions side by side.

    Args:
        questions: A question file, or a folder of Granroth-Wilding and Clark's questions.
        predictions: Files of JSON Lines with one line for each question, or the folders of
            evaluations. A line is {"id", "choice"} or {"id", "scores"}, where higher is better.

    Returns:
        One result for each file, in their order.
    """
    file = read_questions(questions)
    paths = [predictions] if isinstance(predictions, str | Path) else list(predictions)
    results = [_points(Path(path).expanduser(), file.questions) for path in paths]
    clusters = clusters_of([vars(question) for question in file.questions])
    leader = max(results, key=np.mean)
    differences = [paired_difference(each[None], leader[None], clusters) for each in results]
    has_winner = 0 < sum(each.is_clear for each in differences) == len(results) - 1
    return [
        Score(
            file=str(path),
            accuracy=float(result.mean()),
            interval=bootstrap_interval(result, clusters),
            difference=difference.mean,
            difference_interval=(difference.low, difference.high),
            best=has_winner and result is leader,
            questions=len(result),
            chance=100 / len(file.questions[0].choices),
            checksum=file.checksum,
        )
        for path, result, difference in zip(paths, results, differences, strict=True)
    ]


def _points(path: Path, questions: list[Question]) -> Values:
    """[questions] from 0 to 100."""
    path = path / PREDICTIONS if path.is_dir() else path
    question_of = {question.id: question for question in questions}
    protocol = questions[0].protocol
    by_id: dict[str, float] = {}
    for number, line in read_json_lines(path):
        place = f"{path}, line {number}"
        if not isinstance(line, dict) or "id" not in line or not line.keys() & {"choice", "scores"}:
            raise InputError(f'{place}: a prediction needs an "id", and a "choice" or "scores".')
        name = str(line["id"])
        if name in by_id:
            raise InputError(f'{place}: "{name}" has been predicted before. Keep one of them.')
        if question := question_of.get(name):
            by_id[name] = points(_scores(line, question.choices, place), question.answer)
        elif not (line.get("protocol") and "baseline_points" in line):
            # Only our own evaluations may hold more, since an export has their first questions.
            raise InputError(f'{place}: no question has the id "{name}". Is it another set?')
    if missing := [name for name in question_of if name not in by_id]:
        raise InputError(
            f"{path} has no prediction for {len(missing):,} of the {len(questions):,} {protocol} "
            f'questions, such as "{missing[0]}". Predict all: equal scores count as a guess.'
        )
    return np.array([by_id[name] for name in question_of])


def _scores(line: dict[str, Any], choices: list[str], place: str) -> list[float | None]:
    if (choice := line.get("choice")) is not None:
        marks = choices if isinstance(choice, str) else range(len(choices))
        if isinstance(choice, bool) or choice not in marks:
            raise InputError(
                f"{place}: the choice {choice!r} is neither a position from 0 to "
                f"{len(choices) - 1} nor one of the question's verbs."
            )
        return [float(mark == choice) for mark in marks]
    scores = line.get("scores")
    is_complete = isinstance(scores, list) and len(scores) == len(choices)
    if not is_complete or not all(isinstance(each, int | float | None) for each in scores or []):
        raise InputError(f'{place}: "scores" must be {len(choices)} numbers, one for each choice.')
    return list(scores or [])
