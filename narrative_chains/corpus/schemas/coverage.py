"""How much of unseen documents the schemas cover, against what chance would give."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from extraction.errors import InputError
from narrative_chains.corpus.database import Database
from narrative_chains.corpus.schemas.induction import Outline, induce
from narrative_chains.corpus.schemas.instances import find_instances
from narrative_chains.corpus.schemas.links import count_links
from narrative_chains.corpus.schemas.slots import Slot, SlotChains, SlotCorpus
from narrative_chains.corpus.stores import StoreLike, open_store


def measure_schemas(store: StoreLike, *, top: int = 50, real: bool = False) -> dict[str, Any]:
    """Find schemas in four fifths of the documents, and look for them in the other fifth.

    Args:
        store: A chain store or its folder.
        top: The most schemas to find.
        real: Whether only what happens in the story counts.

    Returns:
        The number of "unseen_documents", and three results. "schemas" is the measurement.
        "schemas_of_shuffled_chains" is the same for schemas that are found after the verbs were
        dealt out anew among the entities. "schemas_in_shuffled_documents" has the true schemas,
        but the unseen documents shuffled, which shows what they cover merely by having common
        verbs. Each has the "schema_count", and the percentage of "documents" and of "events" that
        are covered. Only events whose verbs a schema could have are counted.
    """
    store = open_store(store, real)
    with Database(store) as database:
        return _measure(SlotCorpus(database, real), top, store.path)


def _measure(corpus: SlotCorpus, top: int, folder: Path) -> dict[str, Any]:
    unseen_documents = sum(chains.document_count for chains in corpus.chains("Reading", "unseen"))
    if not unseen_documents:
        raise InputError(f"{folder} has too few documents to hold some out. Extract more.")

    def outlines(shuffled: bool) -> list[Outline]:
        seen = corpus.chains("Counting pairs", "seen", shuffled)
        return induce(count_links(corpus.slots, seen), top)

    def coverage(schemas: list[Outline], shuffled: bool) -> dict[str, float]:
        return _coverage(schemas, corpus.slots, corpus.chains("Measuring", "unseen", shuffled))

    true_schemas = outlines(shuffled=False)
    return {
        "unseen_documents": unseen_documents,
        "schemas": coverage(true_schemas, shuffled=False),
        "schemas_of_shuffled_chains": coverage(outlines(shuffled=True), shuffled=False),
        "schemas_in_shuffled_documents": coverage(true_schemas, shuffled=True),
    }


def _coverage(
    outlines: list[Outline], slots: Sequence[Slot], corpus: Iterable[SlotChains]
) -> dict[str, float]:
    documents = events = covered_documents = covered_events = 0
    for chains in corpus:
        is_covered = np.zeros(len(chains.slots), dtype=bool)
        for outline in outlines:
            for run in find_instances(outline, slots, chains):
                is_covered[run] = True
        covered = np.unique(chains.events[is_covered])
        documents += chains.document_count
        events += len(np.unique(chains.events))
        covered_documents += len(np.unique(chains.documents[is_covered]))
        covered_events += len(covered)
    return {
        "schema_count": len(outlines),
        "documents": round(100 * covered_documents / documents, 1),
        "events": round(100 * covered_events / max(events, 1), 2),
    }
