"""`questions export` and `questions score`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from narrative_chains.cli.console import AsJson, Force, print_json
from narrative_chains.cli.experiments import ConfigDir, Model

app = Typer(
    help="Freeze cloze questions in a file, and score any system's predictions on them.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def export(
    model: Model,
    out: Annotated[Path, Option(help="A .jsonl file, or .jsonl.gz or .jsonl.xz.")],
    data: Annotated[Path | None, Option(help="A chain store. By default the model's own.")] = None,
    split: Annotated[Literal["dev", "test", "all"], Option(help="Of those chains.")] = "test",
    protocol: Annotated[str, Option(help="mcnc, mcnc_context or next_event.")] = "mcnc",
    max_questions: Annotated[int, Option(min=1)] = 2000,
    seed: Annotated[int, Option(min=0, max=2**32 - 1, help="Fixes questions and choices.")] = 0,
    config_dir: ConfigDir = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write questions with all that a model may see, and a checksum."""
    from narrative_chains.evaluation.benchmark.export import export_questions

    file = export_questions(
        model,
        out,
        data=data,
        split=split,
        protocol=protocol,
        max_questions=max_questions,
        seed=seed,
        force=force,
    )
    count, groups = len(file.questions), len({question.group for question in file.questions})
    if as_json:
        print_json({"questions": count, "groups": groups, "checksum": file.checksum})
    else:
        sources = f"{groups:,} book(s) or document(s)"
        print(f"{out}: {count:,} {protocol} questions from {sources}, checksum {file.checksum}")


@app.command()
def score(
    questions: Annotated[Path, Argument(help="A question file, or a folder of NYT questions.")],
    predictions: Annotated[
        list[Path],
        Argument(help='JSON Lines of {"id", "choice"} or {"id", "scores"}, or evaluations.'),
    ],
    as_json: AsJson = False,
) -> None:
    """Score predictions, each with its interval and its difference from the highest."""
    from narrative_chains.evaluation.benchmark.scoring import score_predictions
    from narrative_chains.report.scores import scores_table

    scores = score_predictions(questions, predictions)
    if as_json:
        print_json(list(map(asdict, scores)))
    else:
        print(scores_table(scores))
