"""How a language marks what is only wished, ordered, asked or supposed."""

from enum import Enum, auto
from typing import NamedTuple

from extraction.parse import Parse

# How many conjuncts are passed on the way to the first. It keeps endless lists linear.
MOST_CONJUNCTS = 12


class Tense(Enum):
    """The form of a verb together with its auxiliaries."""

    PAST = auto()
    PRESENT = auto()
    PERFECT = auto()  # "has come" and "had come"
    PARTICIPLE = auto()  # without an auxiliary: "he left, slamming the door"
    INFINITIVE = auto()


class Link(Enum):
    """How a clause depends on another."""

    MAIN = auto()
    COMPLEMENT = auto()  # "she hoped that he came", "she wanted to come"
    ADVERBIAL = auto()  # "when he came"
    RELATIVE = auto()  # "the man who came"


class VerbUse(NamedTuple):
    """What a verb's own clause says about whether it happens.

    Attributes:
        tense: Its form.
        link: How its clause depends on another.
        governor: The word that its clause depends on, or None for a main clause.
        is_supposed: Whether a modal verb, the mood, the future or a conjunction such as "if"
            shows that it is not asserted.
        is_habit: Whether a word such as "always" makes it a habit.
    """

    tense: Tense
    link: Link
    governor: int | None
    is_supposed: bool
    is_habit: bool = False


class Modality:
    """The forms and words that keep an event from being real.

    The default reads the features of Universal Dependencies. The lists hold verbs' lemmas as
    events have them, with their particles.

    Attributes:
        implying_verbs: Those whose infinitive happens if they do, such as "begin" and "let".
        doubting_verbs: Those that leave open whether their clause is true, such as "hope".
        state_verbs: Those that say how things are, and not what happens, such as "belong".
    """

    implying_verbs: frozenset[str] = frozenset()
    doubting_verbs: frozenset[str] = frozenset()
    state_verbs: frozenset[str] = frozenset()

    def use(self, parse: Parse, verb: int) -> VerbUse:
        """Return what the clause of this verb, or of this predicate adjective, says about it."""
        auxiliaries = parse.dependents(verb, "aux", "aux:pass", "cop")
        features = "|".join(parse.morphs[token] for token in [verb, *auxiliaries])
        if "VerbForm=Inf" in parse.morphs[verb]:
            tense = Tense.INFINITIVE
        else:
            tense = (
                Tense.PAST if "Tense=Past" in features or "Tense=Imp" in features else Tense.PRESENT
            )
        link = _UNIVERSAL_LINKS.get(parse.deps[verb].partition(":")[0], Link.MAIN)
        governor = None if link is Link.MAIN else parse.heads[verb]
        return VerbUse(tense, link, governor, any(mark in features for mark in _UNIVERSAL_MARKS))


_UNIVERSAL_LINKS = {
    "ccomp": Link.COMPLEMENT,
    "xcomp": Link.COMPLEMENT,
    "advcl": Link.ADVERBIAL,
    "acl": Link.RELATIVE,
}
_UNIVERSAL_MARKS = ("Mood=Imp", "Mood=Sub", "Mood=Cnd", "Tense=Fut")


def crosses_mark(parse: Parse, first: int, second: int) -> bool:
    """Return whether one of two tokens is inside a quote and the other outside."""
    return parse.words[first:second].count('"') % 2 == 1
