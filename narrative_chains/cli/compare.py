"""`narrative-chains compare`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument

from narrative_chains.cli.console import AsJson, Device, Encoding, Force, Page, Quality, print_json
from narrative_chains.cli.story_options import Encoder, StoryLanguage

if TYPE_CHECKING:
    from narrative_chains.stories.comparison import Comparison
    from narrative_chains.stories.matching import Episode, Match

_MOST_LISTED = 10
_LINE_WIDTH = 92

Matching = TypeVar("Matching", "Episode", "Match")


def compare(
    a: Annotated[Path, Argument(help="A file with one story.")],
    b: Annotated[Path, Argument(help="Another.")],
    lang: StoryLanguage,
    page: Page = None,
    quality: Quality = "accurate",
    encoder: Encoder = None,
    device: Device = None,
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Score how alike two stories are, and show which episodes, characters and events match."""
    from extraction.documents.reader import read_story
    from extraction.outputs import check_output

    check_output(page, [a, b], force)
    text_a, text_b = (read_story(path, encoding=encoding).text for path in (a, b))

    from narrative_chains.stories import comparison

    result = comparison.compare(
        text_a, text_b, lang, quality=quality, encoder=encoder, device=device
    )
    if page:
        from narrative_chains.report.stories import distinct_names, write_comparison_page

        write_comparison_page(page, distinct_names(a, b), (text_a, text_b), result)
    if as_json:
        print_json(asdict(result))
        return
    print("\n".join(_summary(result)))
    if page:
        print(f"\nBoth texts are side by side in {page}")


def _summary(result: "Comparison") -> Iterator[str]:
    yield f"plot     {result.plot:.2f}\noverall  {result.overall:.2f}"
    if result.characters:
        yield "\nCharacters"
        yield from (f"  {pair.a} = {pair.b}" for pair in result.characters[:_MOST_LISTED])
    yield _heading("episodes", len(result.episodes))
    for episode in _strongest(result.episodes):
        first, second = (
            shorten(side.text, _LINE_WIDTH, placeholder=" …") for side in (episode.a, episode.b)
        )
        yield f"  {episode.similarity:.2f}  {first}\n        {second}"
    yield _heading("events", len(result.alignment))
    matches = _strongest(result.alignment)
    width = max((len(match.a.event) for match in matches), default=0)
    for match in matches:
        yield f"  {match.similarity:.2f}  {match.a.event:{width}}  {match.b.event}"


def _heading(kind: str, count: int) -> str:
    if count > _MOST_LISTED:
        return f"\nThe {_MOST_LISTED} strongest of {count} {kind} (--html and --json have all)"
    return f"\n{kind.capitalize()}" if count else f"\nNo {kind} match."


def _strongest(matches: Sequence[Matching]) -> list[Matching]:
    strongest = sorted(matches, key=lambda match: -match.similarity)[:_MOST_LISTED]
    return sorted(strongest, key=lambda match: match.a.start)
