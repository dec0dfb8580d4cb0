"""The plot and the page of a patient's progress."""

import textwrap
from math import nan
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from extraction.files import atomic
from narrative_chains.concepts.checklists.checklist import check_ending
from narrative_chains.concepts.scoring.progress import Progress
from narrative_chains.concepts.scoring.results import CAUTION, MEANINGS, RetellingScore
from narrative_chains.report.page import image_source, write_page

PLOT_FORMATS = (".png", ".svg", ".pdf")
# Blue is accurate and orange is not. The complete one is the darker.
_COLOURS = {"AC": "#6aa9e0", "AI": "#cbe1f5", "IC": "#f2a65a", "II": "#fbe0c3", "AB": "#f4f6f9"}
_PATIENT, _PARTNER = "#0b62c4", "#566072"
_TREND_INCHES, _ROW_INCHES, _COLUMN_INCHES, _TEXT_INCHES = 2.8, 0.3, 0.7, 4.5
_LONGEST_LABEL = 60  # characters


def composite_plot(progress: Progress) -> Figure:
    """Plot the composite over the dates."""
    figure = Figure((7.5, _TREND_INCHES), layout="constrained")
    _draw_composites(figure.subplots(), progress)
    return figure


def save_plot(path: str | Path, progress: Progress) -> None:
    """Write the composite over the dates, and below it each concept's codes.

    Args:
        path: A file that ends in .png, .svg or .pdf.
        progress: The patient's visits.
    """
    ending = check_ending(Path(path), PLOT_FORMATS)
    heights = [_TREND_INCHES, 1.2 + _ROW_INCHES * len(progress.concepts)]
    width = _TEXT_INCHES + _COLUMN_INCHES * max(len(progress.columns), 4)
    figure = Figure((width, sum(heights)), layout="constrained")
    above, below = figure.subfigures(2, height_ratios=heights, squeeze=False)[:, 0]
    _draw_composites(above.subplots(), progress)
    _draw_codes(below.subplots(), progress)
    if progress.patient:
        above.suptitle(_plain(progress.patient))
    if progress.unconfirmed:
        below.supxlabel("? marks a suggestion that no clinician has confirmed.", fontsize="small")
    with atomic(Path(path)) as scratch:
        figure.savefig(scratch, format=ending[1:], dpi=150)


def write_progress(path: str | Path, progress: Progress) -> None:
    """Write one HTML file with the plot, the table, and the words behind each code.

    Args:
        path: The file to write.
        progress: The patient's visits.
    """
    models: dict[str, str] = {}
    for _, score in progress.columns:
        models |= score.provenance or {}
    write_page(
        Path(path),
        "concepts_progress.html",
        models=models,
        title=f"Progress: {progress.patient}" if progress.patient else "Progress",
        progress=progress,
        plot=image_source(composite_plot(progress)) if len(progress.visits) > 1 else None,
        colours=_COLOURS,
        meanings=MEANINGS,
        caution=CAUTION,
    )


def _draw_composites(axes: Axes, progress: Progress) -> None:
    visits = progress.visits
    days = [visit.date.toordinal() for visit in visits if visit.date]
    places = days if len(set(days)) == len(visits) else list(range(len(visits)))

    def composites(scores: list[RetellingScore | None]) -> list[float]:
        return [nan if not one or one.composite is None else one.composite for one in scores]

    own = composites([visit.patient for visit in visits])
    axes.plot(places, own, "o-", color=_PATIENT, label="patient", clip_on=False)
    if any(visit.partner for visit in visits):
        others = composites([visit.partner for visit in visits])
        axes.plot(places, others, "s--", color=_PARTNER, label="partner", clip_on=False)
        axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    # Visits that are close in time share a label, so that none is printed over another.
    room, labelled = (places[-1] - places[0]) / 20, [0]
    for number, place in enumerate(places[1:], 1):
        labelled += [number] if place - places[labelled[-1]] >= room else []
    labels = [_plain(visits[number].label) for number in labelled]
    axes.set_xticks([places[number] for number in labelled], labels, rotation=35, ha="right")
    maximum = visits[0].patient.maximum
    axes.set(ylim=(0, maximum), ylabel=f"Composite, of {maximum}")
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.grid(axis="y", alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def _draw_codes(axes: Axes, progress: Progress) -> None:
    for column, (_, score) in enumerate(progress.columns):
        for row, concept in enumerate(score.concepts):
            colour = _COLOURS.get(concept.code or "", "white")
            axes.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fc=colour, ec="white"))
            code = f"{concept.code or '–'}{'' if concept.is_settled else ' ?'}"
            axes.text(column, row, code, ha="center", va="center", fontsize="small")
    headings = [_plain(heading) for heading, _ in progress.columns]
    texts = [
        textwrap.shorten(row[0], _LONGEST_LABEL, placeholder="…") for row in progress.concept_rows()
    ]
    axes.set_xticks(range(len(headings)), headings, rotation=35, ha="right", fontsize="small")
    axes.set_yticks(range(len(texts)), map(_plain, texts), fontsize="small")
    axes.set(xlim=(-0.5, len(headings) - 0.5), ylim=(len(texts) - 0.5, -0.5))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def _plain(text: str) -> str:
    """matplotlib would read what stands between two dollar signs as a formula."""
    return text.replace("$", r"\$")
