"""Mend German noun phrases: find those that the parser missed, and drop those with no role."""

from extraction.languages.de import verbs
from extraction.languages.de.cases import NOMINATIVE, ONLY_NOMINATIVE, possible_cases
from extraction.languages.de.roles import NOMINAL_TAGS
from extraction.parse import Parse

ARGUMENT_LABELS = ("sb", "oa", "da", "pd")
_NOUN_TAGS = ("NN", "NE")
_FARTHEST_STRAY_SUBJECT = 12  # tokens
# These open a clause, but are also prepositions or words of comparison.
_MISTAKEN_CONJUNCTIONS = frozenset({"als", "bis", "wie", "seit", "während"})
_MEASURES = frozenset(
    "abend augenblick bisschen bißchen dienstag donnerstag ellen freitag jahr jahre klafter mal "
    "meile meilen meter minuten mittwoch monat monate montag morgen nacht nächte samstag "
    "sonnabend sonntag stunde stunden tag tage weilchen weile wenig woche wochen zeitlang".split()
)
_VERBS_WITH_MEASURE_AS_OBJECT = frozenset(
    "verbringen zubringen haben brauchen geben erleben wünschen bestimmen zählen erwarten "
    "genießen dauern feiern".split()
)
_PATHS = frozenset(
    "abhang allee bach berg dorfstraße fluss fluß gang gasse hang hügel landstraße mauer "
    "pfad stiege straße strom stufen treppe treppen weg wendeltreppe".split()
)
_ALONG_A_PATH = ("hinab", "hinauf", "hinunter", "hinan", "herab", "herauf", "herunter", "entlang")


def mend_nouns(parse: Parse) -> None:
    """Retag the nouns and pronouns that were taken for other words, in place."""
    for token, tag in enumerate(parse.tags):
        if tag == "ADJA":
            _adjective_as_noun(parse, token)
        elif tag == "ART" and token + 1 < len(parse) and verbs.is_finite(parse, token + 1):
            parse.tags[token] = "PDS"  # "der hat Wache gehalten"
        elif tag == "PPER" and parse.words[token] == "s":  # split off "gings"
            parse.words[token] = parse.lower[token] = parse.lemmas[token] = "es"


def mend_arguments(parse: Parse, verb: int) -> None:
    """Give the verb its stray subject, and take from it what is no participant, in place."""
    if verbs.is_finite(parse, verb) and not _has_subject(parse, verb):
        _pronoun_beside_verb(parse, verb)
        _subject_after_conjunction(parse, verb)
    for noun in parse.dependents(verb, "sb", "oa", "da", "nk"):
        if _is_address(parse, noun, verb):
            parse.deps[noun] = "vo"
        elif _is_measure_or_path(parse, noun, verb):
            parse.deps[noun] = "mo"


def _has_subject(parse: Parse, verb: int) -> bool:
    return any(parse.tags[noun] in NOMINAL_TAGS for noun in parse.dependents(verb, "sb", "ep"))


def _adjective_as_noun(parse: Parse, adjective: int) -> None:
    """In "die älteste ging", the adjective is the noun."""
    article = adjective - 1
    while article > 0 and parse.tags[article] in ("PIAT", "CARD"):  # "die beiden ältesten"
        article -= 1
    if article < 0 or parse.tags[article] not in ("ART", "PDAT", "PPOSAT"):
        return
    is_attribute = (
        parse.deps[adjective] == "nk" and parse.tags[parse.heads[adjective]] in _NOUN_TAGS
    )
    if is_attribute or parse.tags[adjective + 1 : adjective + 2] in (["NN"], ["NE"], ["ADJA"]):
        return
    parse.tags[adjective] = "NN"
    parse.lemmas[adjective] = parse.words[adjective]
    if not parse.tags[parse.heads[adjective]].startswith("APPR"):
        for determiner in range(article, adjective):
            parse.attach(determiner, adjective, "nk")


def _pronoun_beside_verb(parse: Parse, verb: int) -> None:
    """Give a verb the "ich" or "du" that stands in its own clause, unless another verb needs it."""
    for token in (*reversed(_words_before(parse, verb)), min(verb + 1, len(parse) - 1)):
        if parse.lower[token] in ONLY_NOMINATIVE and parse.in_one_sentence(token, verb):
            governor = parse.heads[token]
            is_taken = parse.deps[token] == "sb" and governor == token - 1
            if not is_taken:
                parse.attach(token, verb, "sb")
            return


def _words_before(parse: Parse, verb: int) -> range:
    """Return the tokens before the verb, back to punctuation, a conjunction or a finite verb."""
    start = verb
    while start > max(verb - _FARTHEST_STRAY_SUBJECT, 0):
        if parse.tags[start - 1].startswith(("$", "KON")) or verbs.is_finite(parse, start - 1):
            break
        start -= 1
    return range(start, verb)


def _subject_after_conjunction(parse: Parse, verb: int) -> None:
    """In "als der Morgen anbrach", the parser reads "als der Morgen" as a comparison."""
    if not verbs.ends_clause(parse, verb) or _has_subject(parse, verb):
        return
    clause = _words_before(parse, verb)
    # In "und sich als Kutscher anbot", no new clause opens.
    is_joined = clause.start > 0 and parse.tags[clause.start - 1] == "KON"
    openers = clause[:1] if is_joined else clause
    conjunctions = [word for word in openers if parse.lower[word] in _MISTAKEN_CONJUNCTIONS]
    if not conjunctions or not parse.in_one_sentence(conjunctions[0], verb):
        return
    conjunction = conjunctions[0]
    for noun in range(conjunction + 1, verb):
        if parse.tags[noun].startswith("APPR"):
            return
        if parse.tags[noun] in _NOUN_TAGS:
            has_role = parse.deps[noun] in ARGUMENT_LABELS and parse.governs(verb, noun)
            if has_role or NOMINATIVE not in possible_cases(parse, noun):
                return
            parse.attach(noun, verb, "sb")
            parse.attach(conjunction, verb, "cp")
            parse.tags[conjunction] = "KOUS"
            return


def _is_address(parse: Parse, noun: int, verb: int) -> bool:
    """In "was fehlt dir, liebe Frau?", someone is only addressed."""
    if noun < verb or parse.words[noun + 1 : noun + 2] not in ([","], ["?"], ["!"]):
        return False
    phrase = parse.subtree(noun)
    if phrase[-1] != noun:
        return False
    has_no_article = all(parse.tags[word] in ("NN", "NE", "ADJA", "PPOSAT") for word in phrase)
    return has_no_article and parse.words[phrase[0] - 1] == ","


def _is_measure_or_path(parse: Parse, noun: int, verb: int) -> bool:
    """In "er schlief den ganzen Tag" and "stieg die Treppe hinab", nothing is acted on."""
    word = parse.lower[noun]
    if word not in _MEASURES and word not in _PATHS:
        return False
    lemma = verbs.full_lemma(parse, verb)
    has_other_subject = any(subject != noun for subject in parse.dependents(verb, "sb"))
    if parse.deps[noun] in ("sb", "nk") and not has_other_subject:
        return False
    if word in _PATHS:
        return lemma.startswith(_ALONG_A_PATH)
    is_measure = parse.deps[noun] != "da" and bool(parse.dependents(noun, "nk"))
    return is_measure and lemma not in _VERBS_WITH_MEASURE_AS_OBJECT
