from pathlib import Path
from typing import Annotated

from typer import Option

from extraction.errors import InputError
from extraction.outputs import check_output
from narrative_chains.cli.console import AsJson, Force, Store, print_json
from narrative_chains.cli.corpus_options import Where


def inspect(
    store: Store,
    doc: Annotated[str | None, Option(help="Show only this document.")] = None,
    out: Annotated[
        Path | None,
        Option("--out", "--html", help="The page to write. By default STORE.html, in this folder."),
    ] = None,
    top: Annotated[int, Option(min=1, help="How many verbs to list.")] = 20,
    where: Where = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Read a store's documents in a browser, with their characters and events marked."""
    from extraction.store import ChainStore
    from narrative_chains.corpus import summarise
    from narrative_chains.report.store import write_store_page

    page = out or Path(f"{store.resolve().name}.html")
    check_output(page, [store], force)
    if page.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{page} is not a name for a page. Give --out a file that ends in .html.")
    chains = ChainStore(store, where)
    story = None if doc is None else chains.story(doc)
    summary = summarise(chains, top)
    write_store_page(page, chains, summary, story)
    if as_json:
        print_json(summary | {"page": str(page)})
        return
    for name, count in summary["counts"].items():
        print(f"{name.replace('_', ' '):24}{count:>12,}")
    print("\nCommonest verbs in chains:")
    for verb, count in summary["verbs"].items():
        print(f"  {verb:22}{count:>12,}")
    print(f"\nOpen {page} to read {'the documents' if story is None else story.doc_id}.")
