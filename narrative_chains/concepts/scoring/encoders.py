"""The pretrained models that compare one statement with another."""

from collections.abc import Collection

import numpy as np

from extraction.cache import Cache
from extraction.pretrained import Entailment, SentenceEncoder, revisions
from narrative_chains.concepts.scoring.elements.coder import Coder

SENTENCE_MODEL = "sentence-transformers/all-mpnet-base-v2"
WORD_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
ENTAILMENT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"


class Encoders:
    """Three models, each of which is loaded when the cache first lacks one of its results.

    Args:
        cache: Keeps their results. Without one, nothing is left on disk.
        device: "cpu", "cuda" or "mps". By default the fastest one present.

    Attributes:
        sentences: Gives a statement its vector.
        small: A faster encoder, for single words and for patients' utterances.
        entailment: Tells whether one statement follows from another.
        coder: The same model, tuned to code utterances. Its results are not kept.
    """

    def __init__(self, cache: Cache | None = None, device: str | None = None) -> None:
        self.sentences = SentenceEncoder(SENTENCE_MODEL, cache, device)
        self.small = SentenceEncoder(WORD_MODEL, cache, device)
        self.entailment = Entailment(ENTAILMENT_MODEL, cache, device)
        self.coder = Coder(ENTAILMENT_MODEL, device)

    @classmethod
    def on_disk(cls, device: str | None = None) -> "Encoders":
        """Return encoders that keep their results in the user's cache folder."""
        return cls(Cache.named("scores"), device)

    @property
    def revisions(self) -> dict[str, str]:
        """The revision of each model, by its name."""
        return revisions(self.sentences.name, self.small.name, self.entailment.name)

    def word_matches(self, wanted: Collection[str], said: Collection[str]) -> np.ndarray:
        """Return for each wanted word, in sorted order, its cosine with the nearest word said."""
        if not wanted or not said:
            return np.zeros(max(len(wanted), 1))
        return np.asarray((self.small(sorted(wanted)) @ self.small(sorted(said)).T).max(axis=1))
