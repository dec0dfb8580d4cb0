"""`narrative-chains concepts progress`"""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from extraction.errors import InputError
from narrative_chains.cli.console import AsJson, Encoding, Force, Page, print_json

if TYPE_CHECKING:
    from narrative_chains.concepts.scoring.progress import Progress
    from narrative_chains.concepts.scoring.results import RetellingScore

_CONCEPT_WIDTH = 50


def progress(
    scores: Annotated[
        list[Path], Argument(help="Scores from `concepts score --out` or from the page.")
    ],
    patient: Annotated[
        str | None,
        Option(help="Whose scores: a name as in the page, or a part of the transcripts' paths."),
    ] = None,
    partner: Annotated[
        list[str] | None,
        Option(
            help="The conversation partner: a file of scores, or a name as for --patient. "
            "Repeat it for several."
        ),
    ] = None,
    out: Annotated[Path | None, Option(help="Save the table as .csv or .xlsx.")] = None,
    plot: Annotated[Path | None, Option(help="Save the plot as .png, .svg or .pdf.")] = None,
    html: Page = None,
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show one patient over any number of dates, concept by concept, and beside a partner."""
    from extraction.outputs import check_outputs
    from narrative_chains import concepts
    from narrative_chains.concepts.checklists.checklist import check_ending
    from narrative_chains.concepts.scoring.score_files import SUMMARY_FORMATS
    from narrative_chains.report import concepts_progress as report

    for path, endings in ((out, SUMMARY_FORMATS), (plot, report.PLOT_FORMATS)):
        if path:
            check_ending(path, endings)
    partner_files = [name for name in partner or () if Path(name).is_file()]
    check_outputs([out, plot, html], [*scores, *partner_files], force)

    files = [concepts.read_scores(path, encoding) for path in scores]
    saved = [score for file in files for score in file]
    partners = [
        score
        for name in partner or ()
        for score in (
            concepts.read_scores(name, encoding) if name in partner_files else _of(saved, name)
        )
    ]
    own = [score for score in (_of(saved, patient) if patient else saved) if score not in partners]
    is_study = sum(sum(score in own for score in file) > 1 for file in files) > 1
    if is_study and not patient and not all(score.patient for score in own):
        raise InputError("each file has several retellings. Say whose to follow with --patient.")
    visits = concepts.progress(own, partners)

    if out:
        visits.save(out)
    if plot:
        report.save_plot(plot, visits)
    if html:
        report.write_progress(html, visits)
    if as_json:
        print_json(visits.as_json())
    else:
        _print_table(visits)


def _of(scores: "list[RetellingScore]", person: str) -> "list[RetellingScore]":
    from narrative_chains.concepts.scoring.progress import is_of

    if not (chosen := [score for score in scores if is_of(score, person)]):
        names = dict.fromkeys(score.patient or score.retelling.name for score in scores)
        raise InputError(f'no scores are of "{person}". There are: {", ".join(names)[:300]}.')
    return chosen


def _print_table(visits: "Progress") -> None:
    headings = [heading for heading, _ in visits.columns]

    def show(title: str, values: list[Any], change: str) -> None:
        cells = (
            f"{'-' if value is None else value:>{max(len(heading), 6)}}"
            for heading, value in zip(headings, values, strict=True)
        )
        title = textwrap.shorten(title, _CONCEPT_WIDTH, placeholder="...")
        print(f"{title:{_CONCEPT_WIDTH}}  {'  '.join(cells)}  {change:>6}".rstrip())

    show(visits.patient or "", headings, "change" if len(visits.visits) > 1 else "")
    for rows in (visits.concept_rows(), visits.measure_rows()):
        for title, *values, change in rows:
            show(title, values, f"{change:+g}" if change else "")
        print()
    for visit in visits.visits:
        if transfer := visit.transfer:
            both, lost, added = map(len, transfer.values())
            print(
                f"{visit.label}: the partner retold {both} of the {both + lost} concepts that the "
                f"patient attempted, and {added} more."
            )
    if visits.unconfirmed:
        print(f"{visits.unconfirmed} of these codes are suggestions that nobody has confirmed.")
