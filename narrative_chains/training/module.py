"""The LightningModule that trains any cloze model and scores it on dev after each epoch."""

import logging
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from narrative_chains.data.datamodule import ChainDataModule
from narrative_chains.data.windows import ChainData
from narrative_chains.evaluation import Evaluator, Metrics
from narrative_chains.models.base import ClozeModel
from narrative_chains.models.losses import Loss
from narrative_chains.models.trained import TrainedModel
from narrative_chains.training.folder import MONITOR, History
from narrative_chains.training.loop import Optimisation, Training

log = logging.getLogger(__name__)

LossFunction = Callable[[ChainData, Tensor, Loss], Tensor]


def compiled_loss(model: ClozeModel, **options: Any) -> LossFunction:
    """Return the model's `loss`, compiled with these options of `torch.compile`.

    The windows are cut outside the graph. A CUDA graph copies its inputs in each step, so the
    corpus must not be one of them.
    """
    if type(model).loss is not ClozeModel.loss:  # it does its own cutting
        return torch.compile(model.loss, **options)
    window_loss = torch.compile(model.window_loss, **options)
    return lambda data, examples, objective: window_loss(model.cut(data, examples), objective)


class ClozeTraining(Training):
    """Trains a cloze model on chains.

    Args:
        trained: The model, which is changed in place.
        chains: What it learns from.
        objective: The loss.
        optimisation: The optimiser's settings.
        evaluator: Scores dev after each epoch. Without one there is no history.
        on_epoch: Gets the history after each epoch, on the first rank.
    """

    def __init__(
        self,
        trained: TrainedModel,
        chains: ChainDataModule,
        objective: Loss,
        optimisation: Optimisation,
        evaluator: Evaluator | None = None,
        on_epoch: Callable[[History], None] | None = None,
    ) -> None:
        model = trained.model
        super().__init__(model, chains.seed, optimisation, MONITOR, on_epoch, model.rate_factors())
        self.trained = trained
        self.chains = chains
        self.objective = objective
        self.evaluator = evaluator
        self._loss: LossFunction = model.loss
        if optimisation.compile and model.has_fixed_shapes:
            self._loss = compiled_loss(model, mode="reduce-overhead", dynamic=False)
        elif optimisation.compile:
            log.warning("warning: this model's shapes change in each step, so it is not compiled.")
        chains.examples = lambda data: model.examples(data, chains.training_positions)

    def batch_loss(self, batch: Tensor) -> Tensor:
        return self._loss(self.chains.data, batch, self.objective)

    def dev_figures(self) -> Metrics:
        self.model.eval()
        with torch.no_grad():
            figures = self.evaluator(self.trained) if self.evaluator else {}
        self.model.train()
        return figures
