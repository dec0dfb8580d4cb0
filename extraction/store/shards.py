"""One shard: a Parquet file with some of a store's documents."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from extraction.errors import InputError
from extraction.files import atomic
from extraction.store.rows import SCHEMA, conform

SHARD_PATTERN = "chains-*.parquet"

# These rise in small steps along a document, so their differences take the least room.
_RISING_FIELDS = ("start", "end", "sentence", "events", "turn")
# These have few values, which a dictionary holds once.
_REPEATED_FIELDS = ("group", "verb", "preposition", "head", "gender")


def shard_path(folder: Path, number: int) -> Path:
    """Return the file of the shard with this number, counted from 0, in a store's folder."""
    return folder / f"chains-{number:05}.parquet"


def write_shard(path: Path, table: pa.Table, notes: Any, level: int = 3) -> None:
    """Write a shard, whole or not at all.

    Args:
        path: The file, from `shard_path`.
        table: The documents, from `to_table`.
        notes: Any JSON value. It travels with the shard, so that a resumed run knows what is in it.
        level: The Zstandard level, from 1 (fast) to 22 (small).
    """
    table = table.combine_chunks().replace_schema_metadata({"notes": json.dumps(notes)})
    with atomic(path) as scratch:
        pq.write_table(
            table,
            scratch,
            compression="zstd",
            compression_level=level,
            use_dictionary=_leaves_named(_REPEATED_FIELDS),
            column_encoding=dict.fromkeys(_leaves_named(_RISING_FIELDS), "DELTA_BINARY_PACKED"),
            write_statistics=False,
            write_page_checksum=True,
        )


def read_shard(path: Path, columns: Sequence[str] | None = None) -> pa.Table:
    """Read a shard of any format as a table of the newest.

    Args:
        path: The file.
        columns: What to read, by default everything. "events.verb" or "events.subjects.entity"
            reads only that field of the column.

    Raises:
        InputError: If the file is missing or damaged.
    """
    schema, leaves = _selection(tuple(SCHEMA.names if columns is None else columns))
    try:
        # In so small a file, threads and reading ahead cost more than they save.
        with pq.ParquetFile(path, page_checksum_verification=True, pre_buffer=False) as file:
            return conform(file.read(leaves, use_threads=False), schema)
    except (OSError, UnicodeError, pa.ArrowException) as error:
        raise InputError(
            f"{path} is missing or damaged. Restore it, or run the same extract command again."
        ) from error


def is_sound(path: Path) -> bool:
    """Return whether the shard in this file is there, and can be read whole."""
    try:
        read_shard(path)
    except InputError:
        return False
    return True


def shard_notes(path: Path) -> Any:
    """Return the notes that the shard in this file was written with."""
    return json.loads(pq.read_schema(path).metadata[b"notes"])


def _leaves(field: pa.Field, prefix: str = "") -> Iterator[str]:
    """Yield Parquet's names for the plain values in a field, such as "events.list.element.verb"."""
    if pa.types.is_list(field.type):
        yield from _leaves(field.type.value_field.with_name(f"{field.name}.list.element"), prefix)
    elif pa.types.is_struct(field.type):
        for child in field.type:
            yield from _leaves(child, f"{prefix}{field.name}.")
    else:
        yield prefix + field.name


def _leaves_named(names: Sequence[str]) -> list[str]:
    leaves = [leaf for column in SCHEMA for leaf in _leaves(column)]
    return [leaf for leaf in leaves if leaf.removesuffix(".list.element").split(".")[-1] in names]


@cache
def _selection(columns: tuple[str, ...]) -> tuple[pa.Schema, list[str]]:
    """Return the part of the schema that these columns name, and its leaves."""
    names = dict.fromkeys(column.partition(".")[0] for column in columns)
    schema = pa.schema(_narrowed(SCHEMA.field(name), columns) for name in names)
    return schema, [leaf for column in schema for leaf in _leaves(column)]


def _narrowed(field: pa.Field, paths: Sequence[str]) -> pa.Field:
    """Keep what the dotted paths name of a struct, or of a list of structs."""
    if field.name in paths:
        return field
    prefix = f"{field.name}."
    inner_paths = [path.removeprefix(prefix) for path in paths if path.startswith(prefix)]
    names = {path.partition(".")[0] for path in inner_paths}
    is_list = pa.types.is_list(field.type)
    children = field.type.value_type if is_list else field.type
    struct = pa.struct([_narrowed(child, inner_paths) for child in children if child.name in names])
    return field.with_type(pa.list_(struct) if is_list else struct)
