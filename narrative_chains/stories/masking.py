"""A story with the same word in place of every name."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from extraction.parse import Parse


@dataclass(frozen=True)
class Masked:
    """A text whose names are masked.

    Attributes:
        text: The words of the parse on one line, with the language's stand-in for each name.
        ends: For each token of the parse, the character of `text` at which it ends.
        is_name: For each token of the parse, whether it was part of a name.
    """

    text: str
    ends: NDArray[np.int64]
    is_name: NDArray[np.bool_]

    def tokens_at(self, ends: NDArray[np.int64]) -> NDArray[np.intp]:
        """Return the parse's token for the pieces of `text` that end at these characters."""
        return np.searchsorted(self.ends, ends)


def mask_names(parse: Parse) -> Masked:
    """Replace each whole name, such as "Mr. Ben Wade", by one stand-in."""
    words = list(parse.words)
    is_name = np.zeros(len(parse), dtype=bool)
    for name in parse.language.names.spans(parse):
        words[name.start : name.stop] = [""] * len(name)
        words[name.start] = parse.language.similarity.stand_in
        is_name[name.start : name.stop] = True
    for token in range(1, len(words)):
        follows_space = parse.starts[token] > parse.ends[token - 1]
        if words[token] and follows_space:
            words[token] = " " + words[token]
    ends = np.cumsum([len(word) for word in words], dtype=np.int64)
    return Masked("".join(words), ends, is_name)
