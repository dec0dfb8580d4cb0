"""fastText: a `.bin` model, which embeds any word, or a `.vec` list of known words."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from extraction.errors import InputError
from narrative_chains.embeddings import Matrix, local_file
from narrative_chains.embeddings.download import download
from narrative_chains.embeddings.text_vectors import read_vec


@dataclass(frozen=True)
class FastText:
    """fastText's vectors.

    Attributes:
        lang: The language of the published Common Crawl vectors.
        path: A .bin or .vec file to take instead.
        format: Which to download: "bin" embeds any word, "vec" needs no extra package.
        site: Where the published ones are.
    """

    lang: str
    path: str | None = None
    format: str = "bin"
    site: str = "https://dl.fbaipublicfiles.com/fasttext/vectors-crawl"

    def files(self) -> list[Path]:
        if self.format not in ("bin", "vec"):
            raise InputError(f'unknown embeddings.format "{self.format}". Choose bin or vec.')
        if self.path:
            return [local_file(self.path)]
        if self.format == "bin":
            _fasttext()  # before gigabytes are fetched that could not be read
        return [download(f"{self.site}/cc.{self.lang}.300.{self.format}.gz")]

    def vectors(self, words: Sequence[str]) -> Matrix:
        (path,) = self.files()
        if path.suffix.lower() not in (".bin", ".ftz"):
            return read_vec(path, words)
        try:
            model = _fasttext().load_model(str(path))
        except ValueError as error:
            raise InputError(
                f"{path} is not a fastText model. If it is a list of vectors, name it .vec."
            ) from error
        return np.array([model.get_word_vector(word) for word in words], dtype=np.float32)


def _fasttext() -> Any:
    try:
        import fasttext
    except ImportError:
        raise InputError(
            "a .bin model needs the fasttext package. In the project's folder: pip install "
            '".[fasttext]". Or use the .vec file: embeddings.format=vec.'
        ) from None
    return fasttext
