"""One document's dialogue: who speaks how much, and to whom."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from extraction.events import Quote
from narrative_chains.corpus.reading import Reading
from narrative_chains.corpus.stores import StoreLike, open_store, require_characters, story_in


@dataclass(frozen=True)
class Turn:
    """One speech, whole, even if a tag such as "said she" interrupts it.

    Attributes:
        speaker: The speaker's name, or None if that is unknown.
        addressee: The name of the one whom it is likeliest to be spoken to, or None.
        speaker_entity: The speaker's number.
        addressee_entity: The addressee's number.
        words: The number of its words.
        section: The title of its chapter.
        parts: Where each of its stretches of direct speech starts and ends.
        text: The text from the first to the last of them.
    """

    speaker: str | None
    addressee: str | None
    speaker_entity: int | None
    addressee_entity: int | None
    words: int | None
    section: str | None
    parts: list[tuple[int, int]]
    text: str | None


@dataclass(frozen=True)
class Speaker:
    """One who speaks or is spoken to.

    Attributes:
        entity: Its number in the document, or None for all speakers who are unknown.
        name: Its name.
        gender: "female" or "male", as the text speaks of it, or None.
        turns: How often it speaks. None in a store of format 2, which has only parts of turns.
        words: The number of words that it speaks.
        addressed: How many turns are spoken to it. None in a store of format 2.
    """

    entity: int | None
    name: str
    gender: str | None
    turns: int | None
    words: int | None
    addressed: int | None


@dataclass(frozen=True)
class Exchange:
    """All that one speaker says to one addressee: their names and numbers, its turns and words."""

    speaker: str
    addressee: str
    speaker_entity: int
    addressee_entity: int
    turns: int
    words: int | None


@dataclass(frozen=True)
class Dialogue:
    """Who speaks in one document, and to whom.

    Attributes:
        doc_id: The document's id.
        speakers: Those with the most words first.
        exchanges: Those with the most turns first.
        turns: All turns, in text order.
    """

    doc_id: str
    speakers: list[Speaker]
    exchanges: list[Exchange]
    turns: list[Turn]


def dialogue_of(store: StoreLike, doc_id: str | None = None) -> Dialogue:
    """Count one document's turns and words by speaker, and by speaker and addressee.

    Args:
        store: A chain store or its folder.
        doc_id: The document's id. A store of one document needs none.
    """
    store = open_store(store, needs="turns and addressees")
    require_characters(store, "dialogue")
    reading = Reading(story_in(store, doc_id), number_namesakes=True)
    turns = turns_of(reading)
    knows_turns = all(quote.turn is not None for quote in reading.story.quotes or ())
    spoken, heard, between = defaultdict(list), defaultdict(list), defaultdict(list)
    for turn in turns:
        spoken[turn.speaker_entity].append(turn)
        if turn.addressee_entity is not None:
            heard[turn.addressee_entity].append(turn)
            if turn.speaker_entity is not None:
                between[turn.speaker_entity, turn.addressee_entity].append(turn)
    speakers = [
        Speaker(
            entity,
            "(unknown)" if entity is None else reading.names[entity],
            None if entity is None else reading.characters[entity].gender,
            len(spoken[entity]) if knows_turns else None,
            _total(turn.words for turn in spoken[entity]),
            len(heard.get(entity, ())) if knows_turns and entity is not None else None,
        )
        for entity in dict.fromkeys([*spoken, *heard])
    ]
    names = reading.names
    exchanges = [
        Exchange(names[one], names[other], one, other, len(some), _total(t.words for t in some))
        for (one, other), some in between.items()
    ]
    speakers.sort(key=lambda speaker: -(speaker.words or 0))
    exchanges.sort(key=lambda exchange: (-exchange.turns, -(exchange.words or 0)))
    return Dialogue(reading.story.doc_id, speakers, exchanges, turns)


def turns_of(reading: Reading) -> list[Turn]:
    """Return a story's turns. Where its store does not record them, each quote is one."""
    quotes = reading.story.quotes or ()
    by_turn = groupby(quotes, lambda quote: quote if quote.turn is None else quote.turn)
    return [_turn(reading, list(parts)) for _, parts in by_turn]


def _turn(reading: Reading, parts: Sequence[Quote]) -> Turn:
    first, names, text = parts[0], reading.names, reading.story.text
    speaker = first.speaker if first.speaker in names else None
    addressee = next((entity for entity in first.addressees or () if entity in names), None)
    return Turn(
        None if speaker is None else names[speaker],
        None if addressee is None else names[addressee],
        speaker,
        addressee,
        _total(map(reading.words_in, parts)),
        reading.section_at(first.start),
        [(part.start, part.end) for part in parts],
        text and text[first.start : parts[-1].end],
    )


def _total(counts: Iterable[int | None]) -> int | None:
    known = list(counts)
    return None if None in known else sum(filter(None, known))
