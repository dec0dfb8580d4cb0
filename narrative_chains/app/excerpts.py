"""One part of a stored document. A novel is never converted whole, so its pages come at once."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import pyarrow as pa
import pyarrow.compute as pc

from extraction.events import Event, Mention, Quote, Sentence, Story
from extraction.store import conform, to_stories
from narrative_chains.app.corrections import PINNED
from narrative_chains.corpus.reading import Reading

Span = TypeVar("Span", Event, Mention, Quote)

_LONGEST_PART = 24_000  # characters, which most tales and chapters are within
_MOST_DOUBTS = 200
_COLOURED_PERSONS = 8  # stay in every part's cast, so that they keep their colours
_PARAGRAPH_END = re.compile(r"\n\s*\n\s*")
# A browser drops these, and the page counts on having every character.
_LOST_IN_HTML = str.maketrans("\r\0", "  ")


class Part(NamedTuple):
    """What one page shows: a chapter, or a piece of a long one."""

    title: str
    start: int
    end: int


class StoredDocument:
    """A document's row of a shard.

    Attributes:
        outline: Its text, its cast and its sections, without the rest.
    """

    def __init__(self, row: pa.Table) -> None:
        self._row = row
        columns = ["doc_id", "text", "characters", "sections", "chains"]
        is_of_format_1 = bool(row["characters"].null_count)  # its chains stand in for the cast
        story = next(to_stories(conform(row.select(columns if is_of_format_1 else columns[:-1]))))
        self.outline = Reading(story, number_namesakes=True)
        self._text = story.text or ""

    @cached_property
    def parts(self) -> list[Part]:
        """The parts in order. Together they hold the whole text."""
        if len(self._text) <= _LONGEST_PART:
            return [Part("The whole text", 0, len(self._text))]
        starts = [section.start for section in self.outline.story.sections or ()]
        title_at = {0: "Beginning"} | dict(zip(starts, self.outline.section_titles, strict=True))
        parts = []
        for start, end in pairwise([*sorted(title_at), len(self._text)]):
            cuts = self._cuts(start, end)
            for number, piece in enumerate(pairwise(cuts), 1):
                title = title_at[start] if starts else "Part"
                parts.append(Part(f"{title} ({number})" if len(cuts) > 2 else title, *piece))
        return parts

    def part_at(self, offset: int) -> Part:
        """Return the part that holds an offset."""
        return self.parts[max(bisect_right(self.parts, offset, key=lambda one: one.start) - 1, 0)]

    def excerpt(self, part: Part) -> Story:
        """Return a part as a story of its own, whose offsets count from its start."""
        columns = {"doc_id": self._row["doc_id"]}
        for name in ("events", "mentions", "quotes", "sentences"):
            if not self._row[name].null_count:
                spans = self._spans(name)
                if self._text:
                    starts_before = pc.less(spans.field("start"), part.end)
                    ends_after = pc.greater(spans.field("end"), part.start)
                    spans = spans.filter(pc.and_(starts_before, ends_after))
                columns[name] = pa.ListArray.from_arrays([0, len(spans)], spans)
        story, by = next(to_stories(conform(pa.table(columns)))), -part.start
        events = tuple(_shifted_event(event, by) for event in story.events)
        mentions = story.mentions and tuple(_shifted(one, by) for one in story.mentions)
        quotes = story.quotes and tuple(_shifted(quote, by) for quote in story.quotes)
        present = {one.entity for one in mentions or ()}
        present |= {
            one
            for q in quotes or ()
            for one in (q.speaker, *(q.addressees or ()))
            if one is not None
        }
        present |= set(self.outline.persons[:_COLOURED_PERSONS])
        whole = self.outline.story
        return replace(
            whole,
            text=whole.text and self._text[part.start : part.end].translate(_LOST_IN_HTML),
            events=events,
            mentions=mentions,
            quotes=quotes,
            sentences=story.sentences
            and tuple(Sentence(start + by, end + by) for start, end in story.sentences),
            characters=whole.characters
            and tuple(
                replace(one, name=self.outline.names[one.entity])
                for one in whole.characters
                if one.entity in present
            ),
            sections=None,
        )

    def doubts(self) -> list[dict[str, Any]]:
        """Return the whole text's least certain speakers and mentions of persons, in that order."""
        mentions = self._spans("mentions")
        persons = pa.array(self.outline.persons, pa.int32())
        mentions = mentions.filter(pc.is_in(mentions.field("entity"), persons))
        tables = [
            pa.table(
                {
                    "confidence": spans.field("confidence").fill_null(0),  # nobody was found
                    "at": spans.field("start"),
                    "kind": pa.repeat(kind, len(spans)),
                }
            )
            for kind, spans in (("quote", self._spans("quotes")), ("word", mentions))
        ]
        doubts = pa.concat_tables(tables).filter(pc.field("confidence") < PINNED)
        return list(doubts.sort_by("confidence")[:_MOST_DOUBTS].to_pylist())

    def _spans(self, column: str) -> pa.StructArray:
        return self._row[column].combine_chunks().flatten()

    def _cuts(self, start: int, end: int) -> list[int]:
        """Cut into even pieces, each after a paragraph, or else before a sentence."""
        pieces = -((start - end) // _LONGEST_PART)
        cuts = {start, end}
        for piece in range(1, pieces):
            cut = start + (end - start) * piece // pieces
            if paragraph := _PARAGRAPH_END.search(self._text, cut, cut + _LONGEST_PART // 8):
                cuts.add(paragraph.end())
            elif (later := bisect_left(self._sentence_starts, cut)) < len(self._sentence_starts):
                cuts.add(min(self._sentence_starts[later], end))
        return sorted(cuts)

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return list(self._spans("sentences").field("start").to_pylist())


def _shifted(span: Span, by: int) -> Span:
    return replace(span, start=span.start + by, end=span.end + by)


def _shifted_event(event: Event, by: int) -> Event:
    return replace(
        _shifted(event, by),
        subjects=tuple(_shifted(one, by) for one in event.subjects),
        objects=tuple(_shifted(one, by) for one in event.objects),
        iobject=event.iobject and _shifted(event.iobject, by),
        sentence=None,
    )
