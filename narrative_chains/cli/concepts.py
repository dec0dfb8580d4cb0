"""`narrative-chains concepts`: checklists of main concepts, and scores for retellings."""

import typer

from narrative_chains.cli.concepts_agree import agree
from narrative_chains.cli.concepts_derive import derive
from narrative_chains.cli.concepts_evaluate import evaluate
from narrative_chains.cli.concepts_generate import generate
from narrative_chains.cli.concepts_progress import progress
from narrative_chains.cli.concepts_score import edit, review, score
from narrative_chains.cli.concepts_transcribe import transcribe

app = typer.Typer(
    help="Draft a story's main concepts, and score retellings against them.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
for command in (generate, derive, edit, transcribe, score, review, progress, agree, evaluate):
    app.command()(command)
