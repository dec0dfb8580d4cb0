"""Find the German verbs that the tagger missed, and build their clauses.

News has few questions, orders and strong past tenses, so "Fängst", "laß" and "spann" are taken for
names, nouns or adjectives, and the tree around them is then of no use.
"""

import simplemma

from extraction.languages.de import verbs
from extraction.languages.de.cases import ONLY_NOMINATIVE
from extraction.languages.de.lemmas import VerbForm, infinitive, is_past_singular, verb_form
from extraction.languages.de.roles import NOMINAL_TAGS
from extraction.parse import Parse

# A word in lower case is no noun, so these tags say only that the tagger was lost.
_NOUN_TAGS = frozenset({"NN", "NE", "FM", "XY"})
_SUSPECT_TAGS = _NOUN_TAGS | {"ADJA", "ADJD", "ADV", "PTKVZ"}
_ATTRIBUTE_TAGS = frozenset("ART ADJA PPOSAT PDAT PIAT PWAT".split())
# These follow a verb, but not a noun that opens a sentence.
_OBJECT_OPENERS = frozenset(
    "mir mich dir dich uns euch ihm ihn sich es den dem einen meinen deinen".split()
)
# They look like imperatives or first persons.
_RARELY_VERBS = frozenset("bitte danke weiß irre bange wehe halt ernst langen lange wach".split())
_LONGEST_STRETCH = 25  # words on either side of the verb
_LABELS_BY_TAG = {"PTKVZ": "svp", "KOUS": "cp", "KOUI": "cp", "PTKNEG": "ng"}


def recover_verbs(parse: Parse) -> None:
    """Retag the missed verbs and hang their clauses on them, in place."""
    false_breaks: set[int] = set()
    for token, tag in enumerate(parse.tags):
        if tag not in _SUSPECT_TAGS:
            continue
        is_capitalised = parse.words[token] != parse.lower[token]
        if is_capitalised and token and parse.words[token - 1] not in "\".!?:'":
            continue
        if not (form := verb_form(parse.lower[token])):
            continue
        stretch = _stretch_around(parse, token)
        if VerbForm.FINITE in form and _is_finite_verb(parse, token, stretch):
            _retag(parse, token, "VVFIN")
            _build_clause(parse, token, stretch)
            first, last = parse.sentences[stretch[0]], parse.sentences[stretch[-1]]
            false_breaks.update(range(first + 1, last + 1))
        elif not is_capitalised:
            _recover_non_finite(parse, token, form, stretch)
    if false_breaks:
        _join_sentences(parse, false_breaks)


def _stretch_around(parse: Parse, token: int) -> range:
    """Return the tokens around this one, up to punctuation or a conjunction."""

    def is_break_before(word: int) -> bool:
        is_new_sentence = parse.sentences[word] != parse.sentences[word - 1]
        is_new_paragraph = parse.paragraphs[word] != parse.paragraphs[word - 1]
        return is_new_paragraph or (is_new_sentence and not parse.words[word].islower())

    def is_inside(word: int) -> bool:
        return parse.words[word][0].isalnum() and parse.tags[word] != "KON"

    start, stop = token, token + 1
    earliest, latest = max(token - _LONGEST_STRETCH, 0), min(token + _LONGEST_STRETCH, len(parse))
    while start > earliest and is_inside(start - 1) and not is_break_before(start):
        start -= 1
    while stop < latest and is_inside(stop) and not is_break_before(stop):
        stop += 1
    return range(start, stop)


def _is_finite_verb(parse: Parse, token: int, stretch: range) -> bool:
    word = parse.lower[token]
    if any(verbs.is_finite(parse, other) for other in stretch):
        return False
    before = parse.lower[token - 1] if token > stretch.start else ""
    after = parse.lower[token + 1] if token + 1 < stretch.stop else ""
    if before == "zu":
        return False
    if parse.words[token] != word:
        return _opens_sentence_as_verb(parse, token, after)
    form = verb_form(word)
    follows_quotation = token > 0 and parse.words[token - 1] == '"'
    if is_past_singular(word) or (follows_quotation and VerbForm.PAST in form):
        return True
    has_subject_beside = before in ONLY_NOMINATIVE or after in ONLY_NOMINATIVE
    if parse.tags[token] in _NOUN_TAGS:
        is_only_finite = not form & (VerbForm.INFINITIVE | VerbForm.PARTICIPLE)
        follows_article = before and parse.tags[token - 1] in _ATTRIBUTE_TAGS
        return has_subject_beside or (is_only_finite and not follows_article)
    if has_subject_beside and parse.deps[token] != "pd":
        return True
    if word in _RARELY_VERBS or VerbForm.PARTICIPLE in form or _is_attribute(parse, token):
        return False
    is_order = not before and bool(after) and not word.endswith("n")
    return is_order or VerbForm.PAST in form or bool(parse.dependents(token, "sb"))


def _opens_sentence_as_verb(parse: Parse, token: int, next_word: str) -> bool:
    word = parse.lower[token]
    if not next_word or word in _RARELY_VERBS or _is_attribute(parse, token):
        return False
    if next_word in ONLY_NOMINATIVE or next_word in _OBJECT_OPENERS or word == "sprach":
        return True
    is_also_noun = not simplemma.lemmatize(parse.words[token], "de").islower()
    return not is_also_noun and not verb_form(word) & (VerbForm.INFINITIVE | VerbForm.PARTICIPLE)


def _is_attribute(parse: Parse, token: int) -> bool:
    """Whether this may be "verletzte" in "der verletzte Mann" or "müde, verletzte Tiere"."""
    if token and parse.tags[token - 1] in ("ART", "PPOSAT", "APPRART"):
        return True
    following = [tag for tag in parse.tags[token + 1 : token + 3] if tag not in ("$,", "KON")]
    is_inflected = parse.lower[token].endswith(("e", "en"))
    return is_inflected and following[:1] in (["NN"], ["NE"], ["ADJA"])


def _recover_non_finite(parse: Parse, token: int, form: VerbForm, stretch: range) -> None:
    tag = parse.tags[token]
    if tag in _NOUN_TAGS or tag == "PTKVZ":
        if token and parse.tags[token - 1] in _ATTRIBUTE_TAGS:
            return
    elif tag != "ADJD" or parse.deps[token] != "oc":
        return
    if VerbForm.PARTICIPLE in form:
        _retag(parse, token, "VVPP")
    elif form & (VerbForm.INFINITIVE | VerbForm.ZU_INFINITIVE):
        _retag(parse, token, "VVINF" if VerbForm.INFINITIVE in form else "VVIZU")
    else:
        return
    if parse.deps[token] not in ("oc", "cj", "ROOT"):
        finite_verbs = [word for word in stretch if verbs.is_finite(parse, word)]
        if finite_verbs:
            parse.attach(token, finite_verbs[0], "oc")


def _retag(parse: Parse, token: int, tag: str) -> None:
    parse.tags[token] = tag
    parse.lemmas[token] = infinitive(parse.lower[token], "", tag == "VVPP")
    parse.morphs[token] = ""


def _build_clause(parse: Parse, verb: int, stretch: range) -> None:
    """Hang the stretch's phrases on the verb. Their roles are assigned later."""
    attributes: list[int] = []
    preposition = None
    for token in stretch:
        tag = parse.tags[token]
        if token == verb:
            continue
        if tag in _ATTRIBUTE_TAGS:
            attributes.append(token)
        elif tag in NOMINAL_TAGS:
            _attach_noun(parse, token, attributes, verb, preposition)
            attributes, preposition = [], None
        elif tag.startswith("APPR"):
            preposition = token
            parse.attach(token, verb, "mo")
        elif verbs.is_verb(parse, token):
            parse.attach(token, verb, "oc")
        elif tag != "PTKZU":
            parse.attach(token, verb, _LABELS_BY_TAG.get(tag, "mo"))


def _attach_noun(
    parse: Parse, noun: int, attributes: list[int], verb: int, preposition: int | None
) -> None:
    follows_noun = (
        noun > 0 and parse.words[noun - 1].istitle() and parse.tags[noun - 1] in _NOUN_TAGS
    )
    if follows_noun and parse.tags[noun] == "NE":  # "Frau Ehrenberg"
        parse.attach(noun, noun - 1, "nk")
    elif preposition is not None:
        parse.attach(noun, preposition, "nk")
    else:
        was_argument = parse.heads[noun] == verb and parse.deps[noun] in ("sb", "oa", "da")
        parse.attach(noun, verb, parse.deps[noun] if was_argument else "nk")
    for attribute in attributes:
        parse.attach(attribute, noun if preposition is None else preposition, "nk")


def _join_sentences(parse: Parse, false_breaks: set[int]) -> None:
    """Join each of these sentences to the one before it, and number all of them anew."""
    new_numbers = []
    number = -1
    for sentence in range(parse.sentences[-1] + 1):
        number += sentence not in false_breaks
        new_numbers.append(number)
    parse.sentences[:] = [new_numbers[sentence] for sentence in parse.sentences]
