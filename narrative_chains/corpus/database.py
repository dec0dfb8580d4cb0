"""SQL over a store's shards, with DuckDB, a block of them at a time so that memory stays bounded.

Arrow reads the shards, since it can take single fields out of a list, checks each page's checksum,
and gives every format the same fields. `relations.sql` says how a query sees a block.
"""

import math
import os
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from tempfile import TemporaryDirectory
from typing import Any, Self

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from extraction.store import ChainStore
from narrative_chains.corpus.reading import Place
from narrative_chains.corpus.stores import knows_characters, read_shards

Array = NDArray[Any]

# The fields that a question can ask for.
VERBS = ["events.verb"]
EVENTS = [
    *VERBS,
    "events.negated",
    "events.real",
    "events.preposition",
    "events.subjects.entity",
    "events.objects.entity",
    "events.iobject.entity",
]
HEADS = ["events.subjects.head", "events.objects.head", "events.iobject.head"]
PERSONS = ["characters.entity", "characters.name", "characters.is_person"]
CHARACTERS = [*PERSONS, "characters.other_names"]
# The columns that a query sees as relations, and what each calls an item's place in its document.
_POSITIONS = {"events": "event", "quotes": "quote", "chains": "chain", "characters": "rank"}

IN_A_DOCUMENT = 2**32
"""What `in_store` in SQL multiplies a document's number by."""

# Enough that a query's work outweighs its planning, in about 150 MB.
_EVENTS_IN_A_BLOCK = 500_000
# What does not fit goes to a temporary folder.
_MEMORY_LIMIT = "1GB"
_MOST_THREADS = 4  # each needs its own part of that memory


class Database:
    """The queries of one question, in a `with` block. Keyword arguments fill their `$names`.

    While `blocks` runs, a query sees the current `block`, and those of its `events`, `quotes`,
    `chains` and `characters` that were read. `EVENTS` adds `participants`, and `CHARACTERS` adds
    `names`. Tables that a query makes stay.

    Args:
        store: The store.
    """

    def __init__(self, store: ChainStore) -> None:
        self.store = store
        self._first_documents: list[int] = []  # of each shard
        self._gathered: set[str] = set()

    def __enter__(self) -> Self:
        self._scratch = TemporaryDirectory()
        settings: dict[str, Any] = {
            "memory_limit": _MEMORY_LIMIT,
            "threads": min(os.cpu_count() or 1, _MOST_THREADS),
            "temp_directory": self._scratch.name,
            "autoinstall_known_extensions": False,
        }
        self._connection = duckdb.connect(config=settings)
        self.run("SET enable_progress_bar = false; SET python_enable_replacements = false")
        self.run(files(__package__).joinpath("relations.sql").read_text(encoding="utf-8"))
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._connection.close()
        self._scratch.cleanup()
        if error and isinstance(error.__cause__, KeyboardInterrupt):  # DuckDB wraps Ctrl-C
            raise KeyboardInterrupt from None

    def blocks(self, fields: Sequence[str], purpose: str) -> Iterator[pa.Table]:
        """Make each block in turn the one that queries see, and yield its documents.

        Args:
            fields: What to read, such as `EVENTS + CHARACTERS`, or as for `ChainStore.table`.
            purpose: What the progress line says, such as "Searching".
        """
        views = {}
        if set(EVENTS) <= set(fields):
            views["participants"] = "FROM participants_of(events)"
        has_names = set(CHARACTERS) <= set(fields)
        if PERSONS[0] in fields and not knows_characters(self.store):
            fields = [field for field in fields if not field.startswith("characters.")]
            fields += ["chains.protagonist", "chains.name"]
            views["characters"] = "FROM protagonists_of(chains)"
        if has_names:
            views["names"] = (
                "SELECT doc, entity, name FROM characters "
                "UNION ALL SELECT doc, entity, unnest(other_names) FROM characters"
            )
        for number, block in enumerate(self._read(fields, purpose)):
            self._connection.register("block", block)
            for column in set(_POSITIONS).intersection(block.column_names):
                self._connection.register(column, _flattened(block, column))
            if not number:
                for name, query in views.items():
                    self.run(f"CREATE OR REPLACE TEMP VIEW {name} AS {query}")
            yield block

    def run(self, sql: str, **values: Any) -> None:
        """Run statements that give no result."""
        self._connection.execute(sql, values)

    def rows(self, sql: str, **values: Any) -> list[Any]:
        """Return a query's rows, as tuples."""
        return self._connection.execute(sql, values).fetchall()

    def arrow(self, sql: str, **values: Any) -> pa.Table:
        """Return a query's result as a table."""
        return self._connection.sql(sql, params=values).to_arrow_table()

    def arrays(self, sql: str, **values: Any) -> list[Array]:
        """Return a query's columns, which must hold no null."""
        return [column.to_numpy() for column in self.arrow(sql, **values).columns]

    def keep(self, table: str, sql: str, **values: Any) -> None:
        """Make a query's result the table of this name."""
        self.run(f"CREATE OR REPLACE TEMP TABLE {table} AS {sql}", **values)

    def gather(self, table: str, sql: str, **values: Any) -> None:
        """Add a query's rows to a table, which its first call makes."""
        if table in self._gathered:
            self.run(f"INSERT INTO {table} {sql}", **values)
        else:
            self.keep(table, sql, **values)
            self._gathered.add(table)

    def put(self, table: str, **columns: Any) -> None:
        """Let queries see some arrays as the table of this name."""
        self._connection.register(table, pa.table(columns))

    def put_weights(self, table: str, weights: Mapping[str, float]) -> None:
        """Let queries see some words as a table with the columns `word` and `weight`."""
        words, values = pa.array(weights, pa.string()), pa.array(weights.values(), pa.float64())
        self.put(table, word=words, weight=values)

    def place(self, key: int) -> Place:
        """Return where the event or quote is stored for which `in_store` gave this number."""
        document, position = divmod(int(key), IN_A_DOCUMENT)
        shard = bisect_right(self._first_documents, document) - 1
        return Place(shard, document - self._first_documents[shard], position)

    def _read(self, fields: Sequence[str], purpose: str) -> Iterator[pa.Table]:
        store, manifest = self.store, self.store.manifest
        events_in_a_shard = max(manifest["counts"]["events"] / manifest["shards"], 1)
        size = math.ceil(_EVENTS_IN_A_BLOCK / events_in_a_shard)
        self._first_documents, documents, tables = [], 0, []
        # The threads read the next block while the caller works on this one.
        for shard, table in read_shards(store, range(store.shard_count), fields, purpose, size):
            self._first_documents.append(documents)
            numbers = np.arange(documents, documents + len(table), dtype=np.int32)
            tables.append(table.append_column("doc", pa.array(numbers)))
            documents += len(table)
            if len(tables) == size or shard == store.shard_count - 1:
                yield pa.concat_tables(tables)
                tables = []


def _flattened(block: pa.Table, column: str) -> pa.Table:
    """Return a row for each item of a column's lists. DuckDB's `unnest` would copy them all."""
    lengths = pc.list_value_length(block[column]).fill_null(0).to_numpy()
    positions = np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    return (
        pa.Table.from_struct_array(pc.list_flatten(block[column]))
        .append_column("doc", pa.array(np.repeat(block["doc"].to_numpy(), lengths)))
        .append_column(_POSITIONS[column], pa.array(positions.astype(np.int32)))
    )
