"""One document, cut into pieces so that a page can say whose each word is."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise
from typing import TypeVar

from extraction.events import Quote, Sentence, Story
from narrative_chains.corpus.reading import Reading, entities_of, event_label
from narrative_chains.corpus.tables import CharacterRow, character_rows
from narrative_chains.report.passages import event_remarks

Span = TypeVar("Span", Sentence, Quote)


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


@dataclass(frozen=True, slots=True)
class EventView:
    """An event as it is listed, with the entities that act and the others that take part."""

    label: str
    remarks: str
    subjects: list[int]
    others: list[int]


@dataclass(frozen=True, slots=True)
class DocumentView:
    """All that the reader's page shows of one document.

    Attributes:
        doc_id: Its id.
        persons: The characters that act as persons, under names that differ.
        things: The other characters.
        events: All events, in text order.
        sentences: The whole text, as runs. Empty if the store holds no texts.
        sections: For each section's title, the position in `sentences` at which it starts.
    """

    doc_id: str
    persons: list[CharacterRow]
    things: list[CharacterRow]
    events: list[EventView]
    sentences: list[list[Run]]
    sections: dict[str, int]


def document_view(story: Story) -> DocumentView:
    """Prepare a story, from a store of any format, for the reader's page."""
    reading = Reading(story, number_namesakes=True)
    characters = list(character_rows(reading))
    events = []
    for event, row in zip(story.events, reading.event_rows(), strict=True):
        subjects = entities_of(event.subjects)
        others = [entity for entity in entities_of(event.mentions) if entity not in subjects]
        events.append(EventView(event_label(row), event_remarks(row), subjects, others))
    sentences = _sentences(reading)
    ends = list(accumulate(map(_length, sentences)))
    section_starts = [bisect_right(ends, section.start) for section in story.sections or ()]
    return DocumentView(
        story.doc_id,
        [character for character in characters if character["is_person"] is not False],
        [character for character in characters if character["is_person"] is False],
        events,
        sentences,
        dict(zip(reading.section_titles, section_starts, strict=True)),
    )


def _length(runs: list[Run]) -> int:
    return sum(len(piece.text) for run in runs for piece in run.pieces)


def _sentences(reading: Reading) -> list[list[Run]]:
    quotes = reading.story.quotes or ()
    sentences = []
    pieces = _pieces(reading)
    for _, in_sentence in groupby(pieces, lambda at: _span_at(reading.sentences, at[0])):
        runs = groupby(in_sentence, lambda at: _span_at(quotes, at[0]))
        sentences.append([Run(quote, [piece for _, piece in run]) for quote, run in runs])
    return sentences


def _pieces(reading: Reading) -> Iterator[tuple[int, Piece]]:
    """Cut the text wherever a mark, a sentence or a quote starts or ends, and yield each start."""
    story, text = reading.story, reading.story.text or ""
    marks = _marks(reading)
    spans: list[Sentence | Quote] = [*reading.sentences, *(story.quotes or ())]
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


def _span_at(spans: Sequence[Span], offset: int) -> Span | None:
    following = bisect_right(spans, offset, key=lambda span: span.start)
    return spans[following - 1] if following and offset < spans[following - 1].end else None
