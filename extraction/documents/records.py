"""What the readers give, and the options that steer them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from extraction.errors import InputError
from extraction.events import Section

LONGEST_DOCUMENT = 20_000_000
TOO_LONG = (
    f"the text is longer than the limit of {LONGEST_DOCUMENT:,} characters. "
    "Split it, by volume or chapter."
)


@dataclass(frozen=True, slots=True)
class Annotation:
    """Someone else's words and coreference.

    Attributes:
        sentences: The words of each sentence.
        clusters: For each entity, its mentions as [start, end) spans that count words.
    """

    sentences: list[list[str]]
    clusters: list[list[tuple[int, int]]]


class Speech(NamedTuple):
    """A stretch of a play that the file itself gives to a speaker.

    A stage direction is in no speech, so one that interrupts a speaker parts the speech in two.

    Attributes:
        start: Where it starts in the document's text.
        end: Where it ends.
        speakers: The names of those who speak it, usually one. Each character has one name
            throughout the play, which no other has.
        label: Where the speaker's printed name starts and ends, if one stands before it.
    """

    start: int
    end: int
    speakers: tuple[str, ...]
    label: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """A text under the user's id.

    Attributes:
        id: The id that the file gives, or else the file's name and the record's line.
        text: The text that all offsets point into.
        group: What it belongs to, such as its novel. A group stays together in one split.
        file: The file that it was read from.
        line: Its line or row, if the file holds several documents.
        annotation: The words and coreference of an annotated corpus.
        cells: Its whole row, if `ReadOptions.keep_cells` asks for it.
        speeches: Who speaks what, in text order, if it is a play.
        sheet: Its sheet, if that is not the first of its workbook.
        sections: Its chapters in text order, where the file's structure shows them.
        metadata: Its values of `ReadOptions.keep_columns`, under the names given there, with ""
            for an empty cell. TEI and EPUB give what they have of "title", "author" and "date".
    """

    id: str
    text: str
    group: str | None = None
    file: str = ""
    line: int | None = None
    annotation: Annotation | None = None
    cells: Mapping[str, Any] | None = None
    speeches: tuple[Speech, ...] = ()
    sheet: str = ""
    sections: tuple[Section, ...] = ()
    metadata: Mapping[str, str] = field(default_factory=dict)

    @property
    def has_coreference(self) -> bool:
        """Whether it brings its own entities."""
        return bool(self.annotation and self.annotation.clusters)


@dataclass(frozen=True, slots=True)
class BadRecord:
    """A file, or a line of one, that cannot be read.

    Attributes:
        file: The file.
        line: The line or row, or None for the whole file.
        cause: What is wrong, and what to do about it.
    """

    file: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {self.cause}"


class LeftOut(BadRecord):
    """What is no story, such as a picture. Unlike a damaged file, it never stops a command."""

    __slots__ = ()


class NoStory(InputError):
    """Raised by a format's reader for a sound file that holds no story, such as a scan."""


Record = Document | BadRecord


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How to read. Columns are named in any letter case, or numbered from 1 if there is no header.

    Attributes:
        lang: The code of the texts' language.
        encoding: That of all text files. None tells UTF-8, UTF-16 and Windows-1252 apart.
        text_column: The column or JSON key of the text.
        id_column: That of the id. By default "id", if there is one.
        group_column: That of the group. By default "group", if there is one.
        keep_cells: Whether each document keeps its whole row.
        keep_columns: The columns or JSON keys that become each document's `metadata`. A table
            that lacks one is refused.
        as_outline: Whether markup's structure is written out as one would type it; see `Markup`.
    """

    lang: str
    encoding: str | None = None
    text_column: str = "text"
    id_column: str | None = None
    group_column: str | None = None
    keep_cells: bool = False
    keep_columns: tuple[str, ...] = ()
    as_outline: bool = False
