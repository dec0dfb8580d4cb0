from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from narrative_chains.cli.console import (
    AsJson,
    Cast,
    Coref,
    Device,
    Encoding,
    IdColumn,
    Language,
    Pipeline,
    Quality,
    TextColumn,
    print_json,
)
from narrative_chains.report.wording import counted


def extract(
    paths: Annotated[list[Path], Argument(help="Files or folders of texts.")],
    lang: Language,
    out: Annotated[Path, Option(help="The folder for the chain store.")],
    books: Annotated[
        bool, Option("--books", help="Read each group, or each folder of chapters, as one story.")
    ] = False,
    quality: Quality = "fast",
    events: Annotated[
        Literal["all", "real"],
        Option(help="real builds chains only from what happens, not from wishes or orders."),
    ] = "all",
    cast: Cast = None,
    min_length: Annotated[int, Option(min=1, help="The fewest events in a chain.")] = 3,
    workers: Annotated[int, Option(min=1, help="Processes, each with about 1 GB.")] = 1,
    scheduler: Annotated[str | None, Option(help="The address of a Dask scheduler.")] = None,
    device: Device = None,
    text_column: TextColumn = "text",
    id_column: IdColumn = None,
    group_column: Annotated[str | None, Option(help='By default "group", if present.')] = None,
    encoding: Encoding = None,
    adjectives: Annotated[bool, Option("--adjectives", help='Keep "was sad" as an event.')] = False,
    pipeline: Pipeline = None,
    coref: Coref = "builtin",
    keep_text: Annotated[bool, Option("--text/--no-text", help="Store the texts too.")] = True,
    parse_cache: Annotated[Path | None, Option(help="A folder that keeps the parses.")] = None,
    as_json: AsJson = False,
) -> None:
    """Extract event chains and characters from texts into a chain store.

    Reads plain text, Markdown, Word, OpenDocument, RTF, PDF, EPUB, HTML, TEI XML and CoNLL-U, and
    tables with one text a row, compressed or not. After an interruption, the same command goes on
    where it stopped.
    """
    from extraction.store.corpus import extract_corpus

    store = extract_corpus(
        paths,
        out,
        lang,
        books=books,
        quality=quality,
        events=events,
        min_length=min_length,
        adjectives=adjectives,
        pipeline=pipeline,
        coref=coref,
        cast=cast,
        keep_text=keep_text,
        encoding=encoding,
        text_column=text_column,
        id_column=id_column,
        group_column=group_column,
        workers=workers,
        scheduler=scheduler,
        device=device,
        parse_cache=parse_cache,
    )
    if as_json:
        print_json(store.manifest)
    else:
        _print_summary(store.manifest, out)


def _print_summary(manifest: dict[str, Any], out: Path) -> None:
    counts = manifest["counts"]
    with_chains = counts["documents_with_chains"]
    print(
        f"{counted(counts['documents'] + counts['skipped'], 'document')}: "
        f"{with_chains:,} with chains, "
        f"{counts['documents'] - with_chains:,} without, {counts['skipped']:,} skipped.\n"
        f"{counts['chains']:,} chains and {counts['events']:,} events from "
        f"{counts['words']:,} words are in {out}"
    )
    if counts["skipped"]:
        print(f"{out / 'manifest.json'} lists what was skipped, and why.")
    min_length = manifest["settings"]["min_length"]
    if not counts["chains"] and min_length > 1:
        print(f"No protagonist has {min_length} events. A lower --min-length keeps shorter chains.")
