"""Sequences of words that no English sentence has."""

from itertools import pairwise

_END = ""
_ARTICLES = frozenset("a an the their its my our your".split())
_SUBJECT_PRONOUNS = frozenset("he she they we".split())
_OBJECT_PRONOUNS = frozenset("him them me us".split())
_AUXILIARIES = frozenset("is are was were has had does did would could should".split())
_PREPOSITIONS = frozenset("of to with from for at by into during against".split())
_CONJUNCTIONS = frozenset("and or but because when than".split())
_PRONOUNS = _SUBJECT_PRONOUNS | _OBJECT_PRONOUNS | {"it", "his", "her"}
_SMALL_WORDS = _ARTICLES | _PRONOUNS | _AUXILIARIES | _PREPOSITIONS | _CONJUNCTIONS

# For a class of words, what never follows one of them directly.
_NEVER_FOLLOWED_BY = (
    (_ARTICLES | {"his"}, _SMALL_WORDS | {"in", "on", "that", _END}),
    (_SUBJECT_PRONOUNS, _ARTICLES | _PRONOUNS | _PREPOSITIONS | {"in", "on", _END}),
    (_PREPOSITIONS, _SUBJECT_PRONOUNS | _AUXILIARIES | {"of"}),
    (frozenset({"of", "during"}), _PREPOSITIONS | _CONJUNCTIONS | {_END}),
    (_CONJUNCTIONS, {"and", "or", "but", _END}),
    (_AUXILIARIES, _OBJECT_PRONOUNS - {"them"} | {"is", "are", "was", "were"}),
    (frozenset({_END}), _AUXILIARIES | _OBJECT_PRONOUNS | {"of", "or", "than"}),
)


def is_out_of_order(words: list[str]) -> bool:
    """Return whether a statement's lower-case words are in an order that no sentence has."""
    return any(
        first in firsts and second in seconds
        for first, second in pairwise([_END, *words, _END])
        for firsts, seconds in _NEVER_FOLLOWED_BY
    )
