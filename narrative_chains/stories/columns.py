"""What is known of each story beside its text, by which the map can colour it."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from extraction.documents.records import Document, ReadOptions
from extraction.documents.rows import Row, find_column, no_such_column
from extraction.documents.tables import read_table
from extraction.errors import InputError
from extraction.store.metadata import rows_by_id, rows_of_documents
from narrative_chains.stories.language_choice import MULTI, language_of

_LONGEST_VALUE = 80  # characters; a longer cell is a text of its own, and no label
_DERIVED_COLUMNS = ("folder", "language")  # they tell nothing that the ids and texts do not

Labels = dict[str, str]


def labels_of(document: Document, options: ReadOptions, lang: str) -> Labels:
    """Return the other short cells of a story's row or else its folder, and its language."""
    labels = _short_cells(document.cells or {}, options.text_column, options.id_column or "id")
    if document.cells is None and "/" in document.id:
        labels["folder"] = str(PurePosixPath(document.id).parent)
    if lang == MULTI:
        labels.setdefault("language", language_of(document.text, lang).name)
    return labels


def as_columns(rows: Sequence[Labels]) -> dict[str, list[str]]:
    """Turn each story's labels into a list for each column. A missing label is empty."""
    names = dict.fromkeys(name for labels in rows for name in labels)
    return {name: [labels.get(name, "") for labels in rows] for name in names}


def asked_for(columns: Mapping[str, list[str]], names: Sequence[str]) -> dict[str, list[str]]:
    """Keep the named columns, and then the derived ones. Any other may hold a name or a diagnosis.

    Raises:
        InputError: If a name is that of no column.
    """
    kept = []
    for name in names:
        if (column := find_column(name, list(columns))) is None:
            cause = no_such_column(name, columns) if columns else "the stories have no columns."
            raise InputError(
                f"--colour-by: {cause} Give the table that has it with --in or --metadata."
            )
        kept.append(column)
    return {name: columns[name] for name in (*kept, *_DERIVED_COLUMNS) if name in columns}


def read_metadata(path: Path, encoding: str | None = None) -> dict[str, Row]:
    """Read a table with the column "id", and return its rows by that."""
    return rows_by_id(read_table(path, "id", encoding), ["id"])


def joined(metadata: Mapping[str, Row], ids: Sequence[str]) -> dict[str, list[str]]:
    """Return the metadata's columns for these stories. Its ids may be file names, with endings."""
    if not (rows := rows_of_documents(metadata, dict.fromkeys(ids))):
        raise InputError(f'no id in the table of --metadata is a story\'s, such as "{ids[0]}".')
    return as_columns(
        [_short_cells(rows[name].cells, "id") if name in rows else {} for name in ids]
    )


def _short_cells(cells: Mapping[str, Any], *without: str) -> Labels:
    skipped = {find_column(name, list(cells)) for name in without}
    return {
        name: str(value).strip()
        for name, value in cells.items()
        if name not in skipped
        and isinstance(value, str | int | float)
        and len(str(value)) <= _LONGEST_VALUE
    }
