"""`train` and `evaluate`, which hand all their arguments to Hydra."""

from collections.abc import Callable

from typer import Context, Typer

PASS_THROUGH = {"allow_extra_args": True, "ignore_unknown_options": True}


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
    """Evaluate a run folder, or the starter model de or en. Takes Hydra overrides.

    \b
    narrative-chains evaluate run=de evaluator=mcnc [data.path=STORE data.split=all] [out=DIR]
    narrative-chains evaluate -h     (lists all evaluators and settings)
    """
    from narrative_chains.experiments.evaluate import main

    main(context.args)
