"""The lines of a clinic's file, with the structure that its format gives them.

Whatever the format, a line is what one would type in plain text: a list item has its indent and
its number or bullet, a heading begins with "# ", and a table's row has a tab between its cells.
"""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from extraction.documents.paragraphs import LINE_IN_CELL
from extraction.documents.reader import read_one
from extraction.documents.records import ReadOptions
from extraction.documents.tables import GRID_TYPES, read_cells
from extraction.documents.text import file_type
from extraction.errors import InputError

_WITHOUT_LINE_NUMBERS = (".docx", ".odt", ".rtf", ".pdf", ".md", ".html", ".htm")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0\x1a\ufeff\u00ad\u200b-\u200f\u2060]")
_SENTENCE_END = re.compile(r"[.!?…][\"'”’)]*\s*$")


@dataclass(frozen=True, slots=True)
class Line:
    """A line that is not blank.

    Args:
        text: Its characters. A line feed in it is a line break within a table's cell.
        number: Its place in the file, from 1, where the format has numbered lines.
        opens_paragraph: Whether a blank line or a paragraph's end stands above it.
    """

    text: str
    number: int | None = None
    opens_paragraph: bool = True

    def refusal(self, cause: str) -> InputError:
        """Return an error that names this line. The `cause` goes on from "line 3 (...)"."""
        quoted = f'"{tidy(self.text)[:60]}"'
        place = f"line {self.number} ({quoted})" if self.number else f"the line {quoted}"
        return InputError(f"{place} {cause}")


def read_lines(path: Path, encoding: str | None) -> list[Line]:
    """Read a text, document or table. An InputError names the file and the cause."""
    if file_type(path) in GRID_TYPES:
        return [
            Line(visible("\t".join(cell.replace("\t", " ").strip() for cell in cells)), number)
            for number, cells, _ in read_cells(path, encoding)
        ]
    texts = visible(read_one(path, ReadOptions("", encoding, as_outline=True)).text).splitlines()
    is_numbered = file_type(path) not in _WITHOUT_LINE_NUMBERS
    return [
        Line(text.replace(LINE_IN_CELL, "\n"), number if is_numbered else None, not above.strip())
        for number, (above, text) in enumerate(pairwise(["", *texts]), 1)
        if text.strip()
    ]


def visible(text: str) -> str:
    """Return a text without the invisible characters and colour codes that pasting leaves in it."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\xa0", " ")


def tidy(text: str) -> str:
    """Return a text without invisible characters, and with single spaces."""
    return " ".join(visible(text).split())


def ends_sentence(text: str) -> bool:
    """Return whether a text ends in a full stop, a question mark or the like."""
    return bool(_SENTENCE_END.search(text))
