"""Where a text starts a new paragraph, which in a dialogue mostly means a new speaker."""

import re
from bisect import bisect

from extraction.parse import Parse

SENTENCE_ENDS = frozenset({".", "!", "?"})
DASHES = frozenset({"-", "--", "–", "—", "―"})

_BREAK_INSIDE_SENTENCE = re.compile(r"[^\W\d] ?\r?\n ?[^\W\d]")
_SENTENCES_IN_ONE_LINE = re.compile(r"\w\w\w ?[.!?] +\w")
_SENTENCES_IN_TWO_LINES = re.compile(r"\w\w\w ?[.!?] *\r?\n\w")
# Fewer line breaks than this say nothing about how a text was saved.
_FEWEST_BREAKS = 5
# Of the line breaks in a hard-wrapped text, about two in three fall between two words.
_WRAPPED_SHARE = 0.3


class Layout:
    """The paragraphs of a text. Where each line is a paragraph, no blank line is needed.

    Attributes:
        has_paragraphs: Whether the text shows its paragraphs at all.
    """

    def __init__(self, parse: Parse) -> None:
        self._parse = parse
        self._lines_are_paragraphs = _lines_are_paragraphs(parse.text)
        has_blank_lines = bool(parse.paragraphs) and parse.paragraphs[-1] > 0
        self.has_paragraphs = has_blank_lines or self._lines_are_paragraphs

    def paragraphs(self) -> list[int]:
        """Return the number of each token's paragraph."""
        parse = self._parse
        if not self._lines_are_paragraphs or not len(parse):
            return parse.paragraphs
        breaks = [line_end.start() for line_end in re.finditer(r"\n\s*", parse.text)]
        before = bisect(breaks, parse.starts[0])
        return [bisect(breaks, start) - before for start in parse.starts]

    def breaks_between(self, first: int, last: int) -> bool:
        """Return whether two tokens stand in different paragraphs."""
        parse = self._parse
        if parse.paragraphs[first] != parse.paragraphs[last]:
            return True
        return self._lines_are_paragraphs and _line_breaks_between(parse, first, last)

    def starts_paragraph(self, token: int) -> bool:
        """Return whether the token is the first of its paragraph."""
        return token == 0 or self.breaks_between(token - 1, token)

    def paragraph_end(self, token: int, limit: int) -> int:
        """Return the position after the last token of this one's paragraph, at most `limit`."""
        later = range(token + 1, limit)
        return next(filter(self.starts_paragraph, later), limit)


def starts_line(parse: Parse, token: int) -> bool:
    """Return whether a line starts here. In words that came split, each sentence is a line."""
    if token in (0, len(parse)):
        return True
    if parse.written:
        return parse.sentences[token - 1] != parse.sentences[token]
    return _line_breaks_between(parse, token - 1, token)


def is_word(parse: Parse, token: int) -> bool:
    """Return whether the token has a letter or digit at either end, unlike punctuation."""
    word = parse.words[token]
    return word[0].isalnum() or word[-1].isalnum()


def _line_breaks_between(parse: Parse, first: int, last: int) -> bool:
    return parse.text.find("\n", parse.ends[first], parse.starts[last]) >= 0


def _lines_are_paragraphs(text: str) -> bool:
    """Lines may also be wrapped at a width, or hold one sentence each."""
    breaks = text.strip().count("\n")
    if not breaks or len(_BREAK_INSIDE_SENTENCE.findall(text)) > _WRAPPED_SHARE * breaks:
        return False
    in_two_lines = len(_SENTENCES_IN_TWO_LINES.findall(text))
    if in_two_lines < _FEWEST_BREAKS:
        return True
    return 2 * len(_SENTENCES_IN_ONE_LINE.findall(text)) > in_two_lines
