import hashlib
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from narrative_chains.cli.console import (
    AsJson,
    Aspect,
    Encoding,
    IdColumn,
    Language,
    Page,
    TextColumn,
    print_json,
)

if TYPE_CHECKING:
    from narrative_chains.stories.index import StoryIndex


def search(
    lang: Language,
    query: Annotated[Path | None, Argument(help="A text file.")] = None,
    paths: Annotated[
        list[Path] | None, Option("--in", help="A file or folder of stories; may be repeated.")
    ] = None,
    index: Annotated[
        Path | None, Option(help="The index's folder. By default in the cache.")
    ] = None,
    aspect: Aspect = "plot",
    top: Annotated[int, Option(min=1, help="How many stories or pairs to list.")] = 10,
    page: Page = None,
    text_column: TextColumn = "text",
    id_column: IdColumn = None,
    encoding: Encoding = "utf-8",
    as_json: AsJson = False,
) -> None:
    """List the stories nearest to a query, or without one the pairs that are most alike."""
    from extraction.documents.text import read_text
    from extraction.errors import InputError
    from extraction.files import cache_dir

    text = read_text(query, encoding) if query else ""
    if query and not text.strip():
        raise InputError(f"{query} is empty. Check the file.")
    if not paths and not index:
        raise InputError("say where to search: --in PATH, or --index FOLDER.")

    from narrative_chains.stories.index import StoryIndex
    from narrative_chains.stories.vectors import RECIPE

    source = repr(([str(path.resolve()) for path in paths or ()], lang, aspect, RECIPE))
    folder = index or cache_dir("indexes") / hashlib.sha256(source.encode()).hexdigest()[:16]
    stories = StoryIndex(folder, lang, aspect)
    if paths:
        new = stories.update(paths, encoding=encoding, text_column=text_column, id_column=id_column)
        print(f"{len(stories.documents):,} stories, {new:,} newly indexed", file=sys.stderr)
    if query:
        _list_nearest(stories, query.name, text, top, page, as_json)
    else:
        _list_pairs(stories, top, page, as_json)
    if page and not as_json:
        print(f"\nThese and a map of the collection are in {page}")


def _list_nearest(
    stories: "StoryIndex", name: str, text: str, top: int, page: Path | None, as_json: bool
) -> None:
    hits = stories.search(text, top)
    if page:
        from narrative_chains.report.search import write_search_page
        from narrative_chains.stories.vectors import StoryVectors

        vector = StoryVectors.shared(stories.lang).embed([text], stories.aspect)[0]
        write_search_page(page, name, vector, hits, stories)
    if as_json:
        print_json(list(map(asdict, hits)))
        return
    width = max(len(hit.id) for hit in hits)
    print("\n".join(f"{hit.score:5.2f}  {hit.id:{width}}  {hit.opening[:60]}" for hit in hits))


def _list_pairs(stories: "StoryIndex", top: int, page: Path | None, as_json: bool) -> None:
    pairs = stories.pairs(top)
    if page:
        from narrative_chains.report.search import write_pairs_page

        write_pairs_page(page, pairs, stories)
    if as_json:
        print_json(list(map(asdict, pairs)))
        return
    width = max(len(pair.a) for pair in pairs)
    print("\n".join(f"{pair.score:5.2f}  {pair.a:{width}}  {pair.b}" for pair in pairs))
