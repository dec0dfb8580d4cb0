"""How blocks become a story vector: side by side, so that a cosine is a weighted mean of theirs.

Vectors of different recipes are not comparable, and a released recipe never changes.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from extraction.errors import InputError
from narrative_chains.embeddings import Matrix
from narrative_chains.stories.words import hashed_integers, projected_vector, sparse_vector

SPARSE_RECIPE = 1  # some 17,000 wide, and mostly zero. Only stored indexes have it
COMPACT_RECIPE = 2  # at most WIDTH wide
WIDTH = 2048
_MOST_ENCODED_COLUMNS = WIDTH // 2  # the words need the other half

ASPECTS = ("plot", "overall")
ENCODED_BLOCKS = ("opening", "course")
# Between these numbers of stems, the share of the roles falls to nothing. Long stories seldom have
# a role feature in common, so they are spared coreference.
_STEMS_WITH_FULL_ROLES, _STEMS_WITHOUT_ROLES = 40, 160
_OVERALL_SHARES = {"opening": 0.3, "course": 0.2, "words": 0.5}
# Each block's share of the cosine, by recipe and aspect.
SHARES = {
    SPARSE_RECIPE: {"plot": {"course": 0.6, "words": 0.4}, "overall": _OVERALL_SHARES},
    COMPACT_RECIPE: {
        "plot": {"course": 0.54, "words": 0.36, "roles": 0.1},
        "overall": _OVERALL_SHARES,
    },
}


@dataclass(frozen=True)
class Blocks:
    """What one story's vector is made of, by the names in `SHARES`.

    Attributes:
        encoded: The centred vector of each block that an encoder makes.
        counted: The weights of the terms of each other block. Across languages there are none.
        passages: [passages, encoder's width] the centred vectors of the course, in order.
    """

    encoded: Mapping[str, Matrix]
    counted: Mapping[str, Mapping[str, float]]
    passages: Matrix


def check_aspect(aspect: str) -> str:
    """Return the aspect, or raise an InputError if there is no such one."""
    if aspect not in ASPECTS:
        raise InputError(f'unknown aspect "{aspect}". Choose overall or plot.')
    return aspect


def unit(vectors: Matrix) -> Matrix:
    """Scale vectors to the length 1 along the last axis. Zeros stay zeros."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12))


def part_of_roles(stem_count: int) -> float:
    """Return how much of their share the roles keep in a story with so many stems, from 0 to 1."""
    return float(np.interp(stem_count, (_STEMS_WITH_FULL_ROLES, _STEMS_WITHOUT_ROLES), (1, 0)))


def assemble(blocks: Blocks, aspect: str, recipe: int) -> Matrix:
    """Return the unit vector that a recipe makes of one story's blocks for an aspect."""

    def weighted(name: str, vector: Matrix) -> Matrix:
        return math.sqrt(SHARES[recipe][aspect][name]) * unit(vector)

    encoded = np.concatenate([weighted(name, vector) for name, vector in blocks.encoded.items()])
    if recipe == SPARSE_RECIPE:
        words = weighted("words", sparse_vector(blocks.counted["words"]))
        return unit(np.concatenate([encoded, words]))
    if not blocks.counted:
        return unit(_folded(encoded, WIDTH))
    encoded = _folded(encoded, _MOST_ENCODED_COLUMNS)
    # Random projections of different terms are nearly orthogonal, so they can share columns.
    projections = {
        name: weighted(name, projected_vector(weights, WIDTH - len(encoded)))
        for name, weights in blocks.counted.items()
    }
    if "roles" in projections:
        projections["roles"] *= math.sqrt(part_of_roles(len(blocks.counted["words"])))
    return unit(np.concatenate([encoded, np.sum([*projections.values()], axis=0)]))


def _folded(vector: Matrix, width: int) -> Matrix:
    """Add the columns past `width` onto the first ones. Random signs keep cosines unbiased."""
    if len(vector) <= width:
        return vector
    signs = np.sign(hashed_integers("fold", len(vector)))
    columns = np.arange(len(vector)) % width
    return np.bincount(columns, weights=signs * vector).astype(np.float32)
