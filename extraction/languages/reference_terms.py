"""The terms in which every language describes its noun phrases and pronouns."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, IntFlag, auto
from itertools import product
from typing import NamedTuple, TypeVar

Value = TypeVar("Value")


class Form(IntEnum):
    """How a mention is worded. Nouns come first, and the speaker's and hearer's pronouns last."""

    NAME = 0
    DEFINITE = auto()
    INDEFINITE = auto()
    BARE = auto()
    POSSESSED = auto()
    DEMONSTRATIVE = auto()
    QUANTIFIED = auto()
    GROUP = auto()  # "Paul and Greta"
    OTHER = auto()  # "both", "one of them"
    THAT = auto()
    HE = auto()
    SHE = auto()
    IT = auto()
    THEY = auto()
    I = auto()  # noqa: E741
    WE = auto()
    YOU = auto()


class Role(IntEnum):
    """What a mention does in its sentence."""

    OTHER = 0
    SUBJECT = auto()
    OBJECT = auto()
    OBLIQUE = auto()  # after a preposition
    POSSESSOR = auto()
    APPOSITION = auto()
    PREDICATE = auto()
    CONJUNCT = auto()
    MODIFIER = auto()
    ADDRESS = auto()
    EXPLETIVE = auto()


# In "Anna, the cook" and "Anna is the cook", the two are one.
EQUATED = (Role.APPOSITION, Role.PREDICATE)


class Agreement(IntFlag):
    """The pronouns that can take up a mention. Two mentions agree if they share one."""

    MASCULINE = 1
    FEMININE = 2
    NEUTER = 4
    PLURAL = 8
    SINGULAR = MASCULINE | FEMININE | NEUTER
    ANY = SINGULAR | PLURAL


class Sex(IntEnum):
    """The referent's sex, which a grammatical gender need not show: "das Mädchen" is female."""

    UNKNOWN = 0
    MALE = auto()
    FEMALE = auto()


class Being(IntEnum):
    """Classes of nouns for people and animals, by which a story may call one character."""

    UNLISTED = 0
    # These describe someone whom the story may also know by a more telling noun.
    CHILD = auto()
    YOUTH = auto()  # "maiden", "lad"
    ADULT = auto()  # "woman", "fellow"
    ANYONE = auto()  # "stranger", "fool"
    BEAST = auto()  # "animal", "bird"
    SPOUSE = auto()
    # These tell one character from another.
    OFFSPRING = auto()  # "daughter", "prince"
    SIBLING = auto()
    PARENT = auto()
    ELDER = auto()  # "grandmother", "uncle"
    RULER = auto()
    MAGICAL = auto()  # "witch", "giant"
    TRADE = auto()  # "miller", "maid"
    ANIMAL = auto()


_YOUNG = frozenset({Being.CHILD, Being.YOUTH, Being.OFFSPRING, Being.SIBLING})
_ANIMALS = frozenset({Being.BEAST, Being.ANIMAL})
_GROWN = frozenset(Being) - _ANIMALS - {Being.CHILD, Being.YOUTH}
# For each vague class, the classes of those whom its nouns can describe.
CAN_DESCRIBE = {
    Being.CHILD: _YOUNG,
    Being.YOUTH: _YOUNG | {Being.TRADE, Being.SPOUSE},
    Being.ADULT: _GROWN,
    Being.ANYONE: frozenset(Being),
    Being.BEAST: _ANIMALS | {Being.MAGICAL},
    Being.SPOUSE: frozenset({Being.ADULT, Being.YOUTH, Being.OFFSPRING, Being.RULER}),
}
# Pairs of classes whose nouns hardly ever name one character, however long the story.
_NEVER_BOTH = [
    *product(_ANIMALS, frozenset(Being) - _ANIMALS - {Being.UNLISTED, Being.ANYONE, Being.MAGICAL}),
    *product((Being.PARENT, Being.ELDER), (Being.CHILD, Being.YOUTH, Being.OFFSPRING)),
    *product((Being.CHILD, Being.YOUTH), (Being.MAGICAL,)),
    (Being.PARENT, Being.ELDER),
    (Being.PARENT, Being.SIBLING),
]
INCOMPATIBLE = frozenset([*_NEVER_BOTH, *(pair[::-1] for pair in _NEVER_BOTH)])


class Name(NamedTuple):
    """A name as it stands in one place, such as "Frau Baronin Effi von Briest".

    Attributes:
        tokens: Its tokens, with its titles.
        last: The token of its last part.
        titles: "frau" and "baronin".
        parts: "effi" and "briest", without a case ending.
    """

    tokens: range
    last: int
    titles: tuple[str, ...]
    parts: tuple[str, ...]


class Kind(NamedTuple):
    """How likely a mention's own words are to mean each kind of thing. Unknown words have zeros."""

    person: float = 0
    organization: float = 0
    place: float = 0
    other: float = 0


@dataclass(slots=True)
class Candidate:
    """A noun phrase or pronoun, which may or may not refer to something.

    Attributes:
        start: Its first token.
        end: The token after its last.
        head: Its head token.
        form: How it is worded.
        role: What it does in its sentence.
        key: What a repetition would share: the last name, the noun, or the pronoun's form.
        agreement: The pronouns that can take it up.
        sex: The sex that its noun, title or pronoun shows.
        being: The class of its noun or title.
        name: Its name, if it has one.
        noun: The title or common noun that goes with a name.
        modifiers: The lemmas of the words that describe it.
        kind: Whether it means a person, a place or something else.
        femaleness: From -1 to 1, the sex that its noun or first name suggests.
    """

    start: int
    end: int
    head: int
    form: Form
    role: Role
    key: str
    agreement: Agreement = Agreement.ANY
    sex: Sex = Sex.UNKNOWN
    being: Being = Being.UNLISTED
    name: Name | None = None
    noun: str = ""
    modifiers: tuple[str, ...] = ()
    kind: Kind = Kind()  # noqa: RUF009
    femaleness: float = 0

    @property
    def names(self) -> tuple[str, ...]:
        """The parts of its name."""
        return self.name.parts if self.name else ()

    @property
    def word(self) -> int:
        """The token that stands for it: its head, unless that is the "Frau" of "Frau Briest"."""
        if self.name is None or self.head >= self.name.tokens.start + len(self.name.titles):
            return self.head
        return self.name.last

    @property
    def is_noun(self) -> bool:
        """Whether it is a name or has a noun of its own."""
        return self.form < Form.GROUP

    @property
    def is_plural(self) -> bool:
        """Whether it surely stands for several."""
        return self.agreement == Agreement.PLURAL


def by_word(lists: dict[Value, str]) -> dict[str, Value]:
    """Turn lists of words, each a string with spaces between them, into a table by word."""
    return {word: value for value, words in lists.items() for word in words.split()}


def full_names_by_pet_name(table: str) -> dict[str, frozenset[str]]:
    """Read entries such as "margaret: meg peggy;". Each name also stands for itself."""
    full_names: dict[str, frozenset[str]] = {}
    for entry in table.split(";"):
        names = entry.replace(":", " ").split()
        for name in names:
            full_names[name] = full_names.get(name, frozenset()) | {names[0]}
    return full_names


def name_heads_by_token(candidates: Iterable[Candidate]) -> dict[int, int]:
    """Return the head of the name that each word of a name belongs to."""
    return {token: one.head for one in candidates if one.name for token in one.name.tokens}
