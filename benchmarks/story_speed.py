"""Time embedding a 300-word story, and a search among 100,000 generated vectors."""

import argparse
import json
import statistics
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from extraction.documents.text import read_text
from narrative_chains.evaluation.similarity.renaming import opening
from narrative_chains.stories.index import StoryIndex
from narrative_chains.stories.vectors import SHARES, StoryVectors
from narrative_chains.stories.words import WORD_COLUMNS

STORIES, SHARD, WORDS = 100_000, 2000, 200


def median_seconds(work: Callable[[], object]) -> float:
    return statistics.median(timeit.repeat(work, number=1, repeat=6)[1:])


def generated_index(folder: Path, lang: str, width: int) -> StoryIndex:
    index, chance = StoryIndex(folder, lang), np.random.default_rng(0)
    keys = [f"{number:024x}" for number in range(STORIES)]
    for start in range(0, STORIES, SHARD):
        vectors = np.zeros((SHARD, width), dtype=np.float32)
        vectors[:, :-WORD_COLUMNS] = chance.normal(size=(SHARD, width - WORD_COLUMNS))
        columns = chance.integers(width - WORD_COLUMNS, width, (SHARD, WORDS))
        np.put_along_axis(vectors, columns, 1, axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        index.store(keys[start : start + SHARD], vectors)
    index.list_documents([(key, key, "") for key in keys])
    return index


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("story", type=Path, help="a text file of 300 words or more")
    parser.add_argument("--lang", required=True)
    given = parser.parse_args()
    texts, vectors = [opening(read_text(given.story), 300)], StoryVectors(given.lang)
    results = {f"{a}_s": median_seconds(partial(vectors.embed, texts, a)) for a in SHARES}
    query = vectors.embed(texts, "plot")[0]
    with tempfile.TemporaryDirectory() as folder:
        index = generated_index(Path(folder), given.lang, len(query))
        results["search_ms"] = 1000 * median_seconds(partial(index.nearest, query))
        results["open_index_s"] = timeit.timeit(partial(StoryIndex, folder, given.lang), number=1)
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
