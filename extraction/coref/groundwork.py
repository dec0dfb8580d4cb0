"""All that is known of a text before any pronoun is resolved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from extraction.cast.apart import members_apart
from extraction.cast.members import Cast
from extraction.languages import Clause
from extraction.languages.reference_terms import Candidate, Form, name_heads_by_token
from extraction.parse import Parse
from extraction.speech.layout import Layout
from extraction.speech.quotes import Quote, turns_by_token
from extraction.weights import Floats, Ints

NONE = -1  # in an array of tokens, words or entities


class States(NamedTuple):
    """What the encoder made of some tokens, in text order: [tokens] and [tokens, width]."""

    tokens: Ints
    vectors: NDArray[np.float16]

    def of(self, tokens: Sequence[int] | Ints) -> Floats:
        """Return [tokens, width], with zeros for NONE."""
        vectors = self.vectors[np.searchsorted(self.tokens, tokens)].astype(np.float32)
        vectors[np.equal(tokens, NONE)] = 0
        return vectors


@dataclass(kw_only=True)
class Groundwork(Parse):
    """A parse with what the stages before coreference found in it.

    Attributes:
        clauses: The clauses with a verb that are events.
        quotes: All direct speech.
        candidates: The names, noun phrases and pronouns.
        cast: The characters that have a name or come back.
        states: What the encoder made of the text, for the quality "accurate".
    """

    clauses: Sequence[Clause]
    quotes: Sequence[Quote]
    candidates: Sequence[Candidate]
    cast: Cast
    states: States | None = None

    @classmethod
    def on(
        cls,
        parse: Parse,
        clauses: Sequence[Clause],
        quotes: Sequence[Quote],
        candidates: Sequence[Candidate],
        cast: Cast,
    ) -> Self:
        """Put a parse and what was found in it together."""
        columns = {field.name: getattr(parse, field.name) for field in fields(Parse)}
        columns["paragraphs"] = Layout(parse).paragraphs()  # a line may be one too
        return cls(**columns, clauses=clauses, quotes=quotes, candidates=candidates, cast=cast)

    def with_states(self, states: States) -> Self:
        """Return the same text with the encoder's states."""
        return replace(self, states=states)

    @cached_property
    def candidate_at(self) -> Mapping[int, Candidate]:
        """The candidates by their head. A coordination shares its head, and is left out."""
        return {one.head: one for one in self.candidates if one.form != Form.GROUP}

    @cached_property
    def name_head_at(self) -> Mapping[int, int]:
        """The head of the name that each word of a name belongs to."""
        return name_heads_by_token(self.candidates)

    @cached_property
    def apart_from(self) -> Mapping[int, frozenset[int]]:
        """The characters of the cast that some nouns cannot mean, by the noun's head."""
        return members_apart(self.cast, self, self.candidates, self.quotes)

    @cached_property
    def turn_at(self) -> Mapping[int, int]:
        """The turn of each token that is spoken."""
        return turns_by_token(self.quotes)

    @cached_property
    def participants_of_talk(self) -> frozenset[int]:
        """The heads of each "I" and "you" that means its turn's speaker or addressee.

        A quote inside the quote has an "I" of its own, and a plural "you" is no one addressee.
        """
        inner = {token for quote in self.quotes for stretch in quote.inner for token in stretch}
        return frozenset(
            head
            for head, one in self.candidate_at.items()
            if one.form in (Form.I, Form.YOU) and head in self.turn_at and head not in inner
            if self.words[head] not in self.language.speech.plural_you
        )
