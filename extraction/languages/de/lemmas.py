"""German verb forms and their infinitives.

spaCy's lemmatiser often leaves a verb as it is or invents a word, so its guess is checked against
a dictionary and the strong verbs. All forms here are in lower case.
"""

import re
from collections.abc import Iterator
from enum import Flag, auto
from functools import lru_cache

import simplemma

from extraction.languages.de import strong_verbs
from extraction.languages.reference_terms import by_word

MODALS = frozenset({"können", "müssen", "sollen", "wollen", "dürfen", "mögen"})
AUXILIARIES = MODALS | {"haben", "sein", "werden"}
# The prefixes that part from their verb, longest first.
PARTICLES = sorted(
    "ab an auf aus auseinander bei dar dabei daher dahin davon dazu durch ein empor entgegen "
    "fest fort heim her herab heran herauf heraus herbei herein herum herunter hervor hin hinab "
    "hinauf hinaus hinein hinunter hinzu herüber hinüber los mit nach nieder über um umher vor "
    "voran voraus vorbei vorüber weg weiter wieder zu zurück zusammen".split(),
    key=len,
    reverse=True,
)
_INSEPARABLE_PREFIXES = tuple("be ent er ver zer miss über unter hinter wider voll um".split())
# Forms that are old or clipped, or that the dictionary takes for another word.
_ODD_FORMS = by_word(
    {
        "fragen": "frug frugen frägt",
        "wissen": "weiß weiss weißt weisst wißt wisst wußt",
        "werden": "ward wardst wurd würd werd worden",
        "sein": "sei seid seien bist is wär wars ists",
        "haben": "hab habe habt hast hätt hatt",
        "stehen": "stund stehn",
        "tun": "tät tu tue tut",
        "sehen": "sehn seh gesehn",
        "gehen": "gehn geh gangen",
        "bringen": "bracht brächt",
        "denken": "dacht dächt",
        "heben": "hub huben",
        "verbergen": "verborgen",
        "lassen": "laß laßt läßt lass",
        "meinen": "meine mein meinen",
        "schwören": "schwur schwuren",
        "dünken": "deucht däucht deuchte däuchte",
        "geben": "gibts",
        "gefallen": "gefällt gefällst gefiel gefielen",
        "mögen": "möcht möchte möchten möchtest möchtet mocht",
        "können": "könnt konnt",
        "müssen": "mußt musst müßt müsst",
        "sollen": "sollt",
        "wollen": "wollt",
    }
)
# Participles of a plain verb that are spelled like the present of another: (plain, other).
_AMBIGUOUS_FORMS = {
    "gehört": ("hören", "gehören"),
    "gefallen": ("fallen", "gefallen"),
    "verziehen": ("verzeihen", "verziehen"),
}
_STRONG_PASTS = strong_verbs.PAST_SINGULAR | strong_verbs.PAST_PLURAL | strong_verbs.SUBJUNCTIVES
# Spelled like a strong past plural, but mostly weak infinitives or participles.
_NO_PAST_PLURALS = ("spannen", "schalten", "maßen", "massen", "wogen", "gestanden", "geboten")
_ENDINGS = ("etest", "eten", "test", "ete", "ten", "tet", "est", "te", "st", "et", "t", "e", "")
# Today "ß" follows a long vowel or a diphthong, and "ss" a short vowel.
_LONG_VOWEL_BEFORE_SS = re.compile(
    r"(ie|ei|äu|sto|grü|bü|sü|spa|ma|blö|flö|grö|fu|ru)ss(?=(?:en|ern|eln|igen)$)"
)
_SHORTEST_STEM = 3


class VerbForm(Flag):
    """What a word can be, by its spelling alone. "PAST" comes together with "FINITE"."""

    FINITE = auto()
    PAST = auto()
    INFINITIVE = auto()
    ZU_INFINITIVE = auto()
    PARTICIPLE = auto()


@lru_cache(maxsize=200_000)
def infinitive(form: str, guess: str, is_participle: bool) -> str:
    """Find the infinitive of a word that is tagged as a verb.

    Args:
        form: The word in lower case.
        guess: The lemmatiser's lemma.
        is_participle: Whether it is tagged as a participle.

    Returns:
        The infinitive in today's spelling, or "" for a word that the dictionary knows, but not
        as a verb.
    """
    if "'" in form[1:]:  # "geht's", "hab'"
        form = guess = form[0] + form[1:].removesuffix("'s").replace("'", "")
    if form in _AMBIGUOUS_FORMS:
        plain_verb, other_verb = _AMBIGUOUS_FORMS[form]
        return plain_verb if is_participle else other_verb
    if lemma := _look_up(form, guess.lower()) or _look_up_without_prefix(form):
        return lemma
    if form.endswith("s") and (lemma := known_infinitive(form[:-1])):  # "gehts"
        return lemma
    if simplemma.is_known(form, "de") and not form.endswith(("t", "n", "te")):
        return ""
    unknown_verb = guess.lower() if guess.endswith("en") else next(_if_regular(form), form)
    return _in_todays_spelling(unknown_verb)


@lru_cache(maxsize=50_000)
def known_infinitive(form: str) -> str | None:
    """Return the infinitive if this word could be a form of a verb in the dictionary."""
    return _look_up(form, "")


@lru_cache(maxsize=200_000)
def verb_form(word: str) -> VerbForm:
    """Return what kinds of verb form the word is attested as. For most words that is none."""
    if kinds := _attested_form(word):
        return kinds
    for _, rest in _particle_splits(word):
        if rest.startswith("zu") and VerbForm.INFINITIVE in _attested_form(rest[2:]):
            return VerbForm.ZU_INFINITIVE
        if kinds := _attested_form(rest):
            return kinds
    return VerbForm(0)


@lru_cache(maxsize=50_000)
def is_past_singular(word: str) -> bool:
    """Return whether this is a strong past such as "spann", which is never any other word."""
    return bool(_strong_lemma(word, strong_verbs.PAST_SINGULAR))


def _attested_form(word: str) -> VerbForm:
    kinds = VerbForm(0)
    if word in _AMBIGUOUS_FORMS:
        kinds = VerbForm.PARTICIPLE | VerbForm.FINITE
        return kinds | VerbForm.INFINITIVE if word.endswith("n") else kinds
    if _strong_past_lemma(word):
        kinds |= VerbForm.FINITE | VerbForm.PAST
    if _strong_participle_lemma(word):
        kinds |= VerbForm.PARTICIPLE
    if _is_verb(_in_todays_spelling(word)):
        kinds |= VerbForm.FINITE | VerbForm.INFINITIVE
    if kinds:
        return kinds
    lemma = _ODD_FORMS.get(word) or next(filter(_is_verb, _dictionary_lemmas(word)), None)
    if lemma is None or "end" in word.removeprefix(lemma[:-2])[:3]:  # "lachend" is an adjective
        return kinds
    if word.count("zu") > lemma.count("zu") and word.endswith("n"):
        return VerbForm.ZU_INFINITIVE
    if word.count("ge") > lemma.count("ge") and not word.endswith(("ge", "gen", "gest", "get")):
        return VerbForm.PARTICIPLE if word.endswith(("t", "n")) else kinds
    if word.endswith(("te", "ten", "test", "tet")) and not word.startswith(lemma[:-1]):
        return VerbForm.FINITE | VerbForm.PAST
    if word.endswith(("ete", "eten", "erte", "erten", "elte", "elten")):
        return VerbForm.FINITE | VerbForm.PAST
    takes_no_ge = lemma.startswith((*_INSEPARABLE_PREFIXES, "ge")) or lemma.endswith("ieren")
    if takes_no_ge and word.endswith("t"):
        return VerbForm.FINITE | VerbForm.PARTICIPLE
    return VerbForm.FINITE


def _look_up(form: str, guess: str) -> str | None:
    if form in _ODD_FORMS:
        return _ODD_FORMS[form]
    if lemma := _strong_past_lemma(form):
        return lemma
    # "suchten" and "reisten" are past tenses far more often than they are verbs of their own.
    if not form.endswith("ten") and _is_verb(respelled := _in_todays_spelling(form)):
        return respelled
    if lemma := _strong_participle_lemma(form):
        return lemma
    candidates = [lemma for lemma in (*_dictionary_lemmas(form), guess) if lemma != form]
    if guess == form:
        candidates.insert(0, form)
    candidates += [form, form[:-1] + "en", *_if_regular(form)]
    if form.startswith("ge") and form.endswith("t"):
        candidates += _if_regular(form[2:])
    lemma = next((word for word in candidates if _is_verb(word) or _may_be_verb(word)), None)
    return lemma and _in_todays_spelling(lemma)


def _look_up_without_prefix(form: str) -> str | None:
    for particle, rest in _particle_splits(form):
        if lemma := known_infinitive(rest.removeprefix("zu")) or known_infinitive(rest):
            return particle + lemma
    for prefix in _INSEPARABLE_PREFIXES:
        if form.startswith(prefix) and verb_form(rest := form.removeprefix(prefix)):
            return prefix + (known_infinitive(rest) or rest)
    return None


def _particle_splits(form: str) -> Iterator[tuple[str, str]]:
    for particle in _particles_beginning_with(form[:2]):
        if form.startswith(particle) and len(form) - len(particle) >= 2:
            yield particle, form.removeprefix(particle)


@lru_cache(maxsize=2_000)
def _particles_beginning_with(letters: str) -> list[str]:
    return [particle for particle in PARTICLES if particle.startswith(letters)]


def _prefix_splits(form: str) -> Iterator[tuple[str, str, str]]:
    """Yield each reading as (particle, inseparable prefix, rest), the plainest first."""
    for particle, verb in [("", form), *_particle_splits(form)]:
        yield particle, "", verb
        for prefix in _INSEPARABLE_PREFIXES:
            if verb.startswith(prefix):
                yield particle, prefix, verb.removeprefix(prefix)


def _strong_lemma(form: str, infinitives: dict[str, str]) -> str | None:
    for particle, prefix, rest in _prefix_splits(form.replace("ß", "ss")):
        if rest in infinitives:
            return particle + prefix + infinitives[rest]
    return None


def _strong_past_lemma(form: str) -> str | None:
    if form.endswith(_NO_PAST_PLURALS) or form.startswith("betrüg"):  # a verb of its own
        return None
    return _strong_lemma(form, _STRONG_PASTS)


def _strong_participle_lemma(form: str) -> str | None:
    for particle, prefix, rest in _prefix_splits(form.replace("ß", "ss")):
        participle = "ge" + rest if prefix else rest  # a prefix takes the place of "ge"
        if participle in strong_verbs.PARTICIPLES:
            return particle + prefix + strong_verbs.PARTICIPLES[participle]
    return None


def _dictionary_lemmas(form: str) -> list[str]:
    if not form:
        return []
    spellings = [form, form.replace("ß", "ss"), form.replace("ss", "ß"), form.replace("th", "t")]
    known = [
        spelling for spelling in dict.fromkeys(spellings) if simplemma.is_known(spelling, "de")
    ]
    return [_in_todays_spelling(simplemma.lemmatize(spelling, "de")) for spelling in known]


@lru_cache(maxsize=100_000)
def _is_verb(word: str) -> bool:
    """Whether this is surely an infinitive: a strong one, or one with a past in the dictionary."""
    if not word.endswith("n") or not word.islower():
        return False
    if word in AUXILIARIES:
        return True
    if any(rest in strong_verbs.STRONG_INFINITIVES for _, _, rest in _prefix_splits(word)):
        return True
    stem = word.removesuffix("n").removesuffix("e")
    return any(word in _dictionary_lemmas(past) for past in (stem + "te", stem + "ete"))


def _may_be_verb(word: str) -> bool:
    """Whether the dictionary has this as a word of its own that ends like an infinitive."""
    if not (word.endswith(("en", "eln", "ern", "tun", "sein")) and word.islower()):
        return False
    stem = word.removesuffix("n").removesuffix("e")
    return any(word in _dictionary_lemmas(form) for form in (word, stem + "t"))


def _if_regular(form: str) -> Iterator[str]:
    """Yield the infinitives that a regular verb with this form could have."""
    for ending in _ENDINGS:
        stem = form.removesuffix(ending)
        if form.endswith(ending) and len(stem) >= _SHORTEST_STEM:
            takes_only_n = stem.endswith(("el", "er")) and not stem.endswith(("ier", "iel"))
            yield stem + ("n" if takes_only_n else "en")


def _in_todays_spelling(lemma: str) -> str:
    """One lemma for "erschiessen" and "erschießen", and one for "faßen" and "fassen"."""
    return _LONG_VOWEL_BEFORE_SS.sub(r"\1ß", lemma.replace("ß", "ss"))
