"""Join the words that a line's end has split, and let real compounds keep their hyphen."""

import re
import unicodedata
from collections import Counter
from functools import cached_property

from extraction.languages.orthography import Orthography

# A letter, or a mark above one, such as the small e of old umlauts.
_LETTER = r"[\w\u0300-\u036f]"
# Transcribers of Fraktur write "¬" or "⸗" for the hyphen.
LINE_END_HYPHEN = re.compile(rf"(?<={_LETTER})[-¬⸗][^\S\r\n]*[\r\n]\s*(?=({_LETTER}+)(-\w)?)")
_WORD_BEFORE = re.compile(rf"(\w-)?({_LETTER}+)$")
_LONGEST_WORD = 60
_BLANK_LINE = re.compile(r"\n\s*\n|\r\r|\f")


class Hyphens:
    """Decides on the hyphens at the line ends of one text.

    Args:
        text: The whole text. How it writes a word elsewhere is the best evidence.
        orthography: That of its language.
    """

    def __init__(self, text: str, orthography: Orthography) -> None:
        self._text, self._orthography = text, orthography

    def replacement(self, match: re.Match[str]) -> str:
        """Return what is to stand for a match of `LINE_END_HYPHEN`: nothing, "-" or the same."""
        before = _WORD_BEFORE.search(
            match.string[max(match.start() - _LONGEST_WORD, 0) : match.start()]
        )
        assert before is not None
        first, second = self._plain(before[2]), self._plain(match[1])
        if (first + second).isupper():
            first, second = first.lower(), second.lower()
        joined, hyphenated = (first + second).lower(), f"{first}-{second}".lower()

        if _BLANK_LINE.search(match[0]):  # a page's end, or speech that breaks off
            return "" if second.islower() and self._orthography.is_word(joined) else match[0]
        may_be_open = second in self._orthography.after_open_compound
        if may_be_open and not self._orthography.is_word(joined):
            return match[0]
        if not (first[-1].isalpha() and second[0].islower()):
            return "-"
        if self._counts[joined] != self._counts[hyphenated]:
            return "" if self._counts[joined] > self._counts[hyphenated] else "-"
        is_in_phrase = bool(before[1] or match[2])  # such as "mother-in-law"
        return "-" if self._orthography.keeps_hyphen(first, second, is_in_phrase) else ""

    def is_one_word(self, first: str, second: str) -> bool:
        """Return whether the letters before and after a page break that has no hyphen are one."""
        first, second = self._plain(first).lower(), self._plain(second)
        as_one, as_two = (
            self._counts[first + second],
            min(self._counts[first], self._counts[second]),
        )
        is_word = as_one > 0 or self._orthography.is_word(first + second)
        return second.islower() and is_word and as_two <= max(as_one, 1)  # once is this very place

    def _plain(self, text: str) -> str:
        """Today's letters, in the form in which dictionaries have them."""
        return unicodedata.normalize("NFKC", text.translate(self._orthography.old_letters))

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(re.findall(r"\w+(?:-\w+)?", self._plain(self._text).lower()))
