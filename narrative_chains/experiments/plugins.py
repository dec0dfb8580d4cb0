"""Defaults for Hydra's plugins, where their own do not suit a training run.

They are overrides and not files in conf/, because a config cannot depend on the chosen plugin.
"""

from collections.abc import Sequence
from typing import Any

from omegaconf import OmegaConf

from extraction.errors import InputError

_DEFAULTS = {
    # It would reserve no GPU, and start one task however many devices a run has.
    "hydra/launcher=submitit_slurm": [
        "hydra.launcher.nodes='${trainer.num_nodes}'",
        "hydra.launcher.tasks_per_node='${slurm_tasks:${trainer.devices}}'",
        "hydra.launcher.gpus_per_node='${slurm_gpus:${trainer.accelerator},${trainer.devices}}'",
        "hydra.launcher.cpus_per_task=4",
        # It would end a job after an hour, for good. One that is queued again resumes its run.
        "hydra.launcher.timeout_min=240",
        "hydra.launcher.max_num_timeout=20",
    ],
    # It would minimise the accuracy that a job returns.
    "hydra/sweeper=optuna": ["hydra.sweeper.direction=maximize", "hydra.sweeper.n_jobs=1"],
}


def with_plugin_defaults(arguments: Sequence[str]) -> list[str]:
    """Return a command line with the defaults of each plugin that it chooses and does not set."""
    chosen_keys = {argument.lstrip("+").partition("=")[0] for argument in arguments}
    if "hydra.launcher.gres" in chosen_keys:  # the other way to ask for GPUs
        chosen_keys.add("hydra.launcher.gpus_per_node")
    completed = []
    for argument in arguments:
        defaults = _DEFAULTS.get(argument, [])
        completed.append(argument)
        completed += [each for each in defaults if each.partition("=")[0] not in chosen_keys]
    return completed


def _slurm_tasks(devices: Any) -> int:
    if not isinstance(devices, int) or devices < 1:
        raise InputError(
            f"trainer.devices is {devices}, but SLURM must be told how many to reserve on each "
            "node. Give a number."
        )
    return devices


def _slurm_gpus(accelerator: str, devices: Any) -> int | None:
    return None if accelerator == "cpu" else _slurm_tasks(devices)


OmegaConf.register_new_resolver("slurm_tasks", _slurm_tasks, replace=True)
OmegaConf.register_new_resolver("slurm_gpus", _slurm_gpus, replace=True)
