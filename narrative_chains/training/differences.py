"""Paired differences between groups of runs, from the predictions that they stored."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from extraction.documents.json_files import read_json_lines
from extraction.errors import InputError
from narrative_chains.evaluation.predictions import Prediction, clusters_of, points
from narrative_chains.evaluation.statistics import Difference, Values, paired_difference
from narrative_chains.training.folder import RunFolder


class _Marks(NamedTuple):
    ids: list[str]
    clusters: list[str] | None
    points: Values


def differences(groups: Sequence[Sequence[RunFolder]], file: str) -> list[Difference | None]:
    """Set each group of runs against the first, on the first protocol of a file of predictions.

    Returns:
        One for each group. None for the first, and where a run lacks the file or had other
        questions.
    """
    leaders = [_marks(run.path / file) for run in groups[0]]
    results: list[Difference | None] = [None]
    for runs in groups[1:]:
        rivals = [_marks(run.path / file) for run in runs]
        ids, clusters, _ = leaders[0]
        if ids and all(marks.ids == ids for marks in (*leaders, *rivals)):
            ours, theirs = ([marks.points for marks in side] for side in (rivals, leaders))
            results.append(paired_difference(np.stack(ours), np.stack(theirs), clusters))
        else:
            results.append(None)
    return results


def _marks(path: Path) -> _Marks:
    lines: list[Prediction] = []
    try:
        for _, line in read_json_lines(path) if path.exists() else ():
            if lines and line["protocol"] != lines[0]["protocol"]:
                break
            lines.append(line)
        lines.sort(key=lambda line: line["id"])
        marks = np.array([points(line["scores"], line["answer"]) for line in lines])
        return _Marks([line["id"] for line in lines], clusters_of(lines), marks)
    except (LookupError, TypeError) as error:
        raise InputError(f"{path} is damaged. Restore it from a copy.") from error
