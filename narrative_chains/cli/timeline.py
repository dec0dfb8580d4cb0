from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Option

from extraction.errors import InputError
from extraction.outputs import check_outputs
from narrative_chains.cli.console import AsJson, Force, Page, Real, Store, print_json
from narrative_chains.cli.corpus_options import OneDocument, Plot, Where
from narrative_chains.report.wording import aligned

if TYPE_CHECKING:
    from narrative_chains.corpus.timeline import Timeline

_PERSONS_PRINTED = 5
_LONGEST_TITLE = 30


def timeline(
    store: Store,
    doc: OneDocument = None,
    name: Annotated[list[str] | None, Option(help="Follow this person. Repeatable.")] = None,
    where: Where = None,
    real: Real = False,
    top: Annotated[int, Option(min=1, help="How many persons to follow, without --name.")] = 12,
    page: Page = None,
    plot: Plot = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show who is present, acts and speaks in each section of one book."""
    from extraction.store import ChainStore
    from narrative_chains.corpus import timeline_of

    check_outputs([page, plot], [store], force)
    if plot:
        from narrative_chains.report import plots

        plots.check_plot_name(plot)
    chains = ChainStore(store, where)
    result = timeline_of(chains, doc, names=name or (), real=real, top=top)
    if plot:
        if not result.characters:
            raise InputError(
                f"no person was found in {result.doc_id}, so there is nothing to plot."
            )
        plots.save_plot(plots.timeline_plot(result), plot)
    if page:
        from narrative_chains.report.book import write_timeline_page

        write_timeline_page(page, chains, result)
    if as_json:
        print_json(asdict(result))
    else:
        print(*_lines(result), *(f"Wrote {file}" for file in (page, plot) if file), sep="\n")


def _lines(result: "Timeline") -> list[str]:
    if not (courses := result.characters[:_PERSONS_PRINTED]):
        return [f"No person was found in {result.doc_id}."]
    rows: list[list[str | int | None]] = [["Share of acts (%)", *(each.name for each in courses)]]
    for position, section in enumerate(result.sections):
        shares = (course.share_of_acts[position] for course in courses)
        rows.append([section.title[:_LONGEST_TITLE], *(round(share or 0) for share in shares)])
    return [*aligned(rows), "", "--html and --plot also draw who is present and who speaks."]
