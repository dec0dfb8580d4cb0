"""Train the network that chooses speakers and addressees.

The novels label themselves. A tag that names its speaker is hidden, and has to be told from the
turns around it. So has a name that is called. Turns without a tag are never labelled, but they lie
between those that are, and so the network learns how they alternate.
"""

import random
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from coref_training.blocks import Size, choice_layers, packed, unpacked
from extraction.coref.conversation import STEPS, role_chances
from extraction.coref.entities import Entities
from extraction.coref.groundwork import NONE
from extraction.coref.networks import Block, choice_scores
from extraction.coref.speakers import evidence_of, pair_weights, step_weights
from extraction.coref.turns import Turns
from extraction.languages.reference_terms import Role
from extraction.weights import Ints
from optimising import Parameters, layers, optimise

_TURNS, _STRETCHES_A_BATCH = 24, 24
_SURE = 0.9  # from this confidence on, "said he" is a label too
_ADDRESSEE_WEIGHT = 0.5
_GAP_WIDTH = 32


class Stretch(NamedTuple):
    """Some turns in a row, as the network takes them, with their answers."""

    block: Block
    evidence: Tensor
    steps: Tensor
    same: Tensor
    answers: Tensor  # [turns, 2] the right choice of speaker and addressee, or NONE


def choose_hidden(entities: Entities, share: float, chance: random.Random) -> set[int]:
    """Return the heads of a random share of the words that surely name a speaker or addressee."""
    text, turns = entities.text, Turns(entities)

    def is_sure(head: int) -> bool:
        one = text.candidate_at.get(head)
        if one is None or one.is_plural or len(entities.heads[entities.entity_at[head]]) < 2:
            return False
        is_clear = one.role != Role.ADDRESS and entities.span_at[head].confidence > _SURE
        return head in text.cast.member_at or is_clear

    heads = [head for head in (*turns.tag, *turns.called) if head != NONE and is_sure(head)]
    return {head for head in heads if chance.random() < share}


class Questions:
    """A text's turns, with some of its words hidden.

    Attributes:
        turns: The turns as they are without those words.
        answers: [turns, 2] the choice that each hidden word meant, or NONE.
    """

    def __init__(self, entities: Entities, hidden: Set[int]) -> None:
        shown = Turns(entities)
        self.turns = turns = Turns(entities, hidden)
        self._arrays = evidence_of(turns, entities), turns.step_features(), turns.same()
        self.answers = np.full((len(turns), 2), NONE)
        for role, heads in enumerate((shown.tag, shown.called)):
            for turn, head in enumerate(heads):
                if head in hidden:  # one who is not among the choices is the unknown, the first
                    self.answers[turn, role] = np.argmax(
                        turns.choices[turn] == entities.entity_at[head]
                    )

    def stretch(self, turns: Ints) -> Stretch:
        """Return these turns, which follow one another."""
        arrays = (torch.from_numpy(array[turns]) for array in (*self._arrays, self.answers))
        return Stretch(packed(self.turns.block(turns)), *arrays)

    def stretches(self, offset: int) -> Iterator[Stretch]:
        """Yield stretches of equal length from this turn on."""
        for first in range(offset % _TURNS, len(self.turns) - _TURNS + 1, _TURNS):
            if (self.answers[first : first + _TURNS] != NONE).any():
                yield self.stretch(np.arange(first, first + _TURNS))


def speaking_loss(
    parameters: Parameters, stretches: Sequence[Stretch], states: Tensor | None = None
) -> Tensor:
    """Return the negative log-probability of the answers, summed. `states` is for one stretch."""
    scores = [choice_scores(parameters, unpacked(one.block), states) for one in stretches]
    _, *columns = zip(*stretches, strict=True)
    evidence, steps, same, answers = (torch.stack(column, 1) for column in columns)
    pairs = pair_weights(torch.stack(scores, 1), evidence, torch)
    chances = role_chances(pairs, step_weights(parameters, steps, torch), same, torch)
    of_roles = torch.stack([chances.sum(-1), chances.sum(-2)], -2)  # [turns, stretches, 2, choices]
    losses = -(of_roles.gather(-1, answers.clamp(min=0)[..., None])[..., 0] + 1e-3).log()
    return (losses * (answers != NONE) * torch.tensor([1, _ADDRESSEE_WEIGHT])).sum()


def fit_speakers(texts: Sequence[Entities], size: Size, draws: int) -> Parameters:
    """Return a network that reads no encoder. Each of the `draws` hides other words."""
    torch.manual_seed(0)
    chance = random.Random(0)
    stretches = [
        stretch
        for entities in texts
        for _ in range(draws)
        for stretch in Questions(
            entities, choose_hidden(entities, chance.uniform(0.1, 0.6), chance)
        ).stretches(chance.randrange(_TURNS))
    ]
    chance.shuffle(stretches)
    firsts = range(0, len(stretches), _STRETCHES_A_BATCH)
    parameters = choice_layers(stretches[0].block, size, outputs=2)
    parameters |= layers(
        gap=(stretches[0].steps.shape[1], _GAP_WIDTH), steps=(_GAP_WIDTH, len(STEPS))
    )
    optimise(
        [(parameters, 6e-3)],
        [stretches[first : first + _STRETCHES_A_BATCH] for first in firsts],
        lambda batch: speaking_loss(parameters, batch),
        epochs=2,
        decay=0.1,
    )
    return parameters
