"""What is extracted from a story. Offsets count the characters of the document's text.

An entity is whatever the text speaks of, person or thing. Entities are numbered within their
document, and mentions, chains, quotes and characters refer to them by that number.
"""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Mention:
    """A word that refers to an entity.

    A word that stands for several characters, such as "they" after "Paul and Greta", is one
    mention of each, with the same offsets.

    Attributes:
        entity: The entity's number.
        head: The word, which is the head of its noun phrase.
        start: Where the word starts.
        end: Where it ends.
        confidence: The probability that the entity is the right one. Only `Story.mentions` have
            it, and not in a store of format 1 or 2.
    """

    entity: int
    head: str
    start: int
    end: int
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Event:
    """A verb with its participants.

    Attributes:
        verb: The verb's lemma.
        start: Where the verb starts.
        end: Where it ends.
        subjects: Who acts.
        objects: Who or what is acted on. A passive subject is stored here.
        iobject: The dative, or else a prepositional object.
        preposition: The preposition of `iobject`, if it has one.
        negated: Whether the verb is denied.
        real: Whether it happens in the story, and is not wished, ordered, asked, denied,
            conditional or future. None in a store of format 1.
        speaker: The entity in whose direct speech it stands. None in the narration, and where
            the speaker is unknown.
        sentence: The position of its sentence in `Story.sentences`. None in a store of format 1.
    """

    verb: str
    start: int
    end: int
    subjects: tuple[Mention, ...] = ()
    objects: tuple[Mention, ...] = ()
    iobject: Mention | None = None
    preposition: str | None = None
    negated: bool = False
    real: bool | None = None
    speaker: int | None = None
    sentence: int | None = None

    @property
    def mentions(self) -> tuple[Mention, ...]:
        """All participants: the subjects, the objects and the indirect object."""
        indirect = (self.iobject,) if self.iobject else ()
        return (*self.subjects, *self.objects, *indirect)

    def __str__(self) -> str:
        """Such as "(Anna, not give, book, to Tom)"."""
        verb = f"not {self.verb}" if self.negated else self.verb
        parts = [_as_written(self.subjects), verb, _as_written(self.objects)]
        if self.iobject:
            parts.append(f"{self.preposition or ''} {self.iobject.head}".strip())
        return f"({', '.join(parts)})"


def _as_written(mentions: tuple[Mention, ...]) -> str:
    word_at = {mention.start: mention.head for mention in mentions}  # "they" is shown once
    return " + ".join(word_at.values()) or "_"


@dataclass(frozen=True, slots=True)
class Chain:
    """The events that one entity, the protagonist, takes part in.

    Attributes:
        protagonist: The entity's number.
        name: A readable name for it.
        events: Positions in `Story.events`, in text order.
    """

    protagonist: int
    name: str
    events: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Quote:
    """A stretch of direct speech.

    Attributes:
        start: Where it starts.
        end: Where it ends.
        speaker: The entity that speaks, or None where that is unknown.
        addressees: The entities that it is spoken to, the likeliest first. None in a store of
            format 1 or 2.
        confidence: The probability that the speaker is the right one. None without a speaker,
            and in a store of format 1 or 2.
        turn: Equal for the parts of one speech that a tag or some narration interrupts. None in
            a store of format 1 or 2.
        words: The number of its words. None in a store of format 1 or 2.
    """

    start: int
    end: int
    speaker: int | None
    addressees: tuple[int, ...] | None = None
    confidence: float | None = None
    turn: int | None = None
    words: int | None = None


@dataclass(frozen=True, slots=True)
class Character:
    """An entity that the story comes back to, or that has a name or speaks.

    Attributes:
        entity: The entity's number.
        name: A readable name. It is a pronoun only if the text offers nothing better.
        other_names: The other names and nouns that refer to it, commonest first.
        is_person: Whether it acts as a person, as talking animals do.
        mention_count: How often it is mentioned, pronouns included.
        gender: "female" or "male", as the text speaks of it. None where it does not tell, for
            things and groups, and in a store of format 1 or 2.
        is_narrator: Whether it is the "I" of the narration. None in a store of format 1 or 2.
    """

    entity: int
    name: str
    other_names: tuple[str, ...]
    is_person: bool
    mention_count: int
    gender: str | None = None
    is_narrator: bool | None = None


class Section(NamedTuple):
    """A chapter or a like part of a text: its title, and where it starts and ends."""

    title: str
    start: int
    end: int


class Sentence(NamedTuple):
    """Where a sentence starts and ends."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Story:
    """What was extracted from one document.

    A store of format 1 has no sentences, quotes, characters or mentions: they are None there.

    Attributes:
        doc_id: The user's own id of the document.
        group: What it belongs to, such as its novel. A group stays together in one split.
        text_hash: Equal for copies of a text.
        words: The number of words.
        events: All events, in text order.
        chains: The chains that are long enough.
        text: The text that offsets point into, unless the store was told not to keep it.
        sentences: All sentences, in text order.
        quotes: All direct speech, in text order.
        characters: The cast, most often mentioned first.
        mentions: Every mention of a character, in text order, also outside events.
        sections: Its chapters, in text order. Empty for a text that shows none, and None in a
            store of format 1 or 2.
    """

    doc_id: str
    group: str | None
    text_hash: str
    words: int
    events: tuple[Event, ...]
    chains: tuple[Chain, ...]
    text: str | None = None
    sentences: tuple[Sentence, ...] | None = None
    quotes: tuple[Quote, ...] | None = None
    characters: tuple[Character, ...] | None = None
    mentions: tuple[Mention, ...] | None = None
    sections: tuple[Section, ...] | None = None

    def events_of(self, chain: Chain) -> list[Event]:
        """Return the events of one of this story's chains, in text order."""
        return [self.events[position] for position in chain.events]

    def sentence_of(self, event: Event) -> str | None:
        """Return the text of the event's sentence, or None if the story does not hold it."""
        if self.text is None or self.sentences is None or event.sentence is None:
            return None
        start, end = self.sentences[event.sentence]
        return self.text[start:end]
