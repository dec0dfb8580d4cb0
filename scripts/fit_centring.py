"""Measure what the vectors of all texts share, for each encoder of the story vectors.

    python scripts/fit_centring.py CORPORA

CORPORA holds the folders de_novels, en_novels, de_news and en_news. Stored vectors depend on the
result, so another result needs a new recipe.
"""

import argparse
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from extraction.documents.reader import read_all
from extraction.documents.records import ReadOptions
from narrative_chains.embeddings import Matrix
from narrative_chains.evaluation.similarity.renaming import opening
from narrative_chains.stories.centring import FITTED
from narrative_chains.stories.recipes import ENCODED_BLOCKS
from narrative_chains.stories.vectors import StoryVectors

_TEXTS_OF_A_KIND = 250
_WORDS_OF_A_TEXT = 150
_DIRECTIONS = 32
# In mean variances. Fuller whitening raises noise, since the sample is small.
_SHRINKAGE = 16


def common_directions(rows: Matrix) -> Matrix:
    """Return D [directions, width] such that x - D @ x @ D whitens a centred x, mildly."""
    variances, directions = np.linalg.eigh(np.cov(rows.T))
    floor = _SHRINKAGE * variances.mean()
    removed = 1 - np.sqrt(floor / (variances[-_DIRECTIONS:] + floor))
    scaled = directions[:, -_DIRECTIONS:] * np.sqrt(removed)
    return np.ascontiguousarray(scaled.T, dtype=np.float32)


def centrings(texts: list[str], lang: str) -> dict[str, Matrix]:
    """Return what `centring_for` looks up for this language's encoders."""
    vectors = StoryVectors(lang, cache=True)
    readings = [vectors.read(opening(text, _WORDS_OF_A_TEXT)) for text in texts]
    fitted: dict[str, Matrix] = {}
    for block in ENCODED_BLOCKS:
        rows = np.array([story.vector for story in vectors.encode(readings, block)])
        key = f"{vectors.encoder_of(block).name}/{block}"
        fitted |= {f"{key}/mean": rows.mean(axis=0), f"{key}/directions": common_directions(rows)}
    return fitted


def sample(folder: Path, lang: str) -> list[str]:
    """Return texts from all over a corpus."""
    documents = read_all(folder, ReadOptions(lang))
    step = max(len(documents) // _TEXTS_OF_A_KIND, 1)
    return [document.text for document in documents[::step]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--out", type=Path, default=FITTED.parent)
    options = parser.parse_args()
    fitted: dict[str, Matrix] = {}
    for lang in ("en", "de"):
        folders = [options.corpora / f"{lang}_{kind}" for kind in ("novels", "news")]
        fitted |= centrings([text for folder in folders for text in sample(folder, lang)], lang)
    save_file(fitted, options.out / FITTED.name)


if __name__ == "__main__":
    main()
