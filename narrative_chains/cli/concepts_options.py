"""The options that the `concepts` commands share, and the language model that they name."""

from typing import TYPE_CHECKING, Annotated

import typer

from extraction.errors import InputError

if TYPE_CHECKING:
    from narrative_chains.concepts.drafting.language_models import LanguageModel

English = Annotated[str, typer.Option("--lang", help="en. German is not available.")]
Model = Annotated[
    str | None,
    typer.Option(help="A model on --server, or without it a local `transformers` model."),
]
Server = Annotated[
    str | None,
    typer.Option(
        help="An OpenAI-compatible address, such as http://localhost:11434/v1. The text is sent "
        "there, with the key in OPENAI_API_KEY if that is set."
    ),
]
Prompts = Annotated[
    list[str] | None,
    typer.Option(
        "--prompt",
        help="A strategy's name, or a file with {story} in it. Repeat for an ensemble. "
        "[default: five_finger, story_grammar, help_me_understand]",
    ),
]
Samples = Annotated[int, typer.Option(min=1, max=100, help="Samples of each prompt.")]
MaxTokens = Annotated[int, typer.Option(min=1, help="Of a reply; doubled once if it is cut off.")]
Concurrency = Annotated[int, typer.Option(min=1, max=256, help="Requests at a time.")]
Timeout = Annotated[float, typer.Option(min=0.01, help="Seconds to wait for one reply.")]
Retries = Annotated[int, typer.Option(min=0, help="After a time-out or a server's error.")]


def language_model(
    model: str | None,
    server: str | None,
    concurrency: int,
    timeout: float,
    retries: int,
    device: str | None = None,
) -> "LanguageModel | None":
    """Return the model that the options name: on a server, on this machine, or none."""
    from narrative_chains.concepts.drafting.language_models import LocalModel, ServerModel

    if server and not model:
        raise InputError("a server needs the name of a model as well: --model or --judge-model.")
    if model and server:
        return ServerModel(server, model, concurrency, timeout, retries)
    return LocalModel(model, device) if model else None
