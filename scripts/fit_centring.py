"""Measure what the vectors of all texts share, for each encoder of the story vectors.

    python scripts/fit_centring.py CORPORA

CORPORA holds the folders de_novels, en_novels, de_news and en_news. Stored vectors depend on the
result, so an encoder's centring is written once. Later runs check that they come to the same.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from sklearn.metrics.pairwise import paired_cosine_distances

from extraction.documents.reader import read_all
from extraction.documents.records import ReadOptions
from narrative_chains.embeddings import Matrix
from narrative_chains.evaluation.similarity.renaming import opening
from narrative_chains.stories.centring import FITTED, Centring
from narrative_chains.stories.recipes import ENCODED_BLOCKS
from narrative_chains.stories.vectors import StoryVectors

_TEXTS_OF_A_KIND = 250
_WORDS_OF_A_TEXT = 150
_DIRECTIONS = 32
# In mean variances. Fuller whitening raises noise, since the sample is small.
_SHRINKAGE = 16
_LEAST_COSINE = 0.999  # between a text's vectors by the stored centring and by a new fit


def common_directions(rows: Matrix) -> Matrix:
    """Return D [directions, width] such that x - D @ x @ D whitens a centred x, mildly."""
    variances, directions = np.linalg.eigh(np.cov(rows.T))
    floor = _SHRINKAGE * variances.mean()
    removed = 1 - np.sqrt(floor / (variances[-_DIRECTIONS:] + floor))
    scaled = directions[:, -_DIRECTIONS:] * np.sqrt(removed)
    return np.ascontiguousarray(scaled.T, dtype=np.float32)


def encoded(texts: list[str], lang: str) -> Iterator[tuple[str, Matrix]]:
    """Yield the key of each of this language's encoders, with [texts, width] its vectors."""
    vectors = StoryVectors(lang, cache=True)
    readings = [vectors.read(opening(text, _WORDS_OF_A_TEXT)) for text in texts]
    for block in ENCODED_BLOCKS:
        rows = np.array([story.vector for story in vectors.encode(readings, block)])
        yield f"{vectors.encoder_of(block).name}/{block}", rows


def add_centring(stored: dict[str, Matrix], key: str, rows: Matrix) -> None:
    """Fit a centring and store it, or check it against the one that is there."""
    fitted = Centring(rows.mean(axis=0), common_directions(rows))
    kept = Centring(
        stored.setdefault(f"{key}/mean", fitted.mean),
        stored.setdefault(f"{key}/directions", fitted.directions),
    )
    cosine = 1 - paired_cosine_distances(fitted(rows), kept(rows)).mean()
    print(f"{key}: a cosine of {cosine:.5f} to the stored centring")
    if cosine < _LEAST_COSINE:
        raise SystemExit("Stored vectors would not fit this centring. It needs a new recipe.")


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
    file = options.out / FITTED.name
    stored = load_file(file) if file.exists() else {}
    for lang in ("en", "de"):
        folders = [options.corpora / f"{lang}_{kind}" for kind in ("novels", "news")]
        texts = [text for folder in folders for text in sample(folder, lang)]
        for key, rows in encoded(texts, lang):
            add_centring(stored, key, rows)
    save_file(stored, file)


if __name__ == "__main__":
    main()
