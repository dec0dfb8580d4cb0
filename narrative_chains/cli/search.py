"""`narrative-chains search`."""

import hashlib
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from narrative_chains.cli.console import (
    AsJson,
    Aspect,
    Device,
    Encoding,
    Force,
    IdColumn,
    Page,
    TextColumn,
    print_json,
)
from narrative_chains.cli.story_options import Encoder, StoryLanguage

if TYPE_CHECKING:
    from narrative_chains.stories.index import Hit, Pair

_OPENING_CHARACTERS = 60


def search(
    lang: StoryLanguage,
    query: Annotated[Path | None, Argument(help="A file with one story.")] = None,
    paths: Annotated[
        list[Path] | None, Option("--in", help="A file or folder of stories; may be repeated.")
    ] = None,
    index: Annotated[
        Path | None, Option(help="The index's folder. By default in the cache.")
    ] = None,
    like: Annotated[str | None, Option(help="The id of a story to take as the query.")] = None,
    aspect: Aspect = "plot",
    top: Annotated[int, Option(min=1, help="How many stories or pairs to list.")] = 10,
    rerank: Annotated[
        bool | None,
        Option(help="Score the best hits again, to find distant versions. By default for plot."),
    ] = None,
    exact: Annotated[
        bool, Option("--exact", help="Compare all pairs, even above 20,000 stories.")
    ] = False,
    page: Page = None,
    colour_by: Annotated[
        list[str] | None,
        Option("--colour-by", "--color-by", help="A column for the map; may be repeated."),
    ] = None,
    metadata: Annotated[
        Path | None, Option(help="A table of id and further columns, for the map.")
    ] = None,
    encoder: Encoder = None,
    device: Device = None,
    text_column: TextColumn = "text",
    id_column: IdColumn = None,
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """List the stories nearest to a query, or without one the pairs that are most alike."""
    from extraction.documents.reader import read_story
    from extraction.errors import InputError
    from extraction.outputs import check_output

    if not paths and not index:
        raise InputError("say where to search: --in PATH, or --index FOLDER.")
    if query and like:
        raise InputError("there are two queries. Give a file or --like, not both.")
    if rerank and not (query or like):
        raise InputError("--rerank needs a query. Give a file, or --like ID.")
    if (colour_by or metadata) and not page:
        raise InputError("--colour-by and --metadata are for the map. Add --html FILE.")
    check_output(page, [query, index, metadata, *(paths or ())], force)
    text = read_story(query, encoding=encoding).text if query else ""

    from narrative_chains.report.search import MapColumns, write_pairs_page, write_search_page
    from narrative_chains.stories.columns import read_metadata
    from narrative_chains.stories.index import StoryIndex
    from narrative_chains.stories.reading import has_words

    if query and not has_words(text):
        raise InputError(f"{query} is empty. Check the file.")
    columns = MapColumns(colour_by or (), read_metadata(metadata, encoding) if metadata else None)
    folder = index or _folder_in_cache(paths or [], lang, aspect, encoder)
    stories = StoryIndex(folder, lang, aspect, encoder=encoder, device=device)
    if paths:
        new = stories.update(
            paths,
            encoding=encoding,
            text_column=text_column,
            id_column=id_column,
            columns=columns.outside_metadata(),
        )
        print(f"{len(stories.documents):,} stories, {new:,} newly indexed", file=sys.stderr)

    if query or like:
        if query:
            name, embedded = query.name, stories.embed_query(text)
            itself = stories.positions_of_file(query, text)
        else:
            itself = [stories.position_of(like or "")]
            name, embedded = stories.documents[itself[0]].id, stories.story(itself[0])
        ranking = stories.ranking(embedded, top, itself, rerank=rerank)
        if page:
            write_search_page(page, stories, name, embedded.vector, itself, ranking, columns)
        _print_hits(list(ranking.values()), as_json)
    else:
        pairs = stories.pairs(top, exact=exact)
        if page:
            write_pairs_page(page, stories, pairs, columns)
        _print_pairs(pairs, as_json)
    if page and not as_json:
        print(f"\nThese and a map of the collection are in {page}")


def _folder_in_cache(paths: list[Path], lang: str, aspect: str, encoder: str | None) -> Path:
    """The same command finds the same index."""
    from extraction.files import cache_dir
    from extraction.pretrained import revision_of
    from narrative_chains.stories.heads import full_name
    from narrative_chains.stories.recipes import COMPACT_RECIPE

    settings: list[object] = [[str(path.resolve()) for path in paths], lang, aspect, COMPACT_RECIPE]
    if encoder:
        settings.append(revision_of(full_name(encoder)))
    return cache_dir("indexes") / hashlib.sha256(repr(tuple(settings)).encode()).hexdigest()[:16]


def _print_hits(hits: list["Hit"], as_json: bool) -> None:
    if as_json:
        print_json([asdict(hit) for hit in hits])
        return
    width = max((len(hit.id) for hit in hits), default=0)
    for hit in hits:
        print(f"{hit.score:5.2f}  {hit.id:{width}}  {hit.opening[:_OPENING_CHARACTERS]}")
    if not hits:
        print("The collection has no other story.")


def _print_pairs(pairs: list["Pair"], as_json: bool) -> None:
    if as_json:
        print_json([asdict(pair) for pair in pairs])
        return
    width = max(len(pair.a) for pair in pairs)
    for pair in pairs:
        print(f"{pair.score:5.2f}  {pair.a:{width}}  {pair.b}")
