"""The sentences behind the figures of a page about one document. `evidence.js` shows them."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar

from extraction.events import Event, Mention
from narrative_chains.corpus.dialogue import Turn
from narrative_chains.corpus.reading import Reading, event_label, position_at
from narrative_chains.report.passages import event_remarks

Item = TypeVar("Item")


class _Passage(NamedTuple):
    """A stretch of the text, a note on it, and its `marks` as (start, end, CSS class)."""

    start: int
    end: int
    note: str
    marks: list[tuple[int, int, str]]


class Evidence:
    """Gathers lists of passages as a page is filled, and holds each passage and the text once.

    Each method takes a list's title and its items, and returns the number that opens the list.

    Args:
        reading: The document.
    """

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._numbers: dict[Hashable, int] = {}
        self._passages: list[_Passage] = []
        self._lists: list[tuple[str, list[int]]] = []

    def events(self, title: str, events: Iterable[Event | int]) -> int:
        """List events, or those at some positions in the story."""
        whole = self.reading.story.events
        chosen = (whole[event] if isinstance(event, int) else event for event in events)
        return self._add(title, chosen, self._event, key=id)

    def mentions(self, title: str, mentions: Iterable[Mention]) -> int:
        """List mentions, each in its sentence."""
        return self._add(title, mentions, self._mention, key=id)

    def turns(self, title: str, turns: Iterable[Turn]) -> int:
        """List turns of speech."""
        return self._add(title, turns, self._turn, key=lambda turn: turn.parts[0])

    def as_json(self) -> dict[str, Any]:
        """Return what the page's script needs."""
        text = self.reading.story.text or ""
        return {"text": text, "passages": self._passages, "lists": self._lists}

    def _add(
        self,
        title: str,
        items: Iterable[Item],
        describe: Callable[[Item], _Passage],
        key: Callable[[Item], Hashable],
    ) -> int:
        numbers = []
        for item in items:
            if key(item) not in self._numbers:
                self._numbers[key(item)] = len(self._passages)
                self._passages.append(describe(item))
            numbers.append(self._numbers[key(item)])
        self._lists.append((title, numbers))
        return len(self._lists) - 1

    def _event(self, event: Event) -> _Passage:
        row = self.reading.event_row(event, 0)
        marks = {(mention.start, mention.end, "participant") for mention in event.mentions}
        start, end = self.reading.sentence_around(event) or (0, 0)
        note = _note(event_label(row), event_remarks(row), row["section"])
        return _Passage(start, end, note, sorted({*marks, (event.start, event.end, "verb")}))

    def _mention(self, mention: Mention) -> _Passage:
        start, end = self._sentence_at(mention.start, mention.end)
        note = _note(self.reading.section_at(mention.start))
        return _Passage(start, end, note, [(mention.start, mention.end, "participant")])

    def _turn(self, turn: Turn) -> _Passage:
        start, end = self._sentence_at(*turn.parts[0])[0], self._sentence_at(*turn.parts[-1])[1]
        who = f"{turn.speaker or 'Someone'}{f' to {turn.addressee}' if turn.addressee else ''}"
        marks = [(*part, "speech") for part in turn.parts]
        return _Passage(start, end, _note(who, turn.section), marks)

    def _sentence_at(self, start: int, end: int) -> tuple[int, int]:
        """Widen a stretch to whole sentences, so that a speech has its tag."""
        sentences = self.reading.sentences
        first, last = position_at(sentences, start), position_at(sentences, end - 1)
        return (
            start if first is None else sentences[first].start,
            end if last is None else sentences[last].end,
        )


def _note(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
