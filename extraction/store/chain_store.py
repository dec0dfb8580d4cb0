"""Read a finished chain store."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

import pyarrow as pa

from extraction.documents.ids import normal_id
from extraction.errors import InputError
from extraction.events import Story
from extraction.files import read_versioned
from extraction.store.rows import FORMAT_VERSION, to_stories
from extraction.store.shards import read_shard, shard_path

MANIFEST = "manifest.json"
UNFINISHED = ".unfinished.json"

_IDS_SUGGESTED = 5


class ChainStore:
    """A finished store. Iterating over it gives each document's `Story`, in the input's order.

    Args:
        path: The store's folder.

    Attributes:
        path: The same folder.
        manifest: The settings, versions and counts of the extraction, and what it left out.
        lang: The code of the texts' language.

    Raises:
        InputError: If the folder is no finished store, or one of a later release.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        if not (self.path / MANIFEST).is_file():
            if (self.path / UNFINISHED).exists():
                raise InputError(f"{path} is unfinished. Run the same extract command again.")
            cause = "is not a chain store" if self.path.exists() else "does not exist"
            raise InputError(f"{path} {cause}. Make a store with `narrative-chains extract`.")
        self.manifest = read_versioned(self.path / MANIFEST, FORMAT_VERSION)
        self.lang: str = self.manifest["lang"]

    def __len__(self) -> int:
        return int(self.manifest["counts"]["documents"])

    def __iter__(self) -> Iterator[Story]:
        for table in self.tables():
            yield from to_stories(table)

    @property
    def shard_count(self) -> int:
        """The number of shards."""
        return int(self.manifest["shards"])

    def table(self, shard: int, columns: Sequence[str] | None = None) -> pa.Table:
        """Read one shard.

        Args:
            shard: Its number, from 0.
            columns: What to read, by default everything. "events.verb" reads only that field.

        Returns:
            An Arrow table with one row for each document. What an earlier format lacks is null.
        """
        return read_shard(shard_path(self.path, shard), columns)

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

    def _other_spelling(self, doc_id: str, stored_ids: list[str]) -> str:
        wanted = normal_id(doc_id)
        id_by_key = {normal_id(stored_id): stored_id for stored_id in reversed(stored_ids)}
        if wanted in id_by_key:
            return id_by_key[wanted]
        alike = [stored_id for stored_id in stored_ids if wanted in normal_id(stored_id)]
        alike = alike or [id_by_key[key] for key in get_close_matches(wanted, id_by_key)]
        hint = "Ids like it are" if alike else "Its first ids are"
        examples = ", ".join((alike or stored_ids)[:_IDS_SUGGESTED])
        raise InputError(f'{self.path} has no document "{doc_id}". {hint}: {examples}.')
