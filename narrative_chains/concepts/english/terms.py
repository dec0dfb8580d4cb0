"""The terms in which speech is compared with a concept: words and clauses."""

from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    """What a word can contribute to a statement."""

    NOUN = auto()
    VERB = auto()
    MODIFIER = auto()  # an adjective, a number or an adverb
    COPULA = auto()  # a form of "be"
    PRONOUN = auto()  # of the third person
    SPEAKER = auto()  # "I", "we" or "you"
    VAGUE = auto()  # "thing", "somebody"
    PARTICLE = auto()  # "up", "away", or a preposition


class Being(Enum):
    """What a noun or pronoun can stand for."""

    PERSON = auto()
    ANIMAL = auto()
    THING = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """One occurrence of a word that carries meaning. Offsets count the characters of the text.

    Attributes:
        text: The word as written.
        start: Where it starts.
        phrase: Where its phrase starts and ends: a noun with its article and adjectives, or a verb
            with its auxiliaries and particle.
        lemma: Its dictionary form. A familiar word has the plain one's: "mother" for "mom".
        sense: The lemma with its particle, if it has one: "give up".
        forms: All lemmas that it may have, since the tagger errs on broken speech.
        kind: Its word class.
        preposition: The preposition that it stands under, if any.
        beings: What it can stand for. Empty for words that are no nouns or pronouns.
        gender: "male" or "female", if the word says so.
        is_plural: Whether it stands for several, as "they", "dogs" and "family" do.
        is_name: Whether it is a proper name.
        is_number: Whether it is a number.
        is_general: Whether it says little alone, as "get", "want" and "man" do.
        is_mutual: Whether it is a verb whose participants can change places, as with "meet".
        is_possessor: Whether it only says whose something is.
        is_agent: Whether it is who acts: the subject, or in a passive the noun after "by".
        is_negated: Whether a negation stands before it.
    """

    text: str
    start: int
    phrase: tuple[int, int]
    lemma: str
    sense: str
    forms: frozenset[str]
    kind: Kind
    preposition: str | None = None
    beings: frozenset[Being] = frozenset()
    gender: str | None = None
    is_plural: bool = False
    is_name: bool = False
    is_number: bool = False
    is_general: bool = False
    is_mutual: bool = False
    is_possessor: bool = False
    is_agent: bool = False
    is_negated: bool = False

    @property
    def end(self) -> int:
        """Where the word ends."""
        return self.start + len(self.text)

    @property
    def is_content(self) -> bool:
        """Whether it is a noun, a full verb or a modifier."""
        return self.kind in (Kind.NOUN, Kind.VERB, Kind.MODIFIER)

    @property
    def is_verb(self) -> bool:
        """Whether it is a full verb or a copula."""
        return self.kind in (Kind.VERB, Kind.COPULA)

    @property
    def is_light_verb(self) -> bool:
        """Whether it is a verb that says little alone, such as "be", "get" or "go"."""
        return self.kind == Kind.COPULA or (self.kind == Kind.VERB and self.is_general)

    @property
    def is_nominal(self) -> bool:
        """Whether it is a noun, or stands in the place of one."""
        return self.kind in (Kind.NOUN, Kind.PRONOUN, Kind.SPEAKER, Kind.VAGUE)

    @property
    def is_alive(self) -> bool:
        """Whether it can stand for a person or an animal."""
        return bool(self.beings - {Being.THING})

    @property
    def role(self) -> str:
        """A noun's part in its clause: "agent", "possessor", "object", or its preposition."""
        if self.is_possessor:
            return "possessor"
        return "agent" if self.is_agent else self.preposition or "object"

    def is_symmetric_in(self, first: "Word", second: "Word") -> bool:
        """Return whether two participants of this verb can change places, as with "meet"."""
        roles = {first.role, second.role}
        if self.kind == Kind.COPULA:
            return roles == {"agent", "object"}
        return self.is_mutual and "agent" in roles and first.is_alive and second.is_alive

    def is_in_phrase_of(self, head: "Word") -> bool:
        """Return whether it is a part of another word's phrase, or is that word."""
        return head.phrase[0] <= self.start < head.phrase[1]


@dataclass(frozen=True, slots=True, eq=False)
class SpokenClause:
    """A stretch of speech with one main verb, or a fragment with none.

    Attributes:
        words: Its words that carry meaning.
        particles: Its particles and prepositions.
        span: Where it starts and ends in the text.
        shares_subject: Whether it has no subject of its own, as "and fell" has none.
    """

    words: tuple[Word, ...]
    particles: tuple[Word, ...]
    span: tuple[int, int]
    shares_subject: bool = False

    @property
    def has_verb(self) -> bool:
        """Whether it has a full verb or a copula."""
        return any(word.is_verb for word in self.words)
