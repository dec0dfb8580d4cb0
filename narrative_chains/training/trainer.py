"""Lightning's Trainer, set up for this project's data, checkpoints and devices."""

import io
import logging
import pickle
import sys
import time
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from lightning import Callback, Trainer
from lightning.pytorch.callbacks import ModelCheckpoint, TQDMProgressBar
from lightning.pytorch.plugins.io import TorchCheckpointIO
from lightning.pytorch.strategies import DDPStrategy
from lightning.pytorch.utilities.exceptions import MisconfigurationException

from extraction.errors import InputError
from extraction.files import atomic
from narrative_chains.training.folder import MONITOR

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LINES = 60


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


def read_checkpoint(path: Path) -> dict[str, Any]:
    try:
        # torch itself does not check the archive's checksums.
        with zipfile.ZipFile(path) as archive:
            if archive.testzip():
                raise zipfile.BadZipFile
        checkpoint: dict[str, Any] = torch.load(path, "cpu", weights_only=True)
    except (zipfile.BadZipFile, RuntimeError, pickle.UnpicklingError, OSError) as error:
        raise InputError(
            f"the checkpoint {path} is damaged or missing. Restore it from a copy, or delete "
            f"{path.parent} to train from the start."
        ) from error
    return checkpoint


class _Checkpoints(TorchCheckpointIO):
    """Writes that survive a kill, and reads that run no code."""

    def save_checkpoint(self, checkpoint: dict[str, Any], path: Any, *_: Any, **__: Any) -> None:
        # Writing by itself, torch reports a full disk as "unexpected pos".
        torch.save(checkpoint, content := io.BytesIO())
        with atomic(Path(path)) as scratch:
            scratch.write_bytes(content.getbuffer())

    def load_checkpoint(self, path: Any, *_: Any, **__: Any) -> dict[str, Any]:
        return read_checkpoint(Path(path))


class _ProgressLines(Callback):
    """Stands in for the progress bar where the output is a log file or a notebook."""

    def on_train_epoch_start(self, *_: Any) -> None:
        self._last_line = time.monotonic()

    def on_train_batch_end(self, trainer: Trainer, *details: Any) -> None:
        if trainer.is_global_zero and time.monotonic() - self._last_line >= _SECONDS_BETWEEN_LINES:
            *_, batch_index = details
            epoch, steps = trainer.current_epoch + 1, trainer.num_training_batches
            log.info("Epoch %d, step %d of %d", epoch, batch_index + 1, steps)
            self._last_line = time.monotonic()


def make_trainer(
    checkpoints: Path | None,
    *,
    accelerator: str = "auto",
    strategy: str = "auto",
    precision: str | int = "auto",
    **settings: Any,
) -> Trainer:
    """`settings` are Lightning's own. "auto" takes a CUDA GPU and bf16 where they are to be had."""
    logging.getLogger("lightning.pytorch.utilities.rank_zero").setLevel(logging.WARNING)
    warnings.filterwarnings("ignore", "Checkpoint directory .* exists and is not empty")
    warnings.filterwarnings("ignore", ".*LeafSpec.* is deprecated")  # inside Lightning
    if accelerator == "auto":
        accelerator = "cuda" if torch.cuda.is_available() else "cpu"
    if precision == "auto":
        has_bf16 = (
            torch.cpu.get_capabilities().get("avx512_bf16")
            if accelerator == "cpu"
            else torch.cuda.is_available() and torch.cuda.is_bf16_supported(False)
        )
        precision = "bf16-mixed" if has_bf16 else "32-true"
    callbacks: list[Callback] = []
    if checkpoints:
        common: dict[str, Any] = {"enable_version_counter": False, "save_on_train_epoch_end": True}
        callbacks.append(ModelCheckpoint(checkpoints, "best", MONITOR, mode="max", **common))
        callbacks.append(ModelCheckpoint(checkpoints, "last", **common))
    shows_bar = sys.stdout.isatty()
    callbacks.append(TQDMProgressBar(refresh_rate=10) if shows_bar else _ProgressLines())
    options: dict[str, Any] = {"precision": precision, "strategy": strategy}
    if strategy == "ddp" or (strategy == "auto" and settings.get("devices", 1) != 1):
        # The buffers are the frozen vectors, which would otherwise be sent around in each step.
        options["strategy"] = DDPStrategy(broadcast_buffers=False, gradient_as_bucket_view=True)
    try:
        return Trainer(
            accelerator=accelerator,
            callbacks=callbacks,
            plugins=[_Checkpoints()],
            logger=False,
            enable_checkpointing=bool(checkpoints),
            enable_progress_bar=shows_bar,
            enable_model_summary=False,
            use_distributed_sampler=False,
            **options,
            **settings,
        )
    except (MisconfigurationException, TypeError, ValueError) as error:
        raise InputError(f"the trainer settings do not work here: {error}") from error
