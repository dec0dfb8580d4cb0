"""Cloze questions, fixed by a seed and the data alone, and what each protocol shows of them."""

import hashlib
import math
import typing
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import torch
from torch import Tensor

from extraction.errors import InputError
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import ChainData, Context, Windows

Sampling = Literal["spread", "plain"]

CHOICES = 5
UNKNOWN_VERB = -1
QUESTIONS_AT_ONCE = 256
# A group supplies at most this multiple of an even share of the questions, unless it has fewer than
# a tenth of them or than a few hundred anyway.
_MOST_EVEN_SHARES, _HARMLESS_SHARE, _HARMLESS_COUNT = 1.5, 0.1, 500
# Choices are drawn for so many questions even if fewer are asked, which are then the first of them.
_FEWEST_DRAWN = 20_000


@dataclass(frozen=True)
class Protocol:
    """Which events are asked for, and what a model sees of them.

    Attributes:
        name: What its keys in metrics.json begin with.
        before: How many events a question has before it in its chain.
        after: How many after it. With 0, the model sees only those `before`.
        hide_frame: Whether the masked event loses its participants and its preposition.
    """

    name: str
    before: int
    after: int
    hide_frame: bool = False

    def within(self, min_length: int) -> "Protocol":
        """Narrow the margins, so that chains as short as `min_length` have a question too."""
        if not self.after:
            return self
        margin = min(self.after, max(1, (min_length - 1) // 2))
        return replace(self, before=margin, after=margin)

    def radius(self, context: Context) -> int:
        """Return how many columns a window has to each side, for a model that reads `context`."""
        if self.after:
            return context.radius
        return self.before if context.whole_document else max(self.before, context.radius)

    def show(self, data: ChainData, positions: Tensor, context: Context) -> Windows:
        """Cut the masked windows at these positions, for a model that reads `context`."""
        if self.after:
            windows = data.windows(positions, context)
        else:
            radius = self.radius(context)
            windows = data.windows(positions, Context(radius))
            steps = torch.arange(-radius, radius + 1, device=data.device)
            windows = windows.only((steps <= 0) & (steps >= -self.before), data.blank)
        windows = windows.masked(data.blank)
        return windows.without_frames(windows.is_middle) if self.hide_frame else windows


PROTOCOLS = {
    protocol.name: protocol
    for protocol in (
        Protocol("mcnc", before=3, after=3),
        Protocol("mcnc_context", before=3, after=3, hide_frame=True),
        Protocol("next_event", before=8, after=0),
    )
}


def protocol_named(name: str) -> Protocol:
    """Return one of `PROTOCOLS`, or say which there are."""
    if name not in PROTOCOLS:
        raise InputError(f'unknown protocol "{name}". Choose from: {", ".join(PROTOCOLS)}.')
    return PROTOCOLS[name]


class Heading(NamedTuple):
    """A question in words, without its context. `answer` is a position in `choices`."""

    id: str
    document: str
    group: str
    choices: list[str]
    answer: int


class QuestionSet(typing.Protocol):
    """Multiple-choice questions as one model is asked them, be they drawn or from a file."""

    @property
    def protocol(self) -> Protocol:
        """What a model sees."""

    @property
    def candidates(self) -> Tensor:
        """[questions, choices] verbs, or `UNKNOWN_VERB` for one that the model cannot score."""

    @property
    def headings(self) -> list[Heading]:
        """One for each question."""

    def batches(self, context: Context) -> Iterator[tuple[Windows, Tensor]]:
        """Yield masked windows for a model's `context`, with their rows of `candidates`."""


@dataclass(frozen=True)
class Questions:
    """A `QuestionSet` that was drawn from chains.

    Attributes:
        data: The chains that they are about.
        vocabulary: The one that those are encoded with.
        protocol: What a model sees.
        positions: [questions] in random order, so that any first part is a fair sample.
        candidates: [questions, CHOICES] verbs, in random order.
    """

    data: ChainData
    vocabulary: Vocabulary
    protocol: Protocol
    positions: Tensor
    candidates: Tensor

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def answers(self) -> Tensor:
        """[questions] the right verbs."""
        return self.data.answers(self.positions)

    @cached_property
    def headings(self) -> list[Heading]:
        """One for each question. Its id changes with its choices, and says nothing of them."""
        documents = self.data.catalogue.take(self.data.documents(self.positions).cpu().numpy())
        columns = (self.positions.tolist(), self.candidates.tolist(), self.answers.tolist())
        headings = []
        for document, position, verbs, answer in zip(documents.to_pylist(), *columns, strict=True):
            choices = [self.vocabulary.verbs[verb] for verb in verbs]
            identity = f"{self.protocol.name} {document['hashes'][0]} {position} {choices}"
            digest = hashlib.sha256(identity.encode()).hexdigest()[:15]
            names = f"q{digest}", document["doc_id"], document["group"]
            headings.append(Heading(*names, choices, verbs.index(answer)))
        return headings

    def first(self, count: int) -> "Questions":
        """Return at most `count` of them."""
        return replace(self, positions=self.positions[:count], candidates=self.candidates[:count])

    def batches(self, context: Context) -> Iterator[tuple[Windows, Tensor]]:
        """Yield masked windows for a model's `context`, with their rows of `candidates`."""
        for start in range(0, len(self), QUESTIONS_AT_ONCE):
            rows = slice(start, start + QUESTIONS_AT_ONCE)
            windows = self.protocol.show(self.data, self.positions[rows], context)
            yield windows, self.candidates[rows]


def ask(
    data: ChainData,
    vocabulary: Vocabulary,
    protocol: Protocol,
    split: str,
    min_length: int,
    most: int,
    seed: int,
    sampling: Sampling = "spread",
) -> Questions:
    """Draw questions, each with distinct distractors by their training frequency.

    Args:
        data: The chains.
        vocabulary: Holds the frequencies.
        protocol: Which events can be asked for.
        split: A key of `SPLITS`, or "all".
        min_length: How many events a chain needs.
        most: How many questions at most.
        seed: Fixes the questions, the distractors and their order.
        sampling: With "spread", an event is asked for in only one of its chains, and no group
            supplies far more than its share. With "plain", every position has the same chance.
    """
    positions = data.positions(split, min_length, protocol.before, protocol.after)
    # Drawn on the CPU, so that a GPU is asked the same.
    generator = torch.Generator().manual_seed(seed)
    positions = _shuffled(positions, generator)
    if sampling == "spread":
        positions = positions[_earlier_equals(data.members[positions]) == 0]
        positions = _shuffled(positions, generator)  # events of several chains had come early
        groups = data.groups(positions)
        positions = _shuffled(positions[_earlier_equals(groups) < _limit(groups)], generator)
    positions = positions[: most if sampling == "plain" else max(most, _FEWEST_DRAWN)]

    candidates = data.answers(positions).cpu()[:, None].repeat(1, CHOICES)
    prior = torch.tensor(vocabulary.prior)
    for column in range(1, CHOICES):
        while (clashes := (candidates[:, :column] == candidates[:, column, None]).any(1)).any():
            candidates[clashes, column] = torch.multinomial(
                prior, int(clashes.sum()), replacement=True, generator=generator
            )
    candidates = candidates.gather(1, random_orders(len(candidates), generator))
    return Questions(data, vocabulary, protocol, positions, candidates.to(data.device)).first(most)


def random_orders(questions: int, generator: torch.Generator) -> Tensor:
    """Return [questions, CHOICES] on the CPU: a permutation of the columns in each row."""
    return torch.rand(questions, CHOICES, generator=generator, device="cpu").argsort(stable=True)


def _shuffled(values: Tensor, generator: torch.Generator) -> Tensor:
    return values[torch.randperm(len(values), generator=generator).to(values.device)]


def _earlier_equals(values: Tensor) -> Tensor:
    """For each of the values, how often it has occurred before."""
    rising, order = values.sort(stable=True)
    counts = torch.arange(len(values), device=values.device) - torch.searchsorted(rising, rising)
    return counts[order.argsort()]


def _limit(groups: Tensor) -> int:
    """The most questions that one group may keep, given the group of each question."""
    counts = groups.unique(return_counts=True)[1]
    share = max(_MOST_EVEN_SHARES / max(len(counts), 1), _HARMLESS_SHARE)
    limit = len(groups)
    # Each cut lowers the total, and with it what a share is.
    while (allowed := math.floor(share * int(counts.clamp(max=limit).sum()))) < limit:
        limit = allowed
    return max(limit, _HARMLESS_COUNT)
