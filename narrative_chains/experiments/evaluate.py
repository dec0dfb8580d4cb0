"""`python evaluate.py`: score a trained model with any evaluator."""

import logging
import shlex
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from extraction.errors import InputError
from extraction.files import atomic, write_text
from extraction.outputs import check_outputs
from extraction.provenance import provenance
from narrative_chains.experiments.overrides import (
    compose,
    explained,
    is_sweep,
    quote_paths,
    run_hydra,
)
from narrative_chains.experiments.plan import describe, short_name, slug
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
    from narrative_chains.data.source import ChainSource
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
    composed, _ = compose("evaluate", overrides)
    with explained():
        return _evaluate(composed, overrides, _EVALUATIONS).metrics()


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the program with these arguments, by default those of the process."""
    arguments = sys.argv[1:] if arguments is None else arguments
    with friendly_errors():
        run_hydra("evaluate", quote_paths(arguments, is_sweep(arguments)), _task)


def _task(composed: DictConfig) -> None:
    hydra = HydraConfig.get()
    overrides = list(hydra.overrides.task)
    if hydra.mode == RunMode.MULTIRUN:
        composed.out = None
        print(summary(_evaluate(composed, overrides, Path(hydra.sweep.dir))))
        return
    with friendly_errors(), explained():  # or Hydra would put a line of its own first
        print(summary(_evaluate(composed, overrides, _EVALUATIONS)))


def _evaluate(composed: DictConfig, overrides: Sequence[str], parent: Path) -> RunFolder:
    node = settings_of(EvaluationSettings, composed)
    settings = EvaluationSettings(**checked("", node, EvaluationSettings))
    is_cloze = composed.evaluator._target_.endswith(".ClozeEvaluator")
    if is_cloze and not settings.run:
        raise InputError("say which model to evaluate: run=FOLDER, or run=de or run=en.")
    overrides = [each for each in overrides if not each.startswith("force=")]
    words = describe(
        [each for each in overrides if not each.startswith(("out=", "evaluator.path="))]
    )
    default_folder = parent / short_name(words, repr(sorted(overrides)))
    out = RunFolder(Path(settings.out or default_folder).expanduser())
    _check_out(out, settings.force)

    # torch takes seconds to import, for which a mistake above should not wait.
    from extraction.pretrained import choose_device
    from narrative_chains.models.trained import TrainedModel
    from narrative_chains.report.run import write_run_report

    device = choose_device(settings.device)
    trained = TrainedModel.load(settings.run, is_cloze).to(device) if settings.run else None
    composed.lang = settings.lang or (trained and trained.lang)
    config: Any = OmegaConf.to_container(composed, resolve=True)
    config["name"] = slug(words) or out.path.name
    config["command"] = shlex.join(["python", "evaluate.py", *overrides])
    warnings: list[str] = []
    if trained and is_cloze:
        evaluator, warnings = _cloze_evaluator(config, trained)
    else:
        evaluator = build("evaluator", config["evaluator"])
    for warning in warnings:
        log.warning("warning: %s", warning)

    metrics = evaluator(trained) | ({"embeddings": trained.embeddings} if trained else {})
    models = (trained.provenance if trained else {}) | getattr(evaluator, "provenance", dict)()
    config["provenance"] = models | provenance()
    files: dict[str, Any] = getattr(evaluator, "files", dict)()
    _check_out(out, settings.force, *files)
    for name, content in files.items():
        with atomic(out.path / name) as scratch:
            scratch.write_bytes(content)
    write_text(out.path / EVALUATION_CONFIG, as_yaml(config))
    examples = evaluator.examples(trained) if is_cloze else []
    write_run_report(out.report, config, metrics, [], examples, warnings)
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


def _cloze_evaluator(config: Config, trained: "TrainedModel") -> tuple[Any, list[str]]:
    """Return it with any warnings about its figures, and add its chains to `config`."""
    from narrative_chains.data.prepare import prepare

    source = _chains(config, trained)
    split = config["data"]["split"]
    vocabulary = trained.model.vocabulary
    data, _ = prepare(source, trained.preparation, vocabulary, split=split != "all")
    data = data.to(trained.model.log_prior.device)
    evaluator = build(
        "evaluator", config["evaluator"], data=data, vocabulary=vocabulary, split=split
    )

    config["data"] |= {"path": source.stored_path, "fingerprint": source.fingerprint}
    config["data"] |= asdict(trained.preparation)
    config["trained_on"] = trained.data_fingerprint or trained.data_path
    is_same_content = source.fingerprint == trained.data_fingerprint
    is_same_place = source.stored_path == trained.data_path
    warnings = []
    if (is_same_content or is_same_place) and split in ("all", "train"):
        warnings.append(
            f"the model and its baselines were trained on these chains, so data.split={split} "
            "overstates their accuracy. Use data.split=test."
        )
    elif is_same_place and trained.data_fingerprint and not is_same_content:
        warnings.append(
            f"the chains in {source.path} have changed since the model was trained, so their "
            f"{split} split may hold texts that it was trained on."
        )
    return evaluator, warnings


def _chains(config: Config, trained: "TrainedModel") -> "ChainSource":
    from narrative_chains.data.source import ChainSource

    if config["data"]["path"] is not None:
        return ChainSource.open(str(config["data"]["path"]), trained.lang)
    if trained.data_path and not Path(trained.data_path).exists():
        raise InputError(
            f"the model's chains are no longer at {trained.data_path}. Give their place as "
            "data.path."
        )
    return ChainSource.open(trained.data_path, trained.lang)
