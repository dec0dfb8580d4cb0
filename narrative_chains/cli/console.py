"""What all commands share: their common options, and JSON on standard output."""

import json
import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Context, Option

_diverted_output = ExitStack()


def _reserve_output(context: Context, as_json: bool) -> bool:
    """Some libraries print as they are imported, which would spoil the JSON."""
    if as_json:
        context.with_resource(_diverted_output).enter_context(redirect_stdout(sys.stderr))
    return as_json


AsJson = Annotated[bool, Option("--json", help="Print one JSON value.", callback=_reserve_output)]
Page = Annotated[Path | None, Option("--html", help="Also write a page for a browser.")]
Force = Annotated[
    bool, Option("--force", help="Replace an output file that is yours, or that you have changed.")
]
Store = Annotated[Path, Argument(help="A chain store, which `extract` makes.")]
Real = Annotated[
    bool, Option("--real", help="Only what happens in the story: no wishes, orders or questions.")
]

Language = Annotated[
    str, Option("--lang", help="de (German), en (English), or a language that you have installed.")
]
Encoding = Annotated[
    str | None,
    Option(help="Of the input files. UTF-8, UTF-16 and Windows-1252 are recognised without it."),
]
TextColumn = Annotated[str, Option(help="A name, or a number if there is no header.")]
IdColumn = Annotated[str | None, Option(help='By default "id", or else file:line.')]

Pipeline = Annotated[
    str | None, Option(help="A spaCy pipeline's name or folder. By default the md one.")
]
Coref = Annotated[
    str, Option(help="builtin, stanza, or a spaCy pipeline that writes coref_clusters_*.")
]
Quality = Annotated[
    Literal["fast", "accurate"],
    Option(help="Who is who: accurate reads with a pretrained encoder, and takes longer."),
]
Device = Annotated[
    str | None,
    Option(help="Where pretrained models run: cpu, cuda, cuda:1 or mps. By default the best."),
]
Cast = Annotated[
    Path | None,
    Option(help="A table of corrections: which names are one character, and which are not."),
]
Aspect = Annotated[
    str, Option(help="overall (the same story?) or plot (the same course of events?).")
]


def print_json(value: Any) -> None:
    """Print a command's result for `--json`, as the only thing on standard output.

    Args:
        value: Lists, dictionaries, strings and numbers.
    """
    _diverted_output.close()
    print(json.dumps(value, indent=2))
