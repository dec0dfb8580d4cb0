"""A checklist of main concepts, and the files that it is written to."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Any

from extraction.documents.writing import write_table
from extraction.errors import InputError
from extraction.files import write_json, write_text
from extraction.provenance import provenance

log = logging.getLogger(__name__)

FORMAT_VERSION = 2
FORMATS = (".json", ".csv", ".xlsx", ".txt")
COLUMNS = ("number", "text", "elements", "support", "source", "generator", "alternatives")
ELEMENT_SEPARATOR = " | "
WORDING_SEPARATOR = " / "


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of a user's text: `text` is what stands between the two character offsets."""

    text: str
    start: int
    end: int


def count_words(texts: Iterable[str]) -> int:
    """Return how many words the texts have in all, which the paper calls a list's yield."""
    return sum(len(text.split()) for text in texts)


@dataclass(frozen=True, slots=True)
class Element:
    """An essential element of a concept: a part that a retelling must get across.

    Args:
        text: The element as the checklist words it, such as "the girl".
        alternatives: Other wordings that count as accurate, such as "Anna" and "the child".
    """

    text: str
    alternatives: tuple[str, ...] = ()

    @property
    def wordings(self) -> tuple[str, ...]:
        """Every accepted wording, the checklist's own first. " / " separates wordings too."""
        wordings = (
            wording.strip()
            for entry in (self.text, *self.alternatives)
            for wording in entry.split(WORDING_SEPARATOR)
        )
        return tuple(dict.fromkeys(filter(None, wordings)))


@dataclass(frozen=True, slots=True)
class Saying:
    """The words, `text`, in which the speaker of a `retelling` told a concept."""

    retelling: str
    text: str


@dataclass(frozen=True, slots=True)
class Concept:
    """One statement of a story's gist.

    Args:
        text: The statement, such as "The girl threw the stick."
        support: How strongly the generator backs it, or the share of speakers who said it: 0 to 1.
        source: The passage of the story that it rests on.
        elements: Its essential elements. Without any, the scorer takes them from `text`.
        alternatives: The further accepted wordings of each element, in the order of `elements`.
        sources: Who said it and how, if it was derived from speakers' retellings.

    Example:
        Concept("The girl ran.", elements=("the girl", "ran"), alternatives=(("Anna",), ("fled",)))
    """

    text: str
    support: float | None = None
    source: Passage | None = None
    elements: tuple[str, ...] = ()
    alternatives: tuple[tuple[str, ...], ...] = ()
    sources: tuple[Saying, ...] = ()

    def __post_init__(self) -> None:
        if len(self.alternatives) > len(self.elements):
            raise InputError(
                f'"{self.text}" has {len(self.alternatives)} lists of alternatives for '
                f"{len(self.elements)} elements. Give one list for each element."
            )
        if any(isinstance(wordings, str) for wordings in self.alternatives):
            raise InputError(f'the alternatives of "{self.text}" must be a list for each element.')
        # However they were given, equal alternatives are stored alike.
        alternatives = [tuple(wordings) for wordings in self.alternatives]
        while alternatives and not alternatives[-1]:
            alternatives.pop()
        object.__setattr__(self, "alternatives", tuple(alternatives))

    @property
    def essentials(self) -> tuple[Element, ...]:
        """The elements, each with its alternatives."""
        pairs = zip_longest(self.elements, self.alternatives, fillvalue=())
        return tuple(Element(str(text), tuple(alternatives)) for text, alternatives in pairs)


@dataclass(frozen=True, slots=True)
class Checklist:
    """The main concepts of one story.

    Args:
        concepts: The concepts, in the story's order.
        generator: What drafted them, or None for a checklist that a person wrote.
        story: The story's text, into which the concepts' sources point.
        settings: The generator's settings.
        warnings: What a user should know about how the checklist was drafted or read.
        provenance: The versions of this package and of the models that drafted it.
        lexicon: The story's core words, if the checklist was derived from speakers' retellings.
    """

    concepts: tuple[Concept, ...]
    generator: str | None = None
    story: str | None = None
    settings: dict[str, Any] | None = None
    warnings: tuple[str, ...] = ()
    provenance: dict[str, str] | None = field(default=None, compare=False)
    lexicon: tuple[str, ...] = ()

    @property
    def texts(self) -> list[str]:
        """The concepts' statements."""
        return [concept.text for concept in self.concepts]

    def as_json(self) -> dict[str, Any]:
        """Return the checklist as its JSON file holds it; see docs/scoring-retellings.md."""
        return {
            "format_version": FORMAT_VERSION,
            "words": count_words(self.texts),
            **asdict(self, dict_factory=_without_unused),
            "provenance": self.provenance or provenance(),
        }

    def save(self, path: str | Path) -> None:
        """Write the checklist.

        Args:
            path: A file that ends in .json, which keeps everything; in .csv or .xlsx, with a row
                for each concept; or in .txt, with the concepts' statements only.
        """
        path = Path(path)
        ending = check_ending(path, FORMATS)
        if ending == ".json":
            write_json(path, self.as_json())
        elif ending == ".txt":
            self._save_statements(path)
        else:
            write_table(path, COLUMNS, map(self._row, range(len(self.concepts))))

    def _save_statements(self, path: Path) -> None:
        if any(concept.alternatives for concept in self.concepts):
            log.warning("warning: %s will lack the alternatives. Save .json or .xlsx too.", path)
        heading = f"# Generator: {self.generator}\n" if self.generator else ""
        lines = (f"{number}. {text}\n" for number, text in enumerate(self.texts, 1))
        write_text(path, heading + "".join(lines))

    def _row(self, place: int) -> tuple[Any, ...]:
        concept = self.concepts[place]
        alternatives = (_as_cell(one.alternatives) for one in concept.essentials)
        sayings = "\n".join(f"{one.retelling}: {one.text}" for one in concept.sources)
        return (
            place + 1,
            concept.text,
            ELEMENT_SEPARATOR.join(concept.elements),
            concept.support,
            concept.source.text if concept.source else sayings or None,
            self.generator,
            ELEMENT_SEPARATOR.join(alternatives) if concept.alternatives else None,
        )


def _without_unused(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    """Only a derived checklist has these two."""
    return {name: value for name, value in fields if value or name not in ("sources", "lexicon")}


def _as_cell(wordings: Sequence[str]) -> str:
    """A slash after a single wording says that its commas do not part it."""
    is_ambiguous = len(wordings) == 1 and any(mark in wordings[0] for mark in ",;/")
    return WORDING_SEPARATOR.join(wordings) + (" /" if is_ambiguous else "")


def check_ending(path: Path, endings: Sequence[str]) -> str:
    """Return a file's ending in lower case, or raise an InputError if it is none of `endings`."""
    if path.suffix.lower() not in endings:
        raise InputError(f"{path} must end in {' or '.join(endings)}.")
    return path.suffix.lower()


def locate(text: str, story: str, start: int) -> Passage | None:
    """Find a source passage in a story that may have been edited since.

    Args:
        text: The passage's words.
        story: The story as it is now.
        start: Where the passage used to begin, which is tried first.

    Returns:
        The passage, or None if the story no longer has it.
    """
    if not story.startswith(text, start):
        start = story.find(text)
    return Passage(text, start, start + len(text)) if text and start >= 0 else None
