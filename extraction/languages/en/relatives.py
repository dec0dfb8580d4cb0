"""Find the nouns that an English relative pronoun stands for."""

from extraction.languages.grammar import REACH
from extraction.parse import Parse

NOMINAL_TAGS = frozenset("NN NNS NNP NNPS PRP PRP$ WP WP$ WDT DT CD JJ JJR JJS $ FW ADD".split())
_RELATIVE_PRONOUNS = frozenset({"who", "whom", "which", "that"})
_DEEPEST_PRONOUN = 4  # steps below the verb of its clause
_PLURAL_SIGNS = frozenset({"were", "their", "themselves", "both", "together"})
_SINGULAR_SIGNS = frozenset({"was", "his", "her", "its", "himself", "herself", "itself"})


def antecedents(parse: Parse, token: int) -> list[int]:
    """Return the nouns that a relative pronoun stands for, and any other token as it is."""
    if parse.lower[token] not in _RELATIVE_PRONOUNS or parse.tags[token] == "DT":
        return [token]
    noun = _modified_noun(parse, token)
    if noun is None:
        return [token]
    conjuncts = _conjuncts_before(parse, noun, token)
    if len(conjuncts) == 1:
        return conjuncts
    return conjuncts if _means_all(parse, token, noun, conjuncts) else conjuncts[-1:]


def _modified_noun(parse: Parse, pronoun: int) -> int | None:
    verb = parse.heads[pronoun]
    for _ in range(_DEEPEST_PRONOUN):
        if parse.deps[verb] == "relcl":
            if parse.tags[parse.heads[verb]] in NOMINAL_TAGS:
                return parse.heads[verb]
            break
        verb = parse.heads[verb]
    # The parser missed the relative clause, or hung it on a verb.
    noun = pronoun - 2 if parse.words[pronoun - 1] == "," else pronoun - 1
    follows_noun = noun >= 0 and parse.tags[noun].startswith("NN")
    return noun if follows_noun and parse.tags[pronoun].startswith("W") else None


def _conjuncts_before(parse: Parse, noun: int, pronoun: int) -> list[int]:
    first = noun
    for _ in range(REACH):
        if parse.deps[first] == "conj" and parse.tags[parse.heads[first]] in NOMINAL_TAGS:
            first = parse.heads[first]
    members = sorted(parse.language.conjuncts(parse, first))
    nouns = [
        member for member in members if member < pronoun and parse.tags[member] in NOMINAL_TAGS
    ]
    return nouns if noun in nouns else [noun]


def _means_all(parse: Parse, pronoun: int, modified_noun: int, conjuncts: list[int]) -> bool:
    """Whether "who" after "A and B" means both, or only B."""
    is_plural = _is_plural_clause(parse, pronoun)
    last = conjuncts[-1]
    if is_plural is False:
        return False
    if is_plural and not parse.tags[last].endswith("S"):
        return True
    if modified_noun != last:
        return True
    is_subject = parse.deps[conjuncts[0]] in ("nsubj", "nsubjpass")
    if parse.lower[pronoun] not in ("who", "whom"):
        return is_subject and parse.words[pronoun - 1] == ","
    # People who are introduced alike, or who act together, are described together.
    are_alike = len({_determiner(parse, conjunct) for conjunct in conjuncts}) == 1
    return are_alike or is_subject


def _is_plural_clause(parse: Parse, pronoun: int) -> bool | None:
    """Whether the verb or a possessive shows that the pronoun is plural. None if none does."""
    if parse.deps[pronoun] not in ("nsubj", "nsubjpass"):
        return None
    verb = parse.heads[pronoun]
    finite_verb = min([verb, *parse.dependents(verb, "aux", "auxpass")])
    if parse.tags[finite_verb] in ("VBP", "VBZ"):
        return parse.tags[finite_verb] == "VBP"
    objects = parse.dependents(verb, "dobj")
    possessives = [word for noun in objects for word in parse.dependents(noun, "poss")]
    reflexives = [word for word in parse.children[verb] if parse.lower[word] != "her"]
    words = {parse.lower[word] for word in (finite_verb, *possessives, *reflexives)}
    if words & _PLURAL_SIGNS:
        return True
    # In "Paul and Greta, who had taken his coat", the coat may be a third person's.
    return False if words & _SINGULAR_SIGNS - {"his"} else None


def _determiner(parse: Parse, noun: int) -> str:
    return " ".join(parse.lower[word] for word in parse.dependents(noun, "det", "poss"))
