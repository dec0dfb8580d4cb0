"""What is known of each document beside its text, and conditions such as "year<1850" on it."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any, Literal

from extraction.documents.ids import normal_id
from extraction.documents.rows import find_column
from extraction.errors import InputError

# "007" is a label, and "1,850" may be either of two numbers.
_NUMBER = re.compile(r"[-+−]?(0|[1-9]\d{0,14})(\.\d+|,(?!\d{3}$)\d+)?([eE][-+]\d\d?)?")
_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ]\d\d:.*)?)?)?")
# As a German spreadsheet saves a date. With slashes, the day may come first or second.
_DOTTED_DATE = re.compile(r"(\d\d)\.(\d\d)\.(\d{4})")
_STARTS_WITH_A_FIGURE = re.compile(r"\W*\d")
# What R, pandas and people write where a number is unknown.
_NO_NUMBER = {"", "na", "n/a", "#n/a", "nan", "null", "none", "unknown", "n.d.", "?", "-", "–"}
_CONDITION = re.compile(r"([^<>=!]+)(<=|>=|!=|==?|<|>)([^<>=]*)")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_VALUES_SHOWN = 8

Kind = Literal["text", "number", "date"]


@dataclass(frozen=True)
class Column:
    """One value for each document of a store.

    Attributes:
        name: As the user wrote it.
        kind: "number" or "date" if all its values are such. A date is 1850, 1850-03 or 1850-03-21.
        values: As they were written, dates as 1850-03-21, and None where a document has none.
    """

    name: str
    kind: Kind
    values: list[str | None]

    @classmethod
    def of(cls, name: str, written: Sequence[str | None]) -> "Column":
        """Return the column that has these cells, of the kind that they show."""
        cells = [value and _iso_date(value) for value in written]
        known = {value for value in set(cells) if value and value.lower() not in _NO_NUMBER}
        patterns: dict[Kind, re.Pattern[str]] = {"number": _NUMBER, "date": _DATE}
        for kind, pattern in patterns.items():
            if known and all(map(pattern.fullmatch, known)):
                return cls(name, kind, [value if value in known else None for value in cells])
        return cls(name, "text", [value or None for value in written])

    def narrowed(self, is_kept: Sequence[bool]) -> "Column":
        """Return the column for some of its documents."""
        return replace(self, values=list(compress(self.values, is_kept)))

    def numbers(self) -> list[float | None]:
        """Return the values of a column that is no text as numbers. Dates count in years."""
        convert = _number if self.kind == "number" else _years
        return [None if value is None else convert(value) for value in self.values]

    def why_text(self) -> str | None:
        """Name the value that keeps a column of mostly numbers or dates from being one."""
        values = [value for value in self.values if value and value.lower() not in _NO_NUMBER]
        odd = [
            value for value in values if not (_NUMBER.fullmatch(value) or _DATE.fullmatch(value))
        ]
        figures = sum(bool(_STARTS_WITH_A_FIGURE.match(value)) for value in values)
        if not odd or 2 * figures < len(values):
            return None
        return f'"{self.name}" has the value "{odd[0]}", which is no number, or date as 1850-03-21.'

    def commonest(self) -> str:
        """Return a sentence that shows what the column holds."""
        counts = Counter(filter(None, self.values))
        shown = [value for value, _ in counts.most_common(_VALUES_SHOWN)]
        more = ", ..." if len(counts) > len(shown) else "."
        return (
            f'"{self.name}" has: {", ".join(shown)}{more}' if shown else f'"{self.name}" is empty.'
        )


def column_named(name: str, columns: Mapping[str, Column]) -> Column:
    """Return the column that a user means, in any letter case, with or without "doc_" before it.

    Raises:
        InputError: If there is none.
    """
    names = list(columns)
    found = find_column(name, names) or find_column(name.removeprefix("doc_"), names)
    if found is None:
        raise InputError(
            f'the store has no column "{name}". It has: {", ".join(names)}. '
            "Add others with `extract --out STORE --metadata TABLE`."
        )
    return columns[found]


def select(columns: Mapping[str, Column], conditions: Sequence[str]) -> list[bool]:
    """Return for each document whether it meets all conditions, such as "year<1850".

    Raises:
        InputError: If a condition cannot be read, or no document meets them.
    """
    verdicts = [_meets(condition, columns) for condition in conditions]
    is_selected = list(map(all, zip(*verdicts, strict=True)))
    if not any(is_selected):
        raise InputError(f"no document meets all of: {', '.join(conditions)}. Drop a --where.")
    return is_selected


def _meets(condition: str, columns: Mapping[str, Column]) -> list[bool]:
    if not (parts := _CONDITION.fullmatch(condition)):
        raise InputError(
            f'--where "{condition}" is not one condition. Write such as "year<1850" or '
            '"genre=tale|legend", in quotes, and give --where once for each.'
        )
    column = column_named(parts[1].strip(), columns)
    sign, wanted = parts[2], parts[3].strip().strip("\"'")
    if wanted or sign in _ORDERS:
        holds = _test(column, sign, wanted)
        fitting: set[str | None] = {value for value in set(column.values) if value and holds(value)}
    else:
        fitting = set(column.values) - {None} if sign == "!=" else {None}
    verdicts = [value in fitting for value in column.values]
    if not any(verdicts):
        raise InputError(f"no document has {condition}. {column.commonest()}")
    return verdicts


def _test(column: Column, sign: str, wanted: str) -> Callable[[str], bool]:
    if sign not in _ORDERS:
        equals = [_comparison(column, operator.eq, each.strip()) for each in wanted.split("|")]
        return lambda value: any(is_equal(value) for is_equal in equals) != (sign == "!=")
    if column.kind == "text":
        cause = column.why_text() or column.commonest()
        raise InputError(
            f"{sign} needs numbers or dates. {cause} "
            "Correct the column with --metadata, or use = or !=."
        )
    return _comparison(column, _ORDERS[sign], wanted)


def _comparison(
    column: Column, compare: Callable[[Any, Any], bool], wanted: str
) -> Callable[[str], bool]:
    if column.kind == "text":
        return lambda value: compare(normal_id(value), normal_id(wanted))
    if not (_NUMBER if column.kind == "number" else _DATE).fullmatch(wanted):
        raise InputError(f'"{wanted}" is no {column.kind}. {column.commonest()}')
    if column.kind == "number":
        return lambda value: compare(_number(value), _number(wanted))
    # As far as both go, so that "date<=1850" takes in all of that year.
    return lambda value: compare(value[: len(wanted)], wanted[: len(value)])


def _number(written: str) -> float:
    return float(written.replace(",", ".").replace("−", "-"))


def _iso_date(written: str) -> str:
    dotted = _DOTTED_DATE.fullmatch(written)
    return dotted.expand(r"\3-\2-\1") if dotted else written


def _years(date: str) -> float:
    year, month, day = (int(part or 1) for part in _DATE.findall(date)[0])
    return year + (month - 1) / 12 + (day - 1) / 365
