"""Story vectors: read the texts, encode their passages together, and follow a recipe."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from pathlib import Path
from typing import TypeVar

import numpy as np

from extraction.cache import Cache
from extraction.errors import InputError
from extraction.pretrained import SentenceEncoder, choose_device, revisions
from extraction.progress import progress
from extraction.provenance import provenance
from narrative_chains.embeddings import Matrix
from narrative_chains.stories.centring import Centring, centring_for
from narrative_chains.stories.heads import full_name, head_at
from narrative_chains.stories.language_choice import MULTI, languages_of, similarity_of
from narrative_chains.stories.passages import Passage, split_passages
from narrative_chains.stories.reading import Reader, Reading, has_words
from narrative_chains.stories.recipes import (
    COMPACT_RECIPE,
    ENCODED_BLOCKS,
    SHARES,
    SPARSE_RECIPE,
    Blocks,
    assemble,
    check_aspect,
    part_of_roles,
    unit,
)
from narrative_chains.stories.roles import role_weights
from narrative_chains.stories.words import stem_weights

# Stories are encoded together, and kept in an index together, up to either of these sizes.
_GROUP_STORIES = 64
_GROUP_CHARACTERS = 500_000
# A text says early what it is about. For `overall` its first word counts twice, and that bonus
# falls by the factor e with every so many tokens.
_OPENING_DECAY_TOKENS = 100
_NAME_STRESS = 0.7  # names are rare, and would outweigh all other words

Item = TypeVar("Item")


@dataclass(frozen=True)
class Embedded:
    """One story as numbers.

    Attributes:
        vector: Its unit vector, or zeros if it has no words.
        passages: [passages, encoder's width] a unit vector for each part of its course, in order.
    """

    vector: Matrix
    passages: Matrix


class StoryVectors:
    """Turns stories of any length into vectors of at most 2,048 numbers.

    The product of two is their cosine.

    Args:
        lang: "de" or "en", or "multi" for vectors that compare stories across languages.
        cache: Whether parses and passage vectors are kept on disk, for later calls and commands.
        encoder: A run of `experiment=story_encoder`, or a sentence-transformers model's hub name
            or folder, in place of the defaults.
        device: "cpu", "cuda", "cuda:N" or "mps". By default the fastest that there is.

    Example:
        >>> fox, crow = StoryVectors("en").embed(["A fox stole it.", "A crow took it."], "plot")
        >>> float(fox @ crow) > 0
        True
    """

    recipe = COMPACT_RECIPE

    def __init__(
        self,
        lang: str,
        cache: bool = False,
        *,
        encoder: str | Path | None = None,
        device: str | None = None,
    ) -> None:
        self._similarity = similarity_of(lang)
        if device:
            choose_device(device)  # an absent one is named before any text is parsed
        self.lang = lang
        self.read = Reader(lang, cache)
        self._device = device
        self._cache = Cache.named("passages") if cache else Cache()
        self._chosen = [full_name(encoder)] if encoder else []
        self._head = head_at(self._chosen[0], lang) if encoder else None
        base = self._head.base if self._head else next(iter(self._chosen), None)
        self._encoder_names = {
            "opening": base or self._similarity.opening_encoder,
            "course": base or self._similarity.course_encoder,
        }

    @classmethod
    @lru_cache(maxsize=4)
    def shared(
        cls,
        lang: str,
        encoder: str | Path | None = None,
        device: str | None = None,
    ) -> "StoryVectors":
        """Return one instance for these settings, which remembers the passages it has encoded."""
        return cls(lang, encoder=encoder, device=device)

    def embed(self, texts: Sequence[str], aspect: str = "overall") -> Matrix:
        """Embed stories.

        Args:
            texts: The stories.
            aspect: "overall" asks whether two are the same story. "plot" asks whether they have
                the same course of events, and ignores names.

        Returns:
            [texts, width] a unit row for each text, in order, or zeros for one without words.
        """
        return np.array([story.vector for story in self.embed_stories(texts, aspect)])

    def embed_stories(self, texts: Sequence[str], aspect: str) -> Iterator[Embedded]:
        """Do what `embed` does, but yield each story with the vectors of its passages."""
        return (self._assembled(blocks, aspect) for blocks in self.blocks(texts, aspect))

    def embed_readings(self, readings: Sequence[Reading], aspect: str) -> list[Embedded]:
        """Embed stories that are read already. Their passages share batches."""
        return [self._assembled(blocks, aspect) for blocks in self._blocks(readings, aspect)]

    def blocks(self, texts: Sequence[str], aspect: str) -> Iterator[Blocks]:
        """Yield what each text's vector for an aspect is made of."""
        check_aspect(aspect)
        if isinstance(texts, str):
            raise InputError("embed takes a list of texts. Put a single one in brackets.")
        with progress(None, "Embedding", total=len(texts), unit=" stories", delay=2) as bar:
            for group in in_groups(texts, len):
                yield from self._blocks([self.read(text) for text in group], aspect)
                bar.update(len(group))

    def encode(self, readings: Sequence[Reading], block: str) -> list[Embedded]:
        """Return each story's "course" or "opening" before centring: the mean of its passages."""
        encoder = self.encoder_of(block)
        passages_of = [self._passages(reading, block, encoder) for reading in readings]
        all_rows = encoder([passage.text for passages in passages_of for passage in passages])
        story_ends = np.cumsum([len(passages) for passages in passages_of])
        stories = []
        for passages, rows in zip(passages_of, np.split(all_rows, story_ends[:-1]), strict=True):
            lengths = np.array([passage.token_count for passage in passages], dtype=np.float32)
            stories.append(Embedded(lengths @ rows / max(lengths.sum(), 1), rows))
        return stories

    def encoder(self, name: str) -> SentenceEncoder:
        """Return the encoder of this name, with this object's device and cache."""
        return SentenceEncoder(name, self._cache, self._device, exact=False)

    def encoder_of(self, block: str) -> SentenceEncoder:
        """Return the encoder that reads the "course" or the "opening"."""
        return self.encoder(self._encoder_names[block])

    def provenance(self, aspect: str) -> dict[str, str]:
        """Return the version of this package, and of each model behind an aspect's vectors."""
        shares = SHARES[self.recipe][aspect]
        names = [self._encoder_names[block] for block in ENCODED_BLOCKS if block in shares]
        models = revisions(*names, *self._chosen) | self.read.pipelines()
        has_roles = "roles" in shares and self.lang != MULTI
        return provenance(models | (self.read.resolvers() if has_roles else {}))

    def _blocks(self, readings: Sequence[Reading], aspect: str) -> list[Blocks]:
        shares = SHARES[self.recipe][aspect]
        raw = {name: self.encode(readings, name) for name in ENCODED_BLOCKS if name in shares}
        centrings = {name: self._centring(name) for name in raw}
        stories = []
        for position, reading in enumerate(readings):
            encoded = {
                name: centrings[name](raw[name][position].vector) * has_words(reading.text)
                for name in raw
            }
            passages = centrings["course"](raw["course"][position].passages)
            counted = {}
            if self.lang != MULTI:  # two languages share no words, which would set them apart
                counted["words"] = _stems(reading, aspect)
                if "roles" in shares and part_of_roles(len(counted["words"])):
                    counted["roles"] = role_weights(reading)
            stories.append(Blocks(encoded, counted, passages))
        return stories

    def _assembled(self, blocks: Blocks, aspect: str) -> Embedded:
        if self._head:
            encoded = {**blocks.encoded, "course": self._head(blocks.encoded["course"])}
            blocks = Blocks(encoded, blocks.counted, self._head(blocks.passages))
        return Embedded(assemble(blocks, aspect, self.recipe), unit(blocks.passages))

    def _passages(self, reading: Reading, block: str, encoder: SentenceEncoder) -> list[Passage]:
        if block == "course":
            return split_passages(reading.masked.text, encoder)
        return split_passages(reading.clean_text, encoder)[: self._similarity.opening_passages]

    def _centring(self, block: str) -> Centring:
        references = [
            story
            for language in languages_of(self.lang)
            for story in language.similarity.reference_stories()
        ]
        return centring_for(self.encoder_of(block), block, references)


class SparseStoryVectors(StoryVectors):
    """The vectors of a stored index of recipe 1, which its queries and new stories need too."""

    recipe = SPARSE_RECIPE


def in_groups(stories: Iterable[Item], length: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Yield runs of stories that fill batches and yet fit in memory, given each one's length."""
    group: list[Item] = []
    characters = 0
    for story in stories:
        group.append(story)
        characters += length(story)
        if len(group) == _GROUP_STORIES or characters >= _GROUP_CHARACTERS:
            yield group
            group, characters = [], 0
    if group:
        yield group


def _stems(reading: Reading, aspect: str) -> dict[str, float]:
    words, is_name = reading.parse.words, reading.masked.is_name
    similarity = reading.language.similarity
    if aspect == "plot":
        return stem_weights(compress(words, ~is_name), similarity)
    earliness = 1 + np.exp(-np.arange(len(words)) / _OPENING_DECAY_TOKENS)
    return stem_weights(words, similarity, earliness * np.where(is_name, _NAME_STRESS, 1))
