"""Vectors as text, a word and its numbers on each line, as fastText, MUSE and GloVe have."""

import logging
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, dropwhile, takewhile
from pathlib import Path

import numpy as np

from extraction.documents.text import existing_file, named_causes, naming, open_text
from extraction.errors import InputError
from extraction.progress import progress
from narrative_chains.embeddings import Matrix, local_file
from narrative_chains.embeddings.download import download

log = logging.getLogger(__name__)

_LONGEST_LINE = 1_000_000  # characters; a binary file may have no line break at all
_NOT_VECTORS = (
    "not a .vec file, which has a word and its numbers on each line, perhaps after a line with "
    "the count and the width. A fastText model's name must end in .bin."
)


def read_vec(path: Path, words: Sequence[str]) -> Matrix:
    """Stream a file of vectors, keeping only those that are needed.

    Args:
        path: The file, with or without a first line that gives the count and the width. It may be
            compressed, and its keys may have spaces.
        words: The words to look for, as they are or else with a capital.

    Returns:
        [words, width], with zeros for a word that is not there.
    """
    wanted = {*words, *(word.capitalize() for word in words)}
    with naming(existing_file(path)), named_causes(None):
        vectors, width = _wanted_vectors(path, wanted)
    zeros = np.zeros(width, dtype=np.float32)
    return np.array([vectors.get(word, vectors.get(word.capitalize(), zeros)) for word in words])


def _wanted_vectors(path: Path, wanted: set[str]) -> tuple[dict[str, Matrix], int]:
    vectors: dict[str, Matrix] = {}
    with open_text(path, "utf-8") as stream:
        lines = filter(str.strip, iter(lambda: stream.readline(_LONGEST_LINE), ""))
        first_line = next(lines, "")
        promised, width = _layout(first_line)
        entries = lines if promised else chain([first_line], lines)
        count = 0
        for line in progress(entries, f"Reading {path.name}", total=promised, delay=2):
            count += 1
            first_word = unicodedata.normalize("NFC", line.split(maxsplit=1)[0])
            if first_word in wanted and first_word not in vectors:
                vector = _vector_of_one_word(line, width)
                if vector is not None:
                    vectors[first_word] = vector
    if promised and count < promised:
        log.warning("warning: %s has %d of its %d vectors. Is it cut off?", path, count, promised)
    return vectors, width


def _layout(first_line: str) -> tuple[int | None, int]:
    """Return the number of vectors, if the first line gives it, and their width."""
    fields = first_line.split()
    if len(fields) == 2 and all(field.isdecimal() for field in fields):
        return int(fields[0]), int(fields[1])
    width = len(list(takewhile(_is_number, reversed(fields[1:]))))
    if not width or "\0" in first_line:
        raise InputError(_NOT_VECTORS)
    return None, width


def _vector_of_one_word(line: str, width: int) -> Matrix | None:
    """None for a phrase, such as "gehen lassen"."""
    word, *fields = line.split()
    numbers = list(dropwhile(lambda field: not _is_number(field), fields))
    if len(fields) > width and len(numbers) >= width:
        return None
    if len(numbers) != width or not all(map(_is_number, numbers)):
        raise InputError(
            f'the line for "{word}" does not end in {width} numbers, as the first line says it '
            "should. Get the file again."
        )
    return np.array(numbers, dtype=np.float32)


def _is_number(field: str) -> bool:
    try:
        return bool(np.isfinite(float(field)))
    except ValueError:
        return False


@dataclass(frozen=True)
class Muse:
    """Wikipedia vectors, aligned across languages.

    Attributes:
        lang: The language of the published vectors.
        path: A .vec file to take instead.
        site: Where the published ones are.
    """

    lang: str
    path: str | None = None
    site: str = "https://dl.fbaipublicfiles.com/arrival/vectors"

    def files(self) -> list[Path]:
        url = f"{self.site}/wiki.multi.{self.lang}.vec"
        return [local_file(self.path) if self.path else download(url)]

    def vectors(self, words: Sequence[str]) -> Matrix:
        return read_vec(self.files()[0], words)
