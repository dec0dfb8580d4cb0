"""A run's figures as text, for the terminal and for pages."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from narrative_chains.training.folder import RunFolder

PROTOCOLS = {
    "mcnc": "The paper's protocol: the masked event keeps its participants and its preposition.",
    "mcnc_context": "Those are hidden too, so only the other events can tell the verb.",
    "next_event": "The next verb, from the eight events before it.",
    "nyt": "Granroth-Wilding and Clark's questions, with the choices' verbs alone.",
}
# Figures of the similarity evaluators that only the report and metrics.json show.
_DETAIL = re.compile(r"/(nonempty|geography|time|style|tone|entities|overall)/|spearman")
_ACCURACY_LINE = "{name:<12} {accuracy:5.1f} ({accuracy_low:.1f} to {accuracy_high:.1f})   "
_BASELINES = {
    "strongest_baseline": "strongest baseline",
    "frame_baseline": "frame only",
    "pmi_baseline": "PMI",
    "frequency_baseline": "frequency",
    "chance": "chance",
}


def figure(value: Any, digits: int | None = None) -> str:
    """Format a value of metrics.json. By default a small number gets three `digits`, others one."""
    if value is None:
        return "–"
    if isinstance(value, float):
        usual_digits = 3 if abs(value) < 2 else 1
        return f"{value:.{usual_digits if digits is None else digits}f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def mean_and_spread(mean: float | None, spread: float | None, digits: int) -> str:
    """Format the mean of several runs, with their standard deviation if there is one."""
    return figure(mean, digits) + ("" if spread is None else f" ± {figure(spread, digits)}")


def markdown_table(lines: Sequence[Sequence[str]]) -> str:
    """Return a table with aligned columns, given its headings and then its rows."""
    headings, *rows = [[cell.replace("|", r"\|") for cell in line] for line in lines]
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    rule = ["-" * width for width in widths]
    padded = (map(str.ljust, line, widths) for line in (headings, rule, *rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in padded)


def with_intervals(metrics: Mapping[str, Any]) -> list[tuple[str, str, str]]:
    """Return each key with its figure and, if it has one, its interval."""
    rows = []
    for key, value in metrics.items():
        if (low := metrics.get(f"{key}_low")) is not None:
            rows.append((key, figure(value, 1), f"{low:.1f} to {metrics[f'{key}_high']:.1f}"))
        elif not key.endswith(("_low", "_high")):
            rows.append((key, figure(value), ""))
    return rows


def main_rows(metrics: Mapping[str, Any]) -> list[tuple[str, str, str]]:
    """Return `with_intervals` of a similarity evaluation, without the details."""
    return [row for row in with_intervals(metrics) if not _DETAIL.search(row[0])]


def summary(folder: RunFolder) -> str:
    """Return a finished run's main results, and where its report is."""
    metrics = folder.metrics()
    lines = []
    for name in PROTOCOLS:
        if metrics.get(f"{name}/questions"):
            figures = {key.removeprefix(f"{name}/"): value for key, value in metrics.items()}
            known = (key for key in _BASELINES if figures.get(key) is not None)
            baselines = ", ".join(f"{_BASELINES[key]} {figures[key]:.1f}" for key in known)
            lines.append(_ACCURACY_LINE.format(name=name, **figures) + baselines)
    if not lines:
        for key, value, interval in main_rows(metrics):
            lines.append(f"{key:44}{value:>7}  {interval}".rstrip())
    return "\n".join([*lines, f"Report: {folder.report}"])
