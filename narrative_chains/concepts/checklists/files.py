"""Read a checklist from JSON, a table, or a text or document with one concept a line."""

import logging
from dataclasses import replace
from pathlib import Path

from extraction.documents.foreign import other_language
from extraction.documents.json_files import read_json
from extraction.documents.rows import Row, is_total, names_a_column
from extraction.documents.tables import GRID_TYPES, NoSuchColumn, read_table
from extraction.documents.text import file_type, naming
from extraction.errors import InputError
from narrative_chains.concepts.checklists.as_json import checklist_in_json
from narrative_chains.concepts.checklists.as_lines import concepts_in_lines
from narrative_chains.concepts.checklists.as_table import (
    TEXT_COLUMNS,
    concepts_in_cells,
    concepts_in_rows,
)
from narrative_chains.concepts.checklists.checklist import Checklist, Concept, locate
from narrative_chains.concepts.lines import Line, read_lines

log = logging.getLogger(__name__)

MOST_CONCEPTS = 300
MOST_WORDS_IN_CONCEPT = 100
_MOST_CHARACTERS_IN_CONCEPT = 2000


def read_checklist(path: str | Path, encoding: str | None = None, lang: str = "en") -> Checklist:
    """Read a checklist in any of the layouts of docs/scoring-retellings.md.

    Args:
        path: JSON, a table (.csv, .tsv, .xlsx, .ods), or a text or document with a concept a line.
        encoding: The encoding of a text file. None tells UTF-8, UTF-16 and Windows-1252 apart.
        lang: The code of the language that it should be in.

    Returns:
        The checklist. Whatever was not read, such as an unknown key, is logged as a warning and
        added to its `warnings`.

    Raises:
        InputError: With the file and the cause, if it is no checklist or could be misread.
    """
    path = Path(path)
    warnings: list[str] = []
    if file_type(path) in GRID_TYPES:
        checklist = Checklist(_concepts_in_table(path, encoding, warnings))
    else:
        checklist = _checklist_in_text(path, encoding, warnings)
    with naming(path):
        check_checklist(checklist)
    if language := other_language(" ".join(checklist.texts), lang):
        warnings.append(f"it seems to be in {language}, for which no codes can be suggested.")
    for warning in dict.fromkeys(warnings):
        log.warning("warning: %s: %s", path, warning)
    return replace(checklist, warnings=tuple(dict.fromkeys([*checklist.warnings, *warnings])))


def with_story(checklist: Checklist, story: str) -> Checklist:
    """Return the checklist with this text as its story, and its sources found in that text."""
    concepts = tuple(
        replace(concept, source=locate(concept.source.text, story, concept.source.start))
        if concept.source
        else concept
        for concept in checklist.concepts
    )
    return replace(checklist, story=story, concepts=concepts)


def check_checklist(checklist: Checklist) -> None:
    """Raise an InputError if a checklist is empty or too long, or one of its concepts is."""
    if not 0 < (count := len(checklist.concepts)) <= MOST_CONCEPTS:
        raise InputError(f"the checklist has {count} concepts. It needs 1 to {MOST_CONCEPTS}.")
    for number, text in enumerate(checklist.texts, 1):
        if not any(character.isalpha() for character in text):
            raise InputError(f"concept {number} has no words. Fill it in or remove it.")
        if len(text.split()) > MOST_WORDS_IN_CONCEPT or len(text) > _MOST_CHARACTERS_IN_CONCEPT:
            raise InputError(
                f"concept {number} is longer than {MOST_WORDS_IN_CONCEPT} words. A concept is one "
                "statement: split it, or check that this is the checklist and not the story."
            )


def _concepts_in_table(
    path: Path, encoding: str | None, warnings: list[str]
) -> tuple[Concept, ...]:
    try:
        rows = read_table(path, TEXT_COLUMNS, encoding)
    except NoSuchColumn:
        lines = read_lines(path, encoding)
        with naming(path):
            return concepts_in_cells(lines, warnings)
    with naming(path):
        return concepts_in_rows(rows, warnings)


def _checklist_in_text(path: Path, encoding: str | None, warnings: list[str]) -> Checklist:
    lines = [] if file_type(path) == ".json" else read_lines(path, encoding)
    if file_type(path) == ".json" or (lines and lines[0].text.lstrip().startswith("{")):
        value = read_json(path, encoding)
        with naming(path):
            return checklist_in_json(value, warnings)
    with naming(path):
        if rows := _table_in_document(lines, path):
            return Checklist(concepts_in_rows(rows, warnings))
        if any("\n" in line.text for line in lines):
            return Checklist(concepts_in_cells(lines, warnings))
        return Checklist(concepts_in_lines(lines, warnings))


def _table_in_document(lines: list[Line], path: Path) -> list[Row]:
    """Return the rows below a header that names a column of concepts."""
    table = [line.text.split("\t") for line in lines]
    headers = (cells for cells in table if len(cells) > 1 and names_a_column(cells, TEXT_COLUMNS))
    if not (header := next(headers, None)):
        return []
    rows, top = [], table.index(header) + 1
    for number, (line, cells) in enumerate(zip(lines[top:], table[top:], strict=True), 2):
        if cells == header or is_total(cells) or line.text.startswith("# "):
            continue
        if any(cells[len(header) :]) or (
            len(cells) == 1 and line.opens_paragraph and not line.number
        ):
            raise line.refusal("does not fit the table. Start it with # to leave it out.")
        by_column = dict(zip(header, cells + [""] * len(header), strict=False))
        rows.append(Row(by_column, str(path), line.number or number))
    return rows
