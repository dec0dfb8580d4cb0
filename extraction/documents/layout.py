"""From the lines of printed pages to paragraphs, without page numbers and running heads."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from extraction.documents.paragraphs import join_paragraphs

_PAGE_NUMBER = re.compile(
    r"[-–—(\[|· ]*(?:(?i:page|seite|p\.|s\.) ?)?(?:\d{1,4}|[ivx]{2,6})"
    r"(?: ?(?:/|of|von) ?\d+)?[-–—)\]|· ]*"
)
_NUMBER_AT_EDGE = re.compile(r"^\d{1,4}\b|\b\d{1,4}$")
_NOTE_START = re.compile(r"[\d*†¹²³]")
_SENTENCE_END = re.compile(r"(?:[.!?:…—]|--)\W*$")
# A title does not end so, and a refrain may open several pages.
_SENTENCE = re.compile(r"\b[a-zäöü].*[.!?,][\"'”’“«»]?$")

_WIDE_GAP = 1.25  # times the usual distance between baselines
_OTHER_SIZE = 0.12  # the share by which a heading's or a note's type differs, at least
_INDENT = 0.6  # times the type's size, at least
_SAME_COLUMN = 5  # times the type's size by which the left edges in one column differ, at most
_RAGGED = 0.1  # the share of a column that a full line may leave free besides the next word
_MARGIN_LINES = 2  # at the top and at the bottom of a page, at most


class PrintedLine(NamedTuple):
    """A line of text. Lengths and the type's size are in points.

    `baseline` counts up from the page's foot.
    """

    text: str
    left: float
    right: float
    baseline: float
    size: float


Page = list[PrintedLine]


def running_text(pages: list[Page]) -> str:
    """Return the pages' text, with its line ends kept and a blank line between paragraphs."""
    if not any(pages):
        return ""
    spacing = _usual_spacing(pages)
    usual_size = median(line.size for page in pages for line in page)
    for _ in range(_MARGIN_LINES):
        pages = _without_margin_lines(pages, spacing)
    pages = [_without_footnotes(page, usual_size) for page in pages]
    return join_paragraphs("\n".join(lines) for lines in _paragraphs(pages, spacing))


def _usual_spacing(pages: list[Page]) -> float:
    """The lower quartile, since in dialogue most gaps are those between paragraphs."""
    gaps = sorted(
        above.baseline - below.baseline
        for page in pages
        for above, below in pairwise(page)
        if above.baseline - below.baseline > below.size / 2
    )
    return gaps[len(gaps) // 4] if gaps else float("inf")


def _without_margin_lines(pages: list[Page], spacing: float) -> list[Page]:
    """Drop a page's outermost lines if they are its number, or stand where running heads do."""
    lines_at_height: Counter[int] = Counter()
    apart_at_height: dict[int, list[tuple[int, PrintedLine]]] = defaultdict(list)
    dropped: set[tuple[int, PrintedLine]] = set()
    for number, page in enumerate(pages):
        lines_at_height.update(round(line.baseline) for line in page)
        for line, gap in _outermost(page):
            if _PAGE_NUMBER.fullmatch(line.text):
                dropped.add((number, line))
            elif gap > _WIDE_GAP * spacing and not _SENTENCE.search(line.text):
                apart_at_height[round(line.baseline)].append((number, line))
    for height, lines in apart_at_height.items():
        if _recurring(lines) > lines_at_height[height] / 2:
            dropped.update(lines)
    return [
        [line for line in page if (number, line) not in dropped]
        for number, page in enumerate(pages)
    ]


def _outermost(page: Page) -> Iterator[tuple[PrintedLine, float]]:
    """Yield the top and the bottom lines, each with its distance from the rest of the page."""
    heights = sorted({round(line.baseline) for line in page})
    gaps = dict.fromkeys(heights[:1], 0)
    if len(heights) > 1:
        gaps = {heights[0]: heights[1] - heights[0], heights[-1]: heights[-1] - heights[-2]}
    for line in page:
        if round(line.baseline) in gaps:
            yield line, gaps[round(line.baseline)]


def _recurring(lines: list[tuple[int, PrintedLine]]) -> int:
    """Count the lines whose words stand on another page too, or whose number counts the pages."""

    def signs(page: int, line: PrintedLine) -> set[str | int]:
        offsets = {int(number) - page for number in _NUMBER_AT_EDGE.findall(line.text)}
        return {re.sub(r"[\d\s]+", "", line.text), *offsets}

    seen = Counter(sign for page, line in lines for sign in signs(page, line))
    return sum(any(seen[sign] > 1 for sign in signs(page, line)) for page, line in lines)


def _without_footnotes(page: Page, usual_size: float) -> Page:
    """Footnotes are small lines at a page's end, of which the first starts with a mark."""
    first = len(page)
    while first and page[first - 1].size < (1 - _OTHER_SIZE) * usual_size:
        first -= 1
    return page[:first] if 0 < first < len(page) and _NOTE_START.match(page[first].text) else page


def _paragraphs(pages: list[Page], spacing: float) -> Iterator[list[str]]:
    paragraph: list[str] = []
    above, room = None, 0.0
    for page in pages:
        for position, line in enumerate(page):
            left, right = _column_edges(line, page)
            if above:
                gap = above.baseline - line.baseline if position else 0
                is_other_size = abs(above.size - line.size) > _OTHER_SIZE * line.size
                is_indented = line.left - left > _INDENT * line.size
                is_after_short_line = room > _width_of_first_word(line)
                starts_anew = (is_indented or is_after_short_line) and _SENTENCE_END.search(
                    above.text
                )
                if gap > _WIDE_GAP * spacing or is_other_size or starts_anew:
                    yield paragraph
                    paragraph = []
            paragraph.append(line.text)
            above, room = line, right - line.right - _RAGGED * (right - left)
    yield paragraph


def _column_edges(line: PrintedLine, page: Page) -> tuple[float, float]:
    column = [other for other in page if abs(other.left - line.left) <= _SAME_COLUMN * line.size]
    return min(other.left for other in column), max(other.right for other in column)


def _width_of_first_word(line: PrintedLine) -> float:
    return (line.right - line.left) * len(line.text.partition(" ")[0]) / len(line.text)
