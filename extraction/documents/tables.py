"""Read a table, whether it is CSV, a spreadsheet, Parquet, JSON or JSON Lines."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from extraction.documents.delimited import delimited_lines, usual_width
from extraction.documents.json_files import JSON_LINES_TYPES, SeveralValues, json_lines, json_value
from extraction.documents.kinds import describe_ending
from extraction.documents.records import BadRecord, LeftOut
from extraction.documents.rows import (
    TITLE_ROWS,
    Line,
    Row,
    Sheet,
    column_key,
    is_total,
    names_a_column,
    no_such_column,
)
from extraction.documents.spreadsheets import SPREADSHEET_TYPES, visible_sheets
from extraction.documents.text import (
    File,
    existing_file,
    file_type,
    named_causes,
    naming,
    open_bytes,
)
from extraction.errors import InputError

log = logging.getLogger(__name__)

GRID_TYPES = (".csv", ".tsv", *SPREADSHEET_TYPES)
TABLE_TYPES = (*GRID_TYPES, ".parquet", ".json", *JSON_LINES_TYPES)


class NoSuchColumn(InputError):
    """No row near the top of a table names the column that was asked for."""


def read_table(
    path: str | Path, columns: str | Sequence[str], encoding: str | None = None
) -> list[Row]:
    """Read the rows below a table's header.

    Titles above the header, blank rows and repeated headers are passed over. A row of totals and
    any further sheet of a workbook are left out with a warning.

    Args:
        path: A file with one of the endings in `TABLE_TYPES`. It may be compressed.
        columns: A column that the header has, or several of which it has at least one.
        encoding: The file's encoding. None tells UTF-8, UTF-16 and Windows-1252 apart.

    Returns:
        The rows, in order.

    Raises:
        NoSuchColumn: If a CSV file, spreadsheet or Parquet file has no such header.
        InputError: With the file, the line and the cause, at the first bad row.
    """
    file = _table_file(path, TABLE_TYPES)
    with naming(file), named_causes(encoding):
        records = list(
            table_rows(file, [columns] if isinstance(columns, str) else columns, encoding)
        )
    rows = []
    for record in records:
        if isinstance(record, LeftOut):
            log.warning("warning: left out %s", record)
        elif isinstance(record, BadRecord):
            raise InputError(str(record))
        else:
            rows.append(record)
    for sheet in dict.fromkeys(row.sheet for row in rows if row.sheet):
        log.warning('warning: left out the sheet "%s" of %s: only one is read.', sheet, file)
    return [row for row in rows if not row.sheet]


def read_cells(path: str | Path, encoding: str | None = None) -> list[Line]:
    """Read the rows of a CSV file or a workbook's first sheet as they stand, header or not."""
    file = _table_file(path, GRID_TYPES)
    with naming(file), named_causes(encoding):
        sheets = (list(sheet.lines) for sheet in _sheets(file, (), encoding))
        lines = next(filter(None, sheets), [])
    for line in lines:
        if line.fault:
            raise InputError(str(BadRecord(str(file), line.number, line.fault)))
    return lines


def table_rows(
    file: File, columns: Sequence[str], encoding: str | None
) -> Iterator[Row | BadRecord]:
    """Yield each row, or in its place what is wrong with it.

    Args:
        file: A table of any size.
        columns: Names of which the header has at least one. A number instead says that there is
            no header, and the columns are then named "1", "2" and so on.
        encoding: The file's encoding, or None to tell it from the file.
    """
    if file_type(file) in GRID_TYPES:
        return _grid_rows(file, columns, encoding)
    if file_type(file) == ".parquet":
        return _parquet_rows(file, columns)
    return _json_rows(file, columns, encoding)


def _table_file(path: str | Path, types: Sequence[str]) -> Path:
    file = existing_file(path)
    if file_type(file) not in types:
        cause = describe_ending(file_type(file)) or "this is no table."
        raise InputError(f"{file}: {cause} Tables are read from {' '.join(types)}.")
    return file


def _sheets(file: File, columns: Sequence[str], encoding: str | None) -> Iterable[Sheet]:
    if file_type(file) in SPREADSHEET_TYPES:
        return visible_sheets(file)
    return [Sheet("", delimited_lines(file, columns, encoding))]


def _grid_rows(
    file: File, columns: Sequence[str], encoding: str | None
) -> Iterator[Row | BadRecord]:
    sheets_read = 0
    headless: dict[str, list[Line]] = {}
    for sheet in _sheets(file, columns, encoding):
        top = list(islice(sheet.lines, TITLE_ROWS))
        if columns[0].isdigit():
            header = [str(number + 1) for number in range(usual_width(top))]
        elif (position := _header_position(top, columns)) is not None:
            header, top = top[position].cells, top[position + 1 :]
            yield from _repeated_columns(header, columns, str(file))
        else:
            headless[sheet.name] = top
            continue
        label = sheet.name if sheets_read else ""
        sheets_read += 1
        for line in chain(top, sheet.lines):
            if line.cells != header:
                yield _row(line, header, str(file), label)
    if not sheets_read:
        lines = [line for top in headless.values() for line in top]
        widest = max(lines, key=lambda line: _filled(line.cells), default=Line(0, []))
        raise NoSuchColumn(widest.fault or no_such_column(columns[0], widest.cells))
    for name, top in headless.items():
        if top:
            yield LeftOut(str(file), None, f'the sheet "{name}" has no column "{columns[0]}".')


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _header_position(top: list[Line], columns: Sequence[str]) -> int | None:
    """A title such as "Main concepts" may name a column too, but it stands alone in its row."""
    candidates = [place for place, line in enumerate(top) if names_a_column(line.cells, columns)]
    for place in candidates:
        if _filled(top[place].cells) > 1:
            return place
    return next((place for place in candidates if place + 1 not in candidates), None)


def _repeated_columns(header: list[str], wanted: Sequence[str], file: str) -> Iterator[LeftOut]:
    for name, count in Counter(map(column_key, header)).items():
        if name and count > 1:
            if names_a_column([name], wanted):
                raise InputError(f'two columns are headed "{name}". Rename one.')
            yield LeftOut(file, None, f'all but one of the {count} columns headed "{name}".')


def _row(line: Line, header: list[str], file: str, sheet: str) -> Row | BadRecord:
    if line.fault:
        return BadRecord(file, line.number, line.fault)
    if is_total(line.cells):
        return LeftOut(file, line.number, "it is a row of totals.")
    if _filled(line.cells[len(header) :]):
        cause = (
            f"{len(line.cells)} cells instead of {len(header)}. "
            "Put quotes around a text that holds the separator."
        )
        return BadRecord(file, line.number, cause)
    cells = chain(line.cells, [""] * len(header))
    return Row(dict(zip(header, cells, strict=False)), file, line.number, sheet)


def _parquet_rows(file: File, columns: Sequence[str]) -> Iterator[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with open_bytes(file) as stream:
            table = pq.ParquetFile(stream)
            if not names_a_column(header := table.schema_arrow.names, columns):
                raise NoSuchColumn(no_such_column(columns[0], header))
            batches = table.iter_batches(batch_size=64)
            rows = (cells for batch in batches for cells in batch.to_pylist())
            for number, cells in enumerate(rows, 1):
                yield Row(cells, str(file), number)
    except pa.ArrowException as error:
        raise InputError(f"the file is not Parquet, or is damaged ({error})") from error


def _json_rows(
    file: File, columns: Sequence[str], encoding: str | None
) -> Iterator[Row | BadRecord]:
    for record in _json_records(file, columns, encoding):
        if isinstance(record, BadRecord):
            yield record
            continue
        number, value = record
        if isinstance(value, str):
            value = {columns[0]: value}
        if isinstance(value, dict):
            yield Row(value, str(file), number)
        else:
            yield BadRecord(str(file), number, f'expected an object with the key "{columns[0]}"')


def _json_records(
    file: File, columns: Sequence[str], encoding: str | None
) -> Iterable[tuple[int, Any] | BadRecord]:
    """A .json file is a list of records, one record, an object with one such list, or lines."""
    if file_type(file) in JSON_LINES_TYPES:
        return json_lines(file, encoding)
    try:
        value = json_value(file, encoding)
    except SeveralValues:
        return json_lines(file, encoding)
    if isinstance(value, dict) and not names_a_column(value, columns):
        lists = [member for member in value.values() if isinstance(member, list)]
        value = lists[0] if len(lists) == 1 else value
    return enumerate(value if isinstance(value, list) else [value], 1)
