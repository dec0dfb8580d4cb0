"""Mend German noun phrases: find those that the parser missed, and drop those with no role."""

import simplemma

from extraction.languages.de import valency, verbs
from extraction.languages.de.cases import NOMINATIVE, ONLY_NOMINATIVE, possible_cases
from extraction.languages.de.roles import NOMINAL_TAGS
from extraction.parse import Parse

ARGUMENT_LABELS = ("sb", "oa", "da", "pd")
# What can follow an adjective within its noun phrase.
_PHRASE_GOES_ON = frozenset("NN NE ADJA CARD FM XY TRUNC KON $, $(".split())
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
        elif tag == "ART" and parse.deps[token] in ARGUMENT_LABELS:
            _article_with_role(parse, token)
        elif tag == "ART" and parse.tags[token + 1 : token + 2] == ["VVFIN"]:  # "das verbiet ich"
            parse.tags[token] = "PDS"
        elif tag == "NE" and parse.words[token] in ONLY_NOMINATIVE:
            _pronoun_as_name(parse, token)
        elif tag == "PPER" and parse.words[token] == "s":  # split off "gings"
            parse.words[token] = parse.lower[token] = parse.lemmas[token] = "es"


def mend_arguments(parse: Parse, verb: int) -> None:
    """Give the verb its stray subject, and take from it what is no participant, in place."""
    if verbs.is_finite(parse, verb):
        _joined_subject(parse, verb)
        if not any(parse.tags[noun] in NOMINAL_TAGS for noun in parse.dependents(verb, "sb", "ep")):
            _stray_subject(parse, verb)
        _relative_as_article(parse, verb)
    for noun in parse.dependents(verb, "sb", "ep", "oa", "da", "nk"):
        if parse.tags[noun] == "PPER":
            _name_after_pronoun(parse, noun)
            if _is_placeholder(parse, noun, verb):
                parse.deps[noun] = "ph"
        elif _is_address(parse, noun, verb):
            parse.deps[noun] = "vo"
        elif _is_measure_or_path(parse, noun, verb):
            parse.deps[noun] = "mo"
        elif _is_quantified(parse, noun):
            parse.attach(noun, noun - 1, "app")


def _adjective_as_noun(parse: Parse, adjective: int) -> None:
    """In "die älteste ging", the adjective is the noun."""
    article = adjective - 1
    while article > 0 and parse.tags[article] in ("PIAT", "CARD"):  # "die beiden ältesten"
        article -= 1
    if article < 0 or parse.tags[article] not in ("ART", "PDAT", "PPOSAT"):
        return
    next_tag = parse.tags[adjective + 1] if adjective + 1 < len(parse) else "$."
    governor = parse.heads[adjective]
    if next_tag in ("NN", "NE"):
        return
    is_attribute = parse.deps[adjective] == "nk" and parse.tags[governor] in ("NN", "NE")
    if next_tag.endswith("FIN") and is_attribute and parse.in_one_sentence(article, adjective + 1):
        parse.attach(adjective, adjective + 1, "nk")
    elif is_attribute:
        if next_tag not in ("ART", "PPER", "PRF", "$."):
            return
        # In "gab der jüngsten einen Ring", two phrases were taken for one.
        verb = parse.heads[governor]
        if parse.deps[governor] not in ARGUMENT_LABELS:
            return
        parse.attach(adjective, verb, "nk")
    elif parse.deps[adjective] not in ARGUMENT_LABELS and next_tag in _PHRASE_GOES_ON:
        is_last = not any(tag in ("NN", "NE") for tag in parse.tags[adjective : adjective + 4])
        if not is_last:
            return
    parse.tags[adjective] = "NN"
    parse.lemmas[adjective] = parse.words[adjective]
    if not parse.tags[parse.heads[adjective]].startswith("APPR"):
        for determiner in range(article, adjective):
            parse.attach(determiner, adjective, "nk")


def _pronoun_as_name(parse: Parse, pronoun: int) -> None:
    """In "kaufst du Brot?", there is nobody called "du Brot"."""
    parse.tags[pronoun] = "PPER"
    verb = parse.heads[pronoun]
    if verbs.is_verb(parse, verb):
        for noun in parse.dependents(pronoun, "nk", "pnc"):
            parse.attach(noun, verb, "oa")


def _article_with_role(parse: Parse, article: int) -> None:
    """An article is no subject: either the noun after it is, or it is a pronoun."""
    noun = article + 1
    is_noun = noun < len(parse) and parse.tags[noun] in ("NN", "NE", "PIS")
    if is_noun and parse.heads[noun] in (article, parse.heads[article]):
        parse.attach(noun, parse.heads[article], parse.deps[article])
        parse.attach(article, noun, "nk")
    else:
        parse.tags[article] = "PDS" if parse.lower[article].startswith("d") else "PIS"


def _joined_subject(parse: Parse, verb: int) -> None:
    """In "..., und die Frau gab ihr", the parser joins the woman to a noun before the comma."""
    noun = verb - 1
    if not parse.in_one_sentence(noun, verb) or parse.deps[noun] not in ("cj", "app"):
        return
    has_opening = any(child < verb for child in parse.children[verb])
    is_noun = parse.tags[noun] in ("NN", "NE", "PPER")
    if is_noun and not has_opening and not parse.governs(noun, verb):
        parse.attach(noun, verb, "nk")  # its role is assigned later


def _stray_subject(parse: Parse, verb: int) -> None:
    """Give a verb the subject that stands in its own clause, but hangs in another."""
    clause = _words_before(parse, verb)
    beside = [*reversed(clause), verb + 1] if verb + 1 < len(parse) else clause
    for token in beside:
        if parse.lower[token] in ONLY_NOMINATIVE and parse.in_one_sentence(token, verb):
            parse.attach(token, verb, "sb")
            return
    if not verbs.ends_clause(parse, verb):
        noun = _opening_noun(parse, clause)
        if noun is not None and not _is_argument(parse, noun, verb):
            parse.attach(noun, verb, "nk")  # its role is assigned later
    else:
        # In "und sich als Kutscher anbot", no new clause opens.
        is_joined = clause.start > 0 and parse.tags[clause.start - 1] == "KON"
        for token in clause[:1] if is_joined else clause:
            if parse.lower[token] in _MISTAKEN_CONJUNCTIONS:
                _subject_after_conjunction(parse, token, verb)
                return


def _is_argument(parse: Parse, noun: int, verb: int) -> bool:
    """Whether the noun has a role with the verb, or with one that the verb supports."""
    return parse.deps[noun] in ARGUMENT_LABELS and parse.governs(verb, noun)


def _opening_noun(parse: Parse, clause: range) -> int | None:
    """Return the noun if these words are one noun phrase, with or without "aber" after it."""
    words = [token for token in clause if parse.lower[token] != "aber"]
    if not words or not parse.in_one_sentence(clause.start, clause.stop):
        return None
    *attributes, noun = words
    is_phrase = all(parse.tags[word] in ("ART", "PPOSAT", "ADJA", "CARD") for word in attributes)
    if not is_phrase or parse.tags[noun] not in ("NN", "NE"):
        return None
    if not attributes and simplemma.lemmatize(parse.words[noun], "de").islower():
        return None  # "Alsbald" has a capital only because it opens the sentence
    return noun if NOMINATIVE in possible_cases(parse, noun) else None


def _relative_as_article(parse: Parse, verb: int) -> None:
    """In "ein Mädchen, das Wasser trug", the girl carries water."""
    if not verbs.ends_clause(parse, verb) or len(parse.dependents(verb, *ARGUMENT_LABELS)) != 1:
        return
    clause = _words_before(parse, verb)
    pronoun, antecedent = clause.start, clause.start - 2
    if antecedent < 0 or parse.words[pronoun - 1] != "," or parse.tags[antecedent] != "NN":
        return
    if parse.tags[pronoun] != "ART" or parse.lower[pronoun] not in ("die", "das"):
        return
    lemma = parse.lemmas[verb]
    needs_object = lemma == "haben" or valency.needs_object(lemma)
    if needs_object and (noun := _opening_noun(parse, clause)) is not None:
        parse.tags[pronoun] = "PRELS"
        parse.attach(pronoun, verb, "sb")
        parse.attach(noun, verb, "oa")


def _words_before(parse: Parse, verb: int) -> range:
    """Return the tokens before the verb, back to punctuation, a conjunction or a finite verb."""
    start = verb
    while start > max(verb - _FARTHEST_STRAY_SUBJECT, 0):
        if parse.tags[start - 1].startswith(("$", "KON")) or verbs.is_finite(parse, start - 1):
            break
        start -= 1
    return range(start, verb)


def _subject_after_conjunction(parse: Parse, conjunction: int, verb: int) -> None:
    """In "als der Morgen anbrach", the parser reads "als der Morgen" as a comparison."""
    for noun in range(conjunction + 1, verb):
        if parse.tags[noun].startswith("APPR") or not parse.in_one_sentence(conjunction, verb):
            return
        if parse.tags[noun] in ("NN", "NE"):
            if _is_argument(parse, noun, verb) or NOMINATIVE not in possible_cases(parse, noun):
                return
            for word in parse.dependents(conjunction, "nk"):
                if word < noun:
                    parse.attach(word, noun, "nk")
            parse.attach(noun, verb, "sb")
            parse.attach(conjunction, verb, "cp")
            parse.tags[conjunction] = "KOUS"
            return


def _name_after_pronoun(parse: Parse, pronoun: int) -> None:
    """In "was glaubst du, Mama?", there is only one person."""
    if parse.words[pronoun + 1 : pronoun + 2] == [","]:
        for name in parse.dependents(pronoun, "cj"):
            if not parse.dependents(name, "cd", "cj"):
                parse.deps[name] = "app"


def _is_placeholder(parse: Parse, pronoun: int, verb: int) -> bool:
    """Whether this is the "es" of "es fuhr einmal ein Mädchen", which stands for nobody."""
    if parse.lower[pronoun] != "es" or pronoun != verb - 1:
        return False
    introduces_someone = parse.lower[verb + 1 : verb + 3] in (["einmal", "ein"], ["einmal", "eine"])
    return introduces_someone and any(noun > verb for noun in parse.dependents(verb, "sb", "oa"))


def _is_quantified(parse: Parse, noun: int) -> bool:
    """Whether this is "Kinder" in "hatte ein Häufchen Kinder", which is no second object."""
    quantity = noun - 1
    if quantity < 1 or parse.tags[quantity : noun + 1] != ["NN", "NN"] or parse.children[noun]:
        return False
    are_objects = parse.deps[quantity : noun + 1] == ["oa", "oa"]
    determiner = parse.lower[quantity - 1]
    is_counted = parse.tags[quantity - 1] == "CARD" or determiner.startswith(("ein", "kein"))
    return are_objects and is_counted and parse.heads[quantity] == parse.heads[noun]


def _is_address(parse: Parse, noun: int, verb: int) -> bool:
    """In "Vater, das hat er getan" and "was fehlt dir, liebe Frau?", someone is only addressed."""
    if parse.words[noun + 1 : noun + 2] not in ([","], ["?"], ["!"]):
        return False
    phrase = parse.subtree(noun)
    if phrase[-1] != noun:
        return False
    if noun < verb:
        return noun < verb - 2 and _opens_clause(parse, noun + 2)
    has_no_article = all(parse.tags[word] in ("NN", "NE", "ADJA", "PPOSAT") for word in phrase)
    return has_no_article and parse.words[phrase[0] - 1] == ","


def _opens_clause(parse: Parse, token: int) -> bool:
    """Whether one phrase and then a finite verb stand here, as at the start of a main clause."""
    while token < len(parse) - 1 and parse.tags[token] in ("ART", "PDAT", "PPOSAT", "ADJA"):
        token += 1
    is_phrase = parse.tags[token] in ("NN", "PPER", "PDS", "ADV", "PWS", "PWAV")
    if not is_phrase or token + 2 >= len(parse) or not verbs.is_finite(parse, token + 1):
        return False
    return parse.tags[token + 2] not in ("$,", "$.")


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
