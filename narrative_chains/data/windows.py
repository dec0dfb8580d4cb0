"""Encoded chains, and the windows that are cut from them by indexing."""

from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

import pyarrow as pa
import torch
from torch import Tensor

from narrative_chains.data.splits import SPLITS

# An event has five slots for entities: two subjects, two objects and an indirect object.
SUBJECTS, OBJECTS, IOBJECT = slice(0, 2), slice(2, 4), slice(4, 5)
FIRST_OF_EACH_ROLE = slice(0, 5, 2)
# It has one head word for each role.
SUBJECT_WORD, OBJECT_WORD, IOBJECT_WORD = range(3)
NO_ENTITY = -1
ENTITY_LABELS = 26  # A to Z, as in the paper


class Context(NamedTuple):
    """What a model reads.

    Attributes:
        radius: How many events to each side of the masked one.
        whole_document: Whether they are the document's events, whoever's chains they are in.
            Otherwise they are those of the masked event's chain.
    """

    radius: int
    whole_document: bool = False


@dataclass(frozen=True)
class Windows:
    """A batch of windows: events around a middle one. Words are ids of a `Vocabulary`.

    An event's frame is its participants and its preposition.

    Attributes:
        verbs: [batch, events].
        entities: [batch, events, 5] numbered within the document, or `NO_ENTITY`.
        words: [batch, events, 3] the heads of subject, object and indirect object.
        prepositions: [batch, events].
        negated: [batch, events].
        present: [batch, events] false where there is padding.
        places: [batch, events] counting the events of all the document's chains.
        protagonists: [batch, events] the entity whose chain is being read.
    """

    verbs: Tensor
    entities: Tensor
    words: Tensor
    prepositions: Tensor
    negated: Tensor
    present: Tensor
    places: Tensor
    protagonists: Tensor

    def __len__(self) -> int:
        return len(self.verbs)

    @property
    def middle(self) -> int:
        """The column of the event that is asked for."""
        return self.verbs.shape[1] // 2

    @property
    def is_middle(self) -> Tensor:
        """[1, events] true in that column."""
        columns = torch.arange(self.verbs.shape[1], device=self.verbs.device)
        return columns[None] == self.middle

    def narrowed(self, radius: int) -> Self:
        """Keep only `radius` events to each side of the middle."""
        columns = slice(self.middle - radius, self.middle + radius + 1)
        return type(self)(*(getattr(self, field.name)[:, columns] for field in fields(self)))

    def masked(self, blank: int) -> Self:
        """Hide the middle event's verb, its negation and its subject's and object's words.

        Args:
            blank: The id that stands for no verb.
        """
        words = self.words.clone()
        words[:, self.middle, :IOBJECT_WORD] = 0
        verbs = self.verbs.masked_fill(self.is_middle, blank)
        return replace(self, verbs=verbs, words=words, negated=self.negated & ~self.is_middle)

    def without_frames(self, hidden: Tensor) -> Self:
        """Take the frame from the events where `hidden` [batch, events] is true."""
        return replace(
            self,
            entities=self.entities.masked_fill(hidden[..., None], NO_ENTITY),
            words=self.words.masked_fill(hidden[..., None], 0),
            prepositions=self.prepositions.masked_fill(hidden, 0),
        )

    def only(self, present: Tensor, blank: int) -> Self:
        """Turn the events where `present` [batch, events] is false into padding.

        Args:
            present: The events to keep.
            blank: The id that stands for no verb.
        """
        present = present & self.present
        return replace(
            self.without_frames(~present),
            verbs=self.verbs.masked_fill(~present, blank),
            negated=self.negated & present,
            present=present,
        )

    def roles(self) -> Tensor:
        """Return [batch, events, 2, 3]: which roles are filled, and which by the protagonist."""
        is_filled = self.entities != NO_ENTITY
        is_protagonist = is_filled & (self.entities == self.protagonists[..., None])
        return by_role(torch.stack([is_filled, is_protagonist], dim=2))

    def labels(self) -> Tensor:
        """Return [batch, events, 5] new numbers: the protagonist 0, the others as they appear.

        The middle event counts last, so that the context's labels say nothing about it.
        """
        batch, length, slots = self.entities.shape
        middle_last = self.entities.roll(length - self.middle - 1, dims=1).flatten(1)
        entities = torch.cat([self.protagonists[:, self.middle, None], middle_last], dim=1)
        is_same = entities[:, :, None] == entities[:, None]
        first_appearance = is_same.to(torch.uint8).argmax(2)
        columns = torch.arange(entities.shape[1], device=entities.device)
        is_new = (first_appearance == columns) & (entities != NO_ENTITY)
        labels = (is_new.cumsum(1) - 1).gather(1, first_appearance).clamp(max=ENTITY_LABELS - 1)
        labels = labels.masked_fill(entities == NO_ENTITY, NO_ENTITY)
        return labels[:, 1:].view(batch, length, slots).roll(self.middle + 1, dims=1)


def by_role(flags: Tensor) -> Tensor:
    """Reduce flags [..., 5] for the slots to [..., 3] for subject, object and indirect object."""
    subject = flags[..., 0] | flags[..., 1]
    direct_object = flags[..., 2] | flags[..., 3]
    return torch.stack([subject, direct_object, flags[..., 4]], dim=-1)


def combination(flags: Tensor) -> Tensor:
    """Number each combination of flags [..., n] from 0 to 2**n - 1, for use as an index."""
    place_values = 2 ** torch.arange(flags.shape[-1], device=flags.device)
    return (flags.long() * place_values).sum(-1)


@dataclass(frozen=True)
class ChainData:
    """A corpus as flat tensors.

    Every event is stored once, however many chains it is in, so masking it masks it everywhere.
    A position is an index into `members`: one event in one chain. Chains hold no stop verbs.

    Attributes:
        verbs: [events]. This and the next four are as in `Windows`, with one row for each event.
        entities: [events, 5].
        words: [events, 3].
        prepositions: [events].
        negated: [events].
        protagonists: [events] the protagonist of the event's longest chain.
        scopes: [events] equal for events that may be each other's context.
        event_splits: [events] a value of `SPLITS`.
        members: [positions] the event.
        chain_of: [positions] the chain.
        chain_starts: [chains] the first position.
        chain_lengths: [chains].
        chain_protagonists: [chains].
        chain_documents: [chains] the document's number.
        chain_groups: [chains] equal for documents that belong together, as a novel's chapters do.
        chain_splits: [chains] a value of `SPLITS`.
        catalogue: One row for each document, with its `doc_id`, `group`, `split` and `hashes`.
        blank: The id that stands for no verb.
    """

    verbs: Tensor
    entities: Tensor
    words: Tensor
    prepositions: Tensor
    negated: Tensor
    protagonists: Tensor
    scopes: Tensor
    event_splits: Tensor
    members: Tensor
    chain_of: Tensor
    chain_starts: Tensor
    chain_lengths: Tensor
    chain_protagonists: Tensor
    chain_documents: Tensor
    chain_groups: Tensor
    chain_splits: Tensor
    catalogue: pa.Table
    blank: int

    @property
    def device(self) -> torch.device:
        """Where the tensors are."""
        return self.verbs.device

    def to(self, device: torch.device) -> Self:
        """Return the same data on `device`."""
        tensors = {name: value for name, value in vars(self).items() if torch.is_tensor(value)}
        moved: dict[str, Any] = {name: value.to(device) for name, value in tensors.items()}
        return replace(self, **moved)

    def without(self, documents: Tensor) -> Self:
        """Return data that has no positions in the documents where `documents` is true."""
        is_left_out = documents.to(self.device)[self.chain_documents]
        return replace(self, chain_lengths=self.chain_lengths.masked_fill(is_left_out, 0))

    def positions(self, split: str, min_length: int, before: int = 0, after: int = 0) -> Tensor:
        """Find the positions that can be asked for.

        Args:
            split: A key of `SPLITS`, or "all".
            min_length: How many events a chain needs.
            before: How many events a position needs before it in its chain.
            after: How many after it.

        Returns:
            [positions] in rising order.
        """
        chosen = self.chain_lengths >= max(min_length, before + after + 1)
        if split != "all":
            chosen &= self.chain_splits == SPLITS[split]
        counts = self.chain_lengths[chosen].long() - before - after
        first_positions = self.chain_starts[chosen] + before
        first_rows = counts.cumsum(0) - counts
        shifts = (first_positions - first_rows).repeat_interleave(counts)
        return shifts.add_(torch.arange(len(shifts), device=self.device))

    def answers(self, positions: Tensor) -> Tensor:
        """Return the verb at each position."""
        return self.verbs[self.members[positions]].long()

    def documents(self, positions: Tensor) -> Tensor:
        """Return the document of each position."""
        return self.chain_documents[self.chain_of[positions]].long()

    def groups(self, positions: Tensor) -> Tensor:
        """Return the group of each position. A document without one is a group of its own."""
        return self.chain_groups[self.chain_of[positions]].long()

    def events(self, events: Tensor) -> Windows:
        """Gather the events [batch, events] as they are, with nothing masked."""
        return Windows(
            verbs=self.verbs[events].long(),
            entities=self.entities[events].long(),
            words=self.words[events].long(),
            prepositions=self.prepositions[events].long(),
            negated=self.negated[events],
            present=torch.ones_like(events, dtype=torch.bool),
            places=events.long(),
            protagonists=self.protagonists[events].long(),
        )

    def windows(self, positions: Tensor, context: Context) -> Windows:
        """Cut the `context` around each of the positions [batch], with nothing masked."""
        steps = torch.arange(-context.radius, context.radius + 1, device=self.device)
        chains = self.chain_of[positions][:, None]
        if context.whole_document:
            middle = self.members[positions][:, None]
            events = (middle + steps).clamp(0, len(self.verbs) - 1)
            present = (events == middle + steps) & (self.scopes[events] == self.scopes[middle])
        else:
            place_in_chain = positions[:, None] + steps - self.chain_starts[chains]
            present = (place_in_chain >= 0) & (place_in_chain < self.chain_lengths[chains])
            events = self.members[positions[:, None] + steps * present]
        protagonists = self.chain_protagonists[chains].long().expand_as(events)
        return replace(self.events(events), protagonists=protagonists).only(present, self.blank)
