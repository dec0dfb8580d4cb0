"""One document, cut into pieces so that a page can say whose each word is."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from extraction.events import Quote, Section, Sentence, Story
from narrative_chains.corpus.reading import Reading, entities_of, event_label, position_at
from narrative_chains.corpus.tables import CharacterRow, character_rows
from narrative_chains.report.passages import event_remarks

_CHARACTERS_ON_A_PAGE = 3000
_PERSONS_OF_A_SECTION = 3


@dataclass(slots=True)
class Piece:
    """A stretch of text: a mention of some `characters`, the verb of some `events`, or neither."""

    text: str = ""
    characters: list[int] = field(default_factory=list)
    events: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Run:
    """The pieces of a sentence that stand in one quote, or in the narration if that is None."""

    quote: Quote | None
    pieces: list[Piece]


class EventView(NamedTuple):
    """An event as it is listed, with the entities that act and the others that take part."""

    label: str
    remarks: str
    subjects: list[int]
    others: list[int]


Page = list[list[Run]]
"""Some paragraphs. A browser lays out only the pages that are in sight, so a novel opens fast."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A section in the table of contents, with its first page and its main persons."""

    title: str
    page: int
    persons: list[str]


@dataclass(frozen=True, slots=True)
class DocumentView:
    """All that the reader's page shows of one document.

    Attributes:
        doc_id: Its id.
        persons: The characters that act as persons, under names that differ.
        things: The other characters.
        events: All events, in text order.
        pages: The whole text, as lists of sentences. Empty if the store holds no texts.
        contents: Its sections.
    """

    doc_id: str
    persons: list[CharacterRow]
    things: list[CharacterRow]
    events: list[EventView]
    pages: list[Page]
    contents: list[Entry]


def document_view(story: Story) -> DocumentView:
    """Prepare a story, from a store of any format, for the reader's page."""
    reading = Reading(story, number_namesakes=True)
    characters = list(character_rows(reading))
    events = []
    for event, row in zip(story.events, reading.event_rows(), strict=True):
        subjects = entities_of(event.subjects)
        others = [entity for entity in entities_of(event.mentions) if entity not in subjects]
        events.append(EventView(event_label(row), event_remarks(row), subjects, others))
    page_at = _pages(reading)
    return DocumentView(
        story.doc_id,
        [character for character in characters if character["is_person"] is not False],
        [character for character in characters if character["is_person"] is False],
        events,
        list(page_at.values()),
        _contents(reading, list(page_at)) if page_at else [],
    )


def _pages(reading: Reading) -> dict[int, Page]:
    """Return the pages by their offsets. One starts with a section, or else with a paragraph."""
    story, text, quotes = reading.story, reading.story.text or "", reading.story.quotes or ()
    section_starts = {section.start for section in story.sections or ()}
    paragraph_end = "\n\n" if "\n\n" in text else "\n"
    pages: dict[int, Page] = {}
    page_start = 0

    def place(start_and_piece: tuple[int, Piece]) -> tuple[int | None, str | None]:
        start, _ = start_and_piece
        return position_at(reading.sentences, start), reading.section_at(start)

    for (sentence, _), group in groupby(_pieces(reading), place):
        pieces = list(group)
        start = pieces[0][0]
        length = start - page_start
        starts_paragraph = text.endswith(paragraph_end, 0, start)
        is_full = length > _CHARACTERS_ON_A_PAGE * (1 if starts_paragraph else 10)
        if start in section_starts or (is_full and sentence is not None):
            page_start = start
        runs = groupby(pieces, lambda at: position_at(quotes, at[0]))
        pages.setdefault(page_start, []).append(
            [
                Run(None if quote is None else quotes[quote], [piece for _, piece in run])
                for quote, run in runs
            ]
        )
    return pages


def _contents(reading: Reading, page_starts: list[int]) -> list[Entry]:
    sections, persons = reading.story.sections or (), set(reading.persons)
    mentioned: dict[int | None, Counter[str]] = defaultdict(Counter)
    for mention in reading.story.mentions or ():
        if mention.entity in persons:
            mentioned[position_at(sections, mention.start)][reading.names[mention.entity]] += 1
    return [
        Entry(
            title,
            bisect_right(page_starts, section.start) - 1,
            [name for name, _ in mentioned[position].most_common(_PERSONS_OF_A_SECTION)],
        )
        for position, (title, section) in enumerate(
            zip(reading.section_titles, sections, strict=True)
        )
    ]


def _pieces(reading: Reading) -> Iterator[tuple[int, Piece]]:
    """Cut the text wherever a mark, a sentence or a quote starts or ends, and yield each start."""
    story, text = reading.story, reading.story.text or ""
    marks = _marks(reading)
    spans: list[Sentence | Quote | Section] = [*reading.sentences, *(story.quotes or ())]
    spans += story.sections or ()
    edges = {0, len(text), *(edge for span in spans for edge in (span.start, span.end))}
    edges.update(edge for span in marks for edge in span)
    mark_starting_at = {start: mark for (start, _), mark in marks.items()}
    for start, end in pairwise(sorted(edge for edge in edges if 0 <= edge <= len(text))):
        piece = mark_starting_at.get(start) or Piece()
        piece.text = text[start:end]
        yield start, piece


def _marks(reading: Reading) -> dict[tuple[int, int], Piece]:
    story = reading.story
    marks: dict[tuple[int, int], Piece] = defaultdict(Piece)
    participants = (mention for event in story.events for mention in event.mentions)
    for mention in (*(story.mentions or ()), *participants):
        if mention.entity in reading.names:
            characters = marks[mention.start, mention.end].characters
            if mention.entity not in characters:
                characters.append(mention.entity)
    for position, event in enumerate(story.events):
        marks[event.start, event.end].events.append(position)
    return marks
