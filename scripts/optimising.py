"""The one training loop, and the parameters that it trains."""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

import numpy as np
import torch
from torch import Tensor

from extraction.progress import progress

Batch = TypeVar("Batch")
Parameters = dict[str, Tensor]
Arrays = dict[str, np.ndarray]


def layers(**shapes: tuple[int, ...]) -> Parameters:
    """Return the weight and bias of each named layer, given its shape (inputs, outputs)."""
    parameters = {}
    for name, shape in shapes.items():
        bound = shape[0] ** -0.5
        parameters[f"{name}.weight"] = torch.empty(shape).uniform_(-bound, bound).requires_grad_()
        parameters[f"{name}.bias"] = torch.zeros(shape[1:], requires_grad=True)
    return parameters


def low_rank_changes(model: Any, first: int, rank: int) -> Parameters:
    """Give an encoder's linear layers, from its block `first` on, changes for `with_changes`."""
    changes: Parameters = {}
    for number, block in list(enumerate(model.encoder.layer))[first:]:
        for name, layer in block.named_modules(prefix=f"encoder.layer.{number}"):
            if isinstance(layer, torch.nn.Linear):
                down = torch.randn(layer.in_features, rank) * layer.in_features**-0.5
                up = torch.zeros(rank, layer.out_features)
                down, up = (half.to(model.device).requires_grad_() for half in (down, up))
                changes |= {f"{name}.down": down, f"{name}.up": up}
                layer.register_forward_hook(partial(_changed, down, up))
    return changes


def _changed(down: Tensor, up: Tensor, _: object, inputs: tuple[Tensor], output: Tensor) -> Tensor:
    return output + inputs[0] @ down.to(output.dtype) @ up.to(output.dtype)


def optimise(
    rates: Iterable[tuple[Parameters, float]],
    batches: Sequence[Batch],
    loss_of: Callable[[Batch], Tensor],
    *,
    epochs: int,
    decay: float,
    batches_a_step: int = 1,
) -> None:
    """Minimise a loss with AdamW over one cycle, given groups of parameters with their rates."""
    order = list(batches)
    steps = range(0, len(order), batches_a_step)
    groups = [{"params": list(parameters.values()), "lr": rate} for parameters, rate in rates]
    optimiser = torch.optim.AdamW(groups, weight_decay=decay, fused=True)
    total = epochs * len(steps)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.08 * total), 1 - step / total)
    )
    with progress(desc="Training", total=total, unit=" steps", delay=20) as bar:
        for epoch in range(epochs):
            random.Random(epoch).shuffle(order)
            for first in steps:
                optimiser.zero_grad()
                for batch in order[first : first + batches_a_step]:
                    loss_of(batch).backward()
                optimiser.step()
                schedule.step()
                bar.update()


def arrays_of(parameters: Parameters, part: str = "") -> Arrays:
    """Return trained parameters as they are stored, under the name of their part."""
    prefix = f"{part}." if part else ""
    return {prefix + name: values.detach().cpu().numpy() for name, values in parameters.items()}
