"""Find the nouns that an English relative pronoun stands for."""

from extraction.languages.grammar import REACH
from extraction.parse import Parse

NOMINAL_TAGS = frozenset("NN NNS NNP NNPS PRP PRP$ WP WP$ WDT DT CD JJ JJR JJS $ FW ADD".split())
_RELATIVE_PRONOUNS = frozenset({"who", "whom", "which", "that"})
_DEEPEST_PRONOUN = 4  # steps below the verb of its clause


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
    verb = parse.heads[pronoun]
    finite_verb = min([verb, *parse.dependents(verb, "aux", "auxpass")])
    is_singular = parse.tags[finite_verb] == "VBZ" or parse.lower[finite_verb] == "was"
    if is_singular and parse.deps[pronoun] in ("nsubj", "nsubjpass"):
        return False
    if modified_noun != conjuncts[-1]:
        return True
    is_subject = parse.deps[conjuncts[0]] in ("nsubj", "nsubjpass")
    if parse.lower[pronoun] not in ("who", "whom"):
        return is_subject and parse.words[pronoun - 1] == ","
    # People who are introduced alike, or who act together, are described together.
    are_alike = len({_determiner(parse, conjunct) for conjunct in conjuncts}) == 1
    return are_alike or is_subject


def _determiner(parse: Parse, noun: int) -> str:
    return " ".join(parse.lower[word] for word in parse.dependents(noun, "det", "poss"))
