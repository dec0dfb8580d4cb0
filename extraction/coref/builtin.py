"""The two resolvers that come with the package. scripts/train_coref.py fits their weights."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from safetensors.numpy import load_file

from extraction.coref import Span
from extraction.coref.groundwork import Groundwork
from extraction.coref.linking import Linker
from extraction.coref.meaning import Meaning
from extraction.coref.mentions import Mentions
from extraction.coref.merging import Merger
from extraction.coref.networks import part_of
from extraction.coref.ranker import RankerInput, rank
from extraction.parse import Parse
from extraction.parsing.parser import Parser

if TYPE_CHECKING:
    from extraction.coref.context import Context

QUALITIES = ("fast", "accurate")
WEIGHTS_FOLDER = Path(__file__).with_name("weights")


class FastResolver:
    """Ranks antecedents, links mentions and merges entities, from the parse alone and in NumPy.

    Args:
        parser: The parser whose parses it will be given.
    """

    quality = "fast"

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        stored = load_file(WEIGHTS_FOLDER / f"{self.quality}.safetensors")
        self.weights = {name: values.astype(np.float32) for name, values in stored.items()}
        rankers = sorted({name.split(".")[0] for name in stored if name.startswith("ranker")})
        self._rankers = [part_of(self.weights, name) for name in rankers]

    @property
    def version(self) -> str:
        """Names the resolver in a store's manifest."""
        return f"builtin-2-{self.quality}"

    @cached_property
    def meaning(self) -> Meaning:
        """What the pipeline's word vectors say of nouns."""
        return Meaning(self._parser.nlp)

    def resolve(self, parse: Parse, pinned: Mapping[int, str] | None = None) -> list[list[Span]]:
        """Find which words speak of the same entity.

        Args:
            parse: The text.
            pinned: For some head tokens, the character that they are known to stand for.

        Returns:
            The entities with two mentions or more, each in text order.
        """
        groundwork = Groundwork(parse)
        return self.clusters(groundwork, self.read_context(groundwork), pinned or {})

    def read_context(self, groundwork: Groundwork) -> "Context | None":
        """Return what an encoder makes of the text, if this resolver has one."""
        return None

    def clusters(
        self, groundwork: Groundwork, context: "Context | None", pinned: Mapping[int, str]
    ) -> list[list[Span]]:
        """Do the work of `resolve`, for a caller that needs the groundwork and context too."""
        if not groundwork.candidates:
            return []
        mentions = Mentions(groundwork, self.meaning)
        linker = Linker(mentions, rank(RankerInput(mentions, context), self._rankers), pinned)
        linker.link_all(part_of(self.weights, "linker"))
        Merger(linker, context).merge_all(part_of(self.weights, "merger"))
        return [
            sorted(mentions.spans[position] for position in entity.members)
            for entity in dict.fromkeys(linker.entities)
            if len(entity.members) > 1
        ]


class AccurateResolver(FastResolver):
    """Takes the same steps, and also sees a pretrained encoder's states and attention.

    Args:
        parser: The parser whose parses it will be given.
        device: Where the encoder runs, such as "cpu" or "cuda". None takes the best there is.
    """

    quality = "accurate"

    def __init__(self, parser: Parser, device: str | None = None) -> None:
        from extraction.coref.context import ContextReader  # imports torch

        super().__init__(parser)
        self._reader = ContextReader(device)

    @property
    def version(self) -> str:
        """Names the resolver, its encoder and that encoder's revision."""
        return f"{super().version} ({self._reader.version})"

    def read_context(self, groundwork: Groundwork) -> "Context":
        """Return the states of the text's mentions and verbs, and the mentions' attention."""
        heads = [candidate.head for candidate in groundwork.candidates]
        clauses = groundwork.parse.language.clauses(groundwork.parse, adjectives=True)
        context = self._reader.read(groundwork.parse, heads, [clause.verb for clause in clauses])
        context.standardise(self.weights["states.mean"], self.weights["states.deviation"])
        return context


def builtin_resolver(
    parser: Parser, quality: str = "fast", device: str | None = None
) -> FastResolver:
    """Return the resolver of a quality in QUALITIES. Only the accurate one uses the device."""
    return FastResolver(parser) if quality == "fast" else AccurateResolver(parser, device=device)
