"""The layers of a network that chooses, and the blocks of features that it is trained on."""

from typing import NamedTuple

import torch

from extraction.coref.networks import Block
from optimising import Parameters, layers


class Size(NamedTuple):
    """The widths of the layers of `choice_scores`."""

    item: int
    match: int
    pair: int
    mix: int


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
