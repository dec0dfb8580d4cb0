"""A concept's elements, each with the words that a speaker put in its place."""

from dataclasses import dataclass, field
from enum import Enum, auto

from narrative_chains.concepts.english.terms import Kind, Word
from narrative_chains.concepts.scoring.elements.expected import (
    ExpectedConcept,
    ExpectedElement,
    Role,
    Wording,
)
from narrative_chains.concepts.scoring.elements.hearing import Stretch


class Match(Enum):
    """How an element was said."""

    SAME = auto()  # in an accepted wording, perhaps without an adjective
    PART = auto()  # in some of the words of one
    POINTED = auto()  # by a pronoun or the like, which may mean it
    IMPLIED = auto()  # a copula that only grammar asks for, as in "lady angry"
    OTHER = auto()  # in other words, which may or may not mean the same
    WRONG = auto()  # with the other gender, in the other role, or denied
    VAGUE = auto()  # by "thing", or by a pronoun that cannot mean it
    MISSING = auto()


@dataclass(eq=False)
class Slot:
    """An element, and what stands in its place.

    Attributes:
        element: The element.
        wording: The accepted wording that is nearest to what was said.
        match: How it was said.
        words: The speaker's words for it, the chief one first.
        nearness: How near those are to the wording, from 0 to 1.
        is_miss: Whether it is a non-word, or one that the transcriber marked as wrong. Such a word
            is never accurate.
    """

    element: ExpectedElement
    wording: Wording
    match: Match = Match.MISSING
    words: list[Word] = field(default_factory=list)
    nearness: float = 0.0
    is_miss: bool = False

    @property
    def role(self) -> Role:
        """The element's role."""
        return self.element.role

    @property
    def is_settled(self) -> bool:
        """Whether it was said in an accepted wording, pointed to, or implied."""
        return self.match in (Match.SAME, Match.POINTED, Match.IMPLIED)

    @property
    def is_specific(self) -> bool:
        """Whether it was said in a word that tells much, unlike "it", "get" or "was"."""
        return any(
            (word.is_content and not word.is_light_verb) or word.kind == Kind.PARTICLE
            for word in self.words
        )

    @property
    def has_own_wording(self) -> bool:
        """Whether the wording is the checklist's first, and not an alternative."""
        return self.wording is self.element.wordings[0]

    def said_as(self, *kinds: Kind) -> bool:
        """Return whether the chief word for the element is of one of these kinds."""
        return bool(self.words) and self.words[0].kind in kinds

    def take(self, other: "Slot") -> None:
        """Take over the words of another slot for the same element."""
        self.wording, self.match = other.wording, other.match
        self.words, self.nearness, self.is_miss = other.words, other.nearness, other.is_miss


@dataclass(eq=False)
class Alignment:
    """A stretch of speech, read as an attempt at a concept.

    Attributes:
        concept: The concept.
        stretch: The speech.
        slots: One for each of the concept's elements, in order.
    """

    concept: ExpectedConcept
    stretch: Stretch
    slots: list[Slot]

    def slot(self, role: Role) -> Slot | None:
        """Return the first slot with this role."""
        return next((slot for slot in self.slots if slot.role == role), None)

    @property
    def complements(self) -> list[Slot]:
        """The slots that are neither subject nor verb."""
        return [slot for slot in self.slots if slot.role == Role.COMPLEMENT]

    @property
    def unused(self) -> list[Word]:
        """The words that stand in no element's place, and do not describe one that does."""
        used = [word for slot in self.slots for word in slot.words]
        nouns = [word for word in used if word.kind == Kind.NOUN]
        return [
            word
            for word in self.stretch.words
            if word not in used
            and not (word.kind == Kind.MODIFIER and any(word.is_in_phrase_of(n) for n in nouns))
            and not word.is_possessor
        ]

    @property
    def other_content(self) -> list[Word]:
        """What the stretch says beyond the concept."""
        understood = self.stretch.understood
        return [word for word in self.unused if word.is_content and word not in understood]
