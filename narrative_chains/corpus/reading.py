"""One story as a reader wants it: with characters' names and sentences in place of numbers."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypedDict

import numpy as np
import pyarrow as pa

from extraction.events import Character, Event, Mention, Quote, Section, Sentence, Story
from extraction.store import ChainStore, conform, to_stories
from narrative_chains.corpus.stores import knows_characters, read_shards

_SENTENCE_END = re.compile(r"""[.!?]["'”’»«“]*\s+|\n\s*\n""")
_COLUMNS_OF_A_ROW = ["doc_id", "text", "sentences", "characters", "sections"]


class EventRow(TypedDict):
    """An event, flat. `subject`, `object`, `iobject` and `speaker` are characters' names.

    Several participants in one role are joined by " + ". `_entities` then has all their numbers,
    and `_entity` and the offsets are those of the first. `_text` is the word as it is written.
    `subject_gender` is the gender that all subjects have, and `section` the chapter's title.
    """

    doc_id: str
    event: int
    sentence: str | None
    subject: str | None
    verb: str
    object: str | None
    preposition: str | None
    iobject: str | None
    negated: bool
    real: bool | None
    speaker: str | None
    subject_text: str | None
    verb_text: str | None
    object_text: str | None
    iobject_text: str | None
    subject_entity: int | None
    object_entity: int | None
    iobject_entity: int | None
    speaker_entity: int | None
    subject_entities: str | None
    object_entities: str | None
    start: int
    end: int
    subject_start: int | None
    subject_end: int | None
    object_start: int | None
    object_end: int | None
    iobject_start: int | None
    iobject_end: int | None
    sentence_start: int | None
    sentence_end: int | None
    section: str | None
    subject_gender: str | None


class Place(NamedTuple):
    """Where an event or quote is stored: its shard, its document's row, and its position."""

    shard: int
    row: int
    position: int


class Reading:
    """A story with its names and sentences, or with stand-ins where its store has none.

    Args:
        story: A story from a store of any format.
        number_namesakes: Whether the second character of one name is called "name (2)". The
            persons then come before the things.

    Attributes:
        story: The same.
        names: Each character's name by its entity, the most important first.
    """

    def __init__(self, story: Story, number_namesakes: bool = False) -> None:
        self.story = story
        if story.characters is None:
            chains = sorted(story.chains, key=lambda chain: -len(chain.events))
            self.names = {chain.protagonist: chain.name for chain in chains}
        else:
            self.names = {character.entity: character.name for character in story.characters}
        if number_namesakes:
            self.names = self._numbered_names()

    @cached_property
    def persons(self) -> list[int]:
        """The characters that act as persons. Where that is unknown, all of them."""
        if self.story.characters is None:
            return list(self.names)
        return [character.entity for character in self.story.characters if character.is_person]

    def _numbered_names(self) -> dict[int, str]:
        entities = dict.fromkeys([*self.persons, *self.names])
        names = _numbered(self.names[entity] or "unnamed" for entity in entities)
        return dict(zip(entities, names, strict=True))

    @cached_property
    def sentences(self) -> Sequence[Sentence]:
        """The sentences. Where they are unknown, the stretches between full stops."""
        text = self.story.text
        if self.story.sentences is not None or text is None:
            return self.story.sentences or ()
        starts = [0, *(stop.end() for stop in _SENTENCE_END.finditer(text))]
        stretches = zip(starts, [*starts[1:], len(text)], strict=True)
        return [Sentence(start, start + len(text[start:end].rstrip())) for start, end in stretches]

    def sentence_around(self, event: Event) -> Sentence | None:
        """Return the event's sentence, or None if that is unknown."""
        if event.sentence is not None and self.sentences:
            return self.sentences[event.sentence]
        following = bisect_right(self.sentences, event.start, key=lambda sentence: sentence.start)
        return self.sentences[following - 1] if following else None

    def section_at(self, offset: int) -> str | None:
        """Return the title of the section around an offset, or None if it lies in none."""
        position = position_at(self.story.sections or (), offset)
        return None if position is None else self.section_titles[position]

    @cached_property
    def section_titles(self) -> list[str]:
        """A title for each section that no other has. Two volumes may each have a "Chapter I"."""
        sections = self.story.sections or ()
        return _numbered(section.title or "untitled" for section in sections)

    def text_of(self, span: Event | Mention | Quote | Sentence | None) -> str | None:
        """Return the text between a span's offsets, or None if the store has no texts."""
        text = self.story.text
        return None if text is None or span is None else text[span.start : span.end]

    def words_in(self, quote: Quote) -> int | None:
        """Return the number of a quote's words, or None if the store cannot tell."""
        text = self.text_of(quote)
        return quote.words if text is None else len(text.split())

    def event_row(self, event: Event, position: int) -> EventRow:
        """Describe one of the story's events, which has this position among them."""
        sentence = self.sentence_around(event)
        subject, direct = (next(iter(role), None) for role in (event.subjects, event.objects))
        indirect = event.iobject
        iobjects = [indirect] if indirect else []
        return EventRow(
            doc_id=self.story.doc_id,
            event=position,
            sentence=self.text_of(sentence),
            subject=self._named(event.subjects),
            verb=event.verb,
            object=self._named(event.objects),
            preposition=event.preposition,
            iobject=self._named(iobjects),
            negated=event.negated,
            real=event.real,
            speaker=None if event.speaker is None else self.names.get(event.speaker),
            subject_text=self._written(event.subjects),
            verb_text=self.text_of(event),
            object_text=self._written(event.objects),
            iobject_text=self._written(iobjects),
            subject_entity=subject.entity if subject else None,
            object_entity=direct.entity if direct else None,
            iobject_entity=indirect.entity if indirect else None,
            speaker_entity=event.speaker,
            subject_entities=joined(str(entity) for entity in entities_of(event.subjects)),
            object_entities=joined(str(entity) for entity in entities_of(event.objects)),
            start=event.start,
            end=event.end,
            subject_start=subject.start if subject else None,
            subject_end=subject.end if subject else None,
            object_start=direct.start if direct else None,
            object_end=direct.end if direct else None,
            iobject_start=indirect.start if indirect else None,
            iobject_end=indirect.end if indirect else None,
            sentence_start=sentence.start if sentence else None,
            sentence_end=sentence.end if sentence else None,
            section=self.section_at(event.start),
            subject_gender=self._shared_gender(event.subjects),
        )

    def event_rows(self) -> Iterator[EventRow]:
        """Yield all events, in text order."""
        for position, event in enumerate(self.story.events):
            yield self.event_row(event, position)

    @cached_property
    def characters(self) -> dict[int, Character]:
        """The characters by their entities. A store of format 1 has none."""
        return {character.entity: character for character in self.story.characters or ()}

    def _shared_gender(self, mentions: Sequence[Mention]) -> str | None:
        characters = [self.characters.get(mention.entity) for mention in mentions]
        genders = {character.gender if character else None for character in characters}
        return genders.pop() if len(genders) == 1 else None

    def _named(self, mentions: Sequence[Mention]) -> str | None:
        """What is no character, such as a thing that is named once, goes by its own word."""
        name_of = {each.entity: self.names.get(each.entity) or each.head for each in mentions}
        return joined(name_of.values())

    def _written(self, mentions: Sequence[Mention]) -> str | None:
        word_at = {(each.start, each.head): self.text_of(each) or each.head for each in mentions}
        return joined(word_at.values())


def position_at(spans: Sequence[Quote | Section | Sentence], offset: int) -> int | None:
    """Return which of some spans in text order lies around an offset, or None if none does."""
    following = bisect_right(spans, offset, key=lambda span: span.start)
    return following - 1 if following and offset < spans[following - 1].end else None


def acted_on(event: Event) -> list[int]:
    """Return an event's objects and its dative. One who sits himself down is not acted on."""
    dative = [event.iobject] if event.iobject and not event.preposition else []
    subjects = entities_of(event.subjects)
    return [entity for entity in entities_of([*event.objects, *dative]) if entity not in subjects]


def entities_of(mentions: Iterable[Mention]) -> list[int]:
    """Return the entities that these mentions refer to, each once."""
    return list(dict.fromkeys(mention.entity for mention in mentions))


def event_label(row: EventRow) -> str:
    """Return an event in the notation of `find`, such as "(Anna, not give, book, to Tom)"."""
    verb = f"not {row['verb']}" if row["negated"] else row["verb"]
    is_reflexive = row["object_entities"] == row["subject_entities"]
    direct = row["object_text"] if is_reflexive else row["object"]  # "himself" reads better
    parts = [row["subject"] or "_", verb, direct or "_"]
    if row["iobject"]:
        parts.append(f"{row['preposition'] or ''} {row['iobject']}".strip())
    return f"({', '.join(parts)})"


def rows_at(store: ChainStore, places: Iterable[Place]) -> dict[Place, EventRow]:
    """Describe the events at these places, reading only their shards and converting only them."""
    return {
        place: reading.event_row(event, place.position)
        for own_places, reading in excerpts(store, places, "events")
        for place, event in zip(own_places, reading.story.events, strict=True)
    }


def excerpts(
    store: ChainStore, places: Iterable[Place], column: str
) -> Iterator[tuple[list[Place], Reading]]:
    """Yield each document's places, and its story with only those of its "events" or "quotes"."""
    wanted: dict[int, dict[int, list[Place]]] = defaultdict(lambda: defaultdict(list))
    for place in sorted(set(places)):
        wanted[place.shard][place.row].append(place)
    columns = [*_COLUMNS_OF_A_ROW, column]
    if wanted and not knows_characters(store):
        columns.append("chains")  # their protagonists stand in
    for shard, table in read_shards(store, list(wanted), columns, "Quoting"):
        by_row = wanted[shard]
        lists = table[column].combine_chunks()
        firsts = lists.offsets.to_numpy()
        chosen = [firsts[row] + place.position for row in by_row for place in by_row[row]]
        offsets = pa.array(np.cumsum([0, *map(len, by_row.values())]), pa.int32())
        kept = pa.ListArray.from_arrays(offsets, lists.values.take(chosen))
        documents = table.drop_columns(column).take(list(by_row)).append_column(column, kept)
        yield from zip(by_row.values(), map(Reading, to_stories(conform(documents))), strict=True)


def _numbered(names: Iterable[str]) -> list[str]:
    """Return the names, with "name (2)" for the second of one name."""
    namesakes: Counter[str] = Counter()
    distinct = []
    for name in names:
        namesakes[name] += 1
        distinct.append(name if namesakes[name] == 1 else f"{name} ({namesakes[name]})")
    return distinct


def joined(words: Iterable[str]) -> str | None:
    """Return several participants as one cell of a table."""
    return " + ".join(words) or None
