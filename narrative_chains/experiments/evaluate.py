"""`python evaluate.py`: score a trained model with any evaluator."""

import logging
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from extraction.errors import InputError
from extraction.files import atomic, write_json
from narrative_chains.experiments.overrides import compose, quote_paths, run_hydra
from narrative_chains.experiments.plan import describe, short_name
from narrative_chains.experiments.settings import Config, build
from narrative_chains.messages import friendly_errors
from narrative_chains.training.folder import RunFolder

log = logging.getLogger(__name__)


def evaluate(*overrides: str) -> dict[str, Any]:
    """Evaluate as `python evaluate.py` does with these arguments, and return the metrics."""
    return _evaluate(compose("evaluate", overrides)[0], overrides).metrics()


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    with friendly_errors():
        run_hydra(
            "evaluate", quote_paths(arguments, bool({"-m", "--multirun"} & set(arguments))), _task
        )


def _task(composed: DictConfig) -> None:
    hydra = HydraConfig.get()
    parent = Path("runs/evaluations")
    if hydra.mode == RunMode.MULTIRUN:
        parent, composed.out = Path(hydra.sweep.dir), None
    with friendly_errors():
        print(_evaluate(composed, list(hydra.overrides.task), parent).summary())


def _evaluate(
    composed: DictConfig, overrides: Sequence[str], parent: Path = Path("runs/evaluations")
) -> RunFolder:
    is_cloze = composed.evaluator._target_.endswith(".ClozeEvaluator")
    if is_cloze and not composed.run:
        raise InputError("say which model to evaluate: run=FOLDER, or run=de or run=en.")
    words = describe([o for o in overrides if not o.startswith(("out=", "evaluator.path="))])
    name = short_name(words, repr(sorted(overrides)))
    out = RunFolder(Path(str(composed.out or parent / name)).expanduser())
    if (out.path / "config.yaml").exists() or out.path.is_file():
        raise InputError(
            f"{out.path} is a run or a file, and is never overwritten. Choose another out."
        )

    import torch

    from narrative_chains.models.trained import TrainedModel
    from narrative_chains.report.run import write_run_report

    trained = TrainedModel.load(str(composed.run)) if composed.run else None
    composed.lang = composed.lang or (trained and trained.lang)
    config: Any = OmegaConf.to_container(composed, resolve=True)
    if config["device"] not in ("auto", "cpu") and not torch.cuda.is_available():
        raise InputError(
            f'device is "{config["device"]}", but there is no GPU. Choose auto or cpu.'
        )
    automatic = "cuda" if torch.cuda.is_available() else "cpu"
    device = torch.device(automatic if config["device"] == "auto" else config["device"])
    if trained:
        trained.model.to(device)
        trained.baselines.to(device)
    evaluator = build(
        "evaluator", config["evaluator"], **(_chains(config, trained, device) if is_cloze else {})
    )
    metrics = evaluator(trained) | ({"embeddings": trained.embeddings} if trained else {})
    for file, content in getattr(evaluator, "files", dict)().items():
        with atomic(out.path / file) as scratch:
            scratch.write_bytes(content)
    examples = evaluator.examples(trained) if is_cloze else []
    write_run_report(out.report, name, config, metrics, [], examples)
    write_json(out.path / "metrics.json", metrics)
    return out


def _chains(config: Config, trained: Any, device: Any) -> Config:
    from narrative_chains.data.prepare import prepare
    from narrative_chains.data.source import ChainSource

    path, split = config["data"]["path"] or trained.data_path, config["data"]["split"]
    if path and not config["data"]["path"] and not Path(path).exists():
        raise InputError(
            f"the model's chains are no longer at {path}. Give their place as data.path."
        )
    source, vocabulary = (
        ChainSource.open(path and str(path), trained.lang),
        trained.model.vocabulary,
    )
    if split == "all" and source.stored_path == trained.data_path:
        log.warning(
            "warning: the model and its baselines were trained on these chains, so data.split=all "
            "overstates their accuracy. Use data.split=test."
        )
    data, _ = prepare(source, trained.preparation, vocabulary, split != "all")
    return {"data": data.to(device), "vocabulary": vocabulary, "split": split}
