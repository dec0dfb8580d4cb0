"""CSV and TSV, as the `csv` module reads them. The header shows the separator."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from extraction.documents.records import LONGEST_DOCUMENT, TOO_LONG
from extraction.documents.rows import TITLE_ROWS, Line, names_a_column
from extraction.documents.text import MB, UNDECODED, File, lines_of, open_text, wrong_encoding

# A spreadsheet runs a cell that starts so, unless an apostrophe stands before it.
FORMULA_STARTS = ("=", "+", "-", "@")

_SEPARATORS = "\t;,|"
_LONGEST_LINE = 2 * LONGEST_DOCUMENT  # room for a pair of texts
# Excel's hint at the separator, and the fence around a table that was copied from a chat.
_NO_ROW = re.compile(r'(?:"?sep=."?|```\w*)\s*')


def delimited_lines(file: File, columns: Sequence[str], encoding: str | None) -> Iterator[Line]:
    """Yield the rows of a CSV or TSV file.

    Args:
        file: The file.
        columns: Names that its header may have.
        encoding: Its encoding, or None for the usual ones.
    """
    csv.field_size_limit(LONGEST_DOCUMENT + 1)
    with open_text(file, encoding) as stream:
        opening = stream.read(MB) + stream.readline(_LONGEST_LINE)
        separator, width = _layout(opening, columns)
        texts = lines_of([io.StringIO(opening), stream], _LONGEST_LINE)
        for line in _rows(texts, separator, _quote(opening, separator), width):
            if any(UNDECODED.search(cell) for cell in line.cells):
                yield line._replace(fault=wrong_encoding(encoding))
            else:
                yield line._replace(cells=[_unguarded(cell) for cell in line.cells])


def usual_width(lines: Iterable[Line]) -> int:
    """Return the commonest number of cells in a row."""
    widths = Counter(len(line.cells) for line in lines)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _layout(opening: str, columns: Sequence[str]) -> tuple[str, int]:
    """Return the separator that parts the header into the most cells, and their number.

    Without a header it is the first that parts most rows alike. `csv.Sniffer` is no use here: the
    commas and quotes of prose mislead it.
    """
    headers, regular = [], []
    for separator in _SEPARATORS:
        rows = _rows(io.StringIO(opening), separator, _quote(opening, separator))
        top = list(islice(rows, TITLE_ROWS))
        headers += [(separator, len(r.cells)) for r in top if names_a_column(r.cells, columns)]
        width = usual_width(top)
        if width > 1 and sum(len(row.cells) == width for row in top) > len(top) / 2:
            regular.append((separator, width))
    return max(headers, key=lambda header: header[1]) if headers else [*regular, ("\t", 1)][0]


def _quote(opening: str, separator: str) -> str:
    """It is the apostrophe only if a cell needs that, and none stands in the usual marks."""

    def cells_in(mark: str) -> list[str]:
        edge, content = re.escape(separator), f"(?:[^{mark}]|{mark}{mark})*+"
        return re.findall(f"(?m)(?:^|{edge}){mark}({content}){mark}(?={edge}|$)", opening)

    on_one_line = (cell for cell in cells_in("'") if "\n" not in cell)
    is_needed = any(separator in cell or "''" in cell for cell in on_one_line)
    return "'" if is_needed and not cells_in('"') else '"'


def _rows(texts: Iterable[str], separator: str, quote: str, width: int = 0) -> Iterator[Line]:
    """A quote that never closes swallows the lines after it, so those are read again."""
    unread = ("\n" if _NO_ROW.fullmatch(text) else text for text in texts)
    taken: list[str] = []
    to_read_again: deque[str] = deque()

    def feed() -> Iterator[str]:
        while text := to_read_again.popleft() if to_read_again else next(unread, ""):
            taken.append(text)
            yield text

    number = 1
    while to_read_again or (to_read_again := deque(islice(unread, 1))):
        reader = csv.reader(
            feed(), delimiter=separator, quotechar=quote, strict=True, skipinitialspace=True
        )
        try:
            row = Line(number, next(reader))
        except csv.Error as error:
            is_long = "field limit" in str(error)
            row = Line(number, [], TOO_LONG if is_long else f"its quotes do not match ({error})")
        is_plain = (row.fault or len(taken) > 1) and _are_whole_rows(taken, separator, width)
        if is_plain and row.fault != TOO_LONG:
            row = Line(number, taken[0].rstrip("\n").split(separator))
        if is_plain or row.fault:
            to_read_again.extendleft(reversed(taken[1:]))
            del taken[1:]
        if row.fault or any(cell.strip(" \t\xa0\x1a") for cell in row.cells):  # \x1a ends DOS files
            yield row
        number += len(taken)
        taken.clear()


def _are_whole_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether quotation marks are the text's own, because each line has all its cells as it is.

    Prose holds every separator but the tab, so only tabs show that for several lines.
    """
    if len(lines) > 1 and (separator != "\t" or width < 2):
        return False
    return all(line.count(separator) == width - 1 and line[0] != "\t" for line in lines)


def _unguarded(cell: str) -> str:
    is_guarded = cell.startswith("'") and cell[1:].lstrip().startswith(FORMULA_STARTS)
    return cell[1:] if is_guarded else cell
