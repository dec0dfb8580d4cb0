"""A store's own columns, such as genre and year.

They lie in a file beside the shards, so a store of any format gains more with no new extraction.
"""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from extraction.documents.ids import normal_id
from extraction.documents.records import Document, Record
from extraction.documents.rows import Row, column_key, find_column
from extraction.errors import InputError
from extraction.files import read_versioned, write_json

log = logging.getLogger(__name__)

METADATA = "metadata.json"
_FORMAT_VERSION = 1
_ID_COLUMNS = ("id", "doc_id")
_BUILT_IN_COLUMNS = ("doc_id", "group")

Metadata = dict[str, dict[str, str]]
"""For each column, the documents' values by their ids."""

Groups = Mapping[str, str | None]
"""Each document's group, by its id."""


def read_metadata(folder: Path) -> Metadata:
    """Return the columns of the store in this folder. Without the file, it has none."""
    if not (folder / METADATA).exists():
        return {}
    return dict(read_versioned(folder / METADATA, _FORMAT_VERSION)["columns"])


def update_metadata(folder: Path, new: Metadata, defaults: Metadata | None = None) -> None:
    """Add columns to the store in this folder.

    Args:
        folder: The store's folder.
        new: Values that replace those which the store has.
        defaults: Values that count only where it has none.
    """
    stored = read_metadata(folder)
    if (columns := merged(defaults or {}, stored, new)) != stored:
        write_json(folder / METADATA, {"format_version": _FORMAT_VERSION, "columns": columns})


def merged(*layers: Metadata) -> Metadata:
    """Return the columns of all layers, with the later one's value where two have one."""
    columns: Metadata = {}
    for layer in layers:
        for name, values in layer.items():
            if find_column(name, _BUILT_IN_COLUMNS) is None:
                columns.setdefault(find_column(name, list(columns)) or name, {}).update(values)
    return columns


class Collector:
    """Notes what the documents bring, as a corpus is read.

    Attributes:
        groups: The group of each document so far.
        metadata: Their values.
    """

    def __init__(self) -> None:
        self.groups: dict[str, str | None] = {}
        self.metadata: Metadata = defaultdict(dict)

    def watch(self, records: Iterable[Record]) -> Iterator[Record]:
        """Yield the records as they are."""
        for record in records:
            if isinstance(record, Document):
                self.groups[record.id] = record.group
                for name, value in record.metadata.items():
                    self.metadata[name][record.id] = value
            yield record


def joined_table(
    path: str | Path,
    groups: Groups,
    id_column: str | None = None,
    text_column: str = "text",
    encoding: str | None = None,
) -> Metadata:
    """Read a table about documents, and warn of rows and documents that find no partner.

    Args:
        path: The table. A row's id is a document's id, the name of its file, or its group.
        groups: The documents.
        id_column: The column of the ids, if it is not "id" or "doc_id".
        text_column: A column that is left out, so that the corpus's own table will do.
        encoding: The file's encoding. None tells UTF-8, UTF-16 and Windows-1252 apart.

    Raises:
        InputError: If the table has no such ids, or two different rows for one.
    """
    from extraction.documents.tables import NoSuchColumn, read_table  # slow to import

    id_columns = [id_column, *_ID_COLUMNS] if id_column else list(_ID_COLUMNS)
    try:
        rows = read_table(path, id_columns, encoding)
    except NoSuchColumn as error:
        raise InputError(f"{error} Name the column of the ids with --id-column.") from error
    row_of = rows_of_documents(rows_by_id(rows, id_columns), groups)
    if not row_of:
        raise InputError(
            f'no id in {path} is that of a document or a group, such as "{next(iter(groups))}".'
        )
    _warn_of_unjoined(path, rows, row_of, groups, id_columns)
    headings = list(dict.fromkeys(name for row in rows for name in row.cells if column_key(name)))
    ids = next(filter(None, (find_column(name, headings) for name in id_columns)))
    names = [name for name in headings if name not in (ids, find_column(text_column, headings))]
    if not names:
        raise InputError(f"{path} has no column beside the ids. Add one, such as year.")
    if group := find_column("group", names):
        log.warning('warning: left out "%s" of %s: groups are set at extraction.', group, path)
    return {
        name.strip(): {doc_id: _cell(row, name) for doc_id, row in row_of.items()} for name in names
    }


def _cell(row: Row, column: str) -> str:
    value = row.cells.get(column)
    return "" if value is None else str(value).strip()


def rows_by_id(rows: Sequence[Row], id_columns: Sequence[str]) -> dict[str, Row]:
    """Return the rows that have an id, or raise an InputError if two differ under one."""
    row_of: dict[str, Row] = {}
    for row in rows:
        row_id = row.text(*id_columns).strip()
        if row_id and (earlier := row_of.setdefault(row_id, row)).cells != row.cells:
            raise InputError(f'{row.place}: line {earlier.line} has "{row_id}" too. Keep one.')
    return row_of


def rows_of_documents(rows: Mapping[str, Row], groups: Groups) -> dict[str, Row]:
    """Return each document's row, if one has its id, the name of its file, or its group."""
    loosely = {
        normal_id(row_id).rpartition(".")[0]: rows[row_id] for row_id in filter(_is_file, rows)
    }
    loosely |= {normal_id(row_id): row for row_id, row in rows.items()}

    def row_for(name: str | None) -> Row | None:
        return rows.get(name) or loosely.get(normal_id(name)) if name else None

    found = {doc_id: row_for(doc_id) or row_for(group) for doc_id, group in groups.items()}
    return {doc_id: row for doc_id, row in found.items() if row}


def _is_file(row_id: str) -> bool:
    """ "emma.txt" is the document "emma", but "1.2" is not the document "1"."""
    from extraction.documents.reader import READERS

    return Path(row_id).suffix.lower() in READERS


def _warn_of_unjoined(
    path: str | Path,
    rows: Sequence[Row],
    row_of: Mapping[str, Row],
    groups: Groups,
    id_columns: Sequence[str],
) -> None:
    if lacking := [doc_id for doc_id in groups if doc_id not in row_of]:
        log.warning(
            'warning: %s has no row for %d of the %d documents, such as "%s".',
            *(path, len(lacking), len(groups), lacking[0]),
        )
    used = {row.text(*id_columns) for row in row_of.values()}
    if unused := [row for row in rows if row.text(*id_columns) not in used]:
        log.warning(
            'warning: %d of the rows belong to no document, such as "%s" (%s).',
            *(len(unused), unused[0].text(*id_columns), unused[0].place),
        )
