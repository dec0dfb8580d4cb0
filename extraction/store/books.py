"""Join chapters into books, so that each book is read as one story, with one cast."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from extraction.documents.gutenberg import without_boilerplate
from extraction.documents.records import Document, Record, Speech
from extraction.documents.sections import in_chapter_order
from extraction.events import Section

log = logging.getLogger(__name__)

_BETWEEN_CHAPTERS = "\n\n"


class _Book(NamedTuple):
    """What makes documents one book: their group, or else the folder of their files."""

    group: str | None = None
    folder: str = ""

    @property
    def id(self) -> str:
        return self.group or Path(self.folder).name


class Books:
    """Knows which documents of a corpus belong to which book.

    The documents of a group are a book, in the input's order. So are the files of a folder, in the
    order of their names, unless most of them have chapters of their own and so are whole books.
    A row without a group stays as it is, and so does a document that brings its own coreference.

    Args:
        read: Yields the corpus's records, and the same ones at every call.
    """

    def __init__(self, read: Callable[[], Iterable[Record]]) -> None:
        self._read = read
        self._chapter_counts: Counter[_Book] = Counter()
        whole_books: Counter[_Book] = Counter()
        for record in read():
            if isinstance(record, Document) and (book := _book_of(record)):
                self._chapter_counts[book] += 1
                whole_books[book] += len(record.sections) > 1
        for book, count in list(self._chapter_counts.items()):
            if book.folder and (count == 1 or whole_books[book] > count / 2):
                del self._chapter_counts[book]
            elif book.folder:
                log.info(
                    'The %d texts in %s are the chapters of "%s".', count, book.folder, book.id
                )
        if not self._chapter_counts:
            log.warning(
                "warning: --books joins nothing here. It needs a folder of chapters, or a table "
                'with a column "group", or with another that --group-column names.'
            )

    def records(self) -> Iterator[Record]:
        """Yield the corpus, with each book in the place of its last chapter."""
        unfinished: dict[_Book, list[Document]] = defaultdict(list)
        for record in self._read():
            if (
                isinstance(record, Document)
                and (book := _book_of(record))
                and book in self._chapter_counts
            ):
                unfinished[book].append(record)
                if len(unfinished[book]) == self._chapter_counts[book]:
                    yield _joined(book, unfinished.pop(book))
            else:
                yield record


def _book_of(document: Document) -> _Book | None:
    if document.annotation is not None:
        return None
    if document.group:
        return _Book(group=document.group)
    is_a_row = document.line is not None
    return None if is_a_row else _Book(folder=str(Path(document.file).parent.resolve()))


def _joined(book: _Book, chapters: Sequence[Document]) -> Document:
    if len(chapters) == 1 and chapters[0].sections:
        return replace(chapters[0], id=book.id)
    if book.folder:
        chapters = in_chapter_order(chapters)
    texts, sections, speeches = [], [], []
    start = 0
    for chapter in chapters:
        # A licence after the first volume would be taken for the end of the whole book.
        text = chapter.text if chapter.speeches else without_boilerplate(chapter.text)
        texts.append(text)
        sections.append(Section(chapter.id, start, start + len(text)))
        speeches += [_shifted(speech, start) for speech in chapter.speeches]
        start += len(text) + len(_BETWEEN_CHAPTERS)
    return Document(
        book.id,
        _BETWEEN_CHAPTERS.join(texts),
        book.group,
        file=book.folder or chapters[0].file,
        line=chapters[0].line,
        speeches=tuple(speeches),
        sections=tuple(sections),
        metadata=_shared_metadata(chapters),
    )


def _shared_metadata(chapters: Sequence[Document]) -> dict[str, str]:
    """A book has a value if its chapters do not differ in it. It may stand in the first alone."""
    values: dict[str, set[str]] = defaultdict(set)
    for chapter in chapters:
        for name, value in chapter.metadata.items():
            values[name].update(filter(None, [value]))
    return {name: min(known) if len(known) == 1 else "" for name, known in values.items()}


def _shifted(speech: Speech, offset: int) -> Speech:
    label = speech.label and (speech.label[0] + offset, speech.label[1] + offset)
    return speech._replace(start=speech.start + offset, end=speech.end + offset, label=label)
