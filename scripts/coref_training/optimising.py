"""The one training loop, and the layers that it trains."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from torch import Tensor

from extraction.coref.networks import Block
from extraction.progress import progress

Batch = TypeVar("Batch")
Parameters = dict[str, Tensor]
Arrays = dict[str, np.ndarray]


class Size(NamedTuple):
    """The widths of the layers of `choice_scores`."""

    item: int
    match: int
    pair: int
    mix: int


def layers(**shapes: tuple[int, ...]) -> Parameters:
    """Return the weight and bias of each named layer, given its shape (inputs, outputs)."""
    parameters = {}
    for name, shape in shapes.items():
        bound = shape[0] ** -0.5
        parameters[f"{name}.weight"] = torch.empty(shape).uniform_(-bound, bound).requires_grad_()
        parameters[f"{name}.bias"] = torch.zeros(shape[1:], requires_grad=True)
    return parameters


def choice_layers(block: Block, size: Size, outputs: int) -> Parameters:
    """Return a new network for `choice_scores` that reads blocks like this one."""
    return layers(
        item=(block.items.shape[-1], size.item),
        wanted=(size.item, size.match),
        offered=(size.item, size.match),
        question=(size.item, size.pair),
        choice=(size.item, size.pair),
        pair=(block.pairs.shape[-1], size.pair),
        match=(size.match, size.pair),
        mix=(size.pair, size.mix),
        score=(size.mix, outputs),
        none=(size.item, outputs),
    )


def packed(block: Block) -> Block:
    """Return a block as small tensors. All features of pairs are 0 or 1."""
    items, pairs = torch.tensor(block.items).half(), torch.tensor(block.pairs).byte()
    return Block(
        items, block.tokens, torch.tensor(block.questions), torch.tensor(block.choices), pairs
    )


def unpacked(block: Block) -> Block:
    """Return a packed block as the network takes it."""
    return block._replace(items=block.items.float(), pairs=block.pairs.float())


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
    return {prefix + name: values.detach().numpy() for name, values in parameters.items()}
