"""The pictures of a contrast and of a timeline, for a page or as a file for a paper."""

import math
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill, shorten
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from extraction.errors import InputError
from extraction.files import atomic
from narrative_chains.corpus.contrast.results import Contrast, Estimate
from narrative_chains.corpus.timeline import Timeline
from narrative_chains.report.contrast_wording import intervals_note

PLOT_TYPES = (".png", ".svg", ".pdf")
# A "$" in a name is no formula.
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
# Okabe and Ito's, which the colour-blind can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#555555")
_BANDS = {
    "mentions": ("present", "#444444"),
    "acts": ("acts", _COLOURS[0]),
    "words_spoken": ("speaks", _COLOURS[1]),
}
_PANELS_IN_A_ROW = 3
_COURSES_DRAWN = 4
_MOST_SECTIONS_LABELLED = 16
_LONGEST_LABEL = 24
# A line pools this share of the sections on either side of each point.
_SMOOTHING = 0.04
_FEWEST_EVENTS_FOR_AGENCY = 10  # with fewer, the line jumps between 0 and 100 by chance
_DOTS_AN_INCH = 200


def check_plot_name(path: Path | None) -> None:
    """Refuse a file that no plot can be written to. None passes."""
    if path and path.suffix.lower() not in PLOT_TYPES:
        raise InputError(f"{path} must end in {' or '.join(PLOT_TYPES)}.")


def save_plot(figure: Figure, path: Path) -> None:
    """Write a figure in the format that the file's ending names."""
    check_plot_name(path)
    with atomic(path) as scratch:
        figure.savefig(scratch, dpi=_DOTS_AN_INCH, bbox_inches="tight")


@rc_context(_STYLE)
def contrast_plot(contrast: Contrast) -> Figure:
    """Plot each measure of a contrast: the sides with their intervals, and any trend's line."""
    keys = list(contrast.trends or contrast.measures)
    rows, is_trend = math.ceil(len(keys) / _PANELS_IN_A_ROW), contrast.kind == "trend"
    height = 2.6 if is_trend else 0.9 + 0.3 * len(contrast.sides)
    figure = Figure(figsize=(10, height * rows + 0.3), layout="constrained")
    for number, key in enumerate(keys, 1):
        axes = figure.add_subplot(rows, min(len(keys), _PANELS_IN_A_ROW), number)
        axes.set_title(fill(contrast.measures[key], 40), loc="left")
        (_draw_trend if is_trend else _draw_sides)(axes, contrast, key)
    figure.supxlabel(intervals_note(contrast), size=9)
    return figure


@rc_context(_STYLE)
def timeline_plot(timeline: Timeline) -> Figure:
    """Plot who is present, acts and speaks in each section, and below it the first ones' agency."""
    heights = [0.42 * len(timeline.characters) + 0.3, 1.7, 1.7]
    figure = Figure(figsize=(10, sum(heights) + 1.4), layout="constrained")
    bands, shares, agency = figure.subplots(3, sharex=True, height_ratios=heights)
    _draw_bands(bands, timeline)
    reach = round(_SMOOTHING * len(timeline.sections))
    all_acts = _pooled([section.acts for section in timeline.sections], reach)
    for course, colour in zip(timeline.characters[:_COURSES_DRAWN], _COLOURS, strict=False):
        acts, acted_on = _pooled(course.acts, reach), _pooled(course.acted_on, reach)
        shares.plot(100 * _share(acts, all_acts), ".-", color=colour, markersize=3)
        events = np.where(acts + acted_on >= _FEWEST_EVENTS_FOR_AGENCY, acts + acted_on, 0)
        agency.plot(100 * _share(acts, events), ".-", color=colour, markersize=3)
    pooling = f", over {2 * reach + 1} sections" if reach else ""
    shares.set_title(f"Share of all persons' acts (%){pooling}", loc="left")
    agency.set_title(f"Agency (% of own events as the actor){pooling}", loc="left")
    shares.set_ylim(bottom=0)
    names = [_label(course.name) for course in timeline.characters[:_COURSES_DRAWN]]
    shares.legend(shares.lines, names, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    step = math.ceil(len(timeline.sections) / _MOST_SECTIONS_LABELLED)
    titles = [_label(section.title) for section in timeline.sections[::step]]
    agency.set_xticks(range(0, len(timeline.sections), step), titles, rotation=35, ha="right")
    return figure


def _draw_sides(axes: Axes, contrast: Contrast, key: str) -> None:
    for row, side in enumerate(contrast.sides):
        if rate := side.rates.get(key):
            axes.errorbar(rate.value, row, xerr=_bar(rate), fmt="o", color=_COLOURS[0], capsize=3)
    axes.set_yticks(range(len(contrast.sides)), [_label(side.name) for side in contrast.sides])
    axes.set_ylim(len(contrast.sides) - 0.4, -0.6)
    axes.margins(x=0.15)
    axes.grid(axis="x", color="#e4e8ee")


def _draw_trend(axes: Axes, contrast: Contrast, key: str) -> None:
    sides = [side for side in contrast.sides if key in side.rates]
    positions = np.array([side.position for side in sides])
    for position, side in zip(positions, sides, strict=True):
        rate = side.rates[key]
        axes.errorbar(position, rate.value, _bar(rate), fmt="o", color=_COLOURS[0], capsize=3)
    if trend := contrast.trends.get(key):
        line = trend.centre[1] + trend.value * (positions - trend.centre[0]) / trend.step
        axes.plot(positions, line, "-" if trend.is_finding else ":", color=_COLOURS[1])
    axes.set_xlabel(contrast.by)
    axes.xaxis.set_major_locator(MaxNLocator(5))
    axes.ticklabel_format(useOffset=False)


def _draw_bands(axes: Axes, timeline: Timeline) -> None:
    """Give each person three bands, which are the darker the greater its share of a section."""
    rows_each = len(_BANDS) + 1  # with a gap
    image = np.ones((rows_each * len(timeline.characters), len(timeline.sections), 3))
    for band, (field, (_, colour)) in enumerate(_BANDS.items()):
        totals = np.array([getattr(section, field) for section in timeline.sections])
        counts = np.array([getattr(course, field) for course in timeline.characters])
        # The root keeps a small share from vanishing.
        strength = np.sqrt(np.nan_to_num(_share(counts, totals)))[..., None]
        image[band::rows_each] = 1 + strength * (np.array(to_rgb(colour)) - 1)
    axes.imshow(image[:-1], aspect="auto", interpolation="none")
    names = [_label(course.name) for course in timeline.characters]
    axes.set_yticks(np.arange(len(names)) * rows_each + 1, names)
    axes.set_title("Who is present, acts and speaks. Darker is more of the section", loc="left")
    key = [Patch(color=colour, label=label) for label, colour in _BANDS.values()]
    axes.legend(handles=key, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def _bar(rate: Estimate) -> list[list[float]] | None:
    if rate.interval is None:
        return None
    low, high = rate.interval
    return [[max(rate.value - low, 0)], [max(high - rate.value, 0)]]


def _pooled(counts: Sequence[int], reach: int) -> NDArray[np.float64]:
    return np.convolve(counts, np.ones(2 * reach + 1), "same")


def _share(part: NDArray[np.float64], whole: NDArray[np.float64]) -> NDArray[np.float64]:
    return part / np.where(whole > 0, whole, np.nan)


def _label(text: str) -> str:
    short = shorten(text, _LONGEST_LABEL, placeholder="…")
    return short if short != "…" else f"{text[:_LONGEST_LABEL]}…"
