"""The results of `concepts evaluate` as text, as a plot of recall against yield, and as a page."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, ScalarFormatter

from extraction.files import atomic, write_json
from narrative_chains.report.page import image_source, write_page

_PAPER = "paper's selection"
_STYLES = {
    _PAPER: ("#0072b2", "o-"),
    "ranked selection": ("#d55e00", "s-"),
    "salient clauses": ("#009e73", "D-"),
    "first sentences": ("#777777", "^--"),
    "random sentences": ("#aaaaaa", "v--"),
    "empirical union": ("#0072b2", "P"),
    "theoretical union": ("#56b4e9", "X"),
}

FILES = ("metrics.json", "curve.png", "report.html")

# A title, remarks, column headings, and rows of cells.
Table = tuple[str, list[str], list[str], list[list[str]]]


def write_evaluation(
    folder: Path, results: dict[str, Any], models: Mapping[str, str] | None = None
) -> None:
    """Write metrics.json, curve.png and report.html.

    Args:
        folder: Where to write them.
        results: What `evaluate` returned.
        models: The revision of each model that was used, by its name.
    """
    write_json(folder / "metrics.json", results)
    figure = curve(results)
    with atomic(folder / "curve.png") as scratch:
        figure.savefig(scratch, dpi=110, bbox_inches="tight")
    write_page(
        folder / "report.html",
        "concepts_evaluation.html",
        models=models,
        title=f"Main concepts on {results['data']}",
        summary=_summary(results),
        curve=image_source(figure),
        tables=_tables(results),
    )


def as_text(results: dict[str, Any]) -> str:
    """Return the tables of `evaluate`'s results for a terminal."""
    lines = [_summary(results)]
    for title, remarks, header, rows in _tables(results):
        widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
        lines += ["", title, *remarks]
        for row in (header, *rows):
            lines.append("  " + "  ".join(map(str.ljust, row, widths)).rstrip())
    return "\n".join(lines)


def curve(results: dict[str, Any]) -> Figure:
    """Plot each method's recall against the length of its lists."""
    section = results["judged"] or results["recorded"]
    figure = Figure(figsize=(7.5, 4.8))
    axes = figure.subplots()
    markers = iter("ph*8<>d" * len(section["rows"]))
    for method in dict.fromkeys(row["method"] for row in section["rows"]):
        if method.endswith(", decomposed"):
            continue  # Each prompt's mean over all its samples stands there already.
        rows = [row for row in section["rows"] if row["method"] == method]
        rows.sort(key=lambda row: row["yield"])
        colour, style = _STYLES.get(method) or ("#000000", next(markers))
        axes.plot(
            [row["yield"] for row in rows],
            [row["recall"] for row in rows],
            style,
            color=colour,
            markerfacecolor="none" if method.endswith("not decomposed") else colour,
            label=" " + method.replace("$", r"\$"),
        )
        for row in rows if method == _PAPER else ():
            place = row["yield"], row["recall"]
            text = f"δ = {row['setting']:g}"
            axes.annotate(text, place, (5, -11), textcoords="offset points", color=colour, size=8)
    axes.axvline(results["gold_words"], color="#999999", linestyle=":", label=" gold checklists")
    axes.set(xscale="log", xlabel="Yield (words a story)", ylabel="Recall")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter(ScalarFormatter())
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.set_title(
        f"{results['data']}: {section.get('judge', 'recorded verdicts')}", parse_math=False
    )
    axes.grid(alpha=0.25)
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False, fontsize=9)
    return figure


def _summary(results: dict[str, Any]) -> str:
    return (
        f"{results['data']}: {results['stories']} stories, whose gold checklists have "
        f"{results['gold_words']:.0f} words on average. Recall and yield are means over stories."
    )


def _tables(results: dict[str, Any]) -> list[Table]:
    tables: list[Table] = []
    for section in filter(None, (results["recorded"], results["judged"])):
        judge = section.get("judge", "recorded verdicts")
        remarks = [*_agreement(section.get("agreement", {})), *section.get("notes", [])]
        gain = (
            f"gain over {section['best_prompt']} (95% interval)" if section["best_prompt"] else ""
        )
        header = ["method", "recall", "yield", gain]
        tables.append((f"Recall: {judge}", remarks, header, list(map(_cells, section["rows"]))))
        distances = [
            [pair["between"], pair["first"], pair["second"], f"{pair['distance']:.2f}"]
            for pair in sorted(section["jaccard"], key=lambda pair: pair["between"])
        ]
        if distances:
            header = ["between", "of", "and", "distance"]
            tables.append((f"Jaccard distances: {judge}", [], header, distances))
    return tables


def _agreement(agreement: dict[str, Any]) -> list[str]:
    remarks = []
    if "kappa_on_bats_story_left_out" in agreement:
        remarks.append(
            "Agreement with GPT-4o's verdicts on BATS, one story left out: kappa "
            f"{agreement['kappa_on_bats_story_left_out']:.2f}. Its weights are fitted on BATS."
        )
    if "kappa_here" in agreement:
        remarks.append(
            f"Agreement with the {agreement['verdicts_here']} recorded verdicts of this run: "
            f"kappa {agreement['kappa_here']:.2f}."
        )
    return remarks


def _cells(row: dict[str, Any]) -> list[str]:
    method, recall, gain = row["method"], f"{row['recall']:.3f}", ""
    if row["setting"] is not None:
        method += (", delta {:g}" if method == _PAPER else ", {:g} words").format(row["setting"])
    if row["spread"] is not None:
        recall += f" ± {row['spread']:.3f}"
    if "gain" in row:
        gain = "{:+.3f} ({:+.2f} to {:+.2f})".format(row["gain"]["mean"], *row["gain"]["interval"])
    return [method, recall, f"{row['yield']:.0f}", gain]
