"""What `find` looks for: events in `predict`'s notation, tied to the words of one store."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from extraction.errors import InputError
from extraction.store import ChainStore
from narrative_chains.corpus.vocabulary import Name, Vocabulary, Weights, alternatives_of
from narrative_chains.prediction.notation import GAP, Participant, WrittenEvent, parse_events

log = logging.getLogger(__name__)

MOST_STEPS = 10
_LETTER = re.compile(r"[A-Za-z]\d*")
_EXAMPLE = 'such as "(A, warn, B) (B, open, door)"'


@dataclass(frozen=True)
class Wanted:
    """A participant that an event must have.

    Attributes:
        role: "subject", "object" or "iobject".
        letter: Stands for one entity throughout the pattern. None if only a word was given.
        name: What it must answer to. None if any will do.
        is_alone: Whether it is a bare letter that the pattern uses nowhere else.
    """

    role: str
    letter: str | None
    name: Name | None
    is_alone: bool


@dataclass(frozen=True)
class Step:
    """One event of a pattern.

    Attributes:
        verbs: The verbs that fit. None if any does.
        negated: Whether the verb must be denied.
        participants: Whom it must have.
        prepositions: One of these must stand before the indirect object. If empty, any may.
    """

    verbs: Weights | None
    negated: bool
    participants: tuple[Wanted, ...]
    prepositions: tuple[str, ...]

    @property
    def letters(self) -> set[str]:
        """The letters that every fitting event binds."""
        return {each.letter for each in self.participants if each.letter and not each.is_alone}

    def index_of(self, letter: str) -> int:
        """Return the position of the first participant with this letter."""
        return [wanted.letter for wanted in self.participants].index(letter)


class Pattern:
    """A pattern, read for one store.

    Args:
        text: Such as "(A, warn, B) (B, open|unlock, door)".
        store: The store that is to be searched.
        similar: Whether a word also stands for those of like meaning.

    Attributes:
        steps: The events to look for, in their order.
        names: The participants' names, by how they were typed.
        similar: As given.
    """

    def __init__(self, text: str, store: ChainStore, similar: bool) -> None:
        events = parse_events(text)
        if not 1 <= len(events) <= MOST_STEPS:
            raise InputError(f"give from 1 to {MOST_STEPS} events to look for, {_EXAMPLE}.")
        parts = [_letter_and_word(each) for event in events for _, each in _participants(event)]
        words = dict.fromkeys(word for _, word in parts if word)
        verbs = dict.fromkeys(event.verb for event in events if event.verb != GAP)
        if not words and not verbs:
            raise InputError(f"this fits any event. Name a verb or a participant, {_EXAMPLE}.")
        self.similar = similar
        self._vocabulary = Vocabulary(store)
        self._letter_counts = Counter(letter for letter, _ in parts)
        self._verbs = {typed: self._look_up_verb(typed, similar) for typed in verbs}
        self.names = {typed: self._vocabulary.name(typed, similar) for typed in words}
        self.steps = [self._step(event) for event in events]

    def words(self) -> dict[str, Weights]:
        """After a search, return the store's words for each typed one, best first."""
        words = self._verbs | {typed: name.weights for typed, name in self.names.items()}
        return {
            typed: dict(sorted(weights.items(), key=lambda item: (-item[1], item[0])))
            for typed, weights in words.items()
        }

    def warn_of_unseen_names(self) -> None:
        """After a search, name each word that no participant answered to."""
        for name in self.names.values():
            for typed in name.unseen:
                _warn_of_unseen(typed, self._vocabulary.names_spelled_like(typed))

    def _look_up_verb(self, typed: str, similar: bool) -> Weights:
        weights: Weights = {}
        for alternative in alternatives_of(typed):
            fitting = self._vocabulary.verbs(alternative, similar)
            if not fitting:
                _warn_of_unseen(alternative, self._vocabulary.verbs_spelled_like(alternative))
            weights |= {verb: max(fit, weights.get(verb, 0)) for verb, fit in fitting.items()}
        return weights

    def _step(self, event: WrittenEvent) -> Step:
        participants = []
        for role, written in _participants(event):
            letter, word = _letter_and_word(written)
            is_alone = not word and self._letter_counts[letter] == 1
            participants.append(Wanted(role, letter, self.names.get(word), is_alone))
        prepositions = tuple(event.preposition.split("|")) if event.preposition else ()
        return Step(self._verbs.get(event.verb), event.negated, tuple(participants), prepositions)


def _warn_of_unseen(word: str, hint: str) -> None:
    log.warning('warning: no event in this store has "%s".%s', word, hint)


def _participants(event: WrittenEvent) -> Iterator[tuple[str, Participant]]:
    yield from (("subject", participant) for participant in event.subjects)
    yield from (("object", participant) for participant in event.objects)
    if event.iobject:
        yield "iobject", event.iobject


def _letter_and_word(participant: Participant) -> tuple[str | None, str]:
    """Tell "A", "wolf" and "A: wolf" apart."""
    label, head = participant
    return (label, head) if head or _LETTER.fullmatch(label) else (None, label)
