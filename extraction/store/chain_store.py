"""Read a finished chain store."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cached_property
from itertools import islice
from pathlib import Path

import pyarrow as pa

from extraction.documents.ids import normal_id
from extraction.errors import InputError
from extraction.events import Story
from extraction.files import read_versioned
from extraction.store.columns import Column, select
from extraction.store.metadata import Metadata, joined_table, read_metadata, update_metadata
from extraction.store.rows import FORMAT_VERSION, count, to_stories
from extraction.store.shards import read_shard, shard_path

log = logging.getLogger(__name__)

MANIFEST = "manifest.json"
UNFINISHED = ".unfinished.json"

_IDS_SUGGESTED = 5


class ChainStore:
    """A finished store. Iterating over it gives each document's `Story`, in the input's order.

    Args:
        path: The store's folder.
        where: A condition on the documents' columns, such as "year<1850" or "genre=tale|legend",
            or several that must all hold. The store then behaves as if it had no other documents.

    Attributes:
        path: The same folder.
        manifest: The settings, versions and counts of the extraction, and what it left out.
        lang: The code of the texts' language.
        where: The conditions.

    Raises:
        InputError: If the folder is no finished store, or one of a later release, or if no
            document meets the conditions.
    """

    def __init__(self, path: str | Path, where: str | Sequence[str] | None = None) -> None:
        self.path = Path(path)
        if not (self.path / MANIFEST).is_file():
            if (self.path / UNFINISHED).exists():
                raise InputError(f"{path} is unfinished. Run the same extract command again.")
            cause = "is not a chain store" if self.path.exists() else "does not exist"
            raise InputError(f"{path} {cause}. Make a store with `narrative-chains extract`.")
        self.manifest = read_versioned(self.path / MANIFEST, FORMAT_VERSION)
        self.lang: str = self.manifest["lang"]
        self.where = (where,) if isinstance(where, str) else tuple(where or ())
        # Each shard's number in the folder, and which of its rows count, or None if all do.
        self._shards: list[tuple[int, list[bool] | None]] = [
            (number, None) for number in range(self.manifest["shards"])
        ]
        if self.where:
            self._narrow()

    def __len__(self) -> int:
        return len(self.columns["doc_id"].values) if self.where else self.counts["documents"]

    def __iter__(self) -> Iterator[Story]:
        for table in self.tables():
            yield from to_stories(table)

    @property
    def shard_count(self) -> int:
        """The number of shards."""
        return len(self._shards)

    @cached_property
    def counts(self) -> dict[str, int]:
        """The number of documents, of documents with chains, of words, events and chains."""
        if not self.where:
            return dict(self.manifest["counts"])
        counts: Counter[str] = Counter()
        for table in self.tables(["words", "events.negated", "chains.protagonist"]):
            counts.update(count(table))
        return dict(counts)

    @cached_property
    def metadata(self) -> Metadata:
        """For each of the store's own columns, the values as written, by the documents' ids."""
        return read_metadata(self.path)

    @cached_property
    def columns(self) -> dict[str, Column]:
        """The documents' "doc_id", "group" and metadata, each with a value for every document."""
        table = pa.concat_tables(self._ids)
        ids, groups = table["doc_id"].to_pylist(), table["group"].to_pylist()
        columns = [Column("doc_id", "text", ids), Column("group", "text", groups)]
        for name, values in self.metadata.items():
            columns.append(Column.of(name, [values.get(doc_id) for doc_id in ids]))
        return {column.name: column for column in columns}

    def add_metadata(
        self,
        table: str | Path,
        *,
        id_column: str | None = None,
        text_column: str = "text",
        encoding: str | None = None,
    ) -> "ChainStore":
        """Join a table's columns to the documents by id, and keep them in the store's folder.

        Args:
            table: A CSV file, a spreadsheet or another table. A row's id is a document's id, the
                name of its file, or its group. Its values replace those that the store has.
            id_column: The column of the ids, if it is not "id" or "doc_id".
            text_column: A column that is left out, so that the corpus's own table will do.
            encoding: The file's encoding. None tells UTF-8, UTF-16 and Windows-1252 apart.

        Returns:
            The store, opened again with the new columns.
        """
        ids, groups = (self.columns[name].values for name in ("doc_id", "group"))
        group_of = dict(zip(map(str, ids), groups, strict=True))
        update_metadata(self.path, joined_table(table, group_of, id_column, text_column, encoding))
        return ChainStore(self.path, self.where)

    def table(self, shard: int, columns: Sequence[str] | None = None) -> pa.Table:
        """Read one shard.

        Args:
            shard: Its number, from 0.
            columns: What to read, by default everything. "events.verb" reads only that field.

        Returns:
            An Arrow table with one row for each document. What an earlier format lacks is null.
        """
        number, is_kept = self._shards[shard]
        table = read_shard(shard_path(self.path, number), columns)
        return table if is_kept is None else table.filter(is_kept)

    def tables(self, columns: Sequence[str] | None = None) -> Iterator[pa.Table]:
        """Yield all shards in turn, with these columns, as `table` reads them."""
        for shard in range(self.shard_count):
            yield self.table(shard, columns)

    def story(self, doc_id: str) -> Story:
        """Return the document with this id.

        Args:
            doc_id: The id. If no document has it as it is written, letter case and Unicode form
                do not count.

        Raises:
            InputError: If there is no such document.
        """
        places: dict[str, tuple[int, int]] = {}
        for shard, table in enumerate(self.tables(["doc_id"])):
            for row, stored_id in enumerate(table["doc_id"].to_pylist()):
                places.setdefault(stored_id, (shard, row))
            if doc_id in places:
                break
        stored_id = doc_id if doc_id in places else self._other_spelling(doc_id, list(places))
        shard, row = places[stored_id]
        return next(to_stories(self.table(shard).slice(row, 1)))

    @cached_property
    def _ids(self) -> list[pa.Table]:
        return list(self.tables(["doc_id", "group"]))

    def _narrow(self) -> None:
        is_selected = select(self.columns, self.where)
        self.columns = {name: each.narrowed(is_selected) for name, each in self.columns.items()}
        verdicts = iter(is_selected)
        by_shard = [list(islice(verdicts, len(table))) for table in self._ids]
        self._shards = [(number, rows) for number, rows in enumerate(by_shard) if any(rows)]
        log.info("%d of %d documents have %s.", len(self), len(is_selected), ", ".join(self.where))

    def _other_spelling(self, doc_id: str, stored_ids: list[str]) -> str:
        wanted = normal_id(doc_id)
        id_by_key = {normal_id(stored_id): stored_id for stored_id in reversed(stored_ids)}
        if wanted in id_by_key:
            return id_by_key[wanted]
        alike = [stored_id for stored_id in stored_ids if wanted in normal_id(stored_id)]
        alike = alike or [id_by_key[key] for key in get_close_matches(wanted, id_by_key)]
        hint = "Ids like it are" if alike else "Its first ids are"
        examples = ", ".join((alike or stored_ids)[:_IDS_SUGGESTED])
        among = f" with {', '.join(self.where)}" if self.where else ""
        raise InputError(f'{self.path} has no document "{doc_id}"{among}. {hint}: {examples}.')
