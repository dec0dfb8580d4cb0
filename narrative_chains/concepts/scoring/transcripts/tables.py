"""Tables in a transcript: a column of speakers and one of words, or a column for each speaker."""

import re
from collections.abc import Iterator
from dataclasses import replace

from narrative_chains.concepts.english import transcripts as english
from narrative_chains.concepts.lines import Line, tidy
from narrative_chains.concepts.scoring.transcripts import labels
from narrative_chains.concepts.scoring.transcripts.labels import Entry
from narrative_chains.concepts.scoring.transcripts.turns import clock_seconds, label_words

_SPEAKER, _WORDS, _START, _OTHER = "<speaker>", "<words>", "<start>", "<other>"
_COLUMNS = {
    _SPEAKER: english.SPEAKER_COLUMNS,
    _WORDS: english.WORDS_COLUMNS,
    _START: english.START_COLUMNS,
    _OTHER: english.NUMBER_COLUMNS | english.NOTES | {""},
}


def columns_of(line: Line) -> list[str] | None:
    """Return what each column holds, or a speaker's label for it, if the line is a header."""
    headings = [tidy(cell) for cell in line.text.replace("**", "").split("\t")]
    columns = [_column(heading) for heading in headings]
    has_sentence = any(heading.endswith((".", "?")) for heading in headings[1:])
    if has_sentence or sum(map(bool, headings)) < 2:
        return None
    if columns.count(_SPEAKER) == columns.count(_WORDS) == 1:
        return [column if column in _COLUMNS else _OTHER for column in columns]
    is_understood = None not in columns and _SPEAKER not in columns
    has_words = not set(columns) <= {_START, _OTHER}
    return list(map(str, columns)) if is_understood and has_words else None


def _column(heading: str) -> str | None:
    words = label_words(heading) or [""]
    if len(words) > 2:
        return None
    if words[-1] in english.NOTES:  # "Examiner's notes"
        return _OTHER
    is_numbered = any(map(str.isdigit, heading))  # "Speaker 1" heads what that speaker said
    for column, names in _COLUMNS.items():
        if set(words) <= names | {"id"} and words != ["id"] and not is_numbered:
            return column
    return heading if words[-1] in english.ROLES else None


def entries_in_row(line: Line, columns: list[str]) -> Iterator[Entry]:
    """Yield what is said in a row below a header with these `columns`."""
    cells = [cell.strip() for cell in line.text.split("\t")]
    if any(cells[len(columns) :]):
        raise line.refusal("has more cells than the table's header. Give each column a heading.")
    row = list(zip(columns, cells, strict=False))
    clock = re.search(labels.CLOCK, dict(row).get(_START, ""))
    start = clock_seconds(clock[0]) if clock else None
    for column, words in row:
        if not words or column in (_SPEAKER, _START, _OTHER):
            continue
        if column == _WORDS and _SPEAKER not in columns:
            entries = labels.entries_in(replace(line, text=words))
        elif label := tidy(dict(row).get(_SPEAKER, "") if column == _WORDS else column).strip("*:"):
            entries = labels.turns_in(Entry(line, words, words, label, labels.COLON))
        else:
            raise line.refusal("has no speaker. Fill that cell in.")
        yield from (replace(one, start=start) for one in entries)
