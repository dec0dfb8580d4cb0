"""The one small network, which chooses antecedents and speakers, as a function of its weights.

It uses only what NumPy's arrays and torch's tensors have in common, so the same code is trained
with torch and runs without it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from extraction.weights import Bools, Floats, Ints

Array = Any  # of NumPy or of torch
Weights = Mapping[str, Array]
# A feature's class in each place, and how many classes there are.
Column = tuple[NDArray[np.integer] | Bools, int]


class Block(NamedTuple):
    """Some questions, such as pronouns, each with the choices for its answer.

    Attributes:
        items: [items, features] for all questions and choices.
        tokens: [items] the token whose encoder state describes each, or NONE.
        questions: [questions] positions among the items.
        choices: [questions, choices] positions among the items.
        pairs: [questions, choices, features]
    """

    items: Array
    tokens: Ints
    questions: Array
    choices: Array
    pairs: Array


def choice_scores(weights: Weights, block: Block, states: Array | None = None) -> Array:
    """Return [questions, choices, outputs] log odds of each choice against none.

    Args:
        weights: The network.
        block: Its input.
        states: [items, width] the encoder's states, if the network was trained with them.
    """
    items = linear(weights, "item", block.items)
    if states is not None:
        items = items + linear(weights, "state", states)
    items = relu(items)
    asked = items[block.questions]
    wanted, offered = linear(weights, "wanted", asked), linear(weights, "offered", items)
    if states is not None:
        wanted = wanted + linear(weights, "state_wanted", states[block.questions])
        offered = offered + linear(weights, "state_offered", states)
    hidden = linear(weights, "pair", block.pairs)
    hidden += linear(weights, "match", wanted[:, None] * offered[block.choices])
    hidden += linear(weights, "question", asked)[:, None]
    hidden += linear(weights, "choice", items)[block.choices]
    hidden = relu(linear(weights, "mix", relu(hidden)))
    return linear(weights, "score", hidden) - linear(weights, "none", asked)[:, None]


def mean_scores(
    networks: Sequence[Weights],
    block: Block,
    states: Array | None,
    shares: Sequence[float] | None = None,
) -> Floats:
    """Average the networks' `choice_scores`. Those trained with the states are given them."""
    scores = [
        choice_scores(network, block, states if "state.weight" in network else None)
        for network in networks
    ]
    mean: Floats = np.average(scores, axis=0, weights=shares)
    return mean


def part_of(weights: Weights, name: str) -> dict[str, Array]:
    """Return the weights whose names start with `name` and a dot, without that start."""
    prefix = f"{name}."
    return {key.removeprefix(prefix): weights[key] for key in weights if key.startswith(prefix)}


def linear(weights: Weights, name: str, inputs: Array) -> Array:
    """Apply the layer of this name to the last axis."""
    # One product of two matrices is much faster than a stack of small ones.
    outputs = inputs.reshape(-1, inputs.shape[-1]) @ weights[f"{name}.weight"]
    outputs += weights[f"{name}.bias"]
    return outputs.reshape(*inputs.shape[:-1], -1)


def relu(values: Array) -> Array:
    """Return the values with zeros for the negative ones."""
    return values.clip(min=0)


def bucket(values: ArrayLike, *edges: float) -> Column:
    """Class each value by how many edges it reaches."""
    return np.searchsorted(edges, values, side="right"), len(edges) + 1


def first_of(*conditions: Bools) -> Column:
    """Class each place by the first condition that holds there, from 1, or 0 if none does."""
    shape = np.broadcast_shapes(*(condition.shape for condition in conditions))
    numbers = np.zeros(shape, dtype=np.int8)
    for number, condition in reversed(list(enumerate(conditions, 1))):
        np.copyto(numbers, number, where=condition)
    return numbers, len(conditions) + 1


def one_hot(columns: Mapping[str, Column]) -> Floats:
    """Return [..., classes of all columns] with a 1 for each column's class."""
    shape = np.broadcast_shapes(*(values.shape for values, _ in columns.values()))
    width = sum(size for _, size in columns.values())
    features = np.zeros((*shape, width), dtype=np.float32)
    column_start = np.arange(0, features.size, width).reshape(shape)  # in the flattened array
    for values, size in columns.values():
        features.reshape(-1)[column_start + values] = 1
        column_start += size
    return features
