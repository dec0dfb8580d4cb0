"""The resolver that comes with the package."""

from collections.abc import Sequence

from extraction.coref import Span
from extraction.coref.groundwork import Groundwork
from extraction.coref.linking import link
from extraction.coref.mentions import Mentions
from extraction.coref.networks import Weights, part_of
from extraction.coref.ranker import rank
from extraction.parsing.meaning import Meaning

QUALITIES = ("fast", "accurate")


class BuiltinResolver:
    """Ranks each mention's antecedents with a small network, and links them around the cast.

    Args:
        qualities: The networks of a quality, and perhaps of a second one that helps it.
        meaning: The word vectors of the pipeline whose parses it will be given.
        version: Names the resolver in a store's manifest.
    """

    def __init__(self, qualities: Sequence[Weights], meaning: Meaning, version: str) -> None:
        self._rankers = [part_of(weights, "ranker") for weights in qualities]
        self._meaning, self.version = meaning, version

    def resolve(self, parse: Groundwork) -> list[list[Span]]:
        """Return the entities with two mentions or more, each in text order."""
        if len(parse.candidates) == len(parse.participants_of_talk):
            return []
        mentions = Mentions(parse, self._meaning)
        return link(mentions, rank(mentions, self._rankers))
