"""Who is speaking at each word of a story: a narrator, a witness, or a character."""

from functools import cached_property
from typing import TYPE_CHECKING

from narrative_chains.concepts.english.drafting.naming import Name, Naming

if TYPE_CHECKING:
    from extraction.analysis import Analysis
    from extraction.speech.quotes import Quote

FIRST_PERSON = frozenset("i me my mine myself".split())
SECOND_PERSON = frozenset("you your yours yourself".split())
_NARRATOR = Name("the narrator", "narrator", ())
# In tokens. Whoever speaks this long at a stretch tells a story of their own, as in an interview.
_SHORTEST_TESTIMONY = 60


class Voices:
    """The speakers of one story.

    What the narrator or a witness says is taken as told. What a character says in a dialogue may
    be a lie or a mistake, so it is only ever reported.

    Args:
        analysis: The story.
        naming: The names of its nouns.
    """

    def __init__(self, analysis: "Analysis", naming: Naming) -> None:
        self._analysis, self._parse, self._naming = analysis, analysis.parse, naming
        self._quote_at = {token: quote for quote in analysis.quotes for token in quote.tokens}
        self._witnesses = {
            analysis.entity_of.get(quote.speaker)
            for quote in analysis.quotes
            if quote.speaker is not None and len(quote.tokens) >= _SHORTEST_TESTIMONY
        } - {None}

    def quote_at(self, token: int) -> "Quote | None":
        """Return the quote that holds a token, if any."""
        return self._quote_at.get(token)

    def is_told(self, token: int) -> bool:
        """Return whether a token is the narrator's or a witness's own word."""
        quote = self.quote_at(token)
        if quote is None:
            return True
        if quote.speaker is None or any(token in inner for inner in quote.inner):
            return False
        return self._analysis.entity_of.get(quote.speaker) in self._witnesses

    @cached_property
    def narrator(self) -> Name:
        """What to call the "I" outside quotes."""
        parse = self._parse
        own = [
            token
            for token, word in enumerate(parse.lower)
            if word in FIRST_PERSON and not self.quote_at(token)
        ]
        for name in self._self_introductions():
            # A presenter may name the narrator first, who then signs off in a quote.
            is_presented = bool(own) and parse.words[name] in parse.words[: own[0]]
            if is_presented or not self.quote_at(name):
                return self._naming.of_person(name)
        mentions = self._naming.mentions_like(own[0]) if own else []
        names = [token for token in mentions if self._naming.is_name(token)]
        return self._naming.of_person(names[0]) if names else _NARRATOR

    def _self_introductions(self) -> list[int]:
        """Return the name in each "my name is ..."."""
        parse = self._parse
        return [
            token
            for token in range(3, len(parse))
            if parse.lower[token - 3 : token] == ["my", "name", "is"]
            and self._naming.is_name(token)
        ]
