"""The options that the questions to a store share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Where = Annotated[
    list[str] | None,
    Option(help='Only the documents with such as "year<1850" or "genre=tale|legend". Repeatable.'),
]
OneDocument = Annotated[
    str | None, Option("--doc", help="The document's id. A store of one document needs none.")
]
Plot = Annotated[Path | None, Option(help="Also write the picture as .png, .svg or .pdf.")]
