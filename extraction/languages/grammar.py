"""A clause, and the steps of finding one that all languages share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from extraction.languages.quotation_marks import QuotationMarks
from extraction.parse import Parse

# How far a missing subject is looked for, in clauses. It keeps endless lists linear.
REACH = 12


class Argument(NamedTuple):
    """A participant of a clause.

    Attributes:
        token: The head of the phrase that names the participant.
        stated: The word that stands for it in the clause itself: the same token, a relative
            pronoun, or None when it is understood, as the goer is in "she tried to go".
    """

    token: int
    stated: int | None


class Oblique(NamedTuple):
    """A prepositional object: the preposition in lower case, and the head of its noun phrase."""

    preposition: str
    token: int


@dataclass(frozen=True, slots=True)
class Clause:
    """A verb with its participants. All numbers are positions of tokens in the parse.

    Attributes:
        verb: The main verb, never its auxiliary.
        lemma: Its lemma, with its particle.
        subjects: The heads of those who act. In a passive, that is the agent.
        objects: The heads of those acted on. In a passive, that is the grammatical subject.
        iobject: The dative, or else a prepositional object.
        preposition: The preposition of `iobject`, if it has one.
        negated: Whether the verb is denied.
        stated: (role, token) for the arguments that are written in the clause itself, without
            a preposition. The roles are "subject", "object" and "iobject".
    """

    verb: int
    lemma: str
    subjects: tuple[int, ...]
    objects: tuple[int, ...]
    iobject: int | None
    preposition: str | None
    negated: bool
    stated: tuple[tuple[str, int], ...]

    @property
    def participants(self) -> tuple[int, ...]:
        """The heads of its subjects, objects and indirect object."""
        indirect = () if self.iobject is None else (self.iobject,)
        return (*self.subjects, *self.objects, *indirect)


def understood(arguments: list[Argument]) -> list[Argument]:
    """Return the same participants, for a clause that does not name them itself."""
    return [Argument(argument.token, None) for argument in arguments]


def build_clause(
    verb: int,
    lemma: str,
    *,
    subjects: Sequence[Argument],
    objects: Sequence[Argument] = (),
    datives: Sequence[Argument] = (),
    oblique: Oblique | None = None,
    negated: bool = False,
) -> Clause:
    """Put a clause together.

    Args:
        verb: The position of the main verb.
        lemma: Its lemma.
        subjects: Those who act.
        objects: Those acted on.
        datives: Indirect objects without a preposition. The first becomes `iobject`.
        oblique: The prepositional object, which becomes `iobject` if there is no dative.
        negated: Whether the verb is denied.

    Returns:
        The clause, with no participant twice in one role.
    """
    preposition, iobject = oblique or (None, None)
    if datives:
        preposition, iobject = None, datives[0].token
    roles = {"subject": subjects, "object": objects, "iobject": datives}
    return Clause(
        verb=verb,
        lemma=lemma,
        subjects=tuple(dict.fromkeys(argument.token for argument in subjects)),
        objects=tuple(dict.fromkeys(argument.token for argument in objects)),
        iobject=iobject,
        preposition=preposition,
        negated=negated,
        stated=tuple(
            (role, argument.stated)
            for role, arguments in roles.items()
            for argument in arguments
            if argument.stated is not None
        ),
    )


class Grammar(ABC):
    """Reads the clauses off one parse. There is a subclass for each style of tree.

    Args:
        parse: A parsed text.
    """

    def __init__(self, parse: Parse) -> None:
        self.parse = parse

    @cached_property
    def quotation_marks(self) -> QuotationMarks:
        """The edges of direct speech, across which no subject is shared."""
        return QuotationMarks(self.parse)

    @abstractmethod
    def verb_clause(self, verb: int) -> Clause | None:
        """Return the clause that this verb heads, or None if it is no event."""

    @abstractmethod
    def adjective_clause(self, adjective: int) -> Clause | None:
        """Return a clause such as "she was sad", or None if the adjective is no predicate."""

    @abstractmethod
    def is_nominal(self, token: int) -> bool:
        """Return whether the token can head a participant."""

    def conjuncts(self, token: int) -> list[int]:
        """Return the token and those coordinated after it."""
        members = [token]
        for member in members:
            members += self.parse.dependents(member, "conj")
        return members

    def antecedents(self, token: int) -> list[int]:
        """Return the nouns that a relative pronoun stands for, and any other token as it is."""
        return [token]

    def is_predicate_adjective(self, token: int) -> bool:
        """Return whether `adjective_clause` is to be asked about this token."""
        return self.parse.language.is_adjective(self.parse, token)

    def clauses(self, adjectives: bool) -> list[Clause]:
        """Return the events in text order. With `adjectives`, "she was sad" is one too."""
        language = self.parse.language
        verb_tags = language.full_verb_tags | language.auxiliary_tags
        clauses = []
        for token, tag in enumerate(self.parse.tags):
            if adjectives and self.is_predicate_adjective(token):
                clause = self.adjective_clause(token)
            elif tag in verb_tags:
                clause = self.verb_clause(token)
            else:
                continue
            # Taggers take the odd number or symbol for a verb.
            if clause and self.parse.words[token].rstrip("'")[-1:].isalpha():
                clauses.append(clause)
        return clauses

    def arguments(self, tokens: list[int]) -> list[Argument]:
        """Return the participants that these dependents of a verb name, conjuncts included."""
        if not tokens:
            return []
        return [
            Argument(participant, word)
            for token in tokens
            for word in self.conjuncts(token)
            if self.is_nominal(word)
            for participant in self.antecedents(word)
        ]
