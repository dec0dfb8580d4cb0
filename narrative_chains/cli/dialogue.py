from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from extraction.outputs import check_outputs
from narrative_chains.cli.console import AsJson, Force, Page, Store, print_json
from narrative_chains.cli.corpus_options import OneDocument, Where
from narrative_chains.report.wording import aligned

if TYPE_CHECKING:
    from narrative_chains.corpus.dialogue import Dialogue


def dialogue(
    store: Store,
    doc: OneDocument = None,
    where: Where = None,
    top: Annotated[int, Option(min=1, help="How many speakers and pairs to print.")] = 15,
    graphml: Annotated[Path | None, Option(help="Write the network for Gephi.")] = None,
    page: Page = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show who speaks how much in one book, and to whom."""
    from extraction.store import ChainStore
    from narrative_chains.corpus import dialogue_of, write_graphml

    check_outputs([page, graphml], [store], force)
    chains = ChainStore(store, where)
    result = dialogue_of(chains, doc)
    if page:
        from narrative_chains.report.book import write_dialogue_page

        write_dialogue_page(page, chains, result)
    if graphml:
        write_graphml(result, graphml, force=force)
    if as_json:
        print_json(asdict(result))
    else:
        written = (f"Wrote {file}" for file in (page, graphml) if file)
        print(*_lines(result, top), *written, sep="\n")


def _lines(result: "Dialogue", top: int) -> list[str]:
    if not result.turns:
        return [f"No direct speech was found in {result.doc_id}."]
    speakers = [(each.name, each.turns, each.words, each.addressed) for each in result.speakers]
    lines = aligned([("Speaker", "turns", "words", "spoken to"), *speakers[:top]])
    if pairs := [
        (f"{each.speaker} -> {each.addressee}", each.turns, each.words) for each in result.exchanges
    ]:
        lines += ["", *aligned([("Who speaks to whom", "turns", "words"), *pairs[:top]])]
    return lines
