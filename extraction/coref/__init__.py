"""Coreference: nouns and pronouns to characters, then speakers, then "I" and "you"."""

from typing import NamedTuple, Protocol

from extraction.coref.groundwork import Groundwork
from extraction.parse import Parse


class Span(NamedTuple):
    """The tokens [start, end) of a mention, its head among them, and how sure its entity is."""

    start: int
    end: int
    head: int
    confidence: float = 1.0


class Resolver(Protocol):
    """Finds which words of a text speak of the same entity."""

    @property
    def version(self) -> str:
        """Names the resolver in a store's manifest."""

    def resolve(self, parse: Groundwork) -> list[list[Span]]:
        """Return the entities with two mentions or more, each in text order.

        Args:
            parse: The parse, with its quotes, mentions and cast. An entity that joins two
                characters of the cast is parted again afterwards.
        """


def clusters_of(parse: Parse, clusters: list[list[tuple[int, int]]]) -> list[list[Span]]:
    """Give heads to other people's [start, end) spans."""
    return [
        [Span(start, end, parse.span_head(start, end)) for start, end in sorted(set(cluster))]
        for cluster in clusters
        if len(set(cluster)) > 1
    ]
