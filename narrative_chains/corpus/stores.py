"""Open and read a store for a question, and say what it cannot answer."""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pyarrow as pa

from extraction.errors import InputError
from extraction.events import Story
from extraction.progress import progress
from extraction.store import ChainStore

log = logging.getLogger(__name__)

StoreLike = ChainStore | str | Path

_REMEDY = "Extract the texts again, into a new folder."
# Decoding takes about twice as long as any question's own work, so more would only wait.
_READING_THREADS = 2


def open_store(store: StoreLike, real: bool = False, needs: str = "") -> ChainStore:
    """Open a store, unless it is open already, and warn of what it lacks.

    Args:
        store: A chain store or its folder.
        real: Whether the question needs to know which events are real.
        needs: What the question would use of format 3, such as "sections".
    """
    opened = store if isinstance(store, ChainStore) else ChainStore(store)
    if real:
        require_characters(opened, "--real")
    for gap in gaps_of(opened, needs):
        log.warning("warning: %s", gap)
    return opened


def story_in(store: ChainStore, doc_id: str | None) -> Story:
    """Return the document with this id, or without an id a store's only document."""
    if doc_id is not None:
        return store.story(doc_id)
    if len(store) != 1:
        first = next(filter(None, store.columns["doc_id"].values), "ID")
        raise InputError(
            f'{store.path} has {len(store):,} documents. Choose one, as with --doc "{first}". '
            "To read chapters as one book, extract them with --books."
        )
    return next(iter(store))


def read_shards(
    store: ChainStore, shards: Sequence[int], columns: Sequence[str], purpose: str, ahead: int = 4
) -> Iterator[tuple[int, pa.Table]]:
    """Yield some shards' numbers and tables in order, while threads read ahead.

    Args:
        store: The store.
        shards: The numbers of the shards.
        columns: What to read, as for `ChainStore.table`.
        purpose: What the progress line says, such as "Searching".
        ahead: How many shards may wait in memory.
    """
    with ThreadPoolExecutor(_READING_THREADS) as threads:
        read = partial(store.table, columns=columns)
        reading = deque(threads.submit(read, shard) for shard in shards[:ahead])
        shown = progress(shards, purpose, unit=" shards", delay=2, leave=False)
        for place, shard in enumerate(shown):
            if place + ahead < len(shards):
                reading.append(threads.submit(read, shards[place + ahead]))
            yield shard, reading.popleft().result()


def gaps_of(store: ChainStore, needs: str = "") -> list[str]:
    """Return a sentence or two on each thing that the store lacks, with the remedy.

    Args:
        store: The store.
        needs: As for `open_store`.
    """
    gaps = []
    if not knows_characters(store):
        gaps.append(
            "This store does not record characters, quotes, sentences or which events are real, "
            "as none of format 1 does. The chains' protagonists stand in for the characters, and "
            f"sentences are cut at full stops. {_REMEDY}"
        )
    elif needs and not knows_books(store):
        gaps.append(f"This store does not record {needs}, as none of format 2 does. {_REMEDY}")
    if not store.manifest.get("settings", {}).get("keep_text", True):
        gaps.append(
            "This store holds no texts, so no sentence is shown. Extract without --no-text."
        )
    return gaps


def knows_characters(store: ChainStore) -> bool:
    """Return whether the store has the fields of format 2. The starter chains leave them out."""
    characters = store.table(0, ["characters.entity"])["characters"]
    return not characters.null_count


def knows_books(store: ChainStore) -> bool:
    """Return whether the store has the fields of format 3, such as genders and addressees."""
    return store.manifest["format_version"] >= 3 and knows_characters(store)


def require_characters(store: ChainStore, purpose: str) -> None:
    """Refuse a store without the fields of format 2.

    Args:
        store: The store.
        purpose: What needs them, such as "--real".
    """
    if not knows_characters(store):
        raise lacking(store, purpose)


def lacking(store: ChainStore, purpose: str) -> InputError:
    """Return the error for a `purpose`, such as "--real", that needs what the store lacks."""
    return InputError(
        f"{purpose} needs a new extraction: {store.path} does not record that. {_REMEDY}"
    )
