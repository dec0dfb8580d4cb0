"""The first step of resolving: how likely each mention is to point back to each earlier one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from extraction.coref.antecedents import choose_antecedents
from extraction.coref.features import mention_features, pair_features
from extraction.coref.groundwork import NONE
from extraction.coref.mentions import Mentions
from extraction.coref.networks import Block, Weights, mean_scores
from extraction.weights import Floats, Ints

_BLOCK = 128  # mentions scored at once: their pairs stay in the processor's cache
_SHARES = 0.8, 0.2  # of the first network's scores and of its helper's


class Ranking(NamedTuple):
    """Each mention's possible antecedents.

    Attributes:
        antecedents: [mentions, antecedents] positions among the mentions.
        chances: [mentions, antecedents] their probabilities. The rest is that of having none.
    """

    antecedents: Ints
    chances: Floats


class RankerInput:
    """Turns a text's mentions into the network's input.

    Attributes:
        antecedents: [mentions, antecedents] the positions that each is compared with, or NONE.
    """

    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions
        self._features = mention_features(mentions)
        self.antecedents = choose_antecedents(mentions)

    def block(self, rows: Ints) -> Block:
        """Return the input for these positions among the mentions."""
        antecedents = self.antecedents[rows]
        used, places = np.unique(np.column_stack([rows, antecedents]), return_inverse=True)
        places = places.reshape(len(rows), -1)
        pairs = pair_features(self._mentions, rows, antecedents)
        heads = self._mentions.head[used]
        return Block(self._features[used], heads, places[:, 0], places[:, 1:], pairs)


def rank(mentions: Mentions, networks: Sequence[Weights]) -> Ranking:
    """Rank the antecedents of all mentions, with one network or with a helper behind it."""
    shares = _SHARES[: len(networks)]
    inputs, states = RankerInput(mentions), mentions.text.states
    chances = []
    for rows in np.split(np.arange(len(mentions)), range(_BLOCK, len(mentions), _BLOCK)):
        block = inputs.block(rows)
        scores = mean_scores(networks, block, states and states.of(block.tokens), shares)
        scores = np.where(inputs.antecedents[rows] == NONE, -np.inf, scores[..., 0])
        chances.append(softmax(np.pad(scores, ((0, 0), (0, 1))), axis=1)[:, :-1])  # none scores 0
    return Ranking(inputs.antecedents, np.vstack(chances))
