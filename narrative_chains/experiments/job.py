"""Run one planned job: check it, train, choose the scoring on dev, test, and write the results.

As a program it takes its config from the environment. Lightning starts further ranks by running
the program again, which must therefore not be the Hydra program with its whole sweep.
"""

import json
import logging
import os
import signal
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from extraction.errors import InputError
from narrative_chains.data.datamodule import ChainDataModule
from narrative_chains.evaluation.held_out import LEFT_OUT, warnings_for, without_texts
from narrative_chains.evaluation.predictions import DEV_PREDICTIONS, PREDICTIONS, write_predictions
from narrative_chains.experiments.assembly import (
    build_chains,
    build_cloze_evaluator,
    build_evaluator,
    build_model,
    joined,
    wants_chains,
)
from narrative_chains.experiments.launch import (
    CONFIG_VARIABLE,
    PARENT_LOCK_VARIABLE,
    SWEEP_VARIABLE,
)
from narrative_chains.experiments.settings import Config, build
from narrative_chains.messages import friendly_errors
from narrative_chains.models.classes import add_config_dir
from narrative_chains.models.losses import Loss
from narrative_chains.models.trained import TrainedModel
from narrative_chains.report.card import write_card
from narrative_chains.report.curves import save_curves
from narrative_chains.report.figures import summary
from narrative_chains.report.run import write_run_report
from narrative_chains.training.fitting import TERMINATED, fit, is_first_rank
from narrative_chains.training.folder import MONITOR, History, RunFolder, best_epoch
from narrative_chains.training.loop import Optimisation
from narrative_chains.training.module import ClozeTraining
from narrative_chains.training.tracking import Tracker, Wandb
from narrative_chains.training.trainer import make_trainer, without_denormals

log = logging.getLogger("narrative_chains.experiments.job")  # __name__ may be __main__


@without_denormals()
def run_job(config: Config) -> RunFolder:
    """Run the job that `plan` returned, as one of its ranks if it has several.

    All settings are checked before anything is written.
    """
    if config["config_dir"]:
        add_config_dir(config["config_dir"])
    if config["task"] == "story_encoder":
        from narrative_chains.experiments.story_job import run_story_job

        return run_story_job(config)
    return _run_cloze_job(config)


def _run_cloze_job(config: Config) -> RunFolder:
    folder = RunFolder(Path(config["run_dir"]))
    objective = build("loss", config["loss"], Loss)
    optimisation = build("optimizer", config["optimizer"], Optimisation)
    logger = build("logger", config["logger"], Wandb)
    trainer = build(
        "trainer", config["trainer"], make_trainer, checkpoints=folder.checkpoints, monitor=MONITOR
    )
    chains = build_chains(config)
    chains.data = chains.data.to(trainer.strategy.root_device)
    trained = build_model(config, chains, objective)
    trained.model.examples(chains.data, chains.training_positions)  # refuses too short chains
    dev_chains = without_texts(chains.data, trained.training_texts, "dev")
    test_chains = without_texts(chains.data, trained.training_texts, "test")
    on_dev = dev_chains.data, chains.vocabulary, "dev"
    on_test = test_chains.data, chains.vocabulary, "test"
    dev, test = build_cloze_evaluator(config, *on_dev), build_cloze_evaluator(config, *on_test)
    after_each_epoch = build_cloze_evaluator(
        config,
        *on_dev,
        protocols=["mcnc"],
        open_vocabulary_questions=0,
        max_questions=min(config["epoch_questions"], len(dev.questions["mcnc"])),
    )
    also = config["also"].items()
    others = {name: build_evaluator(f"also.{name}", node, *on_dev) for name, node in also}
    others_at_the_end = others | {
        name: build_evaluator(f"also.{name}", node, *on_test)
        for name, node in also
        if wants_chains(node)
    }
    config = config | {"provenance": trained.provenance}

    with ExitStack() as stack:
        tracker = Tracker(None, folder)
        if is_first_rank(trainer):
            stack.enter_context(folder.claimed(config))
            tracker = stack.enter_context(logger.track(folder, config))
            log.info("Training %s on %s", config["name"], chains.data.device)

        def record(history: History) -> None:
            folder.write_history(history)
            tracker.epoch(history[-1])

        history: History = []
        if trained.model.learns_by_gradient:
            evaluator = joined(after_each_epoch, others)
            module = ClozeTraining(trained, chains, objective, optimisation, evaluator, record)
            history = fit(trainer, module, chains, folder)
        if not is_first_rank(trainer):
            return folder
        trained.to(chains.data.device).model.eval()  # Lightning has moved it back to the CPU
        log.info("Evaluating on dev and test")
        dev_metrics = {f"dev/{key}": value for key, value in dev(trained).items()}
        metrics = joined(test, others_at_the_end)(trained) | {LEFT_OUT: test_chains.left_out}
        metrics |= dev_metrics | _facts(trained, chains, history)
        trained.save(folder.path / "model")
        write_card(folder.path / "model", trained, metrics, config["evaluator"])
        write_predictions(folder.path / PREDICTIONS, test.predictions)
        monitored = (each for each in dev.predictions if each["protocol"] == "mcnc")
        write_predictions(folder.path / DEV_PREDICTIONS, monitored)
        examples, warnings = test.examples(), warnings_for(test_chains.left_out)
        write_run_report(
            folder.report, config, metrics, history, examples, warnings, test.predictions
        )
        if tracker.run:
            tracker.results(metrics, examples, save_curves(folder, history))
        folder.finish(metrics)
    print(summary(folder))
    return folder


def _facts(trained: TrainedModel, chains: ChainDataModule, history: History) -> dict[str, Any]:
    return {
        "best_epoch": best_epoch(history)["epoch"] if history else None,
        "parameters": sum(weight.numel() for weight in trained.model.parameters()),
        "train_positions": len(chains.data.positions("train", chains.min_chain_length)),
        "verbs": len(chains.vocabulary.verbs),
        "embeddings": trained.embeddings,
    }


def _end_with_parent(lock: str) -> None:
    with suppress(FileNotFoundError):  # a parent that exits takes the lock's folder along
        FileLock(lock).acquire()
    os._exit(TERMINATED)


def _main() -> None:
    config = json.loads(os.environ[CONFIG_VARIABLE])
    if lock := os.environ.get(PARENT_LOCK_VARIABLE):
        threading.Thread(target=_end_with_parent, args=[lock], daemon=True).start()
    # SLURM's warning of a time-out is for submitit, in the parent, which then queues the job again.
    if time_out_warning := getattr(signal, "SIGUSR2", None):
        signal.signal(time_out_warning, signal.SIG_IGN)
    with friendly_errors():
        try:
            run_job(config)
        except InputError as error:
            if os.environ.get(SWEEP_VARIABLE):
                RunFolder(Path(config["run_dir"])).mark_failed(str(error), config)
            raise


if __name__ == "__main__":
    _main()
