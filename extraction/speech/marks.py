"""Pair quotation marks, of any style, into the stretches between them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from extraction.parse import Parse
from extraction.speech.layout import SENTENCE_ENDS, is_word, starts_line

# In tokens. A mark that is not closed by then was a misprint or an apostrophe.
_LONGEST_WITHOUT_MARK = 1500
# A mark's shape is trusted where the spacing agrees with it this often throughout the text.
_CONSISTENT_SHARE = 0.9
# The language's custom counts as much as this many marks in the text.
_VOTES_OF_CUSTOM = 2
_SHAPE = re.compile(r"""``|''|["'“”„‟«»‘’‚‛‹›`]""")
_APOSTROPHES = ("'", "’")
_PLAIN_SHAPES = ('"', "'")


class _Side(Enum):
    OPENS = auto()
    CLOSES = auto()


@dataclass(slots=True)
class _Mark:
    token: int
    is_double: bool
    shape: str  # as it was written
    side: _Side | None
    may_be_apostrophe: bool = False


def marked_stretches(parse: Parse) -> list[range]:
    """Return the tokens between each pair of marks, by their start. One may lie in another."""
    marks = list(_find_marks(parse))
    _decide_sides(parse, marks)
    double = _Pairing(parse, [mark for mark in marks if mark.is_double]).stretches()
    single = _Pairing(parse, [mark for mark in marks if not mark.is_double]).stretches()
    return sorted(filter(None, double + single), key=lambda stretch: stretch.start)


def _find_marks(parse: Parse) -> Iterator[_Mark]:
    """In the parse's words, every mark has become a plain one. Some are stuck to a word."""
    for token, word in enumerate(parse.words):
        if '"' not in word and "'" not in word:
            continue
        plain = '"' if '"' in word else "''" if "''" in word else "'"
        place = word.index(plain)
        start, end = parse.starts[token], parse.ends[token]
        before = word[:place][-1:] or parse.text[max(start - 1, 0) : start]
        after = word[place + len(plain) :][:1] or parse.text[end : end + 1]
        written = _SHAPE.search(parse.text, start, end)
        shape = written.group() if written else plain
        mark = _Mark(token, plain != "'", shape, _side_by_spacing(before, after))
        is_opening = mark.side is _Side.OPENS and after.isupper()
        if plain == "''" and shape != "``" and is_opening:  # ''Tis only a mile'
            yield _Mark(token, False, shape[0], _Side.OPENS)
        elif mark.is_double:
            yield mark
        elif word == "'" and not (before.isalnum() and after.isalnum()):
            follows_word = token > 0 and is_word(parse, token - 1) and not starts_line(parse, token)
            is_elision = after.islower() if mark.side is _Side.OPENS else follows_word
            mark.may_be_apostrophe = is_elision and shape in _APOSTROPHES
            yield mark
        elif is_opening:  # the tokeniser keeps "'Tis" whole
            yield mark


def _side_by_spacing(before: str, after: str) -> _Side | None:
    space_before, space_after = not before.strip(), not after.strip()
    if space_before and space_after:
        return None
    if space_after or after in ",;:)":
        return _Side.CLOSES
    if space_before or before in "(:":
        return _Side.OPENS
    if before.isalnum() or before in ".,!?":
        return _Side.CLOSES
    return None


def _decide_sides(parse: Parse, marks: list[_Mark]) -> None:
    """Printers differ in which way » and “ face, so each text's own habit counts first."""
    speech = parse.language.speech
    votes = Counter((mark.shape[0], mark.side) for mark in marks)
    for side, shapes in (_Side.OPENS, speech.opening_marks), (_Side.CLOSES, speech.closing_marks):
        votes.update({(shape, side): _VOTES_OF_CUSTOM for shape in shapes})
    has_backticks = any(mark.shape == "``" for mark in marks)
    for mark in marks:
        shape = "”" if has_backticks and mark.shape == "''" else mark.shape[0]
        if shape not in _PLAIN_SHAPES:
            opens, closes = votes[shape, _Side.OPENS], votes[shape, _Side.CLOSES]
            is_consistent = max(opens, closes) > _CONSISTENT_SHARE * (opens + closes)
            if is_consistent or (mark.side is None and opens != closes):
                mark.side = _Side.OPENS if opens > closes else _Side.CLOSES
        mark.side = mark.side or _side_by_place(parse, mark)


def _side_by_place(parse: Parse, mark: _Mark) -> _Side | None:
    is_first, is_last = starts_line(parse, mark.token), starts_line(parse, mark.token + 1)
    if is_first != is_last:
        return _Side.OPENS if is_first else _Side.CLOSES
    if is_first:
        return None
    if parse.words[mark.token - 1] == ":":
        return _Side.OPENS
    speech = parse.language.speech
    following = mark.token + 1
    is_tag = (
        parse.words[following].islower() and speech.verb_lemma(parse, following) in speech.verbs
    )
    return _Side.CLOSES if is_tag and not is_word(parse, mark.token - 1) else None


class _Pairing:
    """Pairs either the double or the single marks of a text."""

    def __init__(self, parse: Parse, marks: list[_Mark]) -> None:
        self._parse = parse
        self._marks = marks
        self._stretches: list[range] = []
        self._open: list[_Mark] = []  # the outermost first
        self._latest = 0  # the last mark that showed the open quote to go on
        self._possible_end: int | None = None  # its first closing mark that may be an apostrophe

    def stretches(self) -> list[range]:
        for position, mark in enumerate(self._marks):
            if self._open and not self._reaches(mark):
                self._abandon(mark.token)
            if not self._open:
                self._begin(mark)
            elif mark.side is _Side.OPENS or self._starts_paragraph(mark):
                self._open_again(mark, self._marks[position + 1 : position + 3])
            elif not mark.may_be_apostrophe:
                self._close(mark.token)
            elif self._possible_end is None or self._is_before_punctuation(mark):
                self._possible_end = mark.token
        if self._open:
            self._abandon(len(self._parse))
        return self._stretches

    def _is_before_punctuation(self, mark: _Mark) -> bool:
        return mark.token + 1 == len(self._parse) or not is_word(self._parse, mark.token + 1)

    def _starts_paragraph(self, mark: _Mark) -> bool:
        paragraphs = self._parse.paragraphs
        return mark.side is None and paragraphs[mark.token - 1] != paragraphs[mark.token]

    def _reaches(self, mark: _Mark) -> bool:
        """A long speech repeats its opening mark in each paragraph, or has none until its end."""
        paragraphs = self._parse.paragraphs
        is_near = mark.token - self._latest < _LONGEST_WITHOUT_MARK
        if paragraphs[mark.token] == paragraphs[self._latest]:
            return is_near or (mark.is_double and mark.side is _Side.CLOSES)
        if self._possible_end is not None or self._open[0].may_be_apostrophe:
            return False
        if mark.side is _Side.CLOSES:
            return is_near and not mark.may_be_apostrophe
        return paragraphs[mark.token - 1] == paragraphs[self._latest]

    def _begin(self, mark: _Mark) -> None:
        if mark.side is _Side.OPENS or (mark.side is None and not mark.may_be_apostrophe):
            self._open.append(mark)
            self._latest = mark.token

    def _open_again(self, mark: _Mark, following: list[_Mark]) -> None:
        """This is a quote in the quote, its next paragraph, or a new one after a lost mark."""
        parse = self._parse
        closings = [
            later.side is _Side.CLOSES and not later.may_be_apostrophe for later in following
        ]
        is_unsure = self._possible_end is not None or self._open[0].may_be_apostrophe
        goes_on = parse.words[mark.token - 1] in SENTENCE_ENDS or starts_line(parse, mark.token)
        if closings == [True, True] and not is_unsure:
            self._begin(mark)
        elif (goes_on or not mark.is_double) and not is_unsure:
            self._latest = mark.token
        else:
            self._abandon(mark.token)
            self._begin(mark)

    def _close(self, end: int) -> None:
        opening = self._open.pop().token
        self._stretches.append(range(opening + (not is_word(self._parse, opening)), end))
        self._possible_end = None

    def _abandon(self, limit: int) -> None:
        """End a quote that has no sure closing mark before the token `limit`."""
        del self._open[1:]
        if self._possible_end is not None:
            self._close(self._possible_end)
        elif self._open[0].is_double:
            paragraphs = self._parse.paragraphs
            limit = min(limit, self._latest + _LONGEST_WITHOUT_MARK)
            later = range(self._latest, limit)
            beyond = (token for token in later if paragraphs[token] != paragraphs[self._latest])
            self._close(next(beyond, limit))
        else:
            self._open.clear()
