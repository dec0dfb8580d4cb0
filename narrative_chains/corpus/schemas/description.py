"""Schemas as a reader wants them: with letters, typical fillers, support and passages."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from extraction.languages import get_language
from extraction.store.released import letter
from narrative_chains.corpus.database import IN_A_DOCUMENT, Array, Database
from narrative_chains.corpus.reading import EventRow, rows_at
from narrative_chains.corpus.schemas.induction import Outline, induce
from narrative_chains.corpus.schemas.instances import find_instances
from narrative_chains.corpus.schemas.links import count_links
from narrative_chains.corpus.schemas.slots import Role, Slot, SlotChains, SlotCorpus
from narrative_chains.corpus.stores import StoreLike, open_store

_FILLERS_SHOWN = 5
_FEWEST_DOCUMENTS = 2


@dataclass(frozen=True)
class Passage:
    """A place where one entity goes through a schema.

    Attributes:
        doc_id: The document's id.
        events: The entity's events, as in the table of events.
    """

    doc_id: str
    events: list[EventRow]


@dataclass(frozen=True)
class Schema:
    """A recurring sequence of events with shared roles.

    Attributes:
        verbs: Its verbs, in their usual order.
        pattern: The same with a letter for each role, in the notation of `find`.
        roles: For each letter, its commonest fillers with the number of entities of that name.
        support: The number of documents in which one entity has its role in at least two of the
            verbs, in their order and near each other.
        support_by_steps: Those documents, counted by the most verbs that an entity goes through.
        examples: The fullest passages, from different documents.
    """

    verbs: list[str]
    pattern: str
    roles: dict[str, dict[str, int]]
    support: int
    support_by_steps: dict[int, int]
    examples: list[Passage]


def find_schemas(
    store: StoreLike, *, top: int = 50, examples: int = 3, real: bool = False
) -> list[Schema]:
    """Find the sequences of events that recur across a store's documents.

    Args:
        store: A chain store or its folder.
        top: The most schemas to find.
        examples: How many passages to give for each.
        real: Whether only what happens in the story counts, and no wishes, orders or questions.

    Returns:
        The schemas, those with the most support first.
    """
    store = open_store(store, real)
    with Database(store) as database:
        corpus = SlotCorpus(database, real)
        links = count_links(corpus.slots, corpus.chains("Counting pairs"))
        tallies = [_Tally(outline, examples) for outline in induce(links, top)]
        for chains in corpus.chains("Finding passages", named=True):
            for tally in tallies:
                tally.add(chains, corpus.slots)

    tallies = [tally for tally in tallies if tally.documents.total() >= _FEWEST_DOCUMENTS]
    tallies.sort(key=lambda tally: -tally.documents.total())
    events = [event for tally in tallies for passage in tally.passages for event in passage]
    rows = rows_at(store, map(database.place, events))
    row_at = {event: rows[database.place(event)] for event in events}
    pronouns = get_language(store.lang).meanings.pronouns
    return [tally.schema(row_at, pronouns) for tally in tallies]


class _Tally:
    """What the texts hold of one schema."""

    def __init__(self, outline: Outline, most_passages: int) -> None:
        self.outline = outline
        self.documents: Counter[int] = Counter()  # by the most steps that they have
        self.passages: list[list[int]] = []
        self._most_passages = most_passages
        self._fillers: dict[int, Counter[str]] = defaultdict(Counter)
        self._event_counts: Counter[str] = Counter()
        self._filled_counts: Counter[Slot] = Counter()

    def add(self, chains: SlotChains, slots: Sequence[Slot]) -> None:
        runs = find_instances(self.outline, slots, chains)
        # The fullest first, and of those the most compact.
        passages = sorted((chains.events[run].tolist() for run in runs), key=_fullness)
        if not passages:
            return
        best_by_document: dict[int, list[int]] = {}
        for events in passages:
            best_by_document.setdefault(events[0] // IN_A_DOCUMENT, events)
        self.documents.update(map(len, best_by_document.values()))
        self.passages += best_by_document.values()
        self.passages.sort(key=_fullness)
        del self.passages[self._most_passages :]
        self._count_fillers(chains, slots, np.concatenate(passages))

    def _count_fillers(self, chains: SlotChains, slots: Sequence[Slot], events: Array) -> None:
        assert chains.names is not None
        own_slots = [slots.index(slot) for slot in self.outline.role_of]
        indices = np.flatnonzero(np.isin(chains.slots, own_slots))
        indices = indices[np.isin(chains.events[indices], events)]
        _, one_of_each_event = np.unique(chains.events[indices], return_index=True)
        filled = [slots[number] for number in chains.slots[indices].tolist()]
        self._event_counts.update(filled[index].verb for index in one_of_each_event.tolist())
        entities, names = chains.entities[indices].tolist(), chains.names.take(indices).to_pylist()
        counted = set()
        for slot, entity, name in zip(filled, entities, names, strict=True):
            self._filled_counts[slot] += 1
            if (filler := (self.outline.role_of[slot], entity)) not in counted:
                counted.add(filler)
                self._fillers[self.outline.role_of[slot]][name] += 1

    def schema(self, row_at: dict[int, EventRow], pronouns: frozenset[str]) -> Schema:
        letters: dict[int, str] = {}
        steps = []
        for verb in self.outline.verbs:
            subject, direct = (
                self._letter(Slot(verb, side), letters) for side in (Role.SUBJECT, Role.OBJECT)
            )
            steps.append(f"({subject}, {verb}, {direct})")
        roles = {}
        for role, role_letter in letters.items():
            fillers = self._fillers[role].most_common()
            nouns = [(name, count) for name, count in fillers if name.lower() not in pronouns]
            roles[role_letter] = dict(nouns[:_FILLERS_SHOWN])
        examples = [
            Passage(row_at[places[0]]["doc_id"], [row_at[place] for place in places])
            for places in self.passages
        ]
        support, by_steps = self.documents.total(), dict(sorted(self.documents.items()))
        return Schema(list(self.outline.verbs), " ".join(steps), roles, support, by_steps, examples)

    def _letter(self, slot: Slot, letters: dict[int, str]) -> str:
        """A slot that shares its role with no other, and is mostly empty, is shown as "_"."""
        role = self.outline.role_of[slot]
        is_shared = list(self.outline.role_of.values()).count(role) > 1
        if is_shared or 2 * self._filled_counts[slot] > self._event_counts[slot.verb]:
            return letters.setdefault(role, letter(len(letters)))
        return "_"


def _fullness(positions: list[int]) -> tuple[int, int]:
    return -len(positions), positions[-1] - positions[0]
