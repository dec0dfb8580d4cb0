"""The options that `embed`, `compare` and `search` share."""

from typing import Annotated

from typer import Option

from extraction.languages import known_languages

_CODES = ", ".join(language.code for language in known_languages())

StoryLanguage = Annotated[
    str, Option("--lang", help=f"{_CODES}, or multi to read each story in its own language.")
]
Encoder = Annotated[
    str | None,
    Option(help="A story_encoder run, or a sentence-transformers model's name or folder."),
]
