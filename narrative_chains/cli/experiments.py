"""`train` and `evaluate`, which hand their arguments to Hydra, and how commands name a model."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from narrative_chains.models.classes import add_config_dir

PASS_THROUGH = {"allow_extra_args": True, "ignore_unknown_options": True}

Model = Annotated[
    str, Argument(help="A run folder, a model on the Hugging Face Hub, or the starter de or en.")
]
ConfigDir = Annotated[
    Path | None,
    Option(
        help="For a model class of your own: the folder of configs that it was trained with.",
        callback=lambda folder: folder and add_config_dir(folder),
    ),
]


def run_as_script(command: Callable[[Context], None]) -> None:
    """For train.py and evaluate.py, whose --help then waits for no library either."""
    app = Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.command(context_settings=PASS_THROUGH)(command)
    app()


def train(context: Context) -> None:
    """Train a cloze model. Takes Hydra overrides, and -m for a sweep.

    \b
    narrative-chains train experiment=german_bpemb [data.path=STORE] [run_dir=DIR] [seed=N]
    narrative-chains train -m experiment=english_bpemb loss=cosine,cross_entropy seed=0,1,2
    narrative-chains train experiment=german_best --cfg job     (lists all settings)
    narrative-chains train -h                                   (lists all experiments and groups)
    """
    from narrative_chains.experiments.train import main

    main(context.args)


def evaluate(context: Context) -> None:
    """Evaluate a run folder, a hub model, or the starter de or en. Takes Hydra overrides.

    \b
    narrative-chains evaluate run=de evaluator=mcnc [data.path=STORE data.split=all] [out=DIR]
    narrative-chains evaluate run=de data.path=QUESTIONS.jsonl
    narrative-chains evaluate -h     (lists all evaluators and settings)
    """
    from narrative_chains.experiments.evaluate import main

    main(context.args)
