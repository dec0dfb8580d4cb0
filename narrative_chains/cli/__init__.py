"""The `narrative-chains` command. Each command imports its heavy libraries when it runs."""

import gc
from collections.abc import Sequence
from typing import Annotated

import typer

from extraction.provenance import VERSION
from narrative_chains.cli import (
    characters,
    compare,
    concepts,
    contrast,
    coref_score,
    dialogue,
    embed,
    examples,
    experiments,
    export,
    extract,
    find,
    fit_embeddings,
    inspect,
    predict,
    questions,
    runs,
    schemas,
    search,
    timeline,
    wandb_workspace,
)
from narrative_chains.cli.app import open_app
from narrative_chains.messages import friendly_errors

# At Python's default of 700, the collector walks the libraries again and again while they load.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

app = typer.Typer(
    help="Event chains, narrative-cloze models and main concepts for German and English stories.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("app")(open_app)
app.command()(examples.examples)
app.command()(extract.extract)
app.command()(export.export)
app.command()(inspect.inspect)
app.command()(characters.characters)
app.command()(contrast.contrast)
app.command()(dialogue.dialogue)
app.command()(timeline.timeline)
app.command()(find.find)
app.command()(schemas.schemas)
app.command()(coref_score.coref_score)
app.command(context_settings=experiments.PASS_THROUGH)(experiments.train)
app.command(context_settings=experiments.PASS_THROUGH)(experiments.evaluate)
app.command()(runs.runs)
app.command()(wandb_workspace.wandb_workspace)
app.command()(predict.predict)
app.command()(embed.embed)
app.command()(compare.compare)
app.command()(search.search)
app.command()(fit_embeddings.fit_embeddings)
app.add_typer(questions.app, name="questions")
app.add_typer(concepts.app, name="concepts")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"narrative-chains {VERSION}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    pass


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command, and exit with its status.

    Args:
        arguments: What follows `narrative-chains` on the command line. By default this process's.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with friendly_errors():
        app(arguments, prog_name="narrative-chains")
