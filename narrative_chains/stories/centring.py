"""Take out of an encoder's vectors what all texts share, so that unrelated stories score near 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from extraction.pretrained import SentenceEncoder, revision_of
from extraction.pretrained.sources import PINNED_REVISIONS, locate
from narrative_chains.embeddings import Matrix

# Written by scripts/fit_centring.py, under the keys ENCODER/BLOCK/mean and .../directions.
FITTED = Path(__file__).with_name("data") / "means.safetensors"


@dataclass(frozen=True)
class Centring:
    """What all texts have in common for one encoder.

    Attributes:
        mean: [width] their mean vector.
        directions: [directions, width] those in which they vary most. Each is as long as the root
            of the share that is taken out of it.
    """

    mean: Matrix
    directions: Matrix

    def __call__(self, vectors: Matrix) -> Matrix:
        """Return [..., width] the vectors without what is common."""
        centred = vectors - self.mean
        return np.asarray(centred - centred @ self.directions.T @ self.directions)


def centring_for(encoder: SentenceEncoder, block: str, references: Sequence[str]) -> Centring:
    """Return the centring that was fitted for a default encoder, or estimate one for another.

    Args:
        encoder: The encoder.
        block: What it reads: "course" or "opening".
        references: Unrelated stories, whose mean serves where nothing was fitted.
    """
    hub_name, _ = locate(encoder.name)
    key = f"{hub_name}/{block}"
    if f"{key}/mean" in _fitted() and revision_of(encoder.name) == PINNED_REVISIONS[hub_name]:
        return Centring(_fitted()[f"{key}/mean"], _fitted()[f"{key}/directions"])
    mean = encoder(references).sum(axis=0) / max(len(references), 1)
    return Centring(mean, np.zeros((0, len(mean)), dtype=np.float32))


@cache
def _fitted() -> dict[str, Matrix]:
    return load_file(FITTED)
