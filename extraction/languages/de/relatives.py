"""Find the nouns that a German relative pronoun stands for."""

from extraction.languages.de import verbs
from extraction.languages.de.roles import NOMINAL_TAGS
from extraction.parse import Parse

# What the antecedent of each pronoun can be. A plural has no gender.
_AGREEMENT = {
    "der": ("Masc", "Fem"),
    "die": ("Fem", "Plur"),
    "das": ("Neut",),
    "den": ("Masc",),
    "dem": ("Masc", "Neut"),
    "denen": ("Plur",),
    "welcher": ("Masc", "Fem"),
    "welche": ("Fem", "Plur"),
    "welches": ("Neut",),
    "welchen": ("Masc", "Plur"),
    "welchem": ("Masc", "Neut"),
}
_FARTHEST_ANTECEDENT = 25  # tokens
_FARTHEST_BEFORE_DEMONSTRATIVE = 8
_DEEPEST_PRONOUN = 4  # steps below the verb of its clause


def antecedents(parse: Parse, token: int) -> list[int]:
    """Return the nouns that a relative pronoun stands for, and any other token as it is."""
    if parse.tags[token] == "PRELS":
        return _of_relative(parse, token)
    if parse.tags[token] == "PDS" and token and parse.words[token - 1] == ",":
        return _of_demonstrative(parse, token)
    return [token]


def _of_relative(parse: Parse, pronoun: int) -> list[int]:
    parsed_noun = _modified_noun(parse, pronoun)
    if parse.lower[pronoun] not in _AGREEMENT:  # "was" mostly takes up a whole clause
        is_pronoun = parsed_noun is not None and parse.tags[parsed_noun] in ("PDS", "PIS")
        return [parsed_noun] if parsed_noun is not None and is_pronoun else [pronoun]
    # The parser often hangs the clause on a noun that the pronoun does not agree with.
    nouns = _nouns_before(parse, pronoun, _FARTHEST_ANTECEDENT)
    if parsed_noun is not None:
        nouns.insert(0, parsed_noun)
    return _first_agreeing(parse, pronoun, nouns) or nouns[:1] or [pronoun]


def _of_demonstrative(parse: Parse, pronoun: int) -> list[int]:
    """Tales say "ein König, der hatte drei Töchter", with the word order of a main clause."""
    word = parse.lower[pronoun]
    if word not in _AGREEMENT:
        return [pronoun]
    # "Das" mostly takes up a whole clause, unless its noun stands right before the comma.
    distance = 2 if word == "das" else _FARTHEST_BEFORE_DEMONSTRATIVE
    nouns = [
        noun for noun in _nouns_before(parse, pronoun, distance) if _is_introduced(parse, noun)
    ]
    # A noun in a prepositional phrase is the last resort: "ein Mann im Wald, der hatte".
    nouns.sort(key=lambda noun: parse.deps[noun] in ("nk", "ag"))
    return _first_agreeing(parse, pronoun, nouns) or [pronoun]


def _is_introduced(parse: Parse, noun: int) -> bool:
    """A noun with no article is a cry or an address, as in "Ei, das ärgert mich"."""
    if parse.tags[noun] == "NN":
        return bool(parse.children[noun]) or parse.deps[noun] == "nk"
    return parse.lower[noun] in ("einer", "einen", "einem")


def _modified_noun(parse: Parse, pronoun: int) -> int | None:
    verb = parse.heads[pronoun]
    for _ in range(_DEEPEST_PRONOUN):
        if parse.deps[verb] == "rc":
            noun = parse.heads[verb]
            return noun if parse.tags[noun] in NOMINAL_TAGS and noun < pronoun else None
        verb = parse.heads[verb]
    return None


def _nouns_before(parse: Parse, pronoun: int, distance: int) -> list[int]:
    """Return the heads of the noun phrases before the pronoun, nearest first."""
    nouns = []
    for token in reversed(range(max(pronoun - distance, 0), pronoun)):
        governor_tag = parse.tags[parse.heads[token]]
        is_inside_phrase = parse.deps[token] in ("nk", "pnc") and governor_tag in NOMINAL_TAGS
        if parse.words[token] == '"':
            break
        if parse.lower[token] in ("ich", "du", "wir") and token < pronoun - 2:
            continue
        if parse.tags[token] in ("NN", "NE", "PDS", "PIS", "PPER") and not is_inside_phrase:
            nouns.append(token)
    return nouns


def _first_agreeing(parse: Parse, pronoun: int, nouns: list[int]) -> list[int]:
    features = _features(parse, pronoun)
    for noun in nouns:
        conjuncts = _conjuncts_before(parse, noun, pronoun)
        is_single_woman = "Fem" in features and "Fem" in parse.morphs[noun] and noun != conjuncts[0]
        if "Plur" in features and len(conjuncts) > 1 and not is_single_woman:
            return conjuncts
        if noun == conjuncts[0]:  # a singular pronoun after "A und B" means B
            noun = conjuncts[-1]
        if _agrees(parse, noun, features):
            return [noun]
    return []


def _features(parse: Parse, pronoun: int) -> tuple[str, ...]:
    """Narrow the pronoun's genders and numbers down by its role and its verb."""
    features = _AGREEMENT[parse.lower[pronoun]]
    verb = parse.heads[pronoun]
    if parse.deps[pronoun] != "sb" or not verbs.is_finite(parse, verb):
        return features
    if features == ("Fem", "Plur"):
        return ("Plur",) if verbs.is_plural(parse, verb) else ("Fem",)
    return features[:1]


def _conjuncts_before(parse: Parse, noun: int, pronoun: int) -> list[int]:
    first = verbs.first_conjunct(parse, noun)
    members = parse.language.conjuncts(parse, first) if parse.tags[first] in NOMINAL_TAGS else []
    nouns = [
        member for member in members if member < pronoun and parse.tags[member] in NOMINAL_TAGS
    ]
    return nouns if noun in nouns else [noun]


def _agrees(parse: Parse, noun: int, features: tuple[str, ...]) -> bool:
    morph = parse.morphs[noun]
    if "Plur" in morph:
        return "Plur" in features
    if features == ("Plur",):
        return False
    is_gender_known = "Gender" in morph and parse.tags[noun] != "NE"  # a name's is only guessed
    return not is_gender_known or any(feature in morph for feature in features)
