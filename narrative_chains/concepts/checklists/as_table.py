"""A checklist as a table, with a row for each concept or for each of its elements."""

import re
from collections.abc import Sequence
from dataclasses import replace

from extraction.documents.rows import Row, column_key
from extraction.errors import InputError
from narrative_chains.concepts.checklists.as_lines import MARK, concepts_in_lines, repeats_words
from narrative_chains.concepts.checklists.cells import NUMBER, split_wordings, unnumbered_statements
from narrative_chains.concepts.checklists.checklist import Concept, Element
from narrative_chains.concepts.lines import Line, ends_sentence, tidy

TEXT_COLUMNS = ("text", "main concept", "concept", "statement", "main concepts", "concepts", "mc")
_ELEMENTS = re.compile(r"(?:essential )?elements? ?(\d*)")
_ALTERNATIVES = re.compile(r"(?:accepted )?(?:alternatives?|wordings) ?(?:for )?(?:element )?(\d*)")
# Columns that we write, or that number the rows. Nothing is lost without them.
_NUMBER_COLUMNS = re.compile(r"number|no\.?|nr\.?|#|id|mc ?#?|item|")
_OTHER_COLUMNS = re.compile(rf"support|source|generator|{_NUMBER_COLUMNS.pattern}")


def concepts_in_rows(rows: Sequence[Row], warnings: list[str]) -> tuple[Concept, ...]:
    """Read the concepts below a table's header.

    Args:
        rows: The rows. One that has an element, and no concept or the one above it, adds that
            element to the concept above.
        warnings: Gets a note for each column that is not read.

    Returns:
        The concepts, in order.
    """
    if not rows:
        return ()
    text_column = _text_column(rows)
    warnings += (
        f'the column "{name}" is not read. A checklist has: text, elements, alternatives.'
        for name in rows[0].cells
        if name != text_column and not _is_known(name) and any(row.cells[name] for row in rows)
    )
    concepts: list[Concept] = []
    for row in _without_headings(rows, text_column, warnings):
        concept, elements = _concept_in(row.cells[text_column], row), _elements_in(row)
        if elements and concepts and _continues(concepts[-1], concept.text, elements):
            concepts[-1] = _with_elements(concepts[-1], [*concepts[-1].essentials, *elements])
        elif concept.text:
            concepts.append(_with_elements(concept, [*concept.essentials, *elements]))
        else:
            raise InputError(
                f'line {row.line} has nothing under "{text_column}". Fill it in or remove it.'
            )
    return tuple(concepts)


def concepts_in_cells(lines: Sequence[Line], warnings: list[str]) -> tuple[Concept, ...]:
    """Read a table without a header: one column of concepts, perhaps after their numbers."""
    items = []
    for line in lines:
        cells = [cell for cell in line.text.split("\t") if cell.strip()]
        if len(cells) == 2 and NUMBER.fullmatch(cells[0]):
            cells = [f"{re.sub(r'[^0-9]', '', cells[0])}. {cells[1]}"]
        if len(cells) > 1:
            raise InputError(
                f'no column is headed "text" or "concept". Its first full row has: '
                f"{', '.join(cells)[:200]}. Rename the column of concepts, or add a header."
            )
        items += _lines_of_cell(cells[0], line.number)
    return concepts_in_lines(items, warnings)


def _lines_of_cell(cell: str, number: int | None) -> list[Line]:
    first, *others = filter(str.strip, cell.strip().splitlines())
    if not any(MARK.match(other) or repeats_words(other, first) for other in others):
        return [Line(tidy(cell), number)]  # one statement, on several lines
    return [Line(first, number), *(Line(f"    {other}", number) for other in others)]


def _concept_in(cell: str, row: Row) -> Concept:
    """Read a cell as a statement, with the elements that may stand on the lines below it."""
    if len(lines := _lines_of_cell(f"1. {_unmarked(cell)}", row.line)) == 1:
        return Concept(tidy(cell))
    return concepts_in_lines(lines, [])[0]


def _unmarked(text: str) -> str:
    return text[mark.end() :] if (mark := MARK.match(text)) else text


def _without_headings(rows: Sequence[Row], text_column: str, warnings: list[str]) -> list[Row]:
    """Leave out rows such as "Setting", which have no number where the concepts have one."""

    def line_of(row: Row) -> Line:
        return Line(_concept_in(row.cells[text_column], row).text, row.line)

    numbering = [name for name in rows[0].cells if _NUMBER_COLUMNS.fullmatch(column_key(name))]
    numbers = {
        row.line: int(re.sub(r"\D", "", row.cells[name]))
        for name in [name for name in numbering if name != text_column][:1]
        for row in rows
        if NUMBER.fullmatch(row.cells[name].strip())
    }
    bare = [
        line_of(row)
        for row in rows
        if row.line not in numbers and line_of(row).text and not _elements_in(row)
    ]
    if numbers:
        has_gap = len(set(numbers.values())) != max(numbers.values())
        for line in bare:
            if has_gap and not ends_sentence(line.text):
                raise line.refusal("may be a heading or a concept. Number it, or remove it.")
        kept = [line for line in bare if ends_sentence(line.text)]
        warnings += (f'"{one.text[:50]}" was read as a heading.' for one in bare if one not in kept)
    else:
        lines = [line_of(row) for row in rows if line_of(row).text]
        kept = unnumbered_statements(lines, warnings) if bare else []
    return [row for row in rows if line_of(row) in kept or line_of(row) not in bare]


def _text_column(rows: Sequence[Row]) -> str:
    """Of columns such as "MC" and "Statement", the first in our order that is not just numbers."""
    by_key = {column_key(name): name for name in rows[0].cells}
    columns = [by_key[name] for name in TEXT_COLUMNS if name in by_key]
    worded = (name for name in columns if not NUMBER.fullmatch(rows[0].cells[name].strip()))
    return next(worded, columns[0])


def _is_known(column: str) -> bool:
    patterns = (_ELEMENTS, _ALTERNATIVES, _OTHER_COLUMNS)
    return any(pattern.fullmatch(column_key(column)) for pattern in patterns)


def _continues(concept: Concept, text: str, elements: list[Element]) -> bool:
    return not text or (text == concept.text and len(elements) == 1)


def _with_elements(concept: Concept, elements: Sequence[Element]) -> Concept:
    return replace(
        concept,
        elements=tuple(element.text for element in elements),
        alternatives=tuple(element.alternatives for element in elements),
    )


def _cells_under(heading: re.Pattern[str], row: Row) -> dict[str, str]:
    """Return the cells under such headings, by the number in the heading, which may be ""."""
    matches = ((heading.fullmatch(column_key(name)), cell) for name, cell in row.cells.items())
    return {match[1]: cell for match, cell in matches if match}


def _elements_in(row: Row) -> list[Element]:
    element_cells = _cells_under(_ELEMENTS, row)
    alternative_cells = _cells_under(_ALTERNATIVES, row)
    elements: list[Element] = []
    for number in dict.fromkeys([*element_cells, *alternative_cells]):
        # "Element 2" holds one element, even on two lines.
        parts = re.split(r"\|" if number else r"[|\n]", element_cells.get(number, ""))
        texts = [tidy(_unmarked(part)) for part in parts if part.strip()]
        cell = alternative_cells.get(number, "")
        groups = cell.split("|" if "|" in cell or len(texts) < 2 else "\n")
        groups = groups if cell.strip(" |\n") else [""] * len(texts)
        if len(groups) != len(texts):
            raise InputError(
                f"line {row.line} has {len(texts)} elements and {len(groups)} lists of "
                'alternatives. Give a list for each element, parted by |, as in "Anna / she | | '
                'the ball".'
            )
        elements += map(Element, texts, map(split_wordings, groups))
    return elements
