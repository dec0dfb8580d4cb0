"""What a concept expects of a retelling: its elements, each with a role and accepted wordings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from extraction.errors import InputError
from narrative_chains.concepts.checklists.checklist import Concept, Element
from narrative_chains.concepts.english.elements import verbs
from narrative_chains.concepts.english.elements import wordings as spell_out
from narrative_chains.concepts.english.terms import Kind, Word
from narrative_chains.concepts.english.vocabulary import ADVERBIAL_PARTICLES
from narrative_chains.concepts.scoring.texts import (
    Lines,
    as_sentence,
    content_words,
    essential_elements,
    parse_text,
)

_PARTING = re.compile(r" [/|] ")


class Role(Enum):
    """An element's part in its concept."""

    SUBJECT = auto()
    VERB = auto()  # also a copula with what follows it, such as "was afraid"
    COMPLEMENT = auto()


@dataclass(frozen=True, eq=False)
class Wording:
    """One accepted way to say an element.

    Attributes:
        text: The wording.
        words: Its words that carry meaning.
        head: The one that matters most: "slipper" in "a glass slipper", "cry" in "began to cry".
        particle: The particle that completes its verb, as in "put away".
    """

    text: str
    words: tuple[Word, ...]
    head: Word | None
    particle: Word | None

    @cached_property
    def content(self) -> tuple[Word, ...]:
        """The words that a speaker has to say, or to paraphrase."""
        words = tuple(word for word in self.words if word.is_content and not word.is_possessor)
        return words or ((self.head,) if self.head else ())

    @property
    def is_plural(self) -> bool:
        """Whether it stands for several, as "the sisters" and "Anna and Tom" do."""
        beings = [word for word in self.content if word.is_alive and not word.preposition]
        is_pair = len({word.phrase[0] for word in beings}) > 1
        return is_pair or (self.head is not None and self.head.is_plural)


@dataclass(frozen=True, eq=False)
class ExpectedElement:
    """An essential element.

    Attributes:
        text: The element as the checklist has it.
        role: Its part in the concept.
        wordings: The checklist's own wording, then the alternatives.
    """

    text: str
    role: Role
    wordings: tuple[Wording, ...]

    @property
    def head(self) -> Word | None:
        """The head of the checklist's own wording."""
        return self.wordings[0].head

    @cached_property
    def heads(self) -> tuple[Word, ...]:
        """The heads of all wordings."""
        return tuple(wording.head for wording in self.wordings if wording.head)


@dataclass(frozen=True, eq=False)
class ExpectedConcept:
    """A concept of the checklist.

    Attributes:
        text: Its statement.
        elements: Its essential elements, in the checklist's order.
        is_all_essential: Whether the elements were taken from the statement, and are all of it.
    """

    text: str
    elements: tuple[ExpectedElement, ...]
    is_all_essential: bool

    @property
    def predicate(self) -> str:
        """What the concept says of its subject, without the words that are not essential."""
        elements = (element for element in self.elements if element.role != Role.SUBJECT)
        return " ".join(element.wordings[0].text for element in elements)

    @property
    def words(self) -> list[Word]:
        """The words of all wordings."""
        wordings = (wording for element in self.elements for wording in element.wordings)
        return [word for wording in wordings for word in wording.words]


def expected_concepts(concepts: Sequence[Concept]) -> list[ExpectedConcept]:
    """Analyse a checklist's concepts. One that lists no elements gets them from its grammar."""
    for number, concept in enumerate(concepts, 1):
        if _is_reworded(concept):
            raise InputError(
                f"the elements of concept {number} ({' | '.join(concept.elements)}) do not fit its "
                f'wording, "{concept.text}" Correct or delete them.'
            )
    return [_expected(concept) for concept in concepts]


def _is_reworded(concept: Concept) -> bool:
    """Whether several elements, and at least half of them, share no word with the statement."""
    elements = [content_words(" ".join(element.wordings)) for element in concept.essentials]
    strays = [
        words for words in elements if words and words.isdisjoint(content_words(concept.text))
    ]
    return len(strays) > 1 and 2 * len(strays) >= len(elements)


@dataclass(frozen=True)
class _Parsed:
    """A wording whose role is not known yet."""

    text: str
    words: tuple[Word, ...]
    particles: tuple[Word, ...]

    def as_wording(self, role: Role) -> Wording:
        head = _head(self.words, role) or next(iter(self.particles), None)
        adverbial = ADVERBIAL_PARTICLES
        particle = next((word for word in self.particles if word.lemma in adverbial), None)
        return Wording(self.text, self.words, head, particle)


def _expected(concept: Concept) -> ExpectedConcept:
    elements = concept.essentials or tuple(map(Element, _elements_in(concept.text)))
    parsed = _parse_wordings(concept, [_spelled_out(element) for element in elements])
    expected = []
    for element, role, choices in zip(elements, _roles(parsed), parsed, strict=True):
        wordings = [choice.as_wording(role) for choice in choices]
        # Of "her" and "the girl", the noun says who is meant.
        wordings.sort(key=lambda one: one.head is None or one.head.kind == Kind.PRONOUN)
        expected.append(ExpectedElement(element.text, role, tuple(wordings)))
    essential_words = content_words(" ".join(element.text for element in elements))
    is_all_essential = not concept.elements and content_words(concept.text) <= essential_words
    return ExpectedConcept(concept.text, tuple(expected), is_all_essential)


def _elements_in(statement: str) -> Sequence[str]:
    """Slashes that part a subject from its verb part all elements: "The boy / shut / the gate".

    Any others part alternatives, as in "The boy / Tom shut the gate".
    """
    subject, *others = (part.strip(" .") for part in _PARTING.split(statement))
    if others and essential_elements(" ".join([subject, *others]))[0] == subject:
        return subject, *others
    return essential_elements(statement)


def _spelled_out(element: Element) -> list[str]:
    wordings = (wording for entry in element.wordings for wording in spell_out(entry))
    return list(dict.fromkeys(" ".join(wording.split()) for wording in wordings))


def _parse_wordings(concept: Concept, choices: list[list[str]]) -> list[list[_Parsed]]:
    """Parse each wording inside its statement, since "climbed" alone might be misread."""
    own_wordings = [wordings[0] for wordings in choices]
    statements, places = [], []
    for position, wordings in enumerate(choices):
        before = "".join(f"{wording} " for wording in own_wordings[:position])
        for wording in wordings:
            statements.append(" ".join([before + wording, *own_wordings[position + 1 :]]))
            places.append((position, wording, len(before)))
    lines = Lines.read(statements, verbs(parse_text(as_sentence(concept.text))))

    parsed: list[list[_Parsed]] = [[] for _ in choices]
    for line, (position, wording, offset) in enumerate(places):
        start, clauses = lines.starts[line] + offset, lines.clauses[line]
        inside = range(start, start + len(wording))
        words = (word for one in clauses for word in one.words if word.start in inside)
        particles = (word for one in clauses for word in one.particles if word.start in inside)
        parsed[position].append(_Parsed(wording, tuple(words), tuple(particles)))
    return parsed


def _roles(parsed: list[list[_Parsed]]) -> list[Role]:
    """The verb is the first element that mostly opens with one, and the subject is before it."""

    def opens_with_verb(wordings: list[_Parsed]) -> bool:
        openings = [any(word.is_verb for word in wording.words[:1]) for wording in wordings]
        return 2 * sum(openings) >= len(openings)

    def has_verb(wordings: list[_Parsed]) -> bool:
        return any(word.is_verb for wording in wordings for word in wording.words)

    roles = [Role.COMPLEMENT] * len(parsed)
    for test in (opens_with_verb, has_verb):
        verbs = [place for place, wordings in enumerate(parsed) if test(wordings)]
        if verbs:
            roles[verbs[0]] = Role.VERB
            if verbs[0] > 0:
                roles[0] = Role.SUBJECT
            break
    return roles


def _head(words: Sequence[Word], role: Role) -> Word | None:
    words = [word for word in words if not word.is_possessor] or words
    verbs = [word for word in words if word.kind == Kind.VERB]
    specific_verbs = [verb for verb in verbs if not verb.is_general]
    if specific_verbs and (role == Role.VERB or words[0].is_verb):
        return specific_verbs[0]
    nouns = [word for word in words if word.kind == Kind.NOUN]
    modifiers = [word for word in words if word.kind == Kind.MODIFIER]
    if role == Role.VERB and modifiers and (not nouns or nouns[0].preposition):
        return modifiers[0]  # "was afraid of the sea"
    if nouns:
        # The last noun of the first phrase: "bag" in "a tea bag for Tom".
        return [noun for noun in nouns if noun.phrase[0] <= nouns[0].start][-1]
    return next(iter(verbs[::-1] or modifiers[::-1] or words), None)
