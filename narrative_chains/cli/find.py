import logging
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from extraction.outputs import check_output
from narrative_chains.cli.console import AsJson, Force, Page, Real, Store, print_json
from narrative_chains.cli.corpus_options import Where
from narrative_chains.report.wording import counted

if TYPE_CHECKING:
    from narrative_chains.corpus.search import Search

log = logging.getLogger(__name__)

_HITS_ON_THE_SCREEN = 10
_HITS_IN_A_FILE = 200


def find(
    store: Store,
    pattern: Annotated[str, Argument(help='Such as "(A, warn, B) (B, open, door)".')],
    similar: Annotated[
        bool, Option("--similar", help="Also take verbs and nouns of like meaning.")
    ] = False,
    within: Annotated[
        int | None, Option(min=1, help="The last event is at most so many after the first.")
    ] = None,
    where: Where = None,
    real: Real = False,
    top: Annotated[
        int | None,
        Option(
            min=0,
            help=f"How many hits to list, or 0 for all. By default {_HITS_ON_THE_SCREEN}, and "
            f"{_HITS_IN_A_FILE} with --json or --html.",
        ),
    ] = None,
    page: Page = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Find where events follow one another, best hits first.

    \b
    Each event is (subject, verb, object) or (subject, verb, object, indirect object).
      A         one and the same entity, wherever the letter stands
      wolf      a participant with that name
      A: wolf   both
      eat|bite  either word
      not eat   the verb is denied
      _         anything, or nothing
    """
    from extraction.store import ChainStore
    from narrative_chains.corpus import find_events

    check_output(page, [store], force)
    if top is None:
        top = _HITS_IN_A_FILE if page or as_json else _HITS_ON_THE_SCREEN
    chains = ChainStore(store, where)
    search = find_events(
        chains, pattern, similar=similar, within=within, real=real, top=top or None
    )
    if similar:
        for typed, words in search.words.items():
            log.info("%s: %s", typed, ", ".join(words))
    if page:
        from narrative_chains.report.corpus import write_hits_page

        write_hits_page(page, chains, search)
    if as_json:
        log.info(_totals(search))
        print_json([asdict(hit) for hit in search.hits])
        return
    _print_hits(search)
    print(_totals(search))
    if not search.hits:
        print("Two letters are two different entities: write _ where anyone will do.")
    if not search.hits and not similar:
        print("--similar also takes words of like meaning.")
    if page:
        print(f"The page is {page}")


def _print_hits(search: "Search") -> None:
    from narrative_chains.report.passages import event_lines

    for hit in search.hits:
        print(f"{hit.score:.2f}  {hit.doc_id}", *event_lines(hit.events), "", sep="\n")


def _totals(search: "Search") -> str:
    totals = f"{counted(search.hit_count, 'hit')} in {counted(search.document_count, 'document')}."
    if len(search.hits) < search.hit_count:
        totals += f" These are the best {len(search.hits)}; --top 0 lists all."
    return totals
