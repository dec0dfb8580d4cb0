"""Excel and OpenDocument spreadsheets."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from extraction.documents.archives import read_package
from extraction.documents.rows import Line, Sheet
from extraction.documents.sheet_area import CellRange, check_area, check_sheets, merged_cells
from extraction.documents.text import File, file_type, read_bytes
from extraction.errors import InputError

SPREADSHEET_TYPES = (".xlsx", ".xlsm", ".xls", ".ods")


def visible_sheets(file: File) -> Iterator[Sheet]:
    """Yield a workbook's sheets. A formula gives the result that was saved with it."""
    if file_type(file) == ".xls":
        content = io.BytesIO(read_bytes(file))
    else:
        content = read_package(file)
        check_sheets(zipfile.ZipFile(content))
        content.seek(0)
    try:
        workbook = CalamineWorkbook.from_filelike(content)
        for sheet in workbook.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                cells = workbook.get_sheet_by_name(sheet.name)
                merged = cells.merged_cell_ranges
                if merged is None:  # the library does not read them from OpenDocument
                    merged = list(merged_cells(content, sheet.name))
                yield Sheet(sheet.name, _lines(cells, merged))
    except CalamineError as error:
        raise InputError(f"the spreadsheet cannot be read ({error}). Save it again.") from error


def _lines(sheet: CalamineSheet, merged: Iterable[CellRange]) -> Iterator[Line]:
    check_area(sheet.total_height, sheet.total_width)
    rows = [list(map(_as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    lines = {place: cells for place, cells in enumerate(rows) if any(map(str.strip, cells))}
    for (top, column), (bottom, _) in merged:  # such a cell holds for all of its rows
        for place in range(top + 1, min(bottom + 1, len(rows))):
            if place in lines and column < len(rows[top]):
                lines[place][column] = rows[top][column]
    yield from (Line(place + 1, cells) for place, cells in lines.items())


def _as_text(value: Any) -> str:
    """Spreadsheets store all numbers as floats, but the id 7 is not "7.0"."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
