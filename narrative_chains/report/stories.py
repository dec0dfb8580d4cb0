"""The page of `compare`: two texts side by side, with their matching events."""

from collections.abc import Sequence
from pathlib import Path

from narrative_chains.report.page import write_page
from narrative_chains.stories.comparison import Comparison, Place


def _pieces(text: str, places: Sequence[Place]) -> list[tuple[str, int | None]]:
    """Cut a text into plain stretches, and verbs with the number of their match."""
    pieces: list[tuple[str, int | None]] = []
    position = 0
    for number, place in sorted(enumerate(places, 1), key=lambda item: item[1].start):
        if place.start >= position:
            pieces += [
                (text[position : place.start], None),
                (text[place.start : place.end], number),
            ]
            position = place.end
    return [*pieces, (text[position:], None)]


def write_comparison_page(
    path: Path, names: Sequence[str], texts: Sequence[str], comparison: Comparison
) -> None:
    sides = [m.a for m in comparison.alignment], [m.b for m in comparison.alignment]
    columns = list(zip(names, map(_pieces, texts, sides), strict=True))
    title = " and ".join(names)
    write_page(path, "comparison.html", title=title, comparison=comparison, columns=columns)
