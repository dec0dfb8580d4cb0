"""Runs side by side: tables for the terminal, and a page with their curves."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from narrative_chains.report.curves import Curve, learning_curves
from narrative_chains.report.figures import main_rows, markdown_table, mean_and_spread
from narrative_chains.report.page import image_source, write_page
from narrative_chains.report.scores import with_interval
from narrative_chains.training.comparison import METRICS_SHOWN, RunGroup
from narrative_chains.training.folder import MONITOR, RunFolder

_MOST_COLUMNS = 8
_SUBSTITUTED = "substituted vectors"


@dataclass(frozen=True)
class Section:
    """Groups that can be compared.

    Attributes:
        heading: What they have in common.
        groups: One for each row.
        metrics: One for each column.
    """

    heading: str
    groups: list[RunGroup]
    metrics: Sequence[str]

    @property
    def columns(self) -> list[str]:
        """The headings of the `cells`."""
        return ["runs", *self.metrics, *self._differences]

    @property
    def notes(self) -> list[str]:
        """What a reader must know about the table."""
        notes = []
        if self._differences and not self.groups[0].is_best:
            notes.append("None is best: the first row's lead is within noise, or cannot be tested.")
        if any(group.has_substitute for group in self.groups):
            notes.append(
                f"Rows with {_SUBSTITUTED} asked for BPEmb, and got bpemb_novels: small vectors "
                "fitted on the starter novels."
            )
        return notes

    def cells(self, group: RunGroup) -> list[str]:
        """Return a group's count of runs, its figures, and its differences from the first group."""
        row = group.row(self.metrics)
        counts = [f"{row[status]} {status}" for status in ("failed", "unfinished") if row[status]]
        if group.repeats:
            counts.append(f"{len(group.repeats)} repeated")
        figures = [
            mean_and_spread(row[key]["mean"], row[key]["std"], _digits(key)) for key in self.metrics
        ]
        differences = (getattr(group, name) for name in self._differences.values())
        behind = [with_interval(*each, sign="+") if each else "" for each in differences]
        return [", ".join([str(row["finished"]), *counts]), *figures, *behind]

    @property
    def _differences(self) -> dict[str, str]:
        """The attributes that some group has a difference in, by their headings."""
        names = {"against the first on dev": "dev_difference", "against the first": "difference"}
        return {
            heading: name
            for heading, name in names.items()
            if any(getattr(group, name) for group in self.groups)
        }


def sections(groups: Sequence[RunGroup], metrics: Sequence[str] | None = None) -> list[Section]:
    """Divide what `compare_runs` returned. Without `metrics`, each section shows its main ones."""
    result = []
    for heading, members in groupby(groups, lambda group: group.section):
        section_groups = list(members)
        result.append(Section(heading, section_groups, metrics or _main_metrics(section_groups)))
    return result


def markdown(sections: Sequence[Section]) -> str:
    """Return a table for each section, under its heading if there are several."""
    parts = []
    for section in sections:
        if len(sections) > 1:
            parts.append(f"{section.heading}:")
        lines = [["settings", *section.columns]]
        for group in section.groups:
            label = f"{group.label} ({remarks})" if (remarks := _remarks(group)) else group.label
            lines.append([label, *section.cells(group)])
        parts += [markdown_table(lines), *section.notes]
    return "\n\n".join(parts)


def write_comparison(path: Path, sections: Sequence[Section]) -> None:
    """Write the page, which links to each run's report."""
    write_page(
        path,
        "runs.html",
        title="Runs compared",
        sections=sections,
        plots=_plots,
        run_name=_run_name,
        remarks=_remarks,
        link=lambda run: _link(run.report, path),
    )


def _remarks(group: RunGroup) -> str:
    remarks = {
        "best": group.is_best,
        "exact tie": group.is_tied,
        _SUBSTITUTED: group.has_substitute,
    }
    return ", ".join(remark for remark, applies in remarks.items() if applies)


def _main_metrics(groups: list[RunGroup]) -> Sequence[str]:
    first = groups[0]
    results = {
        key: value for group in groups for each in group.results() for key, value in each.items()
    }
    if not results:
        return [MONITOR]
    keys = [first.monitor, *(key for key, _, interval in main_rows(results) if interval)]
    if "mcnc/accuracy" in results:
        keys = list(METRICS_SHOWN)
    if "mcnc/strongest_baseline" in results:
        keys.remove("mcnc/frame_baseline")
    elif (baseline := first.monitor.replace("/accuracy", "/strongest_baseline")) in results:
        keys.append(baseline)
    return [key for key in dict.fromkeys(keys) if results.get(key) is not None][:_MOST_COLUMNS]


def _digits(key: str) -> int:
    return 3 if key.endswith("silhouette") else 1


def _run_name(run: RunFolder) -> str:
    """What tells a run from the others of its group."""
    seed = run.config().get("seed")
    return "report" if seed is None else f"seed {seed}"


def _plots(section: Section) -> list[str]:
    curves = [
        Curve(history, f"{group.label}, {_run_name(run)}", number, member)
        for number, group in enumerate(section.groups)
        for member, run in enumerate(group.runs)
        if (history := run.history())
    ]
    return [image_source(learning_curves(curves, x)) for x in ("epoch", "train/seconds") if curves]


def _link(report: Path, page: Path) -> str:
    """Relative, so that the folder can be moved with its page."""
    try:
        relative = os.path.relpath(report.resolve(), page.resolve().parent)
    except ValueError:  # they are on two of Windows's drives
        return report.resolve().as_uri()
    return quote(Path(relative).as_posix())
