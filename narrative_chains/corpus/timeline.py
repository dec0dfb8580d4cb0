"""One document from start to end: who is present, acts and speaks in each of its sections."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from extraction.documents.ids import normal_id
from extraction.errors import InputError
from extraction.events import Event, Mention, Section
from narrative_chains.corpus.dialogue import Turn, turns_of
from narrative_chains.corpus.reading import Reading, acted_on, entities_of, position_at
from narrative_chains.corpus.stores import StoreLike, open_store, require_characters, story_in

_EQUAL_PARTS = 10


@dataclass(frozen=True)
class Stretch:
    """A section, with its offsets, and the totals of all persons in it, as for `Course`."""

    title: str
    start: int
    end: int
    mentions: int
    acts: int
    words_spoken: int


@dataclass(frozen=True)
class Course:
    """One person's way through a document. Each list has a value for each section.

    Attributes:
        entity: Its number in the document.
        name: Its name.
        mentions: How often the narration mentions it. One who is only talked about is not present.
        acts: The events that it is the subject of.
        acted_on: Those that it is the object or the dative of.
        words_spoken: The words of its direct speech.
        share_of_acts: Its percentage of all persons' acts, or None where nobody acts.
        agency: The percentage of its events in which it acts, or None where it has none.
    """

    entity: int
    name: str
    mentions: list[int]
    acts: list[int]
    acted_on: list[int]
    words_spoken: list[int]
    share_of_acts: list[float | None]
    agency: list[float | None]


@dataclass(frozen=True)
class Timeline:
    """A document's persons, section by section.

    Attributes:
        doc_id: The document's id.
        real: Whether only what happens in the story was counted.
        has_sections: Whether the sections are its own. Otherwise they are ten equal parts.
        sections: In text order.
        characters: The persons that were asked for, or the most often mentioned.
    """

    doc_id: str
    real: bool
    has_sections: bool
    sections: list[Stretch]
    characters: list[Course]


@dataclass
class Appearance:
    """All that a section holds of one person."""

    mentions: list[Mention] = field(default_factory=list)
    acts: list[Event] = field(default_factory=list)
    acted_on: list[Event] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)

    @property
    def words_spoken(self) -> int:
        """The words of its turns."""
        return sum(turn.words or 0 for turn in self.turns)


def timeline_of(
    store: StoreLike,
    doc_id: str | None = None,
    *,
    names: str | Sequence[str] = (),
    real: bool = False,
    top: int = 12,
) -> Timeline:
    """Follow a document's persons through its sections.

    Args:
        store: A chain store or its folder.
        doc_id: The document's id. A store of one document needs none.
        names: The persons to follow, by any of their names.
        real: Whether only what happens in the story counts, and no wishes, orders or questions.
        top: How many persons to follow if none is named.

    Raises:
        InputError: If nobody in the document has one of the names.
    """
    store = open_store(store, real, needs="sections")
    require_characters(store, "a timeline")
    reading = Reading(story_in(store, doc_id), number_namesakes=True)
    sections, has_sections = _sections(reading)
    appearing = appearances(reading, sections, real)
    stretches = [
        Stretch(
            *section,
            sum(len(own.mentions) for own in by_person.values()),
            sum(len(own.acts) for own in by_person.values()),
            sum(own.words_spoken for own in by_person.values()),
        )
        for section, by_person in zip(sections, appearing, strict=True)
    ]
    named = [_person(reading, name) for name in ([names] if isinstance(names, str) else names)]
    courses = []
    for entity in dict.fromkeys(named) or reading.persons[:top]:
        own = [by_person[entity] for by_person in appearing]
        acts = [len(each.acts) for each in own]
        course = Course(
            entity,
            reading.names[entity],
            [len(each.mentions) for each in own],
            acts,
            [len(each.acted_on) for each in own],
            [each.words_spoken for each in own],
            [_percent(count, each.acts) for count, each in zip(acts, stretches, strict=True)],
            [_percent(len(each.acts), len(each.acts) + len(each.acted_on)) for each in own],
        )
        courses.append(course)
    return Timeline(reading.story.doc_id, real, has_sections, stretches, courses)


def appearances(
    reading: Reading, sections: Sequence[Section], real: bool
) -> list[dict[int, Appearance]]:
    """Return for each section what it holds of each person."""
    story, persons = reading.story, set(reading.persons)
    by_section: list[dict[int, Appearance]] = [defaultdict(Appearance) for _ in sections]

    def of(entity: int | None, offset: int) -> Appearance:
        position = position_at(sections, offset)
        if entity is None or entity not in persons or position is None:
            return Appearance()
        return by_section[position][entity]

    for mention in story.mentions or ():
        if position_at(story.quotes or (), mention.start) is None:
            of(mention.entity, mention.start).mentions.append(mention)
    for event in story.events:
        if event.real or not real:
            for entity in entities_of(event.subjects):
                of(entity, event.start).acts.append(event)
            for entity in acted_on(event):
                of(entity, event.start).acted_on.append(event)
    for turn in turns_of(reading):
        of(turn.speaker_entity, turn.parts[0][0]).turns.append(turn)
    return by_section


def _sections(reading: Reading) -> tuple[list[Section], bool]:
    """Return the story's own sections and True, or else equal parts and False."""
    own = reading.story.sections or ()
    if len(own) > 1:
        titles = reading.section_titles
        return [each._replace(title=title) for each, title in zip(own, titles, strict=True)], True
    length = reading.sentences[-1].end if reading.sentences else 0
    share = 100 // _EQUAL_PARTS
    return [
        Section(f"{start}–{start + share}%", length * start // 100, length * (start + share) // 100)
        for start in range(0, 100, share)
    ], False


def _person(reading: Reading, typed: str) -> int:
    """A person's own name comes before another's other name, and a whole name before a word."""
    wanted = normal_id(typed)
    main = [(entity, reading.names[entity]) for entity in reading.persons]
    other = [
        (entity, name) for entity, _ in main for name in reading.characters[entity].other_names
    ]
    words = [(entity, word) for entity, name in main for word in name.split()]
    for entity, name in (*main, *other, *words):
        if normal_id(name) == wanted:
            return entity
    some = ", ".join(name for _, name in main[:_EQUAL_PARTS]) or "none"
    raise InputError(f'nobody in {reading.story.doc_id} is "{typed}". Its main persons: {some}.')


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None
