"""How German marks what is only wished, ordered, asked or supposed."""

import re
from functools import lru_cache

from extraction.languages.de.lemmas import MODALS, known_infinitive
from extraction.languages.modality import (
    MOST_CONJUNCTS,
    Link,
    Modality,
    Tense,
    VerbUse,
    crosses_mark,
)
from extraction.parse import Parse

_LINKS = {
    "oc": Link.COMPLEMENT,
    "re": Link.COMPLEMENT,
    "sb": Link.COMPLEMENT,
    "mo": Link.ADVERBIAL,
    "cc": Link.ADVERBIAL,
    "rc": Link.RELATIVE,
}
_AUXILIARIES = frozenset({"haben", "sein", "werden", *MODALS})
_LONGEST_GROUP = 4  # "hätte gesehen werden können"
_CONDITIONS = frozenset("wenn falls sofern wofern".split())
_SUPPOSING = _CONDITIONS | {"ob", "damit", "ohne", "um", "statt", "anstatt"}
_HABITUAL = frozenset(
    "immer oft stets manchmal gewöhnlich meist meistens selten täglich jedesmal allemal zuweilen "
    "bisweilen häufig sooft jederzeit".split()
)
_FUTURE_ADVERBS = frozenset({"morgen", "übermorgen", "künftig", "demnächst"})
# The tagger knows the subjunctive from news only, where few verbs have it.
_SUBJUNCTIVE = re.compile(
    r"sei(?:en|e?st)?|(?:wär|hätt|würd|wüsst|wüßt|.*käm|.*gäb|.*säh|.*läg|.*säß|.*tät|.*nähm"
    r"|.*fänd|.*stünd|.*ständ|.*spräch|.*brächt|.*dächt|.*trüg|.*zög|.*stürb|fräß)(?:e|en|e?st|e?t)?"
    r"|.*(?:ging|blieb|ließ|fiel|hielt|hieß)e(?:st|t)?"
)
_INFIXED_ZU = re.compile(r"(?!(?:hin|da|her)zu(?!zu))\w{2,}zu\w{2,}n")
_VOWELS = re.compile(r"[aeiouäöü]+")
_ENDING = re.compile(r"(?<=.[^aeiouäöü])e(?:n|st|t)?$")
# What a stem's vowel may become in the present: "fährt", "läuft", "stößt", "gibt", "sieht".
_PRESENT_VOWELS = {"a": ("ä",), "au": ("äu",), "o": ("ö",), "e": ("i", "ie")}
_WEAK_PAST = re.compile(r".*te(?:n|st|t)?")


class GermanModality(Modality):
    """Reads STTS tags and TIGER trees, where the finite auxiliary heads the clause."""

    implying_verbs = frozenset(
        "anfangen anheben beginnen fortfahren gelingen schaffen wagen lassen helfen zwingen sehen "
        "hören fühlen spüren finden bleiben kommen gehen machen".split()
    )
    doubting_verbs = frozenset(
        "denken glauben meinen hoffen fürchten befürchten wünschen wollen träumen erwarten "
        "vermuten zweifeln fragen leugnen scheinen befehlen gebieten verlangen fordern bitten "
        "vorschlagen versprechen planen versuchen wähnen".split()
    )
    state_verbs = frozenset(
        "sein haben wissen kennen scheinen gehören enthalten besitzen gleichen bedeuten heißen "
        "leben wohnen existieren liegen abhängen fehlen brauchen wünschen lieben hassen glauben "
        "hoffen erwarten fürchten verdienen passen kosten hängen pflegen betreffen umgeben gelten "
        "stehen sitzen aussehen gefallen verstehen dauern taugen".split()
    ) | frozenset(MODALS)

    def use(self, parse: Parse, verb: int) -> VerbUse:
        if parse.tags[verb] == "ADJD":  # "sie war traurig"
            verb = parse.heads[_first_conjunct(parse, verb)]
        group = _verb_group(parse, verb)
        auxiliaries = [_lemma(parse, auxiliary) for auxiliary in group[1:]]
        top = group[-1]
        opener = _first_conjunct(parse, top)
        tense = _tense(parse, group, auxiliaries)
        link = _LINKS.get(parse.deps[opener], Link.MAIN)
        modifiers = {parse.words[child] for member in group for child in parse.children[member]}
        if top and _starts_clause(parse, top - 1):  # only here may the adverb be "Morgen"
            modifiers.add(parse.lower[top - 1])
        is_future = tense is Tense.PRESENT and auxiliaries[-1:] == ["werden"]
        is_future = is_future and not _is_participle(parse, group[-2])
        has_condition = any(
            _is_condition(parse, clause) for clause in parse.dependents(opener, "mo")
        )
        is_supposed = (
            is_future
            or (tense is Tense.PRESENT and not modifiers.isdisjoint(_FUTURE_ADVERBS))
            or any(auxiliary in MODALS for auxiliary in auxiliaries)
            or _is_subjunctive(parse, top)
            or (tense is not Tense.PAST and _is_imperative(parse, opener))
            or not _conjunctions(parse, opener).isdisjoint(_SUPPOSING)
            or _is_condition(parse, opener)
            or (tense is Tense.PRESENT and has_condition)
        )
        governor = None if link is Link.MAIN else parse.heads[opener]
        is_habit = any(modifier.lower() in _HABITUAL for modifier in modifiers)
        return VerbUse(tense, link, governor, is_supposed, is_habit)


def _lemma(parse: Parse, verb: int) -> str:
    return known_infinitive(parse.lower[verb]) or parse.lemmas[verb]


def _is_finite(parse: Parse, verb: int) -> bool:
    return parse.tags[verb].endswith(("FIN", "IMP"))


def _first_conjunct(parse: Parse, verb: int) -> int:
    """Return the first of the verbs that share their subject with this one."""
    for _ in range(2 * MOST_CONJUNCTS):
        if parse.deps[verb] not in ("cj", "cd") or parse.dependents(verb, "sb", "ep"):
            break
        if crosses_mark(parse, parse.heads[verb], verb):
            break
        verb = parse.heads[verb]
    return verb


def _verb_group(parse: Parse, verb: int) -> list[int]:
    """Return the verb and the auxiliaries and modals above it."""
    group = [verb]
    while len(group) < _LONGEST_GROUP:
        last = group[-1]
        # Taggers take the infinitive in "sie wollten kommen" for a finite verb.
        may_be_infinitive = parse.words[last].endswith("n") and not parse.dependents(
            last, "sb", "cp"
        )
        if _is_finite(parse, last) and not (may_be_infinitive and parse.deps[last] == "oc"):
            break
        first = _first_conjunct(parse, last)
        above = parse.heads[first]
        if parse.deps[first] not in ("oc", "pd") or _lemma(parse, above) not in _AUXILIARIES:
            break
        group.append(above)
    return group


def _is_infinitive(parse: Parse, verb: int) -> bool:
    """Taggers miss the infinitives in "fing an aufzuschneiden" and "sah es leuchten"."""
    word = parse.lower[verb]
    if parse.dependents(verb, "pm") or _INFIXED_ZU.fullmatch(word):
        return True
    is_bare = parse.deps[verb] == "oc" and not parse.dependents(verb, "sb", "cp")
    return is_bare and _is_finite(parse, verb) and word == known_infinitive(word)


def _is_participle(parse: Parse, verb: int) -> bool:
    return parse.tags[verb].endswith("PP") or parse.lower[verb] != _lemma(parse, verb)


def _tense(parse: Parse, group: list[int], auxiliaries: list[str]) -> Tense:
    verb, top = group[0], group[-1]
    if _is_infinitive(parse, top) or parse.dependents(verb, "pm"):
        return Tense.INFINITIVE
    if auxiliaries[-1:] in (["haben"], ["sein"]):
        return Tense.PERFECT if _is_past(parse, top) else Tense.PAST  # speakers tell in the perfect
    if not _is_finite(parse, top):
        opener = _first_conjunct(parse, top)
        if opener != top and _is_finite(parse, opener):  # a finite verb that the tagger missed
            top = opener
        elif parse.tags[top].endswith("PP"):
            return Tense.PARTICIPLE
        elif not parse.dependents(top, "sb"):
            return Tense.INFINITIVE
    return Tense.PAST if _is_past(parse, top) else Tense.PRESENT


def _is_past(parse: Parse, verb: int) -> bool:
    word = parse.lower[verb]
    if infinitive := known_infinitive(word):
        return _is_past_form(word, infinitive)
    return "Tense=Past" in parse.morphs[verb] or not word.endswith(("t", "e", "en"))


@lru_cache(maxsize=20_000)
def _is_past_form(word: str, infinitive: str) -> bool:
    """The tagger knows few past forms, so they are told by their ending or their vowel."""
    if infinitive in _AUXILIARIES or infinitive == "wissen":
        return word.startswith(("war", "wurd")) or bool(_WEAK_PAST.fullmatch(word))
    stem = infinitive.removesuffix("n").removesuffix("e")
    if word.startswith(stem):
        return bool(_WEAK_PAST.fullmatch(word.removeprefix(stem)))
    if _WEAK_PAST.fullmatch(word) or "ging" in word:
        return True
    vowel = _stem_vowel(infinitive)
    return _stem_vowel(word) not in (vowel, *_PRESENT_VOWELS.get(vowel, ()))


def _stem_vowel(word: str) -> str:
    vowels = _VOWELS.findall(_ENDING.sub("", word))
    return str(vowels[-1]) if vowels else ""


def _is_subjunctive(parse: Parse, verb: int) -> bool:
    word = parse.lower[verb]
    if _SUBJUNCTIVE.fullmatch(word):
        return True
    if _WEAK_PAST.fullmatch(word) or not word.endswith("e"):
        return False
    subjects = [parse.lower[subject] for subject in parse.dependents(verb, "sb")]
    is_past_indicative = word == "wurde"
    return bool(subjects) and "ich" not in subjects and not is_past_indicative  # "er habe"


def _starts_clause(parse: Parse, token: int) -> bool:
    return token <= 0 or not parse.words[token - 1][-1].isalnum()


def _is_imperative(parse: Parse, verb: int) -> bool:
    if parse.tags[verb].endswith("IMP"):
        return not _is_past(parse, verb)
    if not _is_finite(parse, verb) or not _starts_clause(parse, verb) or _is_past(parse, verb):
        return False
    subjects = [parse.words[subject] for subject in parse.dependents(verb, "sb", "ep")]
    starts_sentence = parse.words[verb].istitle()
    return starts_sentence or (not subjects and not parse.words[verb].endswith("t"))


def _conjunctions(parse: Parse, verb: int) -> set[str]:
    return {parse.lower[conjunction] for conjunction in parse.dependents(verb, "cp")}


def _is_condition(parse: Parse, verb: int) -> bool:
    if not _is_finite(parse, verb):
        return False
    conjunctions = _conjunctions(parse, verb)
    if conjunctions:
        return "als" not in conjunctions and not conjunctions.isdisjoint(_CONDITIONS)
    # "Kommt er, so gehe ich."
    return parse.deps[verb] == "mo" and parse.words[verb].istitle()
