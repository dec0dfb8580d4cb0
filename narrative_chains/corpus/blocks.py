"""A few shards at a time as flat arrays, so that no question needs Python for each event."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from extraction.store import ChainStore
from narrative_chains.corpus.reading import Place
from narrative_chains.corpus.stores import read_shards

Array = NDArray[Any]

VERBS = ["events.verb", "events.negated", "events.real"]
ENTITIES = [
    "events.subjects.entity",
    "events.objects.entity",
    "events.iobject.entity",
    "events.preposition",
]
NAMES = [
    "events.subjects.head",
    "events.objects.head",
    "events.iobject.head",
    "characters.entity",
    "characters.name",
    "characters.other_names",
    "chains.protagonist",
    "chains.name",
]
PERSONS = ["characters.entity", "characters.is_person", "chains.protagonist"]

# Enough that NumPy's work outweighs Python's, in about 100 MB.
_EVENTS_IN_A_BLOCK = 200_000
_MOST_ENTITIES_IN_A_DOCUMENT = 2**31


class Role(IntEnum):
    """The part that a participant has in an event."""

    SUBJECT = 0
    OBJECT = 1
    DATIVE = 2
    PREPOSITIONAL = 3


@dataclass(frozen=True)
class Participants:
    """All participants of a block's events. Each array has one value for each participant.

    Attributes:
        events: The event's index in the block.
        roles: The `Role`.
        entities: The entity's number, which no other document's entity in the block has.
    """

    events: Array
    roles: Array
    entities: Array


class Block:
    """The documents of some shards. Its events are indexed in one run, across the documents.

    What is asked of it needs the columns that the docstring names.

    Args:
        tables: The shards' tables, by their numbers.

    Attributes:
        documents: All these rows, as one table.
        event_documents: For each event, the row of its document.
    """

    def __init__(self, tables: Mapping[int, pa.Table]) -> None:
        self.documents = pa.concat_tables(tables.values()).combine_chunks()
        sizes = [len(table) for table in tables.values()]
        self._shards = np.repeat(list(tables), sizes)
        self._rows_in_shard = np.concatenate([np.arange(size) for size in sizes])
        self._events, self.event_documents = self._unnested("events")

    def field(self, name: str) -> pa.Array:
        """Return this field, such as "verb", of every event."""
        return self._events.field(name)

    def flags(self, name: str) -> Array:
        """Return a true-or-false field of every event. What is unknown counts as false."""
        return as_mask(self.field(name))

    def documents_of(self, entities: Array) -> Array:
        """Return the row of each entity's document."""
        return entities // _MOST_ENTITIES_IN_A_DOCUMENT

    def places(self, events: Sequence[int] | Array) -> list[Place]:
        """Return where the events with these indices are stored."""
        indices = np.asarray(events, dtype=np.int64)
        documents = self.event_documents[indices]
        positions = indices - np.searchsorted(self.event_documents, documents)
        columns = self._shards[documents], self._rows_in_shard[documents], positions
        return list(map(Place, *(column.tolist() for column in columns)))

    @cached_property
    def participants(self) -> Participants:
        """The subjects, then the objects, then the indirect objects. Needs `ENTITIES`."""
        subjects, objects, iobjects = (events for _, events in self._mentions)
        is_dative = as_mask(self.field("preposition").is_null())[iobjects]
        roles = [
            np.full(len(subjects), Role.SUBJECT),
            np.full(len(objects), Role.OBJECT),
            np.where(is_dative, Role.DATIVE, Role.PREPOSITIONAL),
        ]
        events = np.concatenate([subjects, objects, iobjects])
        entities = _across_documents(self._of_participants("entity"), self.event_documents[events])
        return Participants(events, np.concatenate(roles), entities)

    @cached_property
    def is_reflexive(self) -> Array:
        """For each participant, whether it is its event's subject once more. Needs `ENTITIES`."""
        participants = self.participants
        is_subject = participants.roles == Role.SUBJECT
        entities_in_document = participants.entities % _MOST_ENTITIES_IN_A_DOCUMENT
        in_event = participants.events * _MOST_ENTITIES_IN_A_DOCUMENT + entities_in_document
        # These are all but sorted already, so bisection beats hashing.
        subjects = np.sort(np.append(in_event[is_subject], -1), kind="stable")
        others = in_event[~is_subject]
        result = np.zeros(len(in_event), dtype=bool)
        result[~is_subject] = subjects[subjects.searchsorted(others, "right") - 1] == others
        return result

    @cached_property
    def heads(self) -> pa.Array:
        """Each participant's own word. Needs `NAMES`."""
        return self._of_participants("head")

    @cached_property
    def names(self) -> tuple[pa.Array, Array]:
        """All names of all characters, main names first, and each one's entity. Needs `NAMES`."""
        characters, documents = self._unnested("characters")
        entities = _across_documents(characters.field("entity"), documents)
        other_names = characters.field("other_names")
        chains, chain_documents = self._unnested("chains")  # all that format 1 has
        names = [characters.field("name"), chains.field("name"), other_names.flatten()]
        owners = [
            entities,
            _across_documents(chains.field("protagonist"), chain_documents),
            entities[other_names.value_parent_indices().to_numpy()],
        ]
        return pa.concat_arrays(names), np.concatenate(owners)

    @cached_property
    def words(self) -> pa.Array:
        """The participants' own words and the characters' names, each once. Needs `NAMES`."""
        return pa.chunked_array([self.heads, self.names[0]]).unique()

    @cached_property
    def persons(self) -> Array:
        """The entities that act as persons, or else the chains' protagonists. Needs `PERSONS`."""
        if self.documents["characters"].null_count:
            chains, documents = self._unnested("chains")
            return _across_documents(chains.field("protagonist"), documents)
        characters, documents = self._unnested("characters")
        entities = _across_documents(characters.field("entity"), documents)
        return entities[as_mask(characters.field("is_person"))]

    def name_weights(self, weights: Mapping[str, float]) -> Array:
        """Return how well each participant answers to some words. Needs `ENTITIES` and `NAMES`.

        Args:
            weights: A weight for each word, as the store spells it.

        Returns:
            The greatest weight among its own word and its character's names, or 0.
        """
        result = weights_of(self.heads, weights)
        names, owners = self.names
        weight_of_name = weights_of(names, weights)
        for weight in np.unique(weight_of_name[weight_of_name > 0]):
            is_named = is_among(self.participants.entities, owners[weight_of_name == weight])
            result[is_named] = np.maximum(result[is_named], weight)
        return result

    def names_of(self, participants: Array) -> list[str]:
        """Return the name, or else the own word, of the participants at these indices."""
        names, owners = self.names
        first_names = pc.index_in(self.participants.entities[participants], pa.array(owners))
        return list(pc.coalesce(names.take(first_names), self.heads.take(participants)).to_pylist())

    @cached_property
    def _mentions(self) -> list[tuple[pa.StructArray, Array]]:
        """The subjects, the objects and the indirect objects, each with their events' indices."""
        lists = self.field("subjects"), self.field("objects")
        mentions = [(role.flatten(), role.value_parent_indices().to_numpy()) for role in lists]
        iobjects = self.field("iobject")
        return [*mentions, (iobjects.drop_null(), np.flatnonzero(as_mask(iobjects.is_valid())))]

    def _of_participants(self, field: str) -> pa.Array:
        return pa.concat_arrays([mentions.field(field) for mentions, _ in self._mentions])

    def _unnested(self, column: str) -> tuple[pa.StructArray, Array]:
        """Return the items of all documents' lists, and each item's document."""
        lists = self.documents[column].combine_chunks()
        return lists.flatten(), lists.value_parent_indices().to_numpy()


def read_blocks(store: ChainStore, columns: Sequence[str], purpose: str) -> Iterator[Block]:
    """Read a whole store, a block at a time.

    Args:
        store: The store.
        columns: The fields that are needed, such as `VERBS + ENTITIES`.
        purpose: What the progress line says, such as "Searching".
    """
    tables: dict[int, pa.Table] = {}
    event_count = 0
    # The threads read the next block while the caller works on this one.
    events_in_a_shard = store.manifest["counts"]["events"] / store.shard_count
    ahead = math.ceil(_EVENTS_IN_A_BLOCK / max(events_in_a_shard, 1))
    for shard, table in read_shards(store, range(store.shard_count), columns, purpose, ahead):
        tables[shard] = table
        event_count += sum(len(chunk.values) for chunk in table["events"].chunks)
        if event_count >= _EVENTS_IN_A_BLOCK or shard == store.shard_count - 1:
            yield Block(tables)
            tables, event_count = {}, 0


def count_words(words: pa.Array) -> dict[str, int]:
    """Return how often each word occurs."""
    distinct, counts = words.value_counts().flatten()
    return dict(zip(distinct.to_pylist(), counts.to_pylist(), strict=True))


def weights_of(words: pa.Array, weights: Mapping[str, float]) -> Array:
    """Return each word's weight, or 0 if it has none."""
    indices = pc.index_in(words, pa.array(list(weights), pa.string())).fill_null(len(weights))
    return np.array([*weights.values(), 0.0])[indices.to_numpy()]


def is_among(numbers: Array, wanted: Array) -> Array:
    """Like `numpy.isin`, but by hashing, which is several times faster than its sorting."""
    return as_mask(pc.is_in(numbers, pa.array(wanted)))


def as_mask(flags: pa.Array) -> Array:
    """Return Arrow's booleans as NumPy's. Null is false."""
    return np.asarray(flags.fill_null(False).to_numpy(zero_copy_only=False))


def _across_documents(entities: pa.Array, documents: Array) -> Array:
    return np.asarray(documents * _MOST_ENTITIES_IN_A_DOCUMENT + entities.to_numpy())
