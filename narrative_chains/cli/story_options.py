"""The options that `embed`, `compare` and `search` share."""

from typing import Annotated

from typer import Option

StoryLanguage = Annotated[
    str, Option("--lang", help="de, en, or multi to read each story in its own language.")
]
Encoder = Annotated[
    str | None,
    Option(help="A story_encoder run, or a sentence-transformers model's name or folder."),
]
