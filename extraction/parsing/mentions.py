"""A text's possible mentions, and what grammar says of which cannot be one."""

from collections.abc import Sequence
from dataclasses import replace

from extraction.languages import Clause
from extraction.languages.reference_terms import Candidate, Form, Name, Role
from extraction.parse import Parse
from extraction.parsing.meaning import Meaning
from extraction.parsing.names import find_names
from extraction.parsing.namings import find_namings


def find_candidates(parse: Parse, meaning: Meaning) -> list[Candidate]:
    """Return the names, noun phrases and pronouns, each with what its own words say of it."""
    candidates = parse.language.referring.candidates(parse, find_names(parse))
    return meaning.describe(parse, _with_given_names(parse, candidates))


def find_distinct(
    parse: Parse, clauses: Sequence[Clause], candidates: Sequence[Candidate]
) -> dict[int, tuple[int, ...]]:
    """Return for some mentions the heads of those that grammar says they cannot mean.

    An object that is not reflexive is not its clause's subject: "he saw him" speaks of two.
    Nor is a possessive pronoun its own noun: "her mother".
    """
    subjects_beside = _subjects_beside(parse, clauses, candidates)
    distinct: dict[int, tuple[int, ...]] = {}
    for candidate in candidates:
        head = candidate.head
        if candidate.role == Role.POSSESSOR and candidate.form > Form.THAT:
            distinct[head] = (parse.heads[head],)
        # The German "mich" and "dich" are their own reflexives.
        elif head in subjects_beside and not (
            candidate.form >= Form.I or parse.language.is_reflexive(parse, head)
        ):
            distinct[head] = tuple(one for one in subjects_beside[head] if one != head)
    return distinct


def _subjects_beside(
    parse: Parse, clauses: Sequence[Clause], candidates: Sequence[Candidate]
) -> dict[int, tuple[int, ...]]:
    """Return for each object the subjects of its clause."""
    counts_prepositions = parse.language.referring.reflexive_after_preposition
    subjects_beside: dict[int, tuple[int, ...]] = {}
    if counts_prepositions:
        subjects_of = {clause.verb: clause.subjects for clause in clauses}
        for candidate in candidates:
            verb = parse.heads[parse.heads[candidate.head]]
            if candidate.role == Role.OBLIQUE and verb in subjects_of:
                subjects_beside[candidate.head] = subjects_of[verb]
    for clause in clauses:
        subjects_beside |= dict.fromkeys(clause.objects, clause.subjects)
        if clause.iobject is not None and (counts_prepositions or not clause.preposition):
            subjects_beside[clause.iobject] = clause.subjects
    return subjects_beside


def _with_given_names(parse: Parse, candidates: list[Candidate]) -> list[Candidate]:
    """Make a name of each noun that the text gives as one, as in "they called her Ashputtel"."""
    namings = find_namings(parse, candidates)
    names = (one for one in candidates if one.head in namings and one.form == Form.BARE)
    given = {one.key for one in names if not one.being}

    def as_name(one: Candidate) -> Candidate:
        name = Name(range(one.head, one.head + 1), one.head, (), (one.key,))
        return replace(one, form=Form.NAME, name=name)

    return [
        as_name(one) if one.key in given and one.form in (Form.BARE, Form.DEFINITE) else one
        for one in candidates
    ]
