"""Encode a source once into the cache. Every later run, rank and sweep job maps the same files."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import torch

from extraction import store
from extraction.errors import InputError
from extraction.events import Story
from narrative_chains.data import catalogue
from narrative_chains.data.encoding import COLUMNS, Array, count_words, encode
from narrative_chains.data.source import ChainSource, cached_folder
from narrative_chains.data.splits import SPLITS, assign_splits, number_groups
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import ChainData
from narrative_chains.ranges import Amount, Count, Share

log = logging.getLogger(__name__)

_LAYOUT = 3  # raise it when the arrays change, so that stale ones in the cache are passed over


@dataclass(frozen=True)
class Preparation:
    """The settings that decide the splits and the vocabulary.

    Attributes:
        dev_share: The share of the documents for the dev split, unless the source is split already.
        test_share: Likewise for the test split.
        stop_verbs: How many of the commonest verbs are never asked for.
        min_count: Verbs that are rarer in the training split are left out.
        max_count: Verbs that are commoner there become stop verbs too.
        fixed_split_from: With at least so many groups, a document's split does not depend on the
            others. With None it always does.
    """

    dev_share: Share = 0.1
    test_share: Share = 0.1
    stop_verbs: Amount = 10
    min_count: Amount = 5
    max_count: Amount | None = None
    fixed_split_from: Count | None = 100

    def __post_init__(self) -> None:
        if min(self.dev_share, self.test_share) <= 0 or self.dev_share + self.test_share >= 1:
            raise InputError("data.dev_share and data.test_share must be above 0 and leave a rest.")


def prepare(
    source: ChainSource,
    settings: Preparation,
    vocabulary: Vocabulary | None = None,
    split: bool = True,
) -> tuple[ChainData, Vocabulary]:
    """Split and encode chains, or take the result from the cache.

    Args:
        source: The chains.
        settings: How to split them and choose the vocabulary.
        vocabulary: That of an existing model, to use instead.
        split: Without it, all chains are test data.

    Returns:
        The chains, mapped from disk, and the vocabulary of their ids.
    """
    words = asdict(vocabulary) if vocabulary else None
    request = [_LAYOUT, source.content, asdict(settings), words, split]
    folder = cached_folder(
        "prepared", request, lambda scratch: _write(scratch, source, settings, vocabulary, split)
    )
    stored_vocabulary = Vocabulary.load(folder / "vocabulary.json")
    # Copy-on-write, since torch wants writable arrays. Nothing writes, so the pages stay shared.
    arrays = {path.stem: np.load(path, mmap_mode="c") for path in folder.glob("*.npy")}
    documents = catalogue.read_catalogue(folder / "catalogue.arrow")
    return _as_tensors(arrays, documents, stored_vocabulary), stored_vocabulary


def encode_stories(
    stories: Sequence[Story], vocabulary: Vocabulary, knows_documents: bool = True
) -> ChainData:
    """Encode stories in memory for an existing model. The arguments are those of `encode`."""
    splits = np.full(len(stories), SPLITS["test"], dtype=np.int8)
    table = store.to_table(stories)
    arrays = encode([table], splits, vocabulary, knows_documents)
    return _as_tensors(arrays, catalogue.make_catalogue([table], splits), vocabulary)


def _as_tensors(arrays: dict[str, Array], documents: pa.Table, vocabulary: Vocabulary) -> ChainData:
    """Wrap what `encode` returned for this vocabulary, without copying it."""
    tensors = {name: torch.from_numpy(array) for name, array in arrays.items()}
    return ChainData(**tensors, catalogue=documents, blank=vocabulary.blank)


def _write(
    folder: Path,
    source: ChainSource,
    settings: Preparation,
    vocabulary: Vocabulary | None,
    split: bool,
) -> None:
    log.info("Preparing %s (once)", source.path)
    groups, _ = number_groups(source.tables(["doc_id", "group"]))
    splits = source.given_splits() if split else np.full(len(groups), SPLITS["test"], np.int8)
    if splits is None:
        documents = source.tables(["doc_id", "group", "text_hash", "chains"])
        shares = settings.dev_share, settings.test_share
        splits = assign_splits(
            documents, *shares, settings.fixed_split_from, source.listed_splits()
        )
    if vocabulary is None:
        counts = count_words(source.tables(COLUMNS), splits)
        vocabulary = Vocabulary.from_counts(
            *counts, settings.stop_verbs, settings.min_count, settings.max_count
        )
    vocabulary.save(folder / "vocabulary.json")
    listing = catalogue.make_catalogue(source.tables(catalogue.COLUMNS), splits)
    catalogue.write_catalogue(folder / "catalogue.arrow", listing)
    arrays = encode(source.tables(COLUMNS), splits, vocabulary, source.knows_documents, groups)
    for name, array in arrays.items():
        np.save(folder / f"{name}.npy", array)
