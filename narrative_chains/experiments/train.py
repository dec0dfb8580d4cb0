"""`python train.py`: one run, or with -m a sweep."""

import logging
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode
from omegaconf import DictConfig

from extraction.errors import InputError
from narrative_chains.experiments.extensions import take_config_dir
from narrative_chains.experiments.launch import run_job_apart, run_jobs
from narrative_chains.experiments.overrides import (
    compose,
    explained,
    is_sweep,
    quote_paths,
    run_hydra,
)
from narrative_chains.experiments.plan import describe, plan, short_name
from narrative_chains.experiments.plugins import with_plugin_defaults
from narrative_chains.experiments.saved import with_saved_run
from narrative_chains.experiments.settings import Config
from narrative_chains.messages import friendly_errors
from narrative_chains.report.figures import summary
from narrative_chains.training.cluster import are_ranks_started
from narrative_chains.training.folder import MONITORS, RunFolder

log = logging.getLogger(__name__)

_RUNS = Path("runs")
_WORST_ACCURACY = 0.0


def train(*overrides: str) -> Path:
    """Train as `python train.py` does. A run that is already finished is left as it is.

    Args:
        *overrides: Its arguments, such as "experiment=german_bpemb" and "seed=1".

    Returns:
        The run's folder.
    """
    config_dir, settings = take_config_dir(overrides)
    composed, choices = compose("train", settings, config_dir)
    with explained():
        config = plan(composed, settings, choices, _RUNS, config_dir)
    if not _is_finished(config):
        if _starts_ranks(config):
            _require_success(run_jobs([config], 1))
        else:
            _run_here(config)
    return Path(config["run_dir"])


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the program with these arguments, by default those of the process."""
    arguments = sys.argv[1:] if arguments is None else arguments
    queue: list[Config] = []
    with friendly_errors():
        config_dir, arguments = take_config_dir(arguments)
        arguments = with_saved_run(quote_paths(arguments, is_sweep(arguments)), config_dir)
        task = partial(_task, _sweep_name(arguments), queue, config_dir)
        run_hydra("train", with_plugin_defaults(arguments), task, config_dir)
        if queue:
            _require_success(run_jobs(queue, queue[0]["parallel"]))


def _task(
    sweep: str, queue: list[Config], config_dir: Path | None, composed: DictConfig
) -> float | None:
    """Hydra calls this for each job. Jobs that are to run side by side are only put in `queue`.

    Returns:
        In a sweep the accuracy on dev, which a sweeper can maximise.
    """
    hydra = HydraConfig.get()
    overrides, choices = list(hydra.overrides.task), dict(hydra.runtime.choices)
    if hydra.mode == RunMode.RUN:
        if not composed.run_dir and hydra.run.dir != ".":
            composed.run_dir = hydra.run.dir
        with friendly_errors(), explained():  # or Hydra would put a line of its own first
            _run_alone(plan(composed, overrides, choices, _RUNS, config_dir))
        return None

    parent = Path(hydra.sweep.dir)
    composed.run_dir = None
    composed.group = composed.group or sweep
    config = plan(composed, overrides, choices, parent, config_dir)
    is_search = not hydra.sweeper._target_.endswith(".BasicSweeper")
    is_local = hydra.launcher._target_.endswith(".BasicLauncher")
    if config["parallel"] != 1 and is_search:
        raise InputError(
            "a search waits for each job's accuracy, so `parallel` does not apply. Leave it out, "
            "or run several trials at once with hydra.sweeper.n_jobs and a launcher."
        )
    if not _is_finished(config):
        if config["parallel"] != 1 and is_local:
            queue.append(config)
            return None
        failed = run_jobs([config], 1)
        if failed and is_search:
            return _WORST_ACCURACY  # so that the search goes on, and avoids such settings
        _require_success(failed)
    folder = RunFolder(Path(config["run_dir"]))
    # Under SLURM each rank is a task, and only the first waits for the results.
    return folder.metrics()[MONITORS[config["task"]]] if folder.status == "finished" else None


def _run_alone(config: Config) -> None:
    if _is_finished(config):
        return
    if not _starts_ranks(config):
        _run_here(config)
    elif status := run_job_apart(config):
        sys.exit(status)


def _run_here(config: Config) -> None:
    from narrative_chains.experiments.job import run_job

    run_job(config)


def _starts_ranks(config: Config) -> bool:
    """Lightning starts ranks by running the program again, which must then be the job alone."""
    has_ranks = config["trainer"]["devices"] != 1 or config["trainer"]["num_nodes"] != 1
    return has_ranks and not are_ranks_started()


def _is_finished(config: Config) -> bool:
    folder = RunFolder(Path(config["run_dir"]))
    folder.check(config)
    if folder.status == "finished":
        log.info("%s is already finished, and is left as it is.", config["name"])
        print(summary(folder))
    return folder.status == "finished"


def _require_success(failed: list[Config]) -> None:
    if failed:
        folders = "".join(f"\n  {config['run_dir']}" for config in failed)
        raise InputError(f"these jobs failed. See failed.txt in their folders:{folders}")


def _sweep_name(arguments: Sequence[str]) -> str:
    """The same command always names the same group, so that a repeated sweep joins its runs."""
    overrides = sorted(
        argument
        for argument in arguments
        if "=" in argument and not argument.startswith("parallel=")
    )
    swept = describe([override for override in overrides if "," in override])
    experiments = [
        override.removeprefix("experiment=")
        for override in overrides
        if override.startswith("experiment=")
    ]
    words = [*(experiments or ["sweep"]), *(word.partition("-")[0] for word in swept)]
    return short_name(words, repr(overrides))
