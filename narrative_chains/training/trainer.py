"""Lightning's Trainer, set up for this project's data, checkpoints and devices."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from lightning import Callback, Trainer
from lightning.pytorch.callbacks import ModelCheckpoint
from lightning.pytorch.plugins.environments import LightningEnvironment
from lightning.pytorch.strategies import DDPStrategy
from lightning.pytorch.utilities.exceptions import MisconfigurationException

from extraction.errors import InputError
from extraction.progress import progress
from narrative_chains.ranges import Count
from narrative_chains.training.checkpoints import SafeCheckpoints
from narrative_chains.training.cluster import check_slurm, slurm_tasks
from narrative_chains.training.folder import MONITOR

Devices = int | str | list[int]


@contextmanager
def without_denormals() -> Iterator[None]:
    """A sharp softmax gives numbers below 1e-38, on which Intel's CPUs are very slow.

    Enter it before the first tensor work, because torch's threads inherit the mode when they start.
    """
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


def make_trainer(
    checkpoints: Path | None,
    monitor: str = MONITOR,
    *,
    accelerator: str = "auto",
    devices: Devices = 1,
    num_nodes: Count = 1,
    strategy: str = "auto",
    precision: str | int = "auto",
    max_epochs: Count = 5,
    **settings: Any,
) -> Trainer:
    """Build the Trainer. All arguments but the first two are Lightning's own.

    Args:
        checkpoints: The folder for the best and the last checkpoint. None keeps none.
        monitor: The figure that picks the best one.
        accelerator: "auto" takes a CUDA GPU if there is one, and else the CPU.
        devices: How many on each node, or which.
        num_nodes: How many nodes.
        strategy: "auto" takes DDP for several devices.
        precision: "auto" takes bfloat16 where the device computes in it, and else float32.
        max_epochs: The length of the learning rate's cycle.
        **settings: Any others.
    """
    logging.getLogger("lightning.pytorch.utilities.rank_zero").setLevel(logging.WARNING)
    warnings.filterwarnings("ignore", "Checkpoint directory .* exists and is not empty")
    warnings.filterwarnings("ignore", ".*LeafSpec.* is deprecated")  # inside Lightning
    if accelerator == "auto":
        accelerator = "cuda" if torch.cuda.is_available() else "cpu"
    if precision == "auto":
        precision = "bf16-mixed" if _has_bfloat16(accelerator) else "32-true"
    device_count = _device_count(accelerator, devices)
    check_slurm(device_count, num_nodes)
    has_ranks = device_count * num_nodes > 1
    plugins: list[Any] = [SafeCheckpoints()]
    if slurm_tasks() == 1 and has_ranks:
        plugins.append(LightningEnvironment())  # or Lightning would train on one device in silence
    uses_ddp = strategy == "ddp" or (strategy == "auto" and has_ranks)
    settings |= {"precision": precision, "strategy": _ddp() if uses_ddp else strategy}
    try:
        return Trainer(
            accelerator=accelerator,
            devices=devices,
            num_nodes=num_nodes,
            max_epochs=max_epochs,
            callbacks=[_EpochProgress(), *_checkpoint_callbacks(checkpoints, monitor)],
            plugins=plugins,
            # Under SLURM, Lightning resumes from any hpc_ckpt_N.ckpt here, whosever it is.
            default_root_dir=checkpoints,
            logger=False,
            enable_checkpointing=bool(checkpoints),
            enable_progress_bar=False,
            enable_model_summary=False,
            use_distributed_sampler=False,
            **settings,
        )
    except (MisconfigurationException, TypeError, ValueError) as error:
        raise InputError(f"the trainer settings do not work here: {error}") from error


class _EpochProgress(Callback):
    """Stands in for Lightning's bar, which fills a log file with fragments."""

    def on_train_epoch_start(self, trainer: Trainer, *_: Any) -> None:
        self._bar = progress(
            desc=f"Training epoch {trainer.current_epoch + 1}",
            total=trainer.num_training_batches,
            unit=" steps",
            leave=False,
            disable=not trainer.is_global_zero,
        )

    def on_train_batch_end(self, *_: Any, **__: Any) -> None:
        self._bar.update()

    def on_train_epoch_end(self, *_: Any) -> None:
        self._bar.close()


def _has_bfloat16(accelerator: str) -> bool:
    if accelerator == "cpu":
        return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    if accelerator == "mps" or not torch.cuda.is_available():
        return False
    return torch.cuda.is_bf16_supported(including_emulation=False)


def _device_count(accelerator: str, devices: Devices) -> int:
    if isinstance(devices, list):
        return len(devices)
    if devices in ("auto", -1, "-1"):
        return max(1, torch.cuda.device_count()) if accelerator != "cpu" else 1
    text = str(devices)
    return int(text) if text.isdecimal() else len(text.strip(",").split(","))


def _ddp() -> DDPStrategy:
    return DDPStrategy(
        process_group_backend=None if torch.distributed.is_nccl_available() else "gloo",  # Windows
        broadcast_buffers=False,  # the frozen vectors would be sent around in each step
        gradient_as_bucket_view=True,
    )


def _checkpoint_callbacks(folder: Path | None, monitor: str) -> list[Callback]:
    if folder is None:
        return []
    common: dict[str, Any] = {"enable_version_counter": False, "save_on_train_epoch_end": True}
    return [
        ModelCheckpoint(folder, "best", monitor, mode="max", **common),
        ModelCheckpoint(folder, "last", **common),
    ]
