"""Systems side by side on one question file."""

from collections.abc import Sequence

from narrative_chains.evaluation.benchmark.scoring import Score
from narrative_chains.report.figures import markdown_table


def with_interval(value: float, low: float, high: float, *, sign: str = "") -> str:
    """Format a figure and its interval. With the `sign` "+", each number has its sign."""
    return f"{value:{sign}.1f} ({low:{sign}.1f} to {high:{sign}.1f})"


def scores_table(scores: Sequence[Score]) -> str:
    """Return a Markdown table from the highest accuracy down, and a line on the questions."""
    ranked = sorted(scores, key=lambda score: -score.accuracy)
    lines = [["predictions", "accuracy (95% interval)", "against the first, paired"]]
    for score in ranked:
        difference = with_interval(score.difference, *score.difference_interval, sign="+")
        lines.append(
            [
                f"{score.file} (best)" if score.best else score.file,
                with_interval(score.accuracy, *score.interval),
                "" if score is ranked[0] else difference,
            ]
        )
    table = markdown_table(lines if len(scores) > 1 else [line[:2] for line in lines])
    first = ranked[0]
    note = f"{first.questions:,} questions with the checksum {first.checksum}."
    note += f" Chance is {first.chance:.3g}."
    if len(scores) > 1 and not first.best:
        note += " None is best: the first's lead is within noise."
    return f"{table}\n\n{note}"
