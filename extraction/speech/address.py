"""Fit quotes and mentions, which are found apart, to each other."""

from collections.abc import Sequence
from dataclasses import replace

from extraction.languages.reference_terms import (
    Agreement,
    Candidate,
    Form,
    Role,
    name_heads_by_token,
)
from extraction.parse import Parse
from extraction.speech.quotes import Quote


def with_whole_names(quotes: Sequence[Quote], candidates: Sequence[Candidate]) -> list[Quote]:
    """Return the quotes with a name's head wherever they point to another of its words."""
    head_of: dict[int | None, int] = dict(name_heads_by_token(candidates).items())
    return [
        replace(
            quote,
            speaker=head_of.get(quote.speaker, quote.speaker),
            likely_speaker=head_of.get(quote.likely_speaker, quote.likely_speaker),
            addressee=head_of.get(quote.addressee, quote.addressee),
        )
        for quote in quotes
    ]


def as_spoken(
    parse: Parse, candidates: Sequence[Candidate], quotes: Sequence[Quote]
) -> list[Candidate]:
    """Return the candidates with forms of address marked, and the polite "Sie" read as "you"."""
    quoted = {token for quote in quotes for token in quote.tokens}
    vocatives = {token for quote in quotes for token in quote.vocatives}

    def spoken(one: Candidate) -> Candidate:
        if one.head in vocatives or (one.name and not vocatives.isdisjoint(one.name.tokens)):
            return replace(one, role=Role.ADDRESS)
        if one.role == Role.ADDRESS:
            return replace(one, role=Role.OTHER)
        is_quoted_they = one.form == Form.THEY and one.head in quoted
        if is_quoted_they and parse.language.referring.means_hearer_in_speech(parse, one.head):
            return replace(one, form=Form.YOU, key=Form.YOU.name, agreement=Agreement.ANY)
        return one

    return list(map(spoken, candidates))
