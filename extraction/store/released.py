"""The JSON Lines layout in which Hatzel and Biemann released their chains."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, zip_longest
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from extraction.documents.json_files import JSON_LINES_TYPES, read_json_lines
from extraction.documents.text import file_type
from extraction.errors import InputError
from extraction.events import Chain, Event, Mention, Story

_NOBODY = "_"
_HASHED_FIELDS = {
    Event: "verb start end subjects objects iobject preposition negated".split(),
    Mention: "entity head start end".split(),
}


def letter(number: int) -> str:
    """Return the label of an entity: 0 is A, 25 is Z, 26 is AA."""
    rounds, last = divmod(number, len(ascii_uppercase))
    return (letter(rounds - 1) if rounds else "") + ascii_uppercase[last]


def export_story(story: Story, details: bool = False) -> Iterator[dict[str, Any]]:
    """Put a story into the released layout.

    Args:
        story: The story.
        details: Whether events also get `negated`, `start` and `end`, which that layout lacks.

    Yields:
        One line's value for each chain. Its protagonist is A.
    """
    for chain in story.chains:
        events = story.events_of(chain)
        participants = (mention.entity for event in events for mention in event.mentions)
        entities = dict.fromkeys([chain.protagonist, *participants])
        letters = {entity: letter(number) for number, entity in enumerate(entities)}
        line = {
            "doc_id": story.doc_id,
            "chain": [_export(event, letters, details) for event in events],
        }
        yield line | ({"group": story.group} if story.group else {})


def is_released_file(path: Path) -> bool:
    """Return whether a file is named as JSON Lines are, compressed or not."""
    return path.is_file() and file_type(path) in JSON_LINES_TYPES


def read_released(path: Path) -> Iterator[Story]:
    """Yield a story for each run of lines with one `doc_id`, or for each line without one."""

    def document(numbered_line: tuple[int, dict[str, Any]]) -> tuple[str, Any]:
        number, line = numbered_line
        return ("id", line["doc_id"]) if "doc_id" in line else ("line", number)

    for _, numbered_lines in groupby(_lines(path), document):
        numbers, lines = zip(*numbered_lines, strict=True)
        story = _story([line.get("chain") for line in lines], f"{path}, line {numbers[0]}")
        group = str(lines[0]["group"]) if lines[0].get("group") else None
        yield replace(story, doc_id=str(lines[0].get("doc_id", story.doc_id)), group=group)


def read_released_pairs(path: Path) -> Iterator[tuple[Story, Story, Any]]:
    """Yield the two stories of each line of a similarity file, and their ratings."""
    for number, line in _lines(path):
        place = f"{path}, line {number}"
        if missing := {"chains_1", "chains_2", "similarities"} - set(line):
            raise InputError(f"{place}: a released pair needs {min(missing)}.")
        yield _story(line["chains_1"], place), _story(line["chains_2"], place), line["similarities"]


def _export(event: Event, letters: dict[int, str], details: bool) -> dict[str, Any]:
    iobject = None
    if event.iobject:
        iobject = {
            "preposition": event.preposition,
            "name": event.iobject.head,
            "entity": letters[event.iobject.entity],
        }
    record: dict[str, Any] = {
        "verb_lemma": event.verb,
        "subjects": [letters[mention.entity] for mention in event.subjects] or [_NOBODY],
        "objects": [letters[mention.entity] for mention in event.objects] or [_NOBODY],
        "subject_names": [mention.head for mention in event.subjects],
        "object_names": [mention.head for mention in event.objects],
        "iobject": iobject,
    }
    if details:
        record |= {"negated": event.negated, "start": event.start, "end": event.end}
    return record


def _lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, value in read_json_lines(path):
        yield number, value if isinstance(value, dict) else {"chain": value}


class _Entities:
    """Numbers a story's entities. A letter holds only within its chain."""

    def __init__(self) -> None:
        self._count = 0
        self._by_letter: dict[str, int] = {}

    def begin_chain(self) -> None:
        self._by_letter = {}

    def mention(self, label: str | None, name: Any) -> Mention:
        """A participant without a letter is an entity of its own."""
        entity = self._count
        if label and label != _NOBODY:
            entity = self._by_letter.setdefault(label, entity)
        if entity == self._count:
            self._count += 1
        # Among the authors' names are nulls, numbers and lists, which their own reader drops too.
        return Mention(entity, name if isinstance(name, str) else "", start=-1, end=-1)


def _story(lines: Any, place: str) -> Story:
    events: list[Event] = []
    chains = []
    entities = _Entities()
    try:
        for line in lines:
            entities.begin_chain()
            records = line["chain"] if isinstance(line, dict) else line
            chain_events = [_event(record, entities) for record in records]
            positions = range(len(events), len(events) + len(chain_events))
            chains.append(Chain(_protagonist(chain_events), name="", events=tuple(positions)))
            events += chain_events
    except (KeyError, TypeError, AttributeError) as error:
        raise InputError(
            f"{place}: not a chain. Expected a list of events, each with verb_lemma, subjects "
            "and objects. For raw text, run `narrative-chains extract`."
        ) from error
    digest = _digest(events)
    return Story(
        digest, None, text_hash=digest, words=0, events=tuple(events), chains=tuple(chains)
    )


def _protagonist(events: list[Event]) -> int:
    counts = Counter(mention.entity for event in events for mention in event.mentions)
    return max(sorted(counts), key=counts.__getitem__, default=-1)


def _digest(events: list[Event]) -> str:
    """The id of a line that has none. It decides the split, so it must never change."""
    text = f"[{', '.join(map(_hashed_text, events))}]"
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _hashed_text(value: Any) -> str:
    """Like `repr`, but a field that is added to `Event` or `Mention` does not change it."""
    if isinstance(value, tuple):
        items = ", ".join(map(_hashed_text, value))
        return f"({items},)" if len(value) == 1 else f"({items})"
    if names := _HASHED_FIELDS.get(type(value)):
        fields = ", ".join(f"{name}={_hashed_text(getattr(value, name))}" for name in names)
        return f"{type(value).__name__}({fields})"
    return repr(value)


def _event(record: dict[str, Any], entities: _Entities) -> Event:
    def mentions(role: str) -> tuple[Mention, ...]:
        pairs = zip_longest(record[f"{role}s"], record.get(f"{role}_names") or [])
        return tuple(
            entities.mention(label, name) for label, name in pairs if label not in (_NOBODY, None)
        )

    subjects, objects = mentions("subject"), mentions("object")
    label, preposition, name = _indirect_object(record.get("iobject") or {})
    return Event(
        # Their German lemmas mark a particle: "auf#machen". Word vectors know only "aufmachen".
        verb=record["verb_lemma"].strip().replace("#", ""),
        start=record.get("start", -1),
        end=record.get("end", -1),
        subjects=subjects,
        objects=objects,
        iobject=entities.mention(label, name) if label or preposition or name else None,
        preposition=preposition,
        negated=bool(record.get("negated")),
    )


def _indirect_object(record: dict[str, Any]) -> tuple[str | None, str | None, str]:
    """Return its letter, its preposition and its name.

    The authors' reader takes whatever strings this object holds, so its keys are not fixed.
    """
    texts = {key: value for key, value in record.items() if isinstance(value, str)}
    label = texts.pop("entity", None)
    prepositions = [text for key, text in texts.items() if key.startswith("prep")]
    words = [text for key, text in texts.items() if not key.startswith("prep")]
    if not prepositions and len(words) > 1:
        prepositions.append(words.pop(0))
    return label, next(iter(prepositions), None), " ".join(words)
