"""The page of `search`: what was found, and a map of the collection to explore."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from extraction.documents.rows import Row, find_column
from narrative_chains.embeddings import Matrix
from narrative_chains.report.page import write_page
from narrative_chains.stories.columns import asked_for, joined
from narrative_chains.stories.index import Hit, Pair, StoryIndex
from narrative_chains.stories.manifest import Entry

MOST_POINTS = 2000
_NEIGHBOURS = 8
_FEWEST_POINTS_FOR_TSNE = 15  # it keeps neighbours together, but needs more than a handful
_GREATEST_PERPLEXITY = 30


@dataclass(frozen=True)
class MapColumns:
    """What the map can be coloured by. No other column gets into the page.

    Attributes:
        chosen: Columns of the index or of `metadata`. The first colours it when the page opens.
        metadata: Further labels, as `read_metadata` returns them. Without `chosen`, all are shown.
    """

    chosen: Sequence[str] = ()
    metadata: Mapping[str, Row] | None = None

    def outside_metadata(self) -> list[str]:
        """Return the chosen columns that the stories' own table has to supply."""
        supplied = list({name for row in (self.metadata or {}).values() for name in row.cells})
        return [name for name in self.chosen if find_column(name, supplied) is None]


def write_search_page(
    path: Path,
    index: StoryIndex,
    name: str,
    query: Matrix,
    itself: Sequence[int],
    ranking: Mapping[int, Hit],
    columns: MapColumns,
) -> None:
    """Write the page for one query.

    Args:
        path: The file to write.
        index: The collection.
        name: What to call the query.
        query: Its vector.
        itself: Its position in the index, if it is one of the stories.
        ranking: The hits by their positions, best first.
        columns: What colours the map.
    """
    shown = _shown(index, [*itself, *ranking])
    stories = [index.documents[position] for position in shown]
    vectors = index.vectors[shown].whole()
    if not itself:
        stories.append(Entry(name, key="", opening="The query."))
        vectors = np.vstack([vectors, query])
    chart = _chart(index, shown, stories, vectors, columns)
    chart["query"] = 0 if itself else len(shown)
    chart["found"] = [shown.index(position) for position in ranking]
    rows = [(hit.score, hit.cosine, [shown.index(position)]) for position, hit in ranking.items()]
    _write(path, f"Stories like {name}", index, chart, rows, len(shown))


def write_pairs_page(
    path: Path, index: StoryIndex, pairs: Sequence[Pair], columns: MapColumns
) -> None:
    """Write the page for the closest `pairs` of an `index`, with a map coloured by `columns`."""
    shown = _shown(index, [position for pair in pairs for position in pair.positions])
    stories = [index.documents[position] for position in shown]
    chart = _chart(index, shown, stories, index.vectors[shown].whole(), columns)
    rows = [
        (pair.score, None, [shown.index(position) for position in pair.positions]) for pair in pairs
    ]
    chart["links"] = [points for *_, points in rows]
    chart["found"] = [point for *_, points in rows for point in points]
    _write(path, "The stories that are most alike", index, chart, rows, len(shown))


def _shown(index: StoryIndex, wanted: Sequence[int]) -> list[int]:
    """Return the positions of the wanted stories, and then of a sample of the others."""
    sample = np.random.default_rng(0).permutation(len(index.documents))[:MOST_POINTS].tolist()
    return list(dict.fromkeys([*wanted, *sample]))[: max(MOST_POINTS, len(set(wanted)))]


def _chart(
    index: StoryIndex,
    shown: Sequence[int],
    stories: Sequence[Entry],
    vectors: Matrix,
    columns: MapColumns,
) -> dict[str, Any]:
    """Return what the page's script draws. Stories refer to each other by their point's number."""
    cosines = vectors @ vectors.T
    points = []
    for number, (story, place) in enumerate(zip(stories, _layout(cosines), strict=True)):
        nearest = np.argsort(-cosines[number])[: _NEIGHBOURS + 1].tolist()
        others = [other for other in nearest if other != number][:_NEIGHBOURS]
        neighbours = [(other, round(cosines.item(number, other), 2)) for other in others]
        points.append(
            {"name": story.id, "opening": story.opening, "place": place, "neighbours": neighbours}
        )

    ids = [entry.id for entry in index.documents]
    metadata = {} if columns.metadata is None else joined(columns.metadata, ids)
    labels = asked_for(index.manifest.columns | metadata, columns.chosen or list(metadata))
    chosen = next(iter(labels)) if columns.chosen else None
    shown_labels = [(name, [values[place] for place in shown]) for name, values in labels.items()]
    return {"points": points, "columns": shown_labels, "colourBy": chosen, "links": []}


def _layout(cosines: Matrix) -> list[list[float]]:
    """Return a place in the unit square for each story, with similar ones close together."""
    from sklearn.decomposition import KernelPCA
    from sklearn.manifold import TSNE

    if len(cosines) < 3:
        return [[0.3, 0.5], [0.7, 0.5]][: len(cosines)]
    places = KernelPCA(2, kernel="precomputed", random_state=0).fit_transform(cosines)
    if len(cosines) >= _FEWEST_POINTS_FOR_TSNE and places.any():
        perplexity = min(_GREATEST_PERPLEXITY, len(cosines) // 4)
        start = places / places.std() * 1e-4  # the scale of scikit-learn's own start
        layout = TSNE(perplexity=perplexity, metric="precomputed", init=start, random_state=0)
        places = layout.fit_transform(np.sqrt((1 - cosines).clip(min=0)))
    places = (places - places.min(axis=0)) / np.maximum(np.ptp(places, axis=0), 1e-6)
    return list(places.astype(float).round(4).tolist())


def _write(
    path: Path,
    title: str,
    index: StoryIndex,
    chart: dict[str, Any],
    rows: Sequence[tuple[float, float | None, list[int]]],
    shown_count: int,
) -> None:
    write_page(
        path,
        "search.html",
        models=index.manifest.provenance,
        title=title,
        index=index,
        chart=chart,
        rows=rows,
        is_reranked=any(cosine not in (None, score) for score, cosine, _ in rows),
        shown_count=shown_count,
    )
