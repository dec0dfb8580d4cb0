"""Wording that pages and the terminal share."""

from collections.abc import Mapping, Sequence

_MEANINGS = {
    "real": "only what happens in the story, and no wishes, orders or questions",
    "similar": "words of like meaning count too",
    "within": "a hit's last event is at most so many after its first",
}


def counted(number: int, noun: str) -> str:
    """Return such as "1 hit" or "2,000 hits". Templates have this as a filter."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def aligned(rows: Sequence[Sequence[str | int | None]]) -> list[str]:
    """Return a table's lines for a terminal. A column with numbers is set to the right."""
    columns = []
    for values in zip(*rows, strict=True):
        cells = [f"{value:,}" if isinstance(value, int) else value or "" for value in values]
        pad = str.rjust if any(isinstance(value, int) for value in values) else str.ljust
        columns.append([pad(cell, max(map(len, cells))) for cell in cells])
    return ["   ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def shaping_options(where: Sequence[str], options: Mapping[str, int | None]) -> dict[str, str]:
    """Return the options that shaped an answer as they are typed, each with what it means.

    Args:
        where: The conditions that narrowed the store.
        options: Such as {"real": True, "within": 2}. What is False or None was not given.
    """
    shaping = {f'--where "{condition}"': "only these documents" for condition in where}
    for name, value in options.items():
        if value:
            shaping[f"--{name}" if value is True else f"--{name} {value}"] = _MEANINGS[name]
    return shaping
