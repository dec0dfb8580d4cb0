"""An English statement's essential elements: its subject, its verb, and what completes the verb."""

import re
from itertools import islice, pairwise, product

from extraction.parse import Parse
from narrative_chains.concepts.english.vocabulary import VERB_PARTICLES

_AFTER_OBJECT_HER = "to|a|an|the|about|in|on|at|with|for|from|and|that|up|out"
_POSSESSIVE = re.compile(
    rf"\b(?:his|their|her(?! (?:{_AFTER_OBJECT_HER})\b)) (?=\w)", re.IGNORECASE
)
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
_VERB_PARTS = ("aux", "auxpass", "neg", "prt")
_COMPLEMENTS = (
    *("dobj", "dative", "attr", "acomp", "oprd", "agent", "prep"),
    *("xcomp", "ccomp", "advcl", "conj"),
)
# What follows one of these is a reason or a circumstance, without which the statement stands.
_CIRCUMSTANCES = frozenset(
    "because since although though despite while when whenever after before so as until".split()
)
_ASIDE = re.compile(r"\s*(?:\([^()]*\)|\*)")
_MOST_WORDINGS = 24


def essential_elements(parse: Parse, text: str) -> tuple[str, ...]:
    """Return a parsed statement's subject, its verb, and what completes the verb, in order.

    Reasons and circumstances ("because ...", "Years later, ...") are not essential. A text without
    a main verb is one element.
    """
    roots = [token for token, head in enumerate(parse.heads) if head == token]
    groups = sorted(sorted(group) for root in roots for group in _groups(parse, root))
    return tuple(filter(None, (_as_written(parse, text, group) for group in groups))) or (text,)


def _groups(parse: Parse, root: int) -> list[list[int]]:
    """Return the tokens of each element of one sentence."""
    if not parse.tags[root].startswith(("VB", "MD")):
        return _groups_by_order(parse, parse.subtree(root))
    subjects = parse.dependents(root, *_SUBJECTS)
    groups = [_essential_part(parse, token) for token in subjects]
    complements = [
        token
        for token in parse.dependents(root, *_COMPLEMENTS)
        if (token > root or parse.deps[token] == "ccomp") and not _is_circumstance(parse, token)
    ]
    if not complements:  # In "drove home" or "came back", the adverb is what completes the verb.
        adverbs = parse.dependents(root, "advmod", "npadvmod")
        complements = [token for token in adverbs if token > root]
    # "were cruel to Anna" has two elements after its subject.
    details = [
        detail
        for adjective in parse.dependents(root, "acomp")
        for detail in parse.dependents(adjective, "prep", "xcomp", "ccomp")
    ]
    detail_groups = [_essential_part(parse, token) for token in details]
    in_details = {token for group in detail_groups for token in group}
    completions = [
        [token for token in _essential_part(parse, head) if token not in in_details]
        for head in complements
    ]
    completions += detail_groups
    for conjunction in parse.dependents(root, "cc"):  # "fell | and hit his head"
        later = [group for group in completions if group and min(group) > conjunction]
        if later:
            min(later, key=min).append(conjunction)
    verb = [root, *parse.dependents(root, "expl", *_VERB_PARTS)]
    for adverb in parse.dependents(root, "advmod"):
        is_particle = adverb > root and parse.lower[adverb] in VERB_PARTICLES
        if (adverb == root + 1 or is_particle) and complements and adverb not in complements:
            verb.append(adverb)  # "ran away at midnight", "took the pipe apart"
            completions += [_essential_part(parse, one) for one in parse.dependents(adverb, "prep")]
    if parse.lemmas[root] == "be" and completions:
        completions[0] += verb  # "is" alone tells nothing, so it goes with what follows
        return groups + completions
    return [*groups, verb, *completions]


def _groups_by_order(parse: Parse, tokens: list[int]) -> list[list[int]]:
    """Without a tree to go by, cut before and after the verb, and before each preposition."""
    verb = _missed_verb(parse, tokens)
    if verb is None:
        return [tokens]
    groups: list[list[int]] = [[]]
    for token in tokens:
        is_preposition = parse.tags[token] == "IN" and parse.lower[token] != "of"
        if token in (verb, verb + 1) or (token > verb and is_preposition):
            groups.append([])
        groups[-1].append(token)
    return [group for group in groups if group]


def _missed_verb(parse: Parse, tokens: list[int]) -> int | None:
    """Find the verb of "The slipper fit Anna" or "Spread the jam", which parse as noun phrases."""
    if tagged := [token for token in tokens if parse.tags[token] in ("VB", "VBD", "VBP", "VBZ")]:
        return tagged[0]
    for token in tokens[:-1]:
        is_order = token == tokens[0] and parse.tags[token + 1] in ("DT", "PRP", "PRP$", "RP")
        follows_subject = token > tokens[0] and parse.tags[token - 1].startswith(("NN", "PRP"))
        if (is_order or follows_subject) and _can_be_verb(parse.lower[token]):
            return token
    return None


def _can_be_verb(word: str) -> bool:
    import simplemma

    stem = simplemma.lemmatize(word, lang="en")
    participles = f"{stem.removesuffix('e')}ing", f"{stem}{stem[-1]}ing"
    return any(simplemma.is_known(participle, lang="en") for participle in participles)


def verbs(parse: Parse) -> set[str]:
    """Return the lemmas of a parsed statement's full verbs, even if the tagger missed one."""
    import simplemma

    tokens = [token for token, tag in enumerate(parse.tags) if tag.startswith("VB")]
    if not tokens and (missed := _missed_verb(parse, list(range(len(parse))))) is not None:
        return {simplemma.lemmatize(parse.lower[missed], lang="en")}
    return {parse.lemmas[token] for token in tokens} - {"be"}


def _essential_part(parse: Parse, head: int) -> list[int]:
    tokens = [head]
    for token in tokens:
        tokens += [child for child in parse.children[token] if not _is_circumstance(parse, child)]
    return tokens


def _is_circumstance(parse: Parse, token: int) -> bool:
    opening = parse.lower[parse.subtree(token)[0]]
    if parse.deps[token] == "prep":
        return opening in ("because", "despite")
    return parse.deps[token] == "advcl" and opening in _CIRCUMSTANCES


def _as_written(parse: Parse, text: str, tokens: list[int]) -> str:
    pieces = [text[parse.starts[tokens[0]] : parse.ends[tokens[0]]]]
    for before, token in pairwise(tokens):
        gap = text[parse.ends[before] : parse.starts[token]] if token == before + 1 else " "
        pieces += [gap, text[parse.starts[token] : parse.ends[token]]]
    return "".join(pieces).strip(" ,.;:")


def wordings(element: str) -> list[str]:
    """Spell out a checklist's shorthand, such as "the man's/neighbor's (front) window"."""
    spelled_out = []
    for choice in (_ASIDE.sub("", element) or element).split(" and/or "):
        # "9/11" is no choice.
        options = [[word] if word[0].isdigit() else word.split("/") for word in choice.split()]
        for words in islice(product(*options), _MOST_WORDINGS):
            spelled_out.append(" ".join(words).strip(" ,.;:"))
    return [wording for wording in spelled_out if wording] or [element]


def as_claim(statement: str) -> str:
    """Return a statement without what only its context could bear out, such as "her"."""
    return _POSSESSIVE.sub("the ", statement)
