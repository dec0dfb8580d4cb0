"""Find the clauses that give someone a name, as "the boy was called Hans" does."""

from collections import defaultdict
from collections.abc import Container, Sequence

from extraction.languages.reference_terms import Candidate, Form, Role
from extraction.parse import Parse

_ARGUMENTS = (Role.SUBJECT, Role.OBJECT, Role.PREDICATE)
_NAMER_BEARER_AND_NAME = 3


def find_namings(parse: Parse, candidates: Sequence[Candidate]) -> dict[int, int]:
    """Return for the head of each name that is given the head of its bearer."""
    referring = parse.language.referring
    verbs = referring.naming_verbs | referring.name_bearing_verbs | referring.copulas
    mention_at = {one.head: one for one in candidates if one.form != Form.GROUP}
    arguments_of: dict[int, list[Candidate]] = defaultdict(list)
    for head, mention in mention_at.items():
        verb = parse.heads[head]
        is_argument = mention.role in _ARGUMENTS and "Case=Dat" not in parse.morphs[head]
        if is_argument and parse.lemmas[verb] in verbs:
            arguments_of[verb].append(mention)
    namings = {}
    for verb, arguments in arguments_of.items():
        bearer = _bearer(parse, verb, arguments, mention_at)
        if bearer is not None and bearer in mention_at:
            namings[arguments[-1].head] = bearer
    return namings


def _bearer(
    parse: Parse, verb: int, arguments: list[Candidate], mention_at: Container[int]
) -> int | None:
    """Return whom the verb's last argument names, or None if this clause gives no name."""
    referring, lemma = parse.language.referring, parse.lemmas[verb]
    *others, name = arguments
    # A participle or a relative clause speaks of the noun that it hangs on.
    described = None if parse.heads[verb] == verb else parse.heads[verb]
    bearer = others[-1].head if others else described
    if lemma in referring.name_bearing_verbs:
        is_order = any(parse.tags[child].startswith("V") for child in parse.children[verb])
        is_name = name.form in (Form.NAME, Form.BARE, Form.DEFINITE)
        return bearer if is_name and not is_order else None
    if name.form not in (Form.NAME, Form.BARE) or not parse.words[name.head][0].isupper():
        return None
    if lemma in referring.naming_verbs:  # but "she called Tom" only summons him
        is_given = name.role == Role.PREDICATE or len(arguments) == _NAMER_BEARER_AND_NAME
        return bearer if is_given else None
    if bearer is None or parse.lower[bearer] != referring.word_for_name:
        return None
    # "Whose" is no mention of its own.
    owners = (one for one in parse.children[bearer] if one in mention_at)
    return next(owners, described)
