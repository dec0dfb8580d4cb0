import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from extraction.errors import InputError
from narrative_chains.cli.console import AsJson, Force, Store, print_json
from narrative_chains.cli.corpus_options import Where
from narrative_chains.report.wording import counted

if TYPE_CHECKING:
    from extraction.store import ChainStore


def export(
    store: Store,
    table: Annotated[
        Literal["events", "characters", "quotes", "relations"] | None,
        Option(help="A flat table, in place of the chains."),
    ] = None,
    conllu: Annotated[
        bool, Option("--conllu", help="The words and their coreference, as CorefUD.")
    ] = False,
    out: Annotated[
        Path | None, Option(help="The file: .csv, .tsv, .xlsx or .parquet, or else .conllu.")
    ] = None,
    details: Annotated[bool, Option("--details", help="Add negation and verb offsets.")] = False,
    where: Where = None,
    parse_cache: Annotated[
        Path | None, Option(help="The extraction's parses, so that --conllu need not parse again.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a store as a flat table or as CoNLL-U, or print its chains.

    Chains are printed as JSON Lines, in the layout that the paper's authors released. So is a
    table without --out. CoNLL-U without --out is printed too.
    """
    from extraction.store import ChainStore
    from extraction.store.released import export_story
    from narrative_chains.corpus import export_table, table_rows

    chains = ChainStore(store, where)
    if conllu:
        if table or details:
            raise InputError("--conllu goes with neither --table nor --details. Choose one.")
        _export_conllu(chains, out, parse_cache, force, as_json)
    elif table is None:
        if out:
            raise InputError("--out is for a table. Add --table events, or save the chains with >.")
        _print_rows((line for story in chains for line in export_story(story, details)), as_json)
    elif out is None:
        _print_rows(table_rows(chains, table), as_json)
    else:
        row_count = export_table(chains, table, out, force=force)
        if as_json:
            print_json({"table": table, "rows": row_count, "file": str(out)})
        else:
            print(f"{row_count:,} {table} are in {out}")


def _export_conllu(
    store: "ChainStore", out: Path | None, parse_cache: Path | None, force: bool, as_json: bool
) -> None:
    from extraction.store.corefud import conllu_documents
    from narrative_chains.corpus import export_conllu

    if out:
        written = export_conllu(store, out, parse_cache=parse_cache, force=force)
        if as_json:
            print_json({"documents": written, "file": str(out)})
        else:
            print(f"Wrote {counted(written, 'document')} to {out}")
    elif as_json:
        raise InputError("CoNLL-U is no JSON. Add --out FILE.conllu, or leave out --json.")
    else:
        for document in conllu_documents(store, parse_cache):
            sys.stdout.buffer.write(document.encode())
        sys.stdout.flush()


def _print_rows(rows: Iterable[Mapping[str, Any]], as_one_list: bool) -> None:
    if as_one_list:
        print_json(list(rows))
        return
    for row in rows:  # as bytes, so that the lines end alike on every system
        sys.stdout.buffer.write(json.dumps(row, ensure_ascii=False).encode() + b"\n")
    sys.stdout.flush()
