"""A checklist as a list: a concept on each line, and its elements on the level below."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from narrative_chains.concepts.checklists.cells import unnumbered_statements
from narrative_chains.concepts.checklists.checklist import WORDING_SEPARATOR, Concept
from narrative_chains.concepts.lines import Line, ends_sentence, tidy

MARK = re.compile(
    r"""\s*(?:
      (?P<letter>\d{1,3}(?:\.\d{1,2}|\.?[a-h])[.)]?\s | \(?(?:[a-h]|[ivx]{1,4})[.)]\s)
    | (?:MC\ ?|\(|\#)?(?P<number>\d{1,3})(?:[.):](?!\d)|\t) | (?:MC\ ?|\#)(?P<named>\d{1,3})\s
    | (?P<bullet>[-*+•–·◦▪‣\uf0b7\uf0a7]\s|o\t)
    )\s*""",
    re.VERBOSE,
)
_HEADING_OR_RULE = re.compile(r"\s*(?:#(?!\d)|[-=_]{3,}\s*$)")
_NUMBERED, _UNMARKED = "number", ""
_UNLIKE = (
    "has no number or bullet, unlike the other lines. Give it one, join it to the line above, or "
    "start it with # to leave it out."
)


class _Item(NamedTuple):
    line: Line
    mark: str  # _NUMBERED, _UNMARKED, "letter", or the bullet itself
    number: int
    indent: int
    text: str


def concepts_in_lines(lines: list[Line], warnings: list[str]) -> tuple[Concept, ...]:
    """Read a list of concepts.

    Args:
        lines: The lines. Those below a concept that are indented, or have another kind of mark,
            are its elements.
        warnings: Gets a note for each line that is left out as a title.

    Returns:
        The concepts, in order.
    """
    items = _unwrapped([_item(line) for line in lines if not _HEADING_OR_RULE.match(line.text)])
    items = [item for item in items if item.mark or not item.text.endswith(":")]
    if not items:
        return ()
    margin = min(item.indent for item in items)
    marked = [item for item in items if item.mark]
    # Concepts without marks have their elements indented.
    if not marked or (items[0].indent < marked[0].indent - 1 and ends_sentence(items[0].text)):
        outer = [item.line for item in items if not item.mark and item.indent <= margin + 1]
        first = unnumbered_statements(outer, warnings)[0]
        return _concepts(items[[item.line for item in items].index(first) :])
    for title in items[: items.index(marked[0])]:
        is_bulleted = marked[0].mark != _NUMBERED
        if marked[0].number > 1 or (is_bulleted and ends_sentence(title.text)):
            raise title.line.refusal(_UNLIKE)
        if ends_sentence(title.text):
            warnings.append(f'"{title.text[:50]}" was read as a title: it is above the list.')
    return _concepts(items[items.index(marked[0]) :])


def repeats_words(line: str, statement: str) -> bool:
    """Return whether a line's first wording is made of a statement's words, as an element is."""
    words = re.findall(r"\w+", line.partition(WORDING_SEPARATOR)[0].lower())
    return set(words) <= set(re.findall(r"\w+", statement.lower()))


def _item(line: Line) -> _Item:
    indent = len(re.findall(r"^\s*", line.text.expandtabs(4))[0])
    if not (mark := MARK.match(line.text)):
        return _Item(line, _UNMARKED, 0, indent, tidy(line.text))
    number = mark["number"] or mark["named"]
    kind = _NUMBERED if number else (mark["bullet"] or "letter").strip()
    if "\t" in (text := line.text[mark.end() :].strip()):
        raise line.refusal('has several columns. Head them "concept", "elements" and so on.')
    return _Item(line, kind, int(number or 0), indent, tidy(text))


def _unwrapped(items: list[_Item]) -> list[_Item]:
    """Join a sentence that runs over several lines, and a mark to the words below it."""
    joined: list[_Item] = []
    for item in reversed(items):
        if joined and not (below := joined[-1]).mark:
            goes_on = below.text[0].islower() or below.indent > item.indent
            is_open = not ends_sentence(item.text) and not item.text.endswith(":")
            if not item.text or (is_open and goes_on and ends_sentence(below.text)):
                joined.pop()
                text = f"{item.text} {below.text}".strip()
                item = item._replace(text=text, line=replace(item.line, text=text))
        joined.append(item)
    return joined[::-1]


def _concepts(items: list[_Item]) -> tuple[Concept, ...]:
    """Nest the items. Those like the first are the concepts."""
    first = items[0]
    groups: list[list[_Item]] = []  # each concept, and then its elements
    for item in items:
        is_indented = item.indent > first.indent + 1  # " 9." and "10." are on one level
        if item.mark == first.mark and not is_indented:
            groups.append([item])
        elif not item.mark and not is_indented:
            raise item.line.refusal(_UNLIKE)
        elif item.mark == _NUMBERED and not is_indented:
            raise first.line.refusal(_UNLIKE)
        else:
            groups[-1].append(item)
    for (concept, *_), (following, *_) in pairwise(groups):
        if first.mark == _NUMBERED and following.number <= concept.number:
            raise following.line.refusal("is numbered out of turn. Indent it if it is an element.")
        if not ends_sentence(following.text) and repeats_words(following.text, concept.text):
            raise following.line.refusal('may be an element. Indent it, or end a concept with ".".')
    has_sentences = any(ends_sentence(concept.text) for concept, *_ in groups)
    for concept, *elements in groups:
        if has_sentences and concept.text[:1].islower() and not ends_sentence(concept.text):
            raise concept.line.refusal('may be an element. Indent it, or end a concept with ".".')
        for element in elements:
            if element.indent > elements[0].indent + 1 or element.mark != elements[0].mark:
                raise element.line.refusal('is on a third level. Put alternatives after " / ".')
            if not element.mark and not repeats_words(element.text, concept.text):
                raise element.line.refusal("may be an element. Give it a bullet, or join it above.")
            is_statement = element.text[:1].isupper() and ends_sentence(element.text)
            if is_statement and not (element.mark and ends_sentence(concept.text)):
                raise element.line.refusal(
                    "may be a concept or an element. Give concepts one level."
                )
    return tuple(
        Concept(concept.text, elements=tuple(element.text for element in elements))
        for concept, *elements in groups
    )
