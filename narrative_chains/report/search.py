"""The page of `search`: what was found, and a map of the collection."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE

from narrative_chains.embeddings import Matrix
from narrative_chains.report.page import image_source, write_page
from narrative_chains.stories.index import Hit, Pair, StoryIndex

MOST_POINTS = 1000
_MOST_NAMES = 40
_FOUND = "#1f6fb5"


class _Map:
    """The `found` positions of an index as points, among a sample of its other stories."""

    def __init__(self, index: StoryIndex, found: Sequence[int], query: Sequence[Matrix] = ()):
        self._index = index
        sample = np.random.default_rng(0).permutation(len(index.documents))[:MOST_POINTS].tolist()
        shown = list(dict.fromkeys([*found, *sample]))
        vectors = np.vstack([index.vectors(shown), *query])
        # t-SNE keeps neighbours together, but needs more than a handful of points.
        is_few = len(vectors) < 15
        method = PCA(2) if is_few else TSNE(perplexity=min(30, len(vectors) // 4), random_state=0)
        points = method.fit_transform(vectors)
        self.points = dict(zip(shown, points, strict=False))
        self.is_named = len(shown) <= _MOST_NAMES
        self._figure = Figure((9, 6), layout="constrained")
        self.axes: Axes = self._figure.subplots()
        self.axes.set_axis_off()
        x, y = points.T
        nearest, others = slice(len(set(found))), slice(len(set(found)), len(shown))
        self.axes.scatter(x[others], y[others], s=14, color="#b4bcc8", label="other stories")
        self.axes.scatter(x[nearest], y[nearest], s=30, color=_FOUND, label="the nearest")
        if query:
            self.axes.scatter(x[-1], y[-1], s=160, marker="*", color="#d9730d", label="the query")
        if self.is_named:
            for position, point in self.points.items():
                self.label(index.documents[position][0][:30], point)

    def label(self, text: str, point: Any) -> None:
        self.axes.annotate(
            text, point, (4, 4), textcoords="offset points", size=8, parse_math=False
        )

    def write(self, path: Path, title: str, hits: Sequence[Hit], pairs: Sequence[Pair]) -> None:
        self._figure.legend(loc="outside lower center", ncols=3, frameon=False)
        write_page(
            path,
            "search.html",
            title=title,
            hits=hits,
            pairs=pairs,
            index=self._index,
            map=image_source(self._figure),
            shown=len(self.points),
        )


def write_search_page(
    path: Path, name: str, query: Matrix, hits: Sequence[Hit], index: StoryIndex
) -> None:
    places = {(d[0], d[2]): number for number, d in enumerate(index.documents)}
    nearest = [places[hit.id, hit.opening] for hit in hits]
    drawn = _Map(index, nearest, [query])
    if not drawn.is_named:
        for rank, position in enumerate(nearest, 1):
            drawn.label(str(rank), drawn.points[position])
    drawn.write(path, f"Stories like {name}", hits, [])


def write_pairs_page(path: Path, pairs: Sequence[Pair], index: StoryIndex) -> None:
    drawn = _Map(index, [position for pair in pairs for position in pair.positions])
    for rank, pair in enumerate(pairs, 1):
        ends = np.array([drawn.points[position] for position in pair.positions])
        drawn.axes.plot(*ends.T, color=_FOUND, linewidth=0.7)
        if not drawn.is_named:
            drawn.label(str(rank), ends.mean(0))
    drawn.write(path, "The stories that are most alike", [], pairs)
