"""What the training of any model shares: optimiser, history, early stopping and resuming."""

import logging
import math
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import torch
from lightning import LightningModule
from lightning.pytorch.utilities.types import OptimizerLRScheduler
from torch import Tensor, nn

from extraction.errors import InputError
from narrative_chains.ranges import Count, NonNegative, Range
from narrative_chains.training.folder import History, best_epoch

log = logging.getLogger(__name__)

_STEPS_BETWEEN_CHECKS = 200  # of the loss for NaN, each of which makes the host wait for a GPU
_BETA1 = 0.9


@dataclass(frozen=True)
class Optimisation:
    """AdamW under a one-cycle schedule.

    Attributes:
        learning_rate: The peak rate.
        weight_decay: For matrices, not for biases and gains.
        warmup: The share of all steps in which the rate rises.
        patience: Training stops once dev has not improved for so many epochs, counted from the
            peak rate.
        compile: Whether to use `torch.compile`, with CUDA graphs on a GPU.
        epsilon: AdamW's. Gradients below it take smaller steps, as those of rare words should.
        beta2: AdamW's. The default is the usual one for transformers.
    """

    learning_rate: NonNegative = 1e-3
    weight_decay: NonNegative = 0.0
    warmup: float = 0.3
    patience: Count = 5
    compile: bool = False
    epsilon: NonNegative = 1e-8
    beta2: Annotated[float, Range(0, 0.99999)] = 0.98

    def __post_init__(self) -> None:
        if not 0 < self.warmup < 1:
            raise InputError(f"optimizer.warmup is {self.warmup}. Choose a share between 0 and 1.")


class Training(LightningModule, ABC):
    """Trains a model. Every rank scores the whole of dev, so the figures are those of one process.

    Args:
        model: It is changed in place.
        seed: The run's seed.
        optimisation: The optimiser's settings.
        monitor: The figure that picks the best epoch, one of `MONITORS`.
        on_epoch: Gets the history after each epoch, on the first rank.
        rate_factors: Multiples of the learning rate, by the names of the parameters that need one.
    """

    def __init__(
        self,
        model: nn.Module,
        seed: int,
        optimisation: Optimisation,
        monitor: str,
        on_epoch: Callable[[History], None] | None = None,
        rate_factors: Mapping[str, float] | None = None,
    ) -> None:
        super().__init__()
        self.model = model
        self.seed = seed
        self.optimisation = optimisation
        self.monitor = monitor
        self.on_epoch = on_epoch
        self.history: History = []
        self._rate_factors = dict(rate_factors or {})

    @abstractmethod
    def batch_loss(self, batch: Any) -> Tensor:
        """Return the loss for one batch of the data module."""

    @abstractmethod
    def dev_figures(self) -> Mapping[str, float | None]:
        """Score dev. The keys lack the "dev/". Without figures there is no history."""

    def configure_optimizers(self) -> OptimizerLRScheduler:
        groups = self._parameter_groups()
        # Lightning refuses to clip a fused optimiser's gradients under mixed precision.
        fused = None if self.trainer.gradient_clip_val else True
        betas = _BETA1, self.optimisation.beta2
        optimizer = torch.optim.AdamW(
            groups, betas=betas, eps=self.optimisation.epsilon, fused=fused
        )
        warmup = self.optimisation.warmup
        # OneCycleLR divides by zero if its rising phase is one step long.
        steps = max(int(self.trainer.estimated_stepping_batches), math.ceil(2 / warmup))
        peak_rates = [group["lr"] for group in groups]
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimizer, peak_rates, steps, pct_start=warmup, cycle_momentum=False
        )
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": schedule, "interval": "step"}}

    def on_train_start(self) -> None:
        self.trainer.should_stop = self._has_stalled()

    def on_train_epoch_start(self) -> None:
        # An epoch's randomness follows from its number, so a resumed run ends as an unbroken one.
        torch.manual_seed(hash((self.seed, self.current_epoch, self.global_rank)))
        self._loss_sum = torch.zeros((), device=self.device)
        self._steps = 0
        self._started = time.perf_counter()

    def training_step(self, batch: Any) -> Tensor:
        loss = self.batch_loss(batch)
        self._loss_sum += loss.detach()
        self._steps += 1
        return loss

    def on_train_batch_end(self, *_: Any, **__: Any) -> None:
        if self._steps % _STEPS_BETWEEN_CHECKS == 0:
            self._checked_mean_loss()

    def on_train_epoch_end(self) -> None:
        loss = self._checked_mean_loss()
        earlier_seconds = self.history[-1]["train/seconds"] if self.history else 0.0
        first_group = self.trainer.optimizers[0].param_groups[0]
        row: dict[str, Any] = {
            "epoch": self.current_epoch + 1,
            "train/loss": loss,
            "train/seconds": earlier_seconds + time.perf_counter() - self._started,
            "train/learning_rate": first_group["lr"] / first_group.get("factor", 1.0),
        }
        figures = self.dev_figures()
        if not figures:
            return
        row |= {f"dev/{key}": value for key, value in figures.items()}
        # Ranks must agree to the last digit on the best epoch and on when to stop.
        row = self.trainer.strategy.broadcast(row)
        self.history.append(row)
        self.log(self.monitor, row[self.monitor], logger=False, sync_dist=True, reduce_fx="max")
        self.trainer.should_stop |= self._has_stalled()
        if self.trainer.is_global_zero:
            epoch = f"Epoch {row['epoch']} of {self.trainer.max_epochs}"
            log.info("%s: loss %.4f, %s %.1f", epoch, loss, self.monitor, row[self.monitor])
            if self.on_epoch:
                self.on_epoch(self.history)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint["history"] = self.history
        checkpoint["ranks"] = self.trainer.world_size
        checkpoint["rate_factors"] = self._rate_factors

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        if checkpoint["ranks"] != self.trainer.world_size:
            raise InputError(
                f"this run began on {checkpoint['ranks']} device(s) and now has "
                f"{self.trainer.world_size}. Give it as many again, or choose another run_dir."
            )
        self.history = checkpoint["history"]
        self._rate_factors = checkpoint.get("rate_factors", {})

    def _parameter_groups(self) -> list[dict[str, Any]]:
        """One group for each multiple of the rate, with and without decay; the matrices first."""
        weights_by_kind = defaultdict(list)
        for name, weight in self.model.named_parameters():
            if weight.requires_grad:
                weights_by_kind[weight.ndim > 1, self._rate_factors.get(name, 1.0)].append(weight)
        settings = self.optimisation
        return [
            {
                "params": weights_by_kind[is_matrix, factor],
                "factor": factor,
                "lr": settings.learning_rate * factor,
                # AdamW multiplies the decay by the rate, and a higher rate is not to decay faster.
                "weight_decay": settings.weight_decay / max(factor, 1.0) if is_matrix else 0.0,
            }
            for is_matrix, factor in sorted(weights_by_kind, reverse=True)
        ]

    def _checked_mean_loss(self) -> float:
        loss = float(self.trainer.strategy.reduce(self._loss_sum.clone())) / self._steps
        if not math.isfinite(loss):
            raise InputError(
                f"the loss became NaN or infinite in epoch {self.current_epoch + 1}. Lower "
                "optimizer.learning_rate, or try trainer.precision=32-true."
            )
        return loss

    def _has_stalled(self) -> bool:
        if not self.history:
            return False
        peak_epoch = self.optimisation.warmup * (self.trainer.max_epochs or 0)
        waited: float = len(self.history) - max(peak_epoch, best_epoch(self.history)["epoch"])
        return waited >= self.optimisation.patience
