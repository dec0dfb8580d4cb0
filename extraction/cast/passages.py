"""Find a word by the words around it, so that a correction needs no offsets of ours."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

import numpy as np

_WORDS_AROUND = 5
_REACH = 200  # characters in which those words are looked for
_WORD = re.compile(r"\S+")


class Passage(NamedTuple):
    """Some words in their context, as a concordance shows them.

    Attributes:
        before: The words before them.
        words: The words themselves.
        after: The words after them.
        occurrence: Which it is, counted from 1, if the text has this passage more than once.
    """

    before: str
    words: str
    after: str
    occurrence: int | None = None


class Concordance:
    """The passages of one text. Spacing, punctuation, accents and letter case do not count."""

    def __init__(self, text: str) -> None:
        self._text = text
        folded = list(map(_fold, text))
        self._letters = "".join(folded)
        self._letters_through = np.cumsum(np.fromiter(map(len, folded), np.int64, len(text)))

    def places(self, passage: Passage) -> list[int]:
        """Return the offset of the passage's `words`, for each place at which the text has it."""
        before, words, after = map(letters_of, passage[:3])
        whole, places = before + words + after, []
        found = self._letters.find(whole) if words else -1
        while found >= 0:
            first, last = self._offset(found), self._offset(found + len(whole) - 1)
            edges = self._text[max(first - 1, 0) : first] + self._text[last + 1 : last + 2]
            if not letters_of(edges):  # "he said" is not in "she said"
                places.append(self._offset(found + len(before)))
            found = self._letters.find(whole, found + 1)
        return places

    def passage_at(self, start: int, end: int) -> Passage:
        """Describe the text between two offsets, so that `places` finds it again."""
        text = self._text
        earlier = list(_WORD.finditer(text, max(start - _REACH, 0), start))[-_WORDS_AROUND:]
        later = list(_WORD.finditer(text, end, end + _REACH))[:_WORDS_AROUND]
        first, last = earlier[0].start() if earlier else start, later[-1].end() if later else end
        while first and _fold(text[first - 1]):
            first -= 1
        while last < len(text) and _fold(text[last]):
            last += 1
        parts = text[first:start], text[start:end], text[end:last]
        before, words, after = (" ".join(part.split()) for part in parts)
        places = self.places(Passage(before, words, after))
        occurrence = 1 + sum(place < start for place in places) if len(places) > 1 else None
        return Passage(before, words, after, occurrence)

    def _offset(self, letter: int) -> int:
        return int(np.searchsorted(self._letters_through, letter, side="right"))


def letters_of(text: str) -> str:
    """Return a text's letters and digits, without accents and in lower case."""
    return "".join(map(_fold, text))


@cache
def _fold(character: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", character).casefold()))
