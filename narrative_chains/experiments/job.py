"""Run one planned job: check it, train, choose the scoring on dev, test, and write the results.

As a program it takes its config from the environment. Lightning starts further ranks by running
the program again, which must therefore not be the Hydra program with its whole sweep.
"""

import json
import logging
import os
import sys
import threading
from contextlib import ExitStack
from dataclasses import fields
from pathlib import Path
from typing import Any

import torch
from lightning import Trainer
from lightning.pytorch.utilities.exceptions import SIGTERMException

from extraction.errors import InputError
from narrative_chains.data.datamodule import ChainDataModule
from narrative_chains.data.prepare import Preparation
from narrative_chains.evaluation import Evaluator, Metrics
from narrative_chains.evaluation.cloze import ClozeEvaluator
from narrative_chains.experiments.launch import CONFIG_VARIABLE, WATCH_VARIABLE
from narrative_chains.experiments.settings import Config, build, checked, target
from narrative_chains.messages import friendly_errors
from narrative_chains.models.base import VectorModel, Vectors
from narrative_chains.models.losses import Loss
from narrative_chains.models.trained import TrainedModel, baselines
from narrative_chains.report.run import write_run_report
from narrative_chains.training.folder import History, RunFolder, best_epoch
from narrative_chains.training.module import ClozeTraining, Optimisation
from narrative_chains.training.tracking import Tracker, Wandb
from narrative_chains.training.trainer import make_trainer, read_checkpoint, without_denormals

log = logging.getLogger("narrative_chains.experiments.job")  # __name__ may be __main__


@without_denormals()
def run_job(config: Config) -> RunFolder:
    folder = RunFolder(Path(config["run_dir"]))
    if target(config["evaluator"]) is not ClozeEvaluator:
        raise InputError(
            "training is steered by evaluator=mcnc. Add another beside it like this: "
            "+evaluator@also.news=semeval2022 also.news.path=FOLDER"
        )
    objective = build("loss", config["loss"], Loss)
    optimisation = build("optimizer", config["optimizer"], Optimisation)
    logger = build("logger", config["logger"], Wandb)
    trainer = build("trainer", config["trainer"], make_trainer, checkpoints=folder.checkpoints)
    others = {name: build(f"also.{name}", node) for name, node in config["also"].items()}
    chains = _chains(config)
    chains.data = chains.data.to(trainer.strategy.root_device)
    trained = _untrained(config, chains)
    trained.baselines.to(chains.data.device)

    def cloze(split: str, **changes: Any) -> ClozeEvaluator:
        given = {"data": chains.data, "vocabulary": chains.vocabulary, "split": split}
        evaluator: ClozeEvaluator = build(
            "evaluator", config["evaluator"] | changes, choose_scoring=split == "dev", **given
        )
        return evaluator

    dev, test = cloze("dev"), cloze("test")
    questions = min(config["epoch_questions"], config["evaluator"]["max_questions"])
    brief = cloze("dev", protocols=["mcnc"], open_vocabulary_questions=0, max_questions=questions)
    trained.model.examples(chains.data, chains.training_positions)  # refuses too short chains

    with ExitStack() as stack:
        tracker = Tracker(None, folder)
        if is_first := _is_first_rank(trainer):
            stack.enter_context(folder.claimed(config))
            tracker = stack.enter_context(logger.track(folder, config))
            log.info("Training %s on %s", config["name"], chains.data.device)

        def record(history: History) -> None:
            folder.write_history(history)
            tracker.epoch(history[-1])

        history: History = []
        if trained.model.learns_by_gradient:
            evaluator = _joined(brief, others)
            module = ClozeTraining(trained, chains, objective, optimisation, evaluator, record)
            history = _fit(trainer, module, folder)
        if not is_first:
            return folder
        if history:
            best = read_checkpoint(folder.checkpoints / "best.ckpt")["state_dict"]
            trained.model.load_state_dict({k.removeprefix("model."): v for k, v in best.items()})
        trained.model.to(chains.data.device)
        log.info("Evaluating on dev and test")
        on_dev = {f"dev/{key}": value for key, value in dev(trained).items()}
        metrics: dict[str, Any] = _joined(test, others)(trained) | on_dev
        metrics |= {
            "best_epoch": best_epoch(history)["epoch"] if history else None,
            "parameters": sum(weight.numel() for weight in trained.model.parameters()),
            "train_positions": len(chains.data.positions("train", chains.min_chain_length)),
            "verbs": len(chains.vocabulary.verbs),
            "embeddings": trained.embeddings,
        }
        examples = test.examples(trained)
        trained.save(folder.path / "model")
        write_run_report(folder.report, config["name"], config, metrics, history, examples)
        tracker.results(metrics, examples)
        folder.finish(metrics)
    print(folder.summary())
    return folder


def _chains(config: Config) -> ChainDataModule:
    data = {key: value for key, value in config["data"].items() if key != "fingerprint"}
    own = {field.name: data.pop(field.name) for field in fields(Preparation)}
    given = {"lang": config["lang"], "seed": config["seed"]}
    chains: ChainDataModule = build(
        "data", data, ChainDataModule, preparation=build("data", own, Preparation), **given
    )
    return chains


def _untrained(config: Config, chains: ChainDataModule) -> TrainedModel:
    kind, given = target(config["model"]), {}
    settings = checked("model", config["model"], kind)
    if issubclass(kind, VectorModel):
        words = bool(settings.get("surface_forms") or settings.get("iobject_words"))
        source = build("embeddings", config["embeddings"])
        given["vectors"] = Vectors.embed(
            chains.vocabulary, source, words, config["center_embeddings"]
        )
    torch.manual_seed(config["seed"])
    model = kind(chains.vocabulary, **given, **settings)
    if config["init_from"]:
        model.transfer_from(TrainedModel.load(str(config["init_from"])).model)
    if not model.learns_by_gradient:
        model.fit_counts(chains.data, chains.data.positions("train", 1))
    return TrainedModel(
        model,
        baselines(chains.vocabulary, chains.data),
        config["lang"],
        settings,
        chains.preparation,
        chains.source.stored_path,
        config["choices"]["embeddings"],
    )


def _is_first_rank(trainer: Trainer) -> bool:
    """Ranks that Lightning started learn their global rank only once training begins."""
    cluster = getattr(trainer.strategy, "cluster_environment", None)
    return cluster is None or cluster.node_rank() == cluster.local_rank() == 0


def _joined(first: Evaluator, others: dict[str, Evaluator]) -> Evaluator:
    def evaluate(trained: TrainedModel) -> Metrics:
        metrics = first(trained)
        for name, other in others.items():
            metrics |= {f"{name}/{key}": value for key, value in other(trained).items()}
        return metrics

    return evaluate


def _fit(trainer: Trainer, module: ClozeTraining, folder: RunFolder) -> History:
    last = folder.checkpoints / "last.ckpt"
    if last.exists():
        log.info("Going on from %s", last)
    try:
        trainer.fit(module, datamodule=module.chains, ckpt_path=last if last.exists() else None)
    except SIGTERMException:
        # Lightning would exit with status 0, as if the run had ended well.
        log.warning("Stopped. The same command goes on from the last finished epoch.")
        sys.exit(143)
    trainer.strategy.barrier()
    if torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()
    return module.history


def _end_with_the_sweep() -> None:
    """The sweep holds the other end of standard input for as long as it lives."""
    os.read(0, 1)
    os._exit(143)


def _run_and_leave_the_cause(config: Config) -> None:
    try:
        run_job(config)
    except InputError as error:
        if os.environ.get(WATCH_VARIABLE):
            RunFolder(Path(config["run_dir"])).mark_failed(str(error))
        raise


if __name__ == "__main__":
    if os.environ.get(WATCH_VARIABLE):
        threading.Thread(target=_end_with_the_sweep, daemon=True).start()
    with friendly_errors():
        _run_and_leave_the_cause(json.loads(os.environ[CONFIG_VARIABLE]))
