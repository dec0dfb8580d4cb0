"""`narrative-chains concepts evaluate`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from extraction.errors import InputError
from extraction.outputs import check_outputs
from narrative_chains.cli import concepts_options as options
from narrative_chains.cli.console import AsJson, Force, print_json


class JudgeKind(StrEnum):
    """What decides whether a list of statements supports a gold concept."""

    local = "local"
    llm = "llm"
    recorded = "recorded"


def evaluate(
    data: Annotated[Path, typer.Argument(help="A folder in BATS's or NarraSum's layout.")],
    out: Annotated[
        Path | None, typer.Option(help="A folder for metrics.json, report.html and curve.png.")
    ] = None,
    judge: Annotated[
        JudgeKind, typer.Option(help="recorded uses verdicts.jsonl alone, and loads no model.")
    ] = JudgeKind.local,
    judge_model: Annotated[str | None, typer.Option(help="As --model, for --judge llm.")] = None,
    judge_server: Annotated[str | None, typer.Option(help="As --server, for --judge llm.")] = None,
    stories: Annotated[int | None, typer.Option(min=1, help="Only the N shortest.")] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            help="prompts, decomposition, union, sweep, selection, clauses or baselines. "
            "Repeat for several. [default: all]"
        ),
    ] = None,
    deltas: Annotated[
        list[float] | None,
        typer.Option("--delta", min=0, max=4, help="Repeat to sweep. [default: 0.2 to 1.0]"),
    ] = None,
    lengths: Annotated[
        list[int] | None,
        typer.Option("--max-words", min=1, help="Repeat for several. [default: 150, 200]"),
    ] = None,
    samples: Annotated[
        int, typer.Option(min=1, help="Samples of each prompt to draw, and to judge one by one.")
    ] = 5,
    draws: Annotated[int, typer.Option(min=1, help="Of the random baseline.")] = 3,
    prompts: options.Prompts = None,
    model: options.Model = None,
    server: options.Server = None,
    max_tokens: options.MaxTokens = 1024,
    concurrency: options.Concurrency = 4,
    timeout: options.Timeout = 300,
    retries: options.Retries = 4,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Measure recall and yield against gold checklists.

    It uses the folder's recorded generations, or new ones from --model.
    """
    from narrative_chains.concepts.drafting.asking import Asker
    from narrative_chains.concepts.evaluation import tables as evaluation
    from narrative_chains.concepts.evaluation.datasets import read_dataset
    from narrative_chains.concepts.scoring.encoders import Encoders
    from narrative_chains.concepts.scoring.judges import Judge, LanguageModelJudge, LocalJudge
    from narrative_chains.report import concepts_evaluation as report

    if (judge == "llm") != bool(judge_model):
        raise InputError("--judge llm and --judge-model go together. Give both or neither.")
    if model and judge == "recorded":
        raise InputError("new generations have no recorded verdicts. Choose another --judge.")
    given: dict[str, Any] = {"parts": only, "deltas": deltas, "lengths": lengths}
    chosen = {name: value for name, value in given.items() if value}
    plan = evaluation.Plan(ensemble=prompts or (), judged_samples=samples, draws=draws, **chosen)
    dataset = read_dataset(data, stories)
    if out:
        check_outputs([out / name for name in report.FILES], [data], force)
        out.mkdir(parents=True, exist_ok=True)
    encoders = Encoders.on_disk()
    arbiter: Judge | None = LocalJudge(encoders) if judge == "local" else None
    if chat := options.language_model(judge_model, judge_server, concurrency, timeout, retries):
        arbiter = LanguageModelJudge(Asker(chat, max_tokens))
    if chat := options.language_model(model, server, concurrency, timeout, retries):
        dataset = evaluation.resample(dataset, Asker(chat, max_tokens), prompts or (), samples)

    results = evaluation.evaluate(dataset, arbiter, encoders, plan)
    if out:
        report.write_evaluation(out, results, encoders.revisions if arbiter else None)
    if as_json:
        print_json(results)
    else:
        print(report.as_text(results))
