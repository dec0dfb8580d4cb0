"""Percentiles from a reference table that the user brings."""

import logging
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from extraction.documents.rows import Row, column_key, find_column
from extraction.documents.tables import read_table
from extraction.errors import InputError
from narrative_chains.concepts.checklists.files import MOST_CONCEPTS
from narrative_chains.concepts.scoring import results
from narrative_chains.concepts.scoring.discourse import DISCOURSE_MEASURES
from narrative_chains.concepts.scoring.results import POINTS
from narrative_chains.concepts.scoring.retellings import MOST_WORDS_IN_RETELLING

log = logging.getLogger(__name__)

MEASURES = (*results.MEASURES, *DISCOURSE_MEASURES)
_COLUMNS = {measure: (measure,) for measure in MEASURES} | {
    "composite": ("composite", "mc composite", "composite score", "score")
}
_PERCENTILE_COLUMNS = (
    *("percentile", "percentiles", "percentile rank", "percentile ranks"),
    *("%ile", "%ile rank", "centile", "pr"),
)
# These say who a person is, or stand in our own summary. None changes what the scores mean.
_OTHER_COLUMNS = re.compile(
    r"(?:participant|subject|patient|person|control)?s? ?(?:id|no\.?|number|code|name)?|#|age|sex"
    r"|gender|education|group|file|transcript|retelling|speaker|date|rater|duration|maximum"
    r"|statistic|unconfirmed|notes?|remarks?|comments?"
    rf"|(?:{'|'.join(map(column_key, MEASURES))}) percentile"
)
_NO_VALUE = ("", "na", "n/a", "nan", "-", ".")
# The highest values that make sense, where the checklist does not decide on them.
_HIGHEST = {
    **dict.fromkeys(("order", "mattr", "core_lexicon"), 1),
    **dict.fromkeys(("concepts_per_minute", "ac_per_minute", "utterance_length"), 60),
    "words": MOST_WORDS_IN_RETELLING,
    "words_per_minute": 600,
}
_PERCENTILE_SUFFIX = re.compile(r"\s*(?:%|st|nd|rd|th)\s*$", re.IGNORECASE)
_STATISTIC = re.compile(
    r"\b(?:mean|average|avg|median|mode|s\.?d|se|sem|std|stdev|deviation|variance|min|max|minimum"
    r"|maximum|range|iqr|quartile|count|total|sum)\b(?! ?\d)|^[mn]\W*$",
    re.IGNORECASE,
)
# With fewer people, one of them is worth more than five percentile points.
_FEWEST_PEOPLE = 20


@dataclass(frozen=True, slots=True)
class Step:
    """A value in the table, with the percentile `at` it and that `above` it, up to the next."""

    value: float
    at: float
    above: float


@dataclass(frozen=True, slots=True)
class Scale:
    """The percentiles of one measure.

    Args:
        steps: The table's values, from the lowest.
        below: The percentile of a value below them all, or None if the table does not say.
    """

    steps: tuple[Step, ...]
    below: float | None

    def percentile(self, value: float) -> float | None:
        """Return the percentile of a value, from 0 to 100."""
        step = next((step for step in reversed(self.steps) if step.value <= value), None)
        if step is None:
            return self.below
        return step.at if step.value == value else step.above


@dataclass(frozen=True, slots=True)
class Norms:
    """A reference table.

    Args:
        description: The table's name and size, to show beside its percentiles.
        scales: A scale for each measure that it has.
    """

    description: str
    scales: dict[str, Scale]

    def percentiles(self, measures: Mapping[str, float | None]) -> dict[str, float | None]:
        """Return the percentile of each of the measures that the table has."""
        return {
            name: None if (value := measures[name]) is None else scale.percentile(value)
            for name, scale in self.scales.items()
            if name in measures
        }

    def check_fits(self, concepts: int) -> None:
        """Raise an InputError if the table has a score that so many concepts cannot give."""
        most = _highest_scores(concepts)
        for name, scale in self.scales.items():
            if name in most and (highest := scale.steps[-1].value) > most[name]:
                raise InputError(
                    f'{self.description} has {highest:g} under "{name}", but this checklist gives '
                    f"at most {most[name]}. Norms hold only for the checklist that they were "
                    "collected with."
                )


def read_norms(path: str | Path, encoding: str | None = None) -> Norms:
    """Read a reference table.

    Args:
        path: A table with a row for each person of a reference sample, and a column for each
            measure, such as `composite`. Or a look-up table with one measure and `percentile`.
        encoding: The encoding of a CSV file. None tells UTF-8, UTF-16 and Windows-1252 apart.

    Returns:
        The norms. In a sample, a score's percentile is the share of people below it plus half of
        those at it. In a look-up table it is that of the highest listed score that is not above it.
    """
    path = Path(path)
    names = [name for aliases in _COLUMNS.values() for name in aliases]
    rows = read_table(path, names, encoding)
    _check_columns(rows, path)
    rows = _without_statistics(rows)
    filled = {measure: _rows_with(aliases, rows) for measure, aliases in _COLUMNS.items()}
    filled = {measure: its_rows for measure, its_rows in filled.items() if its_rows}
    if not filled:
        raise InputError(
            f"{path} has no scores. Give a row for each person, or a column of percentiles: "
            "a mean and a standard deviation do not give percentiles."
        )
    if len({str(row.get("group") or "") for row in rows}) > 1:
        raise InputError(f'{path} has several values under "group". Keep the one to compare with.')
    if any(find_column(name, list(rows[0].cells)) for name in _PERCENTILE_COLUMNS):
        if len(filled) > 1:
            raise InputError(
                f"{path} has percentiles beside {' and '.join(filled)}. Keep the one measure that "
                "they belong to."
            )
        [(measure, its_rows)] = filled.items()
        return Norms(f"{path.name} (look-up table)", {measure: _look_up(its_rows, measure)})

    people = max(map(len, filled.values()))
    if people < _FEWEST_PEOPLE:
        log.warning("warning: %s has only %d people, so its percentiles are rough.", path, people)
    scales = {
        measure: _sample([_persons_value(row, measure) for row in its_rows])
        for measure, its_rows in filled.items()
    }
    return Norms(f"{path.name} ({people} people)", scales)


def _check_columns(rows: list[Row], path: Path) -> None:
    """A column such as "frequency" or "rank" would change what a row means."""
    filled = [name for name in rows[0].cells if _rows_with((name,), rows)] if rows else []
    for aliases in (*_COLUMNS.values(), _PERCENTILE_COLUMNS):
        alike = [name for name in filled if column_key(name) in map(column_key, aliases)]
        if len(alike) > 1:
            raise InputError(f"{path} has both {' and '.join(alike)}. Keep one.")
        filled = [name for name in filled if name not in alike]
    for name in filled:
        is_unheaded = not name.strip() and name != next(iter(rows[0].cells))
        if is_unheaded or not _OTHER_COLUMNS.fullmatch(column_key(name)):
            raise InputError(
                f'{path}: the column "{name}" is not understood. Remove it, or name it id, '
                f"percentile, or one of {', '.join(MEASURES)}."
            )


def _without_statistics(rows: list[Row]) -> list[Row]:
    """Leave out the rows at the end that sum up the others, by the label in their first cell."""

    def label(row: Row) -> str:
        return next((str(cell).strip() for cell in row.cells.values() if str(cell).strip()), "")

    while rows and _STATISTIC.search(label(rows[-1])):
        *rows, last = rows
        log.warning('warning: left out %s: "%s" was read as no person.', last.place, label(last))
    ids = [str(next(iter(row.cells.values()))).strip() for row in rows]
    is_by_id = bool(rows) and _OTHER_COLUMNS.fullmatch(column_key(next(iter(rows[0].cells))))
    for row, its_id in zip(rows, ids, strict=True):
        if _STATISTIC.search(label(row)) or (is_by_id and ids[0] and not its_id):
            raise InputError(f"{row.place} may be no person. Remove the row, or give it an id.")
    return rows


def _highest_scores(concepts: int) -> dict[str, int]:
    """Return the highest value of each measure that is a whole number."""
    counts = dict.fromkeys((*POINTS, "attempts"), concepts)
    return counts | dict.fromkeys(("composite", "kong_composite"), POINTS["AC"] * concepts)


def _value(row: Row, measure: str) -> float:
    value = row.number(*_COLUMNS[measure])
    highest = (_highest_scores(MOST_CONCEPTS) | _HIGHEST)[measure]
    if not 0 <= value <= highest:
        raise InputError(
            f'{row.place}: {value:g} is outside the scale of "{measure}". Leave the cell of a '
            "missing value empty."
        )
    return value


def _persons_value(row: Row, measure: str) -> float:
    value = _value(row, measure)
    if measure in _highest_scores(MOST_CONCEPTS) and not value.is_integer():
        raise InputError(
            f'{row.place}: "{measure}" is {value:g}, but a person\'s is a whole number. Remove '
            "rows of means and the like."
        )
    return value


def _rows_with(columns: tuple[str, ...], rows: list[Row]) -> list[Row]:
    cells = ((row, row.get(*columns)) for row in rows)
    return [
        row
        for row, cell in cells
        if cell is not None and str(cell).strip().lower() not in _NO_VALUE
    ]


def _sample(values: list[float]) -> Scale:
    steps, below = [], 0
    for value, count in sorted(Counter(values).items()):
        at, above = (100 * people / len(values) for people in (below + count / 2, below + count))
        steps.append(Step(value, round(at, 1), round(above, 1)))
        below += count
    return Scale(tuple(steps), below=0.0)


def _look_up(rows: list[Row], measure: str) -> Scale:
    percentiles: dict[float, float] = {}
    for row in rows:
        value, percentile = _value(row, measure), _percentile_in(row)
        if not 0 <= percentile <= 100 or percentiles.setdefault(value, percentile) != percentile:
            raise InputError(f"{row.place}: give each score one percentile from 0 to 100.")
    if max(percentiles.values()) <= 1:
        raise InputError(f"{rows[0].file} has no percentile above 1. Write 25 for 25%, not 0.25.")
    if (ranks := [rank for _, rank in sorted(percentiles.items())]) != sorted(ranks):
        raise InputError(f"{rows[0].file} has a higher score with a lower percentile. Correct it.")
    steps = (Step(value, rank, rank) for value, rank in sorted(percentiles.items()))
    return Scale(tuple(steps), below=None)


def _percentile_in(row: Row) -> float:
    """Read 25, 25% or 25th."""
    bare = {name: _PERCENTILE_SUFFIX.sub("", str(cell)) for name, cell in row.cells.items()}
    return replace(row, cells=bare).number(*_PERCENTILE_COLUMNS)
