"""The question files that Granroth-Wilding and Clark (2016) drew from the New York Times.

Each has the sections Entity, Context, Choices, Target and Document. A choice is a whole event, of
which only the verb is kept here: the gap has no frame.
"""

import re
from collections import defaultdict
from pathlib import Path

from extraction.documents.text import read_text
from extraction.errors import InputError
from extraction.store.released import letter
from narrative_chains.evaluation.benchmark.questions import ROLES, Question, ShownEvent

_HEADINGS = ("Entity:", "Context:", "Choices:", "Target:", "Document:", "Entities:", "Events:")
_EVENT = re.compile(
    r"[^/]* / (?P<lemma>[^/]*) / verb_pos=[^/]* / type=[^/]* / subj=(?P<subject>[^/]*)"
    r" / obj=(?P<object>[^/]*) / iobj=(?:(?P<preposition>[^/,]*),)?(?P<iobject>[^/]*)"
)
# The entity's number, and of its first mention the offset, the text and the head's offsets.
_ENTITY = re.compile(r"(\d+): .*? mentions=\((\d+),\d+\);([^;]*);(?:[^;]*;){4}\((\d+),(\d+)\)")
_ESCAPES = {"@semicolon@": ";", "@comma@": ",", "@slash@": "/", "@slashes@": "//"}
_NOBODY = "None"


def nyt_files(path: Path) -> list[Path]:
    """Return the files such as question0001.txt in a folder, or the path if it is one."""
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return [file for file in files if re.fullmatch(r"question\d+\.txt", file.name)]


def read_nyt_question(path: Path) -> Question:
    """Read one file. The question's id is the file's name without its ending."""
    sections = _sections(read_text(path))
    if missing := [heading for heading in _HEADINGS[:5] if not sections[heading]]:
        raise InputError(f'{path} has nothing under "{missing[0]}". Get the file again.')
    participants = _Participants(f"entity-{sections['Entity:'][0]}", sections["Entities:"])
    try:
        context = [
            _event(line, place, participants)
            for place, line in enumerate(sections["Context:"], -len(sections["Context:"]))
        ]
        return Question(
            id=path.stem,
            protocol="nyt",
            lang="en",
            context=[*context, ShownEvent(verb=None, place=0, subjects=[], objects=[])],
            choices=[_verb(_fields(line)) for line in sections["Choices:"]],
            answer=int(sections["Target:"][0]),
            document=sections["Document:"][0],
            group=sections["Document:"][0],
        )
    except ValueError as error:
        raise InputError(
            f"{path} has an event or a target that cannot be read. Get the file again."
        ) from error


class _Participants:
    """Gives letters and head words. An argument is "entity-N", or else a word of its own."""

    def __init__(self, protagonist: str, entity_lines: list[str]) -> None:
        self._letters = {protagonist: letter(0)}
        self._count = 1
        self._heads = {}
        for match in filter(None, map(_ENTITY.match, entity_lines)):
            start, head_start, head_end = int(match[2]), int(match[4]), int(match[5])
            head = _unescaped(match[3])[head_start - start : head_end - start]
            self._heads[f"entity-{match[1]}"] = head.strip().rpartition(" ")[2]

    def letter(self, argument: str) -> str:
        if argument not in self._letters or not argument.startswith("entity-"):
            self._letters[argument] = letter(self._count)
            self._count += 1
        return self._letters[argument]

    def word(self, argument: str) -> str:
        is_entity = argument.startswith("entity-")
        return (self._heads.get(argument, "") if is_entity else _unescaped(argument)).lower()


def _sections(text: str) -> dict[str, list[str]]:
    sections = defaultdict(list)
    heading = ""
    for line in map(str.strip, text.splitlines()):
        if line in _HEADINGS:
            heading = line
        elif line:
            sections[heading].append(line)
    return sections


def _fields(line: str) -> dict[str, str]:
    if not (match := _EVENT.fullmatch(line)):
        raise ValueError(line)
    return match.groupdict()


def _verb(fields: dict[str, str]) -> str:
    return fields["lemma"].replace("+", "_")  # as in "give+up"


def _event(line: str, place: int, participants: _Participants) -> ShownEvent:
    fields = _fields(line)
    arguments = {role: fields[role] for role in ROLES if fields[role] != _NOBODY}
    letters = {role: participants.letter(argument) for role, argument in arguments.items()}
    words = {role: participants.word(argument) for role, argument in arguments.items()}
    return ShownEvent(
        verb=_verb(fields),
        place=place,
        subjects=[letters["subject"]] if "subject" in letters else [],
        objects=[letters["object"]] if "object" in letters else [],
        iobject=letters.get("iobject"),
        preposition=fields["preposition"],
        words={role: word for role, word in words.items() if word},
    )


def _unescaped(text: str) -> str:
    return re.sub("|".join(_ESCAPES), lambda match: _ESCAPES[match[0]], text)
