"""`python evaluate.py`: score a trained model with any evaluator."""

import logging
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from extraction.errors import InputError
from extraction.files import atomic, write_text
from extraction.outputs import check_outputs
from extraction.provenance import provenance
from narrative_chains.evaluation.predictions import PREDICTIONS, write_predictions
from narrative_chains.experiments.extensions import take_config_dir
from narrative_chains.experiments.overrides import (
    compose,
    explained,
    is_sweep,
    quote_paths,
    run_hydra,
)
from narrative_chains.experiments.plan import command_line, describe, short_name, slug
from narrative_chains.experiments.settings import Config, build, checked, settings_of
from narrative_chains.messages import friendly_errors
from narrative_chains.report.figures import summary
from narrative_chains.training.folder import (
    EVALUATION_CONFIG,
    METRICS,
    RUN_CONFIG,
    RunFolder,
    as_yaml,
)

if TYPE_CHECKING:
    from narrative_chains.models.trained import TrainedModel

log = logging.getLogger(__name__)

_EVALUATIONS = Path("runs/evaluations")


@dataclass(frozen=True)
class EvaluationSettings:
    """The settings that belong to no section. conf/evaluate.yaml explains them."""

    run: str | None
    out: str | None
    lang: str | None
    device: str
    force: bool


def evaluate(*overrides: str) -> dict[str, Any]:
    """Evaluate as `python evaluate.py` does.

    Args:
        *overrides: Its arguments, such as "run=de" and "evaluator=mcnc".

    Returns:
        What it writes into metrics.json.
    """
    config_dir, settings = take_config_dir(overrides)
    composed, _ = compose("evaluate", settings, config_dir)
    with explained():
        return _evaluate(composed, settings, _EVALUATIONS, config_dir).metrics()


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the program with these arguments, by default those of the process."""
    arguments = sys.argv[1:] if arguments is None else arguments
    with friendly_errors():
        config_dir, arguments = take_config_dir(arguments)
        arguments = quote_paths(arguments, is_sweep(arguments))
        run_hydra("evaluate", arguments, partial(_task, config_dir), config_dir)


def _task(config_dir: Path | None, composed: DictConfig) -> None:
    hydra = HydraConfig.get()
    overrides = list(hydra.overrides.task)
    if hydra.mode == RunMode.MULTIRUN:
        composed.out = None
        print(summary(_evaluate(composed, overrides, Path(hydra.sweep.dir), config_dir)))
        return
    with friendly_errors(), explained():  # or Hydra would put a line of its own first
        print(summary(_evaluate(composed, overrides, _EVALUATIONS, config_dir)))


def _evaluate(
    composed: DictConfig, overrides: Sequence[str], parent: Path, config_dir: Path | None
) -> RunFolder:
    node = settings_of(EvaluationSettings, composed)
    settings = EvaluationSettings(**checked("", node, EvaluationSettings))
    overrides = [each for each in overrides if not each.startswith("force=")]
    words = describe(
        [each for each in overrides if not each.startswith(("out=", "evaluator.path="))]
    )
    default_folder = parent / short_name(words, repr(sorted(overrides)))
    out = RunFolder(Path(settings.out or default_folder).expanduser())
    _check_out(out, settings.force)

    # torch takes seconds to import, for which a mistake above should not wait.
    from extraction.pretrained import choose_device
    from narrative_chains.evaluation.benchmark.evaluator import QuestionFileEvaluator
    from narrative_chains.evaluation.cloze import ClozeEvaluator
    from narrative_chains.evaluation.held_out import LEFT_OUT, warnings_for
    from narrative_chains.experiments.assembly import wants_chains
    from narrative_chains.models.trained import TrainedModel
    from narrative_chains.report.run import write_run_report

    device = choose_device(settings.device)
    on_chains = wants_chains(composed.evaluator)
    if on_chains and not settings.run:
        raise InputError("say which model to evaluate: run=FOLDER, or run=de or run=en.")
    if on_chains:
        _check_out(out, settings.force, PREDICTIONS)
    trained = TrainedModel.load(settings.run, on_chains).to(device) if settings.run else None
    composed.lang = settings.lang or (trained and trained.lang)
    config: Any = OmegaConf.to_container(composed, resolve=True)
    config["name"] = slug(words) or out.path.name
    config["command"] = command_line("evaluate.py", overrides, "out", out.path, config_dir)
    if trained and on_chains:
        evaluator, metrics = _on_chains_or_questions(config, trained, overrides)
    else:
        evaluator = build("evaluator", config["evaluator"])
        metrics = evaluator(trained)
    warnings = warnings_for(metrics[LEFT_OUT]) if on_chains else []
    for warning in warnings:
        log.warning("warning: %s", warning)

    metrics |= {"embeddings": trained.embeddings} if trained else {}
    models = (trained.provenance if trained else {}) | getattr(evaluator, "provenance", dict)()
    config["provenance"] = models | provenance()
    files: dict[str, Any] = getattr(evaluator, "files", dict)()
    _check_out(out, settings.force, *files)
    for name, content in files.items():
        with atomic(out.path / name) as scratch:
            scratch.write_bytes(content)
    is_cloze = isinstance(evaluator, ClozeEvaluator | QuestionFileEvaluator)
    if predictions := evaluator.predictions if is_cloze else []:
        write_predictions(out.path / PREDICTIONS, predictions)
    write_text(out.path / EVALUATION_CONFIG, as_yaml(config))
    examples = evaluator.examples() if isinstance(evaluator, ClozeEvaluator) else []
    write_run_report(out.report, config, metrics, [], examples, warnings, predictions)
    out.finish(metrics)
    return out


def _check_out(out: RunFolder, force: bool, *further_files: str) -> None:
    """The folder may hold other things, but only an earlier evaluation's files are replaced."""
    if (out.path / RUN_CONFIG).exists() or out.path.is_file():
        raise InputError(
            f"{out.path} is a run or a file, and is never overwritten. Choose another out."
        )
    files = [out.path / name for name in (METRICS, EVALUATION_CONFIG, *further_files)]
    check_outputs([out.report, *files], force=force, how_to_force="force=true")


def _on_chains_or_questions(
    config: Config, trained: "TrainedModel", overrides: Sequence[str]
) -> tuple[Any, dict[str, Any]]:
    """Return the evaluator and its figures, and record in `config` what was asked."""
    from narrative_chains.evaluation.benchmark.evaluator import QuestionFileEvaluator
    from narrative_chains.evaluation.benchmark.files import holds_questions
    from narrative_chains.evaluation.held_out import LEFT_OUT, chains_for, held_out
    from narrative_chains.experiments.assembly import build_evaluator

    path, split = config["data"]["path"], config["data"]["split"]
    path = None if path is None else Path(str(path)).expanduser()
    if path and holds_questions(path):
        if typed := [each for each in overrides if each.startswith(("evaluator.", "data.split"))]:
            log.warning("warning: a question file is asked whole, so %s has no effect.", typed[0])
        if not config["evaluator"]["_target_"].endswith(".ClozeEvaluator"):
            raise InputError(f"{path} holds questions, and this evaluator needs chains.")
        on_file = QuestionFileEvaluator(path)
        metrics = on_file(trained)
        config["evaluator"] = None
        config["data"] = {"path": str(path), "split": None, "fingerprint": on_file.file.checksum}
        config["trained_on"] = trained.data_fingerprint if metrics[LEFT_OUT] else None
        return on_file, metrics | {"data/checksum": on_file.file.checksum}

    source = chains_for(trained, path)
    chains = held_out(trained, source, split)
    vocabulary = trained.model.vocabulary
    evaluator = build_evaluator("evaluator", config["evaluator"], chains.data, vocabulary, split)
    config["data"] |= {"path": source.stored_path, "fingerprint": source.fingerprint}
    config["data"] |= asdict(trained.preparation)
    config["trained_on"] = trained.data_fingerprint or trained.data_path
    return evaluator, evaluator(trained) | {LEFT_OUT: chains.left_out}
