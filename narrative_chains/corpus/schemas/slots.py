"""A corpus as chains of slots: for each entity, the verbs that it is subject or object of."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np
import pyarrow as pa

from extraction.languages import get_language
from narrative_chains.corpus.database import (
    CHARACTERS,
    EVENTS,
    HEADS,
    IN_A_DOCUMENT,
    Array,
    Database,
)
from narrative_chains.corpus.vocabulary import Vocabulary

# An entity's next so many slots count as near. Its whole chain would link all of a hero's verbs.
WINDOW = 8
# Bounds the table of pairs at 64 MB, whatever the corpus. Rarer verbs have too few pairs anyway.
_MOST_VERBS = 2000
_ONE_HELD_OUT_IN = 5

Part = Literal["all", "seen", "unseen"]


class Role(IntEnum):
    """The side of a verb that a slot is on. A dative counts as the object."""

    SUBJECT = 0
    OBJECT = 1


class Slot(NamedTuple):
    """A verb's subject or object."""

    verb: str
    side: Role


@dataclass(frozen=True)
class SlotChains:
    """The filled slots of a block, ordered by entity, and for each entity as in the text.

    Attributes:
        document_count: How many of the block's documents were read.
        entities: For each filled slot, the entity that fills it, by a number of the whole store.
        events: Its event, as `Database.place` takes it.
        slots: Its index in `SlotCorpus.slots`.
        names: The entity's name, or else its own word. None unless they were asked for.
    """

    document_count: int
    entities: Array
    events: Array
    slots: Array
    names: pa.ChunkedArray | None

    @property
    def documents(self) -> Array:
        """The document of each filled slot."""
        return self.events // IN_A_DOCUMENT


class SlotCorpus:
    """Reads a store as chains of slots. Stop verbs, denied events and copies are left out.

    Args:
        database: That of the store.
        real: Whether only events that happen in the story count.

    Attributes:
        slots: The subject and the object of each verb that is common enough.
    """

    def __init__(self, database: Database, real: bool) -> None:
        self._database, self._real, store = database, real, database.store
        counts = Vocabulary(store).verb_counts
        for verb in get_language(store.lang).stop_verbs:
            del counts[verb]
        verbs = [verb for verb, _ in counts.most_common(_MOST_VERBS)]
        first_slots = np.arange(len(verbs)) * len(Role)
        database.put("verbs", verb=pa.array(verbs, pa.string()), first_slot=first_slots)
        self.slots = [Slot(verb, side) for verb in verbs for side in Role]

    def chains(
        self, purpose: str, part: Part = "all", shuffled: bool = False, named: bool = False
    ) -> Iterator[SlotChains]:
        """Read the store.

        Args:
            purpose: What the progress line says.
            part: "unseen" is every fifth group of documents, and "seen" the rest.
            shuffled: Whether to deal the slots out anew among the entities. Each slot stays as
                common as it was, and each chain as long.
            named: Whether the fillers' names are needed.
        """
        random = np.random.default_rng(0)
        hashes: set[str] = set()
        database = self._database
        fields = ["group", "text_hash", *EVENTS, *(HEADS + CHARACTERS if named else [])]
        for block in database.blocks(fields, purpose):
            documents = block["doc"].filter(_is_read(block, part, hashes))
            database.put("in_part", doc=documents)
            table = database.arrow(
                f"""SELECT in_store(doc, entity), in_store(doc, event),
                    first_slot + (side = 'undergoes')::INT {", coalesce(name, head)" * named}
                FROM participants JOIN verbs USING (verb) SEMI JOIN in_part USING (doc)
                {"LEFT JOIN characters USING (doc, entity)" * named}
                WHERE side IS NOT NULL AND NOT negated AND (real OR NOT $real) ORDER BY 1, 2, 3""",
                real=self._real,
            )
            entities, events, slots = (column.to_numpy() for column in table.columns[:3])
            slots = random.permutation(slots) if shuffled else slots
            yield SlotChains(len(documents), entities, events, slots, table[3] if named else None)


def _is_read(block: pa.Table, part: Part, hashes: set[str]) -> Array:
    """Choose a part's documents. `hashes` has the texts that were met, and gains the new ones."""
    is_read = []
    for document in block.select(["group", "text_hash"]).to_pylist():
        family = document["group"] or document["text_hash"]
        is_unseen = zlib.crc32(family.encode()) % _ONE_HELD_OUT_IN == 0
        is_in_part = part == "all" or is_unseen == (part == "unseen")
        is_read.append(is_in_part and document["text_hash"] not in hashes)
        hashes.add(document["text_hash"])
    return np.array(is_read, dtype=bool)
