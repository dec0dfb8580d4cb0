from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from extraction.errors import InputError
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

if TYPE_CHECKING:
    from extraction.store import ChainStore


def extract(
    out: Annotated[Path, Option(help="The folder for the chain store.")],
    paths: Annotated[list[Path] | None, Argument(help="Files or folders of texts.")] = None,
    lang: Language = "",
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
    keep_columns: Annotated[
        list[str] | None, Option(help="A table's further columns to keep, such as genre,year.")
    ] = None,
    metadata: Annotated[
        Path | None,
        Option(help="A table of more columns, joined by id. Without PATHS, to the store in --out."),
    ] = None,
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
    from extraction.store import ChainStore

    if metadata and not paths and not keep_columns:
        store = ChainStore(out).add_metadata(
            metadata, id_column=id_column, text_column=text_column, encoding=encoding
        )
        _print_result(store, as_json, with_summary=False)
        return
    if not paths:
        raise InputError("give the files or folders to read: extract PATH --lang de --out STORE.")
    if not lang:
        raise InputError("give the texts' language with --lang, such as --lang de or --lang en.")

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
        keep_columns=",".join(keep_columns or ()),
        metadata=metadata,
        workers=workers,
        scheduler=scheduler,
        device=device,
        parse_cache=parse_cache,
    )
    _print_result(store, as_json)


def _print_result(store: "ChainStore", as_json: bool, with_summary: bool = True) -> None:
    if as_json:
        print_json(store.manifest)
        return
    if with_summary:
        _print_summary(store.manifest, store.path)
    for name, column in store.columns.items():
        if name not in ("doc_id", "group"):
            known = counted(sum(value is not None for value in column.values), "document")
            print(f'The {column.kind} column "{name}" has a value for {known}.')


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
