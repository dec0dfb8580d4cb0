import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

from extraction.errors import InputError
from narrative_chains.cli.console import AsJson, Force, Store, print_json


def export(
    store: Store,
    table: Annotated[
        Literal["events", "characters", "quotes", "relations"] | None,
        Option(help="A flat table, in place of the chains."),
    ] = None,
    out: Annotated[
        Path | None, Option(help="The table's file: .csv, .tsv, .xlsx or .parquet.")
    ] = None,
    details: Annotated[bool, Option("--details", help="Add negation and verb offsets.")] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a store as a flat table, or print its chains.

    Chains are printed as JSON Lines, in the layout that the paper's authors released. So is a
    table without --out.
    """
    from extraction.store import ChainStore
    from extraction.store.released import export_story
    from narrative_chains.corpus import export_table, table_rows

    if table is None:
        if out:
            raise InputError("--out is for a table. Add --table events, or save the chains with >.")
        chains = (line for story in ChainStore(store) for line in export_story(story, details))
        _print_rows(chains, as_json)
    elif out is None:
        _print_rows(table_rows(store, table), as_json)
    else:
        row_count = export_table(store, table, out, force=force)
        if as_json:
            print_json({"table": table, "rows": row_count, "file": str(out)})
        else:
            print(f"{row_count:,} {table} are in {out}")


def _print_rows(rows: Iterable[Mapping[str, Any]], as_one_list: bool) -> None:
    if as_one_list:
        print_json(list(rows))
        return
    for row in rows:  # as bytes, so that the lines end alike on every system
        sys.stdout.buffer.write(json.dumps(row, ensure_ascii=False).encode() + b"\n")
    sys.stdout.flush()
