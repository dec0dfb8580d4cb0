"""Which side each person or document is on."""

import logging
from collections import Counter
from dataclasses import dataclass

import numpy as np

from extraction.documents.ids import normal_id
from extraction.errors import InputError
from extraction.store import ChainStore
from extraction.store.columns import Column, column_named
from narrative_chains.corpus.contrast.results import Kind
from narrative_chains.corpus.database import Array
from narrative_chains.corpus.stores import knows_books, lacking

log = logging.getLogger(__name__)

GENDERS = ["female", "male"]  # as in relations.sql
NO_SIDE = -1
_MOST_LABELS = 12
_MOST_RANGES = 6
_DOCUMENTS_FOR_EACH_RANGE = 10
_LETTERS_OF_A_DAY = len("1850-03-21")


@dataclass(frozen=True)
class Sides:
    """The groups of a contrast.

    Attributes:
        by: "gender", or the column's name.
        kind: What tells them apart.
        names: Each side's name.
        of_documents: Each document's position in `names`, or `NO_SIDE`. None if persons have sides.
        numbers: In a trend, each document's value.
    """

    by: str
    kind: Kind
    names: list[str]
    of_documents: Array | None = None
    numbers: Array | None = None


def sides_of(store: ChainStore, by: str) -> Sides:
    """Return the sides that `by` names: "gender", or one of the store's columns.

    Raises:
        InputError: If the store lacks that, or it has fewer than two values.
    """
    if normal_id(by) == "gender":
        if not knows_books(store):
            raise lacking(store, "--by gender")
        if "gender" in map(normal_id, store.metadata):
            log.warning("warning: this is the persons' gender. Your column is --by doc_gender.")
        return Sides("gender", "gender", GENDERS)
    column = column_named(by, store.columns)
    values = {normal_id(value) for value in set(filter(None, column.values))}
    if len(values) < 2:
        raise InputError(
            f"a contrast needs two sides, and {column.commonest()} Choose another --by."
        )
    if cause := column.why_text():
        log.warning("warning: %s So it gives labels, and no trend.", cause)
    return _labels(column) if column.kind == "text" or len(values) == 2 else _ranges(column)


def _labels(column: Column) -> Sides:
    """Letter case does not count, and the rarest labels share a side."""
    written = Counter(filter(None, column.values))
    spelling = {normal_id(value): value for value, _ in reversed(written.most_common())}
    label_of = {value: spelling[normal_id(value)] for value in written}
    sizes = Counter(label_of[value] for value in filter(None, column.values))
    kept = len(sizes) if len(sizes) <= _MOST_LABELS else _MOST_LABELS - 1
    names = sorted((label for label, _ in sizes.most_common(kept)), key=normal_id)
    position = {name: number for number, name in enumerate(names)}
    sides = [position.get(label_of[value], kept) if value else NO_SIDE for value in column.values]
    if kept < len(sizes):
        names.append(f"{len(sizes) - kept:,} others")
    return Sides(column.name, "labels", names, np.array(sides))


def _ranges(column: Column) -> Sides:
    """Cut the values into ranges with about equally many documents."""
    numbers = np.array(column.numbers(), dtype=float)
    known = numbers[~np.isnan(numbers)]
    starts = np.unique(known)
    if len(starts) > _MOST_RANGES:
        count = int(np.clip(len(known) // _DOCUMENTS_FOR_EACH_RANGE, 2, _MOST_RANGES))
        cuts = np.unique(np.quantile(known, np.arange(count) / count, method="higher"))
        starts = cuts if len(cuts) > 1 else starts[:2]
    sides = np.where(np.isnan(numbers), NO_SIDE, starts.searchsorted(numbers, "right") - 1)
    names = []
    for side in range(len(starts)):
        members = np.flatnonzero(sides == side)
        ends = members[numbers[members].argmin()], members[numbers[members].argmax()]
        written = [str(column.values[end]) for end in ends]
        if column.kind == "date":
            written = [date[:_LETTERS_OF_A_DAY] for date in written]
        names.append(" to ".join(dict.fromkeys(written)))
    return Sides(column.name, "trend", names, sides, numbers)
