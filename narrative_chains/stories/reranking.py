"""Look again at a query's best candidates: at the order of their passages, and their company."""

import math
from collections.abc import Sequence

import numpy as np

from narrative_chains.embeddings import Matrix
from narrative_chains.stories.alignment import align
from narrative_chains.stories.recipes import unit
from narrative_chains.stories.vectors import Embedded

CANDIDATES = 100
FEWEST_STORIES = 20  # for re-ranking by default; a smaller collection has nothing far to find
_NEIGHBOURS = 4
# Among few stories, each one's neighbours are nearly all the others.
_STORIES_FOR_EACH_NEIGHBOUR = 10
_COST_OF_CROWDING = 0.3  # a story that is near to many others says less by being near the query
_SHARE_OF_ORDER = 0.3  # versions of a tale add and drop episodes, and more would cost hits


def rerank(query: Embedded, candidates: Sequence[Embedded]) -> Matrix:
    """Return [candidates] scores up to 1, which find more versions of a tale than cosines do."""
    vectors = np.array([story.vector for story in (query, *candidates)])
    if len(vectors) >= FEWEST_STORIES:
        vectors = unit(vectors - vectors.mean(axis=0))  # such as their genre, which tells nothing
    neighbours = min(_NEIGHBOURS, len(vectors) // _STORIES_FOR_EACH_NEIGHBOUR)
    in_company = _with_neighbours(vectors, neighbours)
    cosines = in_company[1:] @ in_company[0]
    if neighbours:
        cosines -= _COST_OF_CROWDING * _crowding(in_company[1:], neighbours)
    in_order = np.array([ordered_similarity(query, candidate) for candidate in candidates])
    return np.asarray((1 - _SHARE_OF_ORDER) * cosines + _SHARE_OF_ORDER * in_order, np.float32)


def ordered_similarity(first: Embedded, second: Embedded) -> float:
    """Return how much of two stories matches passage by passage, in order, from 0 to 1."""
    cosines = first.passages @ second.passages.T
    matched = sum(float(cosines[pair]) for pair in align(cosines))
    return matched / math.sqrt(max(cosines.size, 1))


def _crowding(vectors: Matrix, neighbours: int) -> Matrix:
    """Return each story's mean cosine with its nearest others, or 0 where that is negative."""
    nearest = np.sort(vectors @ vectors.T, axis=1)[:, -(neighbours + 1) : -1]
    return np.asarray(nearest.mean(axis=1).clip(min=0))


def _with_neighbours(vectors: Matrix, neighbours: int) -> Matrix:
    """Add its nearest stories to each. Two distant versions of a tale meet through a third."""
    cosines = vectors @ vectors.T
    least_cosine = np.sort(cosines, axis=1)[:, -(neighbours + 1), None]  # the first is itself
    weights = np.where(cosines >= least_cosine, cosines.clip(min=0), 0)
    return unit(weights @ vectors)
