"""Train the network that ranks antecedents."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from coref_training.blocks import Size, choice_layers, packed, unpacked
from coref_training.examples import Example
from extraction.coref.groundwork import NONE
from extraction.coref.networks import Block, choice_scores
from extraction.coref.ranker import RankerInput
from extraction.weights import Ints
from optimising import Parameters, optimise

# Whole tales count for more than their number, and noisy labels for less.
CORPUS_WEIGHTS = {"grimm": 1.5, "written": 1.5, "gerdracor": 0.5, "taught": 0.7}
_ROWS = 128
# Most mentions are nouns that come once. One in so many is kept, and counts for the others too.
_THINNING = 3
_IMPOSSIBLE = -1e4  # a score that no softmax gives any chance


class Batch(NamedTuple):
    """A packed block with its answers."""

    block: Block
    is_offered: Tensor  # [rows, antecedents]
    is_right: Tensor  # [rows, antecedents]
    weights: Tensor  # [rows]


class Questions:
    """An example's mentions as questions for the ranker.

    Attributes:
        taught: The positions of those that are asked.
    """

    def __init__(self, example: Example) -> None:
        mentions, entity = example.mentions, example.entity
        self._inputs = RankerInput(mentions)
        antecedents = self._inputs.antecedents
        self._is_offered = (antecedents != NONE) & ~example.is_hidden[antecedents]
        self._is_right = (entity[antecedents] == entity[:, None]) & (entity[:, None] != NONE)
        self._is_right &= self._is_offered

        is_plain = mentions.is_noun & ~mentions.is_being & ~self._is_right.any(1)
        is_plain &= mentions.total_by_identity(mentions.is_noun) == 1
        weights = np.where(is_plain, _THINNING * (np.arange(len(mentions)) % _THINNING == 0), 1.0)
        self._weights = weights * CORPUS_WEIGHTS.get(example.corpus, 1) * example.is_taught
        self.taught = np.flatnonzero(self._weights)

    def batch(self, rows: Ints) -> Batch:
        """Return the batch for these positions."""
        answers = self._is_offered[rows], self._is_right[rows], self._weights[rows].astype("f4")
        return Batch(packed(self._inputs.block(rows)), *map(torch.from_numpy, answers))

    def batches(self) -> Iterator[Batch]:
        """Yield all questions, with neighbours in one batch."""
        for first in range(0, len(self.taught), _ROWS):
            yield self.batch(self.taught[first : first + _ROWS])


def ranking_loss(parameters: Parameters, batch: Batch, states: Tensor | None = None) -> Tensor:
    """Return the negative log-probability of all right antecedents together, summed over rows.

    Having none scores 0, and is right if no antecedent is.
    """
    scores = choice_scores(parameters, unpacked(batch.block), states)[..., 0]
    scores = torch.nn.functional.pad(scores.masked_fill(~batch.is_offered, _IMPOSSIBLE), (0, 1))
    is_right = torch.cat([batch.is_right, ~batch.is_right.any(1, keepdim=True)], 1)
    losses = scores.logsumexp(1) - scores.masked_fill(~is_right, _IMPOSSIBLE).logsumexp(1)
    return batch.weights @ losses


def fit_ranker(batches: Sequence[Batch], size: Size, epochs: int) -> Parameters:
    """Return a ranker that reads no encoder."""
    torch.manual_seed(0)
    parameters = choice_layers(batches[0].block, size, outputs=1)
    optimise(
        [(parameters, 4e-3)],
        batches,
        lambda batch: ranking_loss(parameters, batch),
        epochs=epochs,
        decay=0.1,
        batches_a_step=2,
    )
    return parameters
