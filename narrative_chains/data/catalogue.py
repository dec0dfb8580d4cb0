"""What is known of each document besides its chains: its names, its split and its text's hashes."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from narrative_chains.data.splits import SPLITS

COLUMNS = ["doc_id", "group", "text_hash", "sections", "text"]
# In characters. Two books may well share a shorter section, such as a publisher's note.
_SHORTEST_SECTION = 2000


def make_catalogue(tables: Iterable[pa.Table], splits: NDArray[np.int8]) -> pa.Table:
    """List the documents.

    Args:
        tables: A store's shards, with at least the `COLUMNS`.
        splits: Each document's split.

    Returns:
        One row for each: `doc_id`, `group` (its own id if it has none), `split` and `hashes`. The
        first hash is the whole text's. Its sections' follow, so that a chapter is recognised
        inside its book.
    """
    parts = [
        pa.table(
            {
                "doc_id": table["doc_id"],
                "group": pc.coalesce(table["group"], table["doc_id"]),
                "hashes": pa.array(_hashes(table), pa.list_(pa.string())),
            }
        )
        for table in tables
    ]
    return pa.concat_tables(parts).append_column("split", pa.array(splits)).combine_chunks()


def write_catalogue(path: Path, catalogue: pa.Table) -> None:
    """Write it so that it can be mapped."""
    with pa.ipc.new_file(str(path), catalogue.schema) as file:
        file.write_table(catalogue)


def read_catalogue(path: Path) -> pa.Table:
    """Map what `write_catalogue` wrote."""
    return pa.ipc.open_file(pa.memory_map(str(path))).read_all()


def training_hashes(catalogue: pa.Table) -> pa.Array:
    """Return the hashes of the training split's texts."""
    hashes = catalogue["hashes"].filter(pc.equal(catalogue["split"], SPLITS["train"]))
    return pc.unique(pc.list_flatten(hashes))


def has_any(catalogue: pa.Table, hashes: pa.Array) -> NDArray[np.bool_]:
    """Return for each document whether its text, or a section of it, has one of these hashes."""
    column = catalogue["hashes"].combine_chunks()
    documents = column.value_parent_indices().filter(pc.is_in(column.flatten(), hashes))
    return np.bincount(documents.to_numpy(), minlength=len(catalogue)) > 0


def _hashes(table: pa.Table) -> list[list[str]]:
    hashes = [[whole] for whole in table["text_hash"].to_pylist()]
    has_sections = pc.greater(pc.list_value_length(table["sections"]), 1)
    for row in pc.indices_nonzero(pc.and_(has_sections, table["text"].is_valid())).to_pylist():
        hashes[row] += _section_hashes(table["text"][row].as_py(), table["sections"][row].as_py())
    return hashes


def _section_hashes(text: str, sections: list[dict[str, Any]]) -> list[str]:
    from extraction.stories import text_hash

    texts = (text[section["start"] : section["end"]] for section in sections)
    return [text_hash(section) for section in texts if len(section) >= _SHORTEST_SECTION]
