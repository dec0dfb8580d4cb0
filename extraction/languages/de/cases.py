"""The cases and numbers that a German noun phrase can have, by its endings.

The pipeline's own guess at the case goes wrong together with its guess at the role, so only its
gender and number are used.
"""

import re
from functools import lru_cache

from extraction.parse import Parse

# A case is named by the label of the role that it marks.
NOMINATIVE, ACCUSATIVE, DATIVE = "sb", "oa", "da"
_ANY = (NOMINATIVE, ACCUSATIVE, DATIVE)
_NOT_DATIVE = (NOMINATIVE, ACCUSATIVE)

_PRONOUN_CASES = {
    pronoun: cases
    for cases, pronouns in {
        (NOMINATIVE,): "ich du er wir man wer",
        (ACCUSATIVE,): "mich dich ihn wen den einen keinen jemanden niemanden",
        (DATIVE,): "mir dir ihm ihnen wem dem denen einem keinem jedem allen welchem diesem",
        _NOT_DATIVE: "sie es 's die das was dies alle alles beide welche welches nichts etwas",
        (ACCUSATIVE, DATIVE): "sich uns euch einander",
        (NOMINATIVE, DATIVE): "ihr der",
    }.items()
    for pronoun in pronouns.split()
}
ONLY_NOMINATIVE = frozenset({"ich", "du", "er", "wir", "man"})
_SINGULAR_PRONOUNS = frozenset(
    "ich du er man wer es 's das der welcher welches dieser jener jeder einer keiner "
    "alles jemand niemand".split()
)
_PLURAL_PRONOUNS = frozenset({"wir", "alle", "beide"})
_DETERMINER_TAGS = frozenset({"ART", "PPOSAT", "PDAT", "PIAT", "PWAT"})
_ARTICLE_ENDINGS = {"der": "er", "die": "e", "das": "", "den": "en", "dem": "em"}
_DETERMINER = re.compile(
    r"(?:[kmds]?ein|ihr|unse?r|eue?r|dies|jen|jed|welch|manch|solch|all|beid)(|e|e[mnr])"
)
_FEMININE = re.compile(
    r"(?:[^e]in|ung|heit|keit|schaft|frau|mutter|tochter|schwester|magd|braut|hexe|stadt|welt)$"
)
# The commonest such nouns for things, and the pronouns for things. A compound ends in one.
_THING = re.compile(
    r"^(?:das|dies|was|alles|nichts|ei|eier)$|(?:ung|heit|keit|äpfel|arbeit|axt|beeren|bett|bild"
    r"|blume|blumen|briefe|brot|buch|bücher|fenster|flasche|fleisch|gabel|geld|geschenk|geschichte"
    r"|glas|gold|haar|haare|haus|hemd|holz|kästchen|kette|kiste|kleid|kleider|korn|krone|kugel|lampe"
    r"|lied|messer|milch|münze|münzen|mütze|nachricht|nadel|nüsse|perlen|rätsel|ringe|rose|schiff"
    r"|schloss|schloß|schlüsselchen|schuhe|schwert|seil|speise|spindel|steine|stroh|stück|stückchen"
    r"|suppe|tasche|tuch|tür|uhr|wahrheit|wasser|wort|worte|wurst)$"
)
# Masculine nouns whose accusative ends like a dative plural.
_MASCULINES = ("andern", "bauern", "nachbarn", "vettern", "stern", "kern", "konzern", "bayern")


def possible_cases(parse: Parse, head: int) -> tuple[str, ...]:
    """Return the cases that the phrase with this head can be in."""
    word = parse.lower[head]
    ending = _determiner_ending(parse, head)
    if ending is None:
        if word in _PRONOUN_CASES:
            return _PRONOUN_CASES[word]
        # A common noun on its own, as in "ein Glas Wein", is hardly ever a dative.
        is_name = parse.tags[head] not in ("NN", "CARD", "FM") or word == "gott"
        return _ANY if is_name or parse.deps[head] == DATIVE else _NOT_DATIVE
    morph = parse.morphs[head]
    if ending == "em":
        return (DATIVE,)
    if ending == "en":
        return _cases_after_den(parse, head)
    if ending == "er":
        if _FEMININE.search(word) and parse.tags[head] == "NN":
            return (DATIVE,)
        return (NOMINATIVE,) if "Masc" in morph and "Sing" in morph else (NOMINATIVE, DATIVE)
    return _NOT_DATIVE


def is_plural_phrase(parse: Parse, head: int) -> bool | None:
    """Return whether the phrase, as a subject, has a plural verb. None if either may follow."""
    if parse.dependents(head, "cd", "cj"):
        return None
    word = parse.lower[head]
    if parse.tags[head] not in ("NN", "NE"):
        if word in _SINGULAR_PRONOUNS or word in _PLURAL_PRONOUNS:
            return word in _PLURAL_PRONOUNS
        return None
    if _determiner_ending(parse, head) in ("", "er"):
        return False
    if not parse.children[head] and parse.tags[head] == "NN" and word.endswith(("er", "el", "en")):
        return None  # "Räuber" is its own plural
    return "Plur" in parse.morphs[head] if "Number" in parse.morphs[head] else None


def is_thing(parse: Parse, head: int) -> bool:
    """Return whether the word is one of the commonest for things that do not show their case."""
    if parse.tags[head] == "PRELS":
        head = max(head - 2, 0)  # the noun before the comma
    return _names_thing(parse.lower[head])


@lru_cache(maxsize=50_000)
def _names_thing(word: str) -> bool:
    return bool(_THING.search(word))


def _determiner_ending(parse: Parse, head: int) -> str | None:
    """Return "en" for "den", "einen" or "seinen", and so on. None if no determiner shows one."""
    for child in parse.children[head]:
        if child < head and parse.tags[child] in _DETERMINER_TAGS:
            word = parse.lower[child]
            if word in _ARTICLE_ENDINGS:
                return _ARTICLE_ENDINGS[word]
            if determiner := _DETERMINER.fullmatch(word):
                return None if word == "beiden" else determiner.group(1)
    return None


def _cases_after_den(parse: Parse, head: int) -> tuple[str, ...]:
    """The ending "-en" marks a masculine accusative, or a dative plural, which ends in "-n"."""
    word = parse.lower[head]
    is_indefinite = any(parse.lower[child] == "einen" for child in parse.children[head])
    is_foreign_plural = word.endswith("s") and "Plur" in parse.morphs[head]
    if is_indefinite or not (word.endswith(("en", "ern", "eln")) or is_foreign_plural):
        return (ACCUSATIVE,)
    if word.endswith(("ern", "eln", "innen", "frauen", "leuten")) and not word.endswith(
        _MASCULINES
    ):
        return (DATIVE,)
    return (ACCUSATIVE, DATIVE)
