"""Verbs in TIGER trees, where the finite auxiliary heads the clause."""

from extraction.languages.de.lemmas import (
    AUXILIARIES,
    VerbForm,
    infinitive,
    is_past_singular,
    verb_form,
)
from extraction.languages.grammar import REACH
from extraction.parse import Parse

_LONGEST_GROUP = 5  # "wird gesehen worden sein müssen"
# The parser sometimes labels these as particles.
_NO_PARTICLES = frozenset("als dir mir ihm ihr uns euch dich mich sich es sie willen nicht".split())


def is_verb(parse: Parse, token: int) -> bool:
    """Return whether the token is a verb of any kind."""
    return parse.tags[token].startswith("V")


def is_finite(parse: Parse, token: int) -> bool:
    """Return whether the token is a finite verb or an imperative."""
    return parse.tags[token].endswith(("FIN", "IMP"))


def is_plural(parse: Parse, finite_verb: int) -> bool:
    """Return whether the verb has the form for "wir" and the plural "sie"."""
    word = parse.lower[finite_verb]
    if word.endswith(("en", "ern", "eln")):
        return not is_past_singular(word)  # "schien"
    return word.endswith(("sind", "tun", "ehn"))


def may_be_imperative(parse: Parse, finite_verb: int) -> bool:
    """Return whether the verb may be an order to one person, as "komm" and "gehe" may."""
    word, tag = parse.lower[finite_verb], parse.tags[finite_verb]
    if tag.endswith("IMP"):
        return True
    is_bare_stem = tag == "VVFIN" and not word.endswith(("t", "n", "weiß", "weiss"))
    return is_bare_stem and verb_form(word) == VerbForm.FINITE


def is_past(parse: Parse, token: int) -> bool:
    """Return whether the token is a verb in the past tense."""
    word = parse.lower[token]
    has_past_form = word in ("war", "waren", "ward") or VerbForm.PAST in verb_form(word)
    return has_past_form and is_finite(parse, token)


def checked_lemma(parse: Parse, verb: int) -> str:
    """Return the verb's infinitive by the dictionary, or "" if the word is no verb."""
    word, tag = parse.lower[verb], parse.tags[verb]
    if tag == "VVIZU" and word.startswith(("hinzu", "dazu", "herzu")):  # "hin-zu-werfen"
        word = word.replace("zu", "", 1)
    return infinitive(word, parse.lemmas[verb], tag.endswith("PP"))


def full_lemma(parse: Parse, verb: int) -> str:
    """Return the verb's infinitive with its particle: "aufstehen" for "stand ... auf"."""
    for particle in reversed(parse.dependents(verb, "svp")):
        word = parse.lower[particle]
        if word.isalpha() and word not in _NO_PARTICLES and not is_past_singular(word):
            return word + parse.lemmas[verb]
    return parse.lemmas[verb]


def first_conjunct(parse: Parse, token: int) -> int:
    """Return the first of the words that the token is coordinated with, or else the token."""
    for _ in range(2 * REACH):  # a step to each conjunction and each conjunct
        if parse.deps[token] not in ("cj", "cd"):
            break
        token = parse.heads[token]
    return token


def supported_verb(parse: Parse, auxiliary: int) -> int | None:
    """Return the verb that this one is an auxiliary or modal to, or None if it is neither."""
    if parse.lemmas[auxiliary] in AUXILIARIES and is_verb(parse, auxiliary):
        for below in parse.dependents(auxiliary, "oc", "pd"):
            if is_verb(parse, below) and not is_finite(parse, below):
                return below
    return None


def group_above(parse: Parse, verb: int) -> list[int]:
    """Return the verb and the auxiliaries and modals above it, from the bottom up."""
    group = [verb]
    while len(group) < _LONGEST_GROUP and not is_finite(parse, group[-1]):
        conjunct = first_conjunct(parse, group[-1])
        governor = parse.heads[conjunct]
        if parse.deps[conjunct] not in ("oc", "pd") or supported_verb(parse, governor) is None:
            break
        group.append(governor)
    return group


def group_below(parse: Parse, verb: int) -> list[int]:
    """Return the verb and those that it supports, down to the main verb."""
    group = [verb]
    while len(group) < _LONGEST_GROUP and (below := supported_verb(parse, group[-1])) is not None:
        group.append(below)
    return group


def continues_clause(parse: Parse, finite_verb: int) -> bool:
    """Return whether the verb shares an earlier subject, as in "er kam, sah und siegte"."""
    if finite_verb < 2:
        return False
    before = finite_verb - 1
    if parse.lower[before] in ("und", "oder", "sondern"):
        return True
    # In "als er kam, schlief das Kind", a clause fills the place before the verb.
    if parse.words[before] != "," or parse.tags[before - 1].endswith("FIN"):
        return False
    opening = [
        child
        for child in parse.children[finite_verb]
        if child < finite_verb and not parse.tags[child].startswith("$")
    ]
    if not opening:
        return parse.deps[finite_verb] == "cj"
    # The parser takes "er stand auf, nahm das Brot" for "er sei müde, sagte das Kind".
    is_report = full_lemma(parse, finite_verb) in parse.language.speech.verbs
    follows_main_clause = (
        parse.deps[opening[-1]] == "oc"
        and is_past(parse, opening[-1])
        and not is_subordinate(parse, opening[-1])
        and any(
            child > opening[-1] for child in parse.dependents(opening[-1], "sb", "oa", "oc", "svp")
        )
    )
    return follows_main_clause and is_past(parse, finite_verb) and not is_report


def ends_clause(parse: Parse, verb: int) -> bool:
    """Return whether no word of its clause follows the verb."""
    return parse.tags[verb + 1 : verb + 2] in (["$,"], ["$."], ["KON"], [])


def is_subordinate(parse: Parse, finite_verb: int) -> bool:
    """Return whether the verb ends a relative clause, or one that a conjunction opens."""
    if parse.dependents(finite_verb, "cp"):
        return True
    if not ends_clause(parse, finite_verb):
        return parse.deps[finite_verb] == "rc" and is_verb(parse, finite_verb + 1)
    # A main clause has one phrase before its verb, and "wie er sie fand" has more.
    phrases = parse.dependents(finite_verb, "sb", "oa", "da", "mo", "oc", "pd", "op")
    before = [word for word in phrases if word < finite_verb and not is_finite(parse, word)]
    adverbs = [word for word in before if parse.tags[word] in ("ADV", "KON")]  # "er aber sprach"
    return parse.deps[finite_verb] == "rc" or len(before) - len(adverbs) > 1
