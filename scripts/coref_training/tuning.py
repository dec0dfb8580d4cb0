"""Tune the encoder's top layers together with the networks for antecedents and speakers.

Each linear layer gets a change of low rank. A step runs the encoder over a few windows. Antecedents
in other windows have the states that they got when their own window was last read.
"""

import random
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import torch
from torch import Tensor

from coref_training import ranking, speaking
from coref_training.examples import Example
from extraction.coref.encoder import (
    ENCODER,
    STATE_WIDTH,
    Window,
    cut_encoder,
    subwords_of,
    tokens_of_interest,
    windows_of,
)
from extraction.coref.entities import Entities
from extraction.coref.groundwork import NONE
from extraction.coref.turns import anchor_of
from extraction.pretrained.devices import choose_device, has_bfloat16
from extraction.pretrained.loading import load_tokenizer
from extraction.progress import progress
from extraction.weights import Ints
from optimising import Arrays, Parameters, arrays_of, layers, low_rank_changes, optimise

_FROZEN_LAYERS, _RANK = 5, 32
_ENCODER_RATE, _STATE_RATE, _NETWORK_RATE = 6e-4, 6e-4, 4e-4
_STATE_DROPOUT = 0.2
_SPEAKER_WEIGHT = 3.0  # a hidden tag counts as much as this many mentions
_WINDOWS_OF_A_SCENE, _FEWEST_ANSWERS = 3, 4
_LONGEST_TAG = 12  # tokens


@dataclass
class Step:
    """Some windows, and the loss that follows from their states.

    Attributes:
        windows: The windows.
        tokens: The text's tokens that have a state, in order.
        states: [tokens + 1, width] their latest states, and a last row of zeros.
        wanted: The tokens whose states the loss takes, or NONE.
        loss: Gives the loss, for those states.
        lower: The output of the frozen layers for each window, if it is needed again.
    """

    windows: Sequence[Window]
    tokens: Ints
    states: Tensor
    wanted: Ints
    loss: Callable[[Tensor], Tensor]
    lower: list[Tensor] = field(default_factory=list)


class TunedEncoder:
    """The encoder with trainable changes.

    Attributes:
        changes: The two thin matrices of each changed layer.
        mean: [width] of the states. A few of their dimensions would drown out all others.
        deviation: [width]
    """

    def __init__(self, device: str | None) -> None:
        self._device = choose_device(device)
        self._model = cut_encoder(self._device).requires_grad_(False)
        if has_bfloat16(self._device):
            self._model.bfloat16()
        self.mean, self.deviation = torch.zeros(STATE_WIDTH), torch.ones(STATE_WIDTH)
        self.changes = low_rank_changes(self._model, _FROZEN_LAYERS, _RANK)

    @torch.no_grad()
    def lower(self, window: Window) -> Tensor:
        """Return the output of the frozen layers."""
        states = self._model.embeddings(torch.tensor([window.subwords], device=self._device))
        for layer in self._model.encoder.layer[:_FROZEN_LAYERS]:
            states = layer(states)
        return states

    def read(self, step: Step) -> Tensor:
        """Return the text's states with those of the step's windows new, and remember them."""
        latest = step.states.float()
        for window, states in zip(
            step.windows, step.lower or map(self.lower, step.windows), strict=True
        ):
            for layer in self._model.encoder.layer[_FROZEN_LAYERS:]:
                states = layer(states)
            rows = window.rows_among(step.tokens)
            latest[rows] = (
                window.pool(step.tokens[rows], states[0]).cpu() - self.mean
            ) / self.deviation
        step.states.copy_(latest.detach())
        return latest


def tune(
    ranker: Parameters,
    speakers: Parameters,
    examples: Sequence[Example],
    novels: Sequence[Entities],
    *,
    epochs: int,
    scenes: int,
    device: str | None,
) -> Arrays:
    """Return the accurate reader's weights.

    Args:
        ranker: A ranker that was trained without the encoder. It is trained further.
        speakers: Likewise for speakers.
        examples: The labelled texts.
        novels: Passages with dialogue.
        epochs: How often each labelled text is read.
        scenes: How many scenes of the novels are read, each once.
        device: Where the encoder runs.
    """
    torch.manual_seed(0)
    encoder = TunedEncoder(device)
    ranker_states, speaker_states = _state_layers(ranker), _state_layers(speakers)
    labelled = [step for one in examples for step in _ranking_steps(one, ranker | ranker_states)]
    _read_first(encoder, labelled)
    dialogue = [step for one in novels for step in _speaking_steps(one, speakers | speaker_states)]
    dialogue = random.Random(0).sample(dialogue, min(scenes, len(dialogue)))

    def loss_of(step: Step) -> Tensor:
        places = np.searchsorted(step.tokens, step.wanted)
        places[step.tokens[places.clip(max=len(step.tokens) - 1)] != step.wanted] = NONE
        states = encoder.read(step)[places]
        return step.loss(torch.nn.functional.dropout(states, _STATE_DROPOUT))

    rates = [(encoder.changes, _ENCODER_RATE)]
    rates += [(layers, _STATE_RATE) for layers in (ranker_states, speaker_states)]
    rates += [(network, _NETWORK_RATE) for network in (ranker, speakers)]
    optimise(rates, epochs * labelled + dialogue, loss_of, epochs=1, decay=0.1, batches_a_step=4)
    return (
        arrays_of(encoder.changes, "encoder")
        | arrays_of({"mean": encoder.mean, "deviation": encoder.deviation}, "states")
        | arrays_of(ranker | ranker_states, "ranker")
        | arrays_of(speakers | speaker_states, "speakers")
    )


def _state_layers(network: Parameters) -> Parameters:
    """They start small, so that the network at first decides as it did without them."""
    item, match = network["wanted.weight"].shape
    widths = {"state": item, "state_wanted": match, "state_offered": match}
    parameters = layers(**{name: (STATE_WIDTH, width) for name, width in widths.items()})
    return {name: (0.2 * values.detach()).requires_grad_() for name, values in parameters.items()}


@torch.no_grad()
def _read_first(encoder: TunedEncoder, steps: Sequence[Step]) -> None:
    """Give every token its first state, and standardise them."""
    for step in progress(steps, "Encoding", unit=" windows"):
        step.lower = [encoder.lower(window) for window in step.windows]
        encoder.read(step)
    texts = list({id(step.states): step.states for step in steps}.values())
    sample = torch.cat([states[:-1:5] for states in texts]).float()
    encoder.mean, encoder.deviation = sample.mean(0), sample.std(0)
    for states in texts:
        states[:-1] = (states[:-1] - encoder.mean) / encoder.deviation


def _no_states(tokens: Ints) -> Tensor:
    return torch.zeros(len(tokens) + 1, STATE_WIDTH, dtype=torch.float16)


def _ranking_steps(example: Example, ranker: Parameters) -> Iterator[Step]:
    text, questions = example.mentions.text, ranking.Questions(example)
    tokens = tokens_of_interest(text)
    states, heads = _no_states(tokens), example.mentions.head[questions.taught]
    for window in windows_of(text, subwords_of(text)):
        rows = questions.taught[(window.fresh.start <= heads) & (heads < window.fresh.stop)]
        if len(rows):
            batch = questions.batch(rows)
            loss = partial(ranking.ranking_loss, ranker, batch)
            yield Step([window], tokens, states, batch.block.tokens, loss)


def _speaking_steps(entities: Entities, speakers: Parameters) -> Iterator[Step]:
    """Yield the scenes that have enough hidden words."""
    text, chance = entities.text, random.Random(len(entities.text))
    hidden = speaking.choose_hidden(entities, 0.5, chance)
    questions = speaking.Questions(entities, hidden)
    anchors = np.array([anchor_of(quotes[0]) for quotes in questions.turns.quotes])
    all_tokens = tokens_of_interest(text)
    windows = list(windows_of(text, _subwords_without(hidden, entities, chance)))
    for first in range(0, len(windows), _WINDOWS_OF_A_SCENE):
        scene = windows[first : first + _WINDOWS_OF_A_SCENE]
        edges = scene[0].fresh.start, scene[-1].fresh.stop
        turns = np.arange(*np.searchsorted(anchors, edges))
        if (questions.answers[turns] != NONE).sum() >= _FEWEST_ANSWERS:
            stretch = questions.stretch(turns)
            tokens = all_tokens[slice(*np.searchsorted(all_tokens, edges))]
            loss = partial(_scene_loss, speakers, stretch)
            yield Step(scene, tokens, _no_states(tokens), stretch.block.tokens, loss)


def _scene_loss(speakers: Parameters, stretch: speaking.Stretch, states: Tensor) -> Tensor:
    return _SPEAKER_WEIGHT * speaking.speaking_loss(speakers, [stretch], states)


def _subwords_without(
    hidden: Set[int], entities: Entities, chance: random.Random
) -> list[list[int]]:
    """Blank the hidden words. Of half of the short tags, nothing is left."""
    text = entities.text
    subwords, mask = subwords_of(text), load_tokenizer(ENCODER).mask_token_id
    for head in sorted(hidden):
        one = text.candidate_at[head]
        gone = range(one.start, one.name.tokens.stop if one.name else head + 1)
        if head not in text.turn_at and chance.random() < 0.5:
            tag = _narration_around(head, entities)
            gone = tag if len(tag) <= _LONGEST_TAG else gone
        for token in gone:
            subwords[token] = []
        if head not in text.turn_at and len(gone) <= one.end - one.start:
            subwords[head] = [mask]
    return subwords


def _narration_around(head: int, entities: Entities) -> range:
    """Return the tokens of a tag, up to the quotation marks or the end of its sentence."""
    text = entities.text

    def belongs(token: int) -> bool:
        is_narration = 0 <= token < len(text) and text.words[token] not in ('"', "'")
        return is_narration and token not in text.turn_at and text.in_one_sentence(token, head)

    start, end = head, head + 1
    while belongs(start - 1):
        start -= 1
    while belongs(end):
        end += 1
    return range(start, end)
