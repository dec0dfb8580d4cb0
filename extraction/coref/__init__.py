"""Coreference: which words of a text speak of the same entity."""

from typing import NamedTuple, Protocol

from extraction.parse import Parse


class Span(NamedTuple):
    """The tokens [start, end) of a mention, and its head among them."""

    start: int
    end: int
    head: int


class Resolver(Protocol):
    """Finds which words of a parsed text speak of the same entity."""

    @property
    def version(self) -> str:
        """Names the resolver in a store's manifest."""

    def resolve(self, parse: Parse) -> list[list[Span]]:
        """Return the entities with two mentions or more, each in text order."""


def clusters_of(parse: Parse, clusters: list[list[tuple[int, int]]]) -> list[list[Span]]:
    """Give heads to other people's [start, end) spans."""
    return [
        [Span(start, end, parse.span_head(start, end)) for start, end in sorted(set(cluster))]
        for cluster in clusters
        if len(set(cluster)) > 1
    ]
