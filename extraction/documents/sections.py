"""A story's sections: from the headings that its file marks, or from those in plain text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, zip_longest
from pathlib import Path
from statistics import median
from typing import NamedTuple

from natsort import index_natsorted, ns

from extraction.documents.gutenberg import story_span
from extraction.documents.records import Document
from extraction.errors import InputError
from extraction.events import Section
from extraction.languages import known_languages, orthography_of

_LONGEST_TITLE = 250
_WORD_CHARACTER = re.compile(r"[^\W_]")
_EMPHASIS = " \t\r\n_*#="
_ROMAN = r"(?-i:(?=[IVXLC])C{0,3}(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3}))"
_ROMAN_IN_NAME = re.compile(
    rf"(?:\b|(?<=[a-z])){_ROMAN}\b(?<=[A-Z])|\b{_ROMAN.lower()}\b(?<=[a-z])"
)
_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
# The lines that follow, up to a blank one.
_NEXT_LINES = re.compile(rf"\s*+((?:.|\n(?![^\S\n]*\n)){{1,{_LONGEST_TITLE}}}+)(?=\n\s*\n)")
_WRAPPED_LINE = re.compile(r"[^\n]{45}[a-zäöüß,;]\s?\n\Z")
_GOES_ON = re.compile(r"\s*+[a-zäöü]")
# Project Gutenberg leaves four blank lines before a chapter, and fewer anywhere else.
_AFTER_WIDE_GAP = re.compile(r"(?<!\s)(?:[^\S\n]*+\n){4}\s*+(\w[^\na-z]{2,80})(?=\n\s*\n)")
# An entry in a table of contents, or a volume's title page, is at most this share of a chapter.
_SHARE_OF_AN_ENTRY = 0.05


class Heading(NamedTuple):
    """Where a heading starts and ends. Those of a higher `level` stand under those of a lower.

    `title` is for a section whose name is not printed in the text.
    """

    start: int
    end: int
    level: int = 1
    title: str = ""


class _Candidate(NamedTuple):
    """A line that reads like a heading. `kind` is its word, or empty for a bare number."""

    start: int
    end: int
    kind: str
    number: int | None


def sections_under(headings: Sequence[Heading], text: str) -> tuple[Section, ...]:
    """Return a section for each heading that a file's structure marks, up to the next one.

    The title of the whole story opens none. A subtitle joins the heading before it.
    """
    start, end = story_span(text)
    headings = [heading for heading in headings if start <= heading.start < end]
    if headings and all(other.level > headings[0].level for other in headings[1:]):
        headings = headings[1:]
    joined: list[Heading] = []
    for position, heading in enumerate(headings):
        if joined and not _WORD_CHARACTER.search(text, joined[-1].end, heading.start):
            next_level = headings[position + 1].level if position + 1 < len(headings) else 0
            if next_level <= joined[-1].level < heading.level:
                joined[-1] = joined[-1]._replace(end=heading.end)
                continue
        joined.append(heading)
    return _sections(joined, text, end)


def find_sections(text: str, lang: str) -> tuple[Section, ...]:
    """Find the chapters of a plain text by their headings.

    A heading is a line such as "CHAPTER IV. The Well" or "Drittes Kapitel". A text without those
    may have bare numbers that count up, or titles in capitals after three blank lines.

    Args:
        text: The text as it was saved.
        lang: The code of its language.

    Returns:
        The sections in order, each from its heading to the next. There is none for what stands
        before the first, for a table of contents, or for a volume that has no text of its own.
    """
    start, end = story_span(text)
    by_kind: dict[str, list[_Candidate]] = defaultdict(list)
    for candidate in _candidates(text, lang, start, end):
        by_kind[candidate.kind].append(candidate)
    chosen = [
        candidate
        for kind in orthography_of(lang).numbered_headings
        for candidate in _without_contents(by_kind[kind], text)
    ]
    bare = _without_contents(_counting_up(by_kind[""], text), text)
    if len(bare) > len(chosen):  # or else they are lists and the like within the chapters
        chosen += bare
    if not chosen:
        titles = list(_AFTER_WIDE_GAP.finditer(text, start, end))
        headings = [Heading(*title.span(1)) for title in titles if title[1].isupper()]
        sections = _sections(headings, text, end)
        return sections if len(sections) > 1 else ()
    chosen = _without_title_pages(sorted(chosen), end)
    for kind in orthography_of(lang).unnumbered_headings:
        chosen += by_kind[kind][-1:]  # any earlier one is in the table of contents
    return _sections([Heading(line.start, line.end) for line in sorted(chosen)], text, end)


def in_chapter_order(chapters: Sequence[Document]) -> list[Document]:
    """Sort a book's chapters by their files' names: "2" before "10", and "IX" after "V".

    Raises:
        InputError: If the files are numbered in words, as "Chapter Two.txt" is.
    """
    names = [re.sub(r"[\W_]+", " ", Path(chapter.file).stem) for chapter in chapters]
    words = [name.lower().split() for name in names]
    shared = set.intersection(*map(set, words))  # such as "chapter"
    firsts = [next((word for word in name if word not in shared), "") for name in words]
    in_words = "|".join(language.orthography.number_word for language in known_languages())
    if sum(bool(re.fullmatch(in_words, first)) for first in firsts) > len(names) / 2:
        raise InputError(
            f"the chapters in {Path(chapters[0].file).parent} are numbered in words, so their "
            'order is not known. Begin their names with digits, as in "02 Chapter Two".'
        )
    if sum(bool(_ROMAN_IN_NAME.search(name)) for name in names) > len(names) / 2:
        names = [_ROMAN_IN_NAME.sub(lambda n: str(_roman(n[0].upper())), name) for name in names]
    return [chapters[place] for place in index_natsorted(names, alg=ns.IGNORECASE)]


def _sections(headings: Sequence[Heading], text: str, end: int) -> tuple[Section, ...]:
    with_text = [
        heading
        for heading, following in pairwise([*headings, Heading(end, end)])
        if _WORD_CHARACTER.search(text, heading.end, following.start)
    ]
    return tuple(
        Section(_title(heading, text), heading.start, following.start)
        for heading, following in pairwise([*with_text, Heading(end, end)])
    )


def _title(heading: Heading, text: str) -> str:
    words = text[heading.start : heading.end].split()
    return " ".join(word.strip(_EMPHASIS) for word in words).strip() or heading.title


@cache
def _heading_line(lang: str) -> re.Pattern[str]:
    orthography = orthography_of(lang)
    numbered = "|".join(orthography.numbered_headings) or "(?!)"
    unnumbered = "|".join(orthography.unnumbered_headings) or "(?!)"
    number = rf"\d{{1,3}}|{_ROMAN}|{orthography.number_word}"
    return re.compile(
        rf"""^[ \t\f_*#=\ufeff]*+(?P<heading>(?-i:(?![a-z]))
        (?: (?P<word>{numbered})\.?[ \t]*\r?\n?[ \t]*(?P<number>(?-x:{number}))
          | (?:(?:the|das|der|die)\ )?(?P<ordinal>(?-x:{number}))\.?\ +(?P<word_after>{numbered})
          | (?:the\ )?(?P<unnumbered>{unnumbered})
          | (?P<bare>\d{{1,3}}|{_ROMAN})
        ) (?![^\W_]) (?P<mark>[ .:–—-]*+) (?P<rest>[^\r\n]{{0,{_LONGEST_TITLE}}}+) )\r?$""",
        re.IGNORECASE | re.MULTILINE | re.VERBOSE,
    )


def _candidates(text: str, lang: str, start: int, end: int) -> Iterator[_Candidate]:
    lines = list(filter(_is_heading, _heading_line(lang).finditer(text, start, end)))
    for line, following in zip_longest(lines, lines[1:]):
        heading_end = line.end("heading")
        below = _NEXT_LINES.match(text, heading_end, following.start() if following else end)
        if below and _is_title(below[1]):
            is_attached = text.count("\n", heading_end, below.start(1)) == 1
            if is_attached or not line["rest"].strip(_EMPHASIS):
                heading_end = below.end(1)
        kind = line["word"] or line["word_after"] or line["unnumbered"] or ""
        number = line["number"] or line["ordinal"] or line["bare"] or ""
        yield _Candidate(line.start("heading"), heading_end, kind.lower(), _value(number, lang))


def _is_heading(line: re.Match[str]) -> bool:
    """Tell "Book One: A Fall" from "Book One was dull", and "I. A Fall" from "I FELL"."""
    if _WRAPPED_LINE.search(line.string, max(line.start() - 50, 0), line.start()):
        return False
    rest, is_set_off = line["rest"].strip(_EMPHASIS), bool(line["mark"].strip())
    if not rest:
        return True
    if line["word"] or line["word_after"]:
        return not rest[0].islower() if is_set_off else _is_title(rest)
    return is_set_off and _is_title(rest)


def _is_title(lines: str) -> bool:
    """A title is in capitals, or else is short and does not end as a sentence does."""
    title = lines.strip(_EMPHASIS)
    if not title[:1].isupper():
        return False
    is_question = title[-1] in "?!" and all(w[0].isupper() for w in title.split() if len(w) > 4)
    is_open = title[-1].isalnum() and "\n" not in title
    return title.isupper() or (len(title) < _LONGEST_TITLE / 3 and (is_open or is_question))


def _value(number: str, lang: str) -> int | None:
    """Of the numbers in words only 1 is known, at which a new count starts."""
    if number.isdigit():
        return int(number)
    if re.fullmatch(_ROMAN, number):
        return _roman(number)
    return 1 if re.fullmatch(orthography_of(lang).first_word, number, re.IGNORECASE) else None


def _roman(numeral: str) -> int:
    digits = [_ROMAN_DIGITS[digit] for digit in numeral]
    return sum(-digit if digit < after else digit for digit, after in pairwise([*digits, 0]))


def _counts(candidates: list[_Candidate]) -> list[list[_Candidate]]:
    """Part the candidates wherever the count starts again."""
    counts: list[list[_Candidate]] = []
    for candidate in candidates:
        if candidate.number == 1 or not counts:
            counts.append([])
        counts[-1].append(candidate)
    return counts


def _counting_up(bare: list[_Candidate], text: str) -> list[_Candidate]:
    """Keep the bare numbers that count from 1, unless one parts a sentence as page numbers do."""
    kept: list[_Candidate] = []
    for count in _counts(bare):
        in_order: list[_Candidate] = []
        for candidate in count:
            if candidate.number == len(in_order) + 1:
                in_order.append(candidate)
        if len(in_order) > 1 and not any(_GOES_ON.match(text, line.end) for line in in_order):
            kept += in_order
    return kept


def _without_contents(candidates: list[_Candidate], text: str) -> list[_Candidate]:
    """A table of contents is a count of its own, with next to nothing between its headings."""

    def usual_length(count: list[_Candidate]) -> float:
        lengths = [len(text[one.end : other.start].strip()) for one, other in pairwise(count)]
        return median(lengths) if lengths else len(text)

    counts = _counts(candidates)
    longest = max((usual_length(count) for count in counts if len(count) > 1), default=0)
    real = [count for count in counts if usual_length(count) > _SHARE_OF_AN_ENTRY * longest]
    return [candidate for count in real for candidate in count]


def _without_title_pages(candidates: list[_Candidate], end: int) -> list[_Candidate]:
    """Between a volume's heading and its first chapter there may be a motto or an imprint."""
    starts = [*(candidate.start for candidate in candidates), end]
    title_pages = {
        volume
        for volume, chapter, after in zip(candidates, candidates[1:], starts[2:], strict=False)
        if volume.kind != chapter.kind
        and chapter.start - volume.end < _SHARE_OF_AN_ENTRY * (after - chapter.end)
    }
    return [candidate for candidate in candidates if candidate not in title_pages]
