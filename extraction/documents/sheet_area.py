"""Refuse a sheet that spans too many cells, before the library reads it.

Calamine holds a sheet as a full rectangle. One stray cell in the far corner, such as Excel's Solver
leaves, would make it ask for hundreds of gigabytes and end the process.
"""

import io
import re
import zipfile
from collections.abc import Iterator

from lxml import etree

from extraction.documents.paragraphs import parse_xml
from extraction.errors import InputError

MOST_CELLS = 10_000_000

# A cell that has only a format closes its own tag, and does not count.
_FILLED_EXCEL_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d+)"[^>]*(?<!/)>')
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

# The row and column of its first and of its last cell, from 0.
CellRange = tuple[tuple[int, int], tuple[int, int]]


def check_area(rows: int, columns: int) -> None:
    """Raise an InputError if a sheet with so many rows and columns is over `MOST_CELLS`."""
    if rows * columns > MOST_CELLS:
        raise InputError(
            f"a sheet reaches to row {rows:,} and column {columns:,}, and so spans more than "
            f"{MOST_CELLS:,} cells, the limit. Delete stray cells far from the table."
        )


def check_sheets(package: zipfile.ZipFile) -> None:
    """Apply `check_area` to each sheet of an .xlsx or .ods file."""
    for name in package.namelist():
        if name.startswith("xl/worksheets/"):
            check_area(*_excel_area(package.read(name)))
        elif name == "content.xml":
            for sheet in parse_xml(package.read(name)).iter(f"{_TABLE}table"):
                last_row = last_column = 0
                for last_row, column, _ in _filled_cells(sheet):  # noqa: B007
                    last_column = max(last_column, column)
                check_area(last_row, last_column)


def merged_cells(package: io.BytesIO, sheet_name: str) -> Iterator[CellRange]:
    """Yield the cells of an .ods file's sheet that are merged downwards."""
    for sheet in parse_xml(zipfile.ZipFile(package).read("content.xml")).iter(f"{_TABLE}table"):
        if sheet.get(f"{_TABLE}name") == sheet_name:
            for row, column, cell in _filled_cells(sheet):
                if (rows := _number(cell, "rows-spanned")) > 1:
                    yield (row - 1, column - 1), (row + rows - 2, column - 1)


def _excel_area(sheet: bytes) -> tuple[int, int]:
    last_row, column_names = 0, set()
    for cell in _FILLED_EXCEL_CELL.finditer(sheet):
        column_names.add(cell[1].decode())
        last_row = max(last_row, int(cell[2]))
    return last_row, max(map(_column_number, column_names), default=0)


def _column_number(name: str) -> int:
    """Column A is 1, and AA is 27."""
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(name[::-1]))


def _filled_cells(sheet: etree._Element) -> Iterator[tuple[int, int, etree._Element]]:
    """Yield each with its last row and column. OpenDocument writes equal neighbours once."""
    row_number = 0
    for row in sheet.iter(f"{_TABLE}table-row"):
        row_number, column_number = row_number + _number(row, "rows-repeated"), 0
        for cell in row:
            column_number += _number(cell, "columns-repeated")
            if len(cell) or any(attribute.endswith("}value-type") for attribute in cell.attrib):
                yield row_number, column_number, cell


def _number(element: etree._Element, of_what: str) -> int:
    written = element.get(f"{_TABLE}number-{of_what}", "")
    return int(written) if written.isdecimal() else 1
