"""Find the pairs of vectors that are most alike; among many, without comparing all with all."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from extraction.progress import progress
from narrative_chains.stories.recipes import unit
from narrative_chains.stories.shards import VectorTable

MOST_COMPARED_EXACTLY = 20_000
_ROWS_AT_ONCE = 256
# The work grows with the square of this number, and so does the chance that two stories meet.
_CLUSTERS_OF_A_STORY = 10
_SAMPLES_FOR_EACH_CLUSTER = 20
_CLUSTERING_ROUNDS = 8

# Two positions, the lower one first, and their cosine.
ScoredPair = tuple[tuple[int, int], float]


def closest_pairs(vectors: VectorTable, top: int, exact: bool = False) -> list[ScoredPair]:
    """Return the `top` pairs with the highest cosines, best first.

    Above `MOST_COMPARED_EXACTLY` stories, unless `exact` is set, this uses an inverted index: each
    story joins its few nearest of √n clusters, and meets only the stories there. The cosines are
    exact, but a pair that shares no cluster is missed.
    """
    is_exact = exact or len(vectors) <= MOST_COMPARED_EXACTLY
    groups = [np.arange(len(vectors))] if is_exact else _overlapping_clusters(vectors)
    best: dict[tuple[int, int], float] = {}
    total = sum(math.ceil(len(members) / _ROWS_AT_ONCE) for members in groups)
    with progress(None, "Comparing", total=total, delay=2, leave=False) as bar:
        for members in groups:
            for pairs in _best_of_each_block(vectors if is_exact else vectors[members], top):
                best |= {(int(members[a]), int(members[b])): score for (a, b), score in pairs}
                best = dict(sorted(best.items(), key=lambda pair: (-pair[1], pair[0]))[:top])
                bar.update()
    return list(best.items())


def _best_of_each_block(vectors: VectorTable, top: int) -> Iterator[list[ScoredPair]]:
    for start in range(0, len(vectors), _ROWS_AT_ONCE):
        scores = vectors[start : start + _ROWS_AT_ONCE].cosines(vectors[start:])
        scores[np.tril_indices(len(scores))] = -np.inf  # each pair counts once
        best = np.argpartition(scores, -min(top, scores.size), axis=None)[-top:]
        places = zip(*np.unravel_index(best, scores.shape), strict=True)
        yield [
            ((start + row, start + column), float(scores[row, column]))
            for row, column in places
            if row < column
        ]


def _overlapping_clusters(vectors: VectorTable) -> list[NDArray[np.intp]]:
    """Return the rising positions of each cluster's stories."""
    from sklearn.cluster import KMeans

    count = max(math.isqrt(len(vectors)), _CLUSTERS_OF_A_STORY)
    sample = np.random.default_rng(0).permutation(len(vectors))[: count * _SAMPLES_FOR_EACH_CLUSTER]
    clustering = KMeans(count, init="random", n_init=1, max_iter=_CLUSTERING_ROUNDS, random_state=0)
    # Centred, so that a trait of the whole collection does not draw all into the same clusters.
    mean = vectors.dense[sample].mean(axis=0)
    centres = unit(clustering.fit(vectors.dense[sample] - mean).cluster_centers_)
    closeness = vectors.dense @ centres.T - mean @ centres.T  # [stories, clusters]
    homes = np.argpartition(closeness, -_CLUSTERS_OF_A_STORY)[:, -_CLUSTERS_OF_A_STORY:]
    return [np.flatnonzero((homes == cluster).any(axis=1)) for cluster in range(count)]
