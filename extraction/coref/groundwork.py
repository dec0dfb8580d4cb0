"""What is read from a parse before coreference, and needed again after it."""

from dataclasses import dataclass
from functools import cached_property

from extraction.coref.namings import find_namings, mark_given_names
from extraction.languages import Clause
from extraction.languages.reference_terms import Agreement, Candidate, Form, Role
from extraction.parse import Parse
from extraction.speech.quotes import Quote, find_quotes


@dataclass(frozen=True)
class Groundwork:
    """A parse with its clauses, quotes and possible mentions, each found once."""

    parse: Parse

    @cached_property
    def clauses(self) -> list[Clause]:
        """The clauses with a verb that are events."""
        return self.parse.language.clauses(self.parse)

    @cached_property
    def quotes(self) -> list[Quote]:
        """All direct speech."""
        return find_quotes(self.parse)

    @cached_property
    def candidates(self) -> list[Candidate]:
        """The noun phrases and pronouns, with what only their place in a quote shows."""
        parse, referring = self.parse, self.parse.language.referring
        quoted = {token for quote in self.quotes for token in quote.tokens}
        vocatives = {token for quote in self.quotes for token in quote.vocatives}
        candidates = referring.candidates(parse)
        mark_given_names(parse, candidates)
        for candidate in candidates:
            if candidate.head in vocatives:
                candidate.role = Role.ADDRESS
            elif candidate.role == Role.ADDRESS:
                candidate.role = Role.OTHER
            is_quoted_they = candidate.form == Form.THEY and candidate.head in quoted
            if is_quoted_they and referring.means_hearer_in_speech(parse, candidate.head):
                candidate.form, candidate.key = Form.YOU, Form.YOU.name
                candidate.agreement = Agreement.ANY
        return candidates

    @cached_property
    def same_as(self) -> dict[int, int]:
        """For a name that a clause gives the head of its bearer, and for the bearer the name's."""
        namings = find_namings(self.parse, self.candidates)
        return namings | {bearer: name for name, bearer in namings.items()}

    @cached_property
    def distinct_from(self) -> dict[int, tuple[int, ...]]:
        """For some mentions, the heads of those that grammar says they cannot mean.

        An object that is not reflexive is not its clause's subject: "he saw him" speaks of two.
        Nor is a possessive pronoun its own noun: "her mother".
        """
        parse, language = self.parse, self.parse.language
        subjects_beside = self._subjects_beside()
        distinct: dict[int, tuple[int, ...]] = {}
        for candidate in self.candidates:
            head = candidate.head
            if candidate.role == Role.POSSESSOR and candidate.form > Form.THAT:
                distinct[head] = (parse.heads[head],)
            elif head in subjects_beside:
                # The German "mich" and "dich" are their own reflexives.
                may_be_reflexive = candidate.form >= Form.I or language.is_reflexive(parse, head)
                if not may_be_reflexive:
                    same = (head, self.same_as.get(head))
                    distinct[head] = tuple(one for one in subjects_beside[head] if one not in same)
        return distinct

    def _subjects_beside(self) -> dict[int, tuple[int, ...]]:
        """Return for each object the subjects of its clause."""
        parse = self.parse
        counts_prepositions = parse.language.referring.reflexive_after_preposition
        subjects_beside: dict[int, tuple[int, ...]] = {}
        if counts_prepositions:
            subjects_of = {clause.verb: clause.subjects for clause in self.clauses}
            for candidate in self.candidates:
                verb = parse.heads[parse.heads[candidate.head]]
                if candidate.role == Role.OBLIQUE and verb in subjects_of:
                    subjects_beside[candidate.head] = subjects_of[verb]
        for clause in self.clauses:
            subjects_beside |= dict.fromkeys(clause.objects, clause.subjects)
            if clause.iobject is not None and (counts_prepositions or not clause.preposition):
                subjects_beside[clause.iobject] = clause.subjects
        return subjects_beside
