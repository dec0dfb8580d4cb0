"""Split by document, or by group where there is one, so that no story is on both sides."""

import hashlib
import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from extraction.errors import InputError

SPLITS = {"train": 0, "dev": 1, "test": 2}
UNUSED = 3
SPLITS_FILE = "splits.json"  # in a store that has a split of its own
# Groups with a chain this long are divided separately, so a small corpus has some in each split.
_LONG_CHAIN = 15


def number_groups(tables: Iterable[pa.Table]) -> tuple[NDArray[np.int32], list[str]]:
    """Number the groups. A document without a group is one of its own.

    Args:
        tables: A store's shards, with the columns `doc_id` and `group`.

    Returns:
        Each document's group, and the name of each group.
    """
    names = [pc.coalesce(table["group"], table["doc_id"]).combine_chunks() for table in tables]
    encoded = pa.concat_arrays(names).dictionary_encode()
    return encoded.indices.to_numpy(), encoded.dictionary.to_pylist()


def assign_splits(
    tables: Iterable[pa.Table],
    dev: float,
    test: float,
    fixed_from: int | None = None,
    listed: Mapping[str, Sequence[str]] | None = None,
) -> NDArray[np.int8]:
    """Divide the documents by hashes, so that neither order nor seed matters.

    Args:
        tables: A store's shards, with the columns `doc_id`, `group`, `text_hash` and `chains`.
        dev: The share of the groups for the dev split.
        test: The share for the test split.
        fixed_from: With at least so many groups, each one's split follows from its own hash alone.
            Fewer are ranked by their hashes, so that each split is sure to get its share.
        listed: The names of the groups for "dev" and for "test", if they are not left to chance.

    Returns:
        Each document's value of `SPLITS`. A text that occurs twice is `UNUSED` outside training.
    """
    ids, has_long_chain = [], []
    for table in tables:
        ids.append(table.select(["doc_id", "group", "text_hash"]))
        has_long_chain.append(_has_long_chain(table))
    documents = pa.concat_tables(ids).combine_chunks()
    is_long = np.concatenate(has_long_chain)
    group_of, names = number_groups([documents])
    if len(names) < len(SPLITS):
        raise InputError(
            f"the chains come from {len(names)} document(s) or group(s), and train, dev and test "
            "need one each. Add texts, or split a long one into chapters."
        )
    splits = None
    if listed is not None:
        splits = _as_listed(names, listed)[group_of]
    elif fixed_from is not None and len(names) >= fixed_from:
        splits = _by_own_hash(documents, is_long, dev, test)
    if splits is None:
        splits = _by_rank(names, np.bincount(group_of, weights=is_long) > 0, dev, test)[group_of]

    text_of = documents["text_hash"].combine_chunks().dictionary_encode().indices.to_numpy()
    has_copy = np.bincount(text_of)[text_of] > 1
    splits[has_copy & (splits != SPLITS["train"])] = UNUSED
    return splits


def _as_listed(names: list[str], listed: Mapping[str, Sequence[str]]) -> NDArray[np.int8]:
    split_of = {name: SPLITS[split] for split, members in listed.items() for name in members}
    if unknown := split_of.keys() - set(names):
        raise InputError(
            f'{SPLITS_FILE} lists "{min(unknown)}", which is neither a group of the store nor a '
            "document without a group. Correct it."
        )
    return np.array([split_of.get(name, SPLITS["train"]) for name in names], dtype=np.int8)


def _by_own_hash(
    documents: pa.Table, is_long: NDArray[np.bool_], dev: float, test: float
) -> NDArray[np.int8] | None:
    """Each document's split, or None if chance leaves a split without long chains."""
    # An id such as "news.csv:17" changes when another row is added. The text does not.
    keys = pc.coalesce(documents["group"], documents["text_hash"]).to_pylist()
    lots = _hashes(keys) / 2.0**64
    splits = np.select(
        [lots < test, lots < test + dev], [SPLITS["test"], SPLITS["dev"]], SPLITS["train"]
    )
    counted = splits[is_long] if is_long.sum() >= len(SPLITS) else splits
    return splits.astype(np.int8) if len(np.unique(counted)) == len(SPLITS) else None


def _by_rank(
    names: list[str], is_long: NDArray[np.bool_], dev: float, test: float
) -> NDArray[np.int8]:
    """Each group's split."""
    groups = np.argsort(_hashes(names))
    is_long = is_long[groups]
    strata = [groups[is_long], groups[~is_long]] if is_long.sum() >= len(SPLITS) else [groups]
    splits = np.full(len(names), SPLITS["train"], dtype=np.int8)
    for stratum in strata:
        test_end = math.ceil(test * len(stratum))
        dev_end = test_end + math.ceil(dev * len(stratum))
        if dev_end < len(stratum):
            splits[stratum[:test_end]] = SPLITS["test"]
            splits[stratum[test_end:dev_end]] = SPLITS["dev"]
    return splits


def _has_long_chain(table: pa.Table) -> NDArray[np.bool_]:
    chains = table["chains"].combine_chunks()
    lengths = chains.flatten().field("events").value_lengths().to_numpy()
    documents = chains.value_parent_indices().to_numpy()[lengths >= _LONG_CHAIN]
    return np.bincount(documents, minlength=len(table)) > 0


def _hashes(names: list[str]) -> NDArray[np.uint64]:
    digests = b"".join(hashlib.blake2b(name.encode(), digest_size=8).digest() for name in names)
    return np.frombuffer(digests, dtype=">u8")
