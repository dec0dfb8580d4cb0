"""Retellings with a reference code for each concept, and how well a scorer agrees with them.

benchmarks/concept_cases/README.md describes the files.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml

from narrative_chains.concepts.checklists.checklist import (
    ELEMENT_SEPARATOR,
    WORDING_SEPARATOR,
    Checklist,
    Concept,
)
from narrative_chains.concepts.scoring.results import POINTS, Mark, RetellingScore, code_for
from narrative_chains.concepts.scoring.retellings import Retelling, Utterance

_MARK_OF_SIGN: dict[str, Mark] = {"+": "accurate", "-": "inaccurate", ".": "absent"}


@dataclass(frozen=True, slots=True)
class Label:
    """The reference for one concept of one retelling.

    Attributes:
        code: AC, AI, IC, II or AB.
        marks: The mark of each element, where the file gives more than the code.
        utterances: The places of the utterances that earn the code.
    """

    code: str = "AB"
    marks: tuple[Mark, ...] = ()
    utterances: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class CodedRetelling:
    """A retelling with its checklist and a label for each concept.

    Attributes:
        story: The name of the story's file.
        speaker: The kind of speaker, or "transcript" or "utterance" where the file names none.
        checklist: The concepts.
        retelling: What was said.
        labels: One for each concept.
    """

    story: str
    speaker: str
    checklist: Checklist
    retelling: Retelling
    labels: tuple[Label, ...]


def read_coded_retellings(folder: Path) -> list[CodedRetelling]:
    """Read all stories of a folder, in the order of their names."""
    return [coded for path in sorted(folder.glob("*.yaml")) for coded in _read_story(path)]


def _read_story(path: Path) -> Iterator[CodedRetelling]:
    story = yaml.safe_load(path.read_text(encoding="utf-8"))
    concepts = tuple(map(_concept, story["concepts"]))
    transcripts = [("transcript", text) for text in story.get("transcripts", ())]
    for speaker, text in [*story.get("retellings", {}).items(), *transcripts]:
        yield CodedRetelling(path.stem, speaker, Checklist(concepts), *_coded(text, len(concepts)))
    for number, label, said in story.get("utterances", ()):
        alone = Checklist((concepts[number - 1],))
        yield CodedRetelling(path.stem, "utterance", alone, *_coded(f"{said} | 1 {label}", 1))


def _concept(entry: str | dict[str, Any]) -> Concept:
    if isinstance(entry, dict):
        elements, alternatives = entry.get("elements", ()), entry.get("alternatives", ())
        return Concept(entry["text"], elements=tuple(elements), alternatives=alternatives)
    if ELEMENT_SEPARATOR not in entry:
        return Concept(entry)
    elements = tuple(entry.split(ELEMENT_SEPARATOR))
    text = " ".join(element.partition(WORDING_SEPARATOR)[0] for element in elements)
    return Concept(f"{text}.", elements=elements)


def _coded(transcript: str, concepts: int) -> tuple[Retelling, tuple[Label, ...]]:
    utterances: list[Utterance] = []
    labels = [Label()] * concepts
    for line in transcript.splitlines():
        said, _, notes = line.partition(" | ")
        first = len(utterances)
        utterances += Retelling.from_text(said).utterances
        for number, label in zip(map(int, notes.split()[::2]), notes.split()[1::2], strict=True):
            marks = () if label in POINTS else tuple(_MARK_OF_SIGN[sign] for sign in label)
            places = (*labels[number - 1].utterances, *range(first, len(utterances)))
            labels[number - 1] = Label(code_for(marks) if marks else label, marks, places)
    return Retelling("coded", tuple(utterances)), tuple(labels)


def code_agreement(
    references: Sequence[CodedRetelling], results: Sequence[RetellingScore]
) -> dict[str, Any]:
    """Compare suggested codes with their references. All shares are in percent."""
    pairs = list(zip(references, results, strict=True))
    rows = [
        (coded.speaker, label, suggestion)
        for coded, result in pairs
        for label, suggestion in zip(coded.labels, result.concepts, strict=True)
    ]
    groups: dict[str, list[bool]] = {}
    for speaker, label, suggestion in rows:
        for group in ("all", speaker, label.code):
            groups.setdefault(group, []).append(suggestion.code == label.code)
    errors_of_composites = [
        ((result.composite or 0) - sum(POINTS[label.code] for label in coded.labels))
        / result.maximum
        for coded, result in pairs
    ]
    wrong = [suggestion for _, label, suggestion in rows if suggestion.code != label.code]
    found = [(label, one) for _, label, one in rows if one.present and label.code != "AB"]
    return {
        "codes": {group: len(groups[group]) for group in sorted(groups)},
        "exact": {group: _percent(groups[group]) for group in sorted(groups)},
        "composite_mean_error": _percent(errors_of_composites),
        "composite_mean_absolute_error": _percent([abs(error) for error in errors_of_composites]),
        "right_evidence": _percent([one.utterance in label.utterances for label, one in found]),
        "mean_certainty": _percent([one.certainty or 0 for _, _, one in rows]),
        "flagged": _percent([one.is_doubtful for _, _, one in rows]),
        "errors_flagged": _percent([one.is_doubtful for one in wrong]),
    }


def _percent(values: Sequence[float]) -> float | None:
    return round(100 * fmean(values), 1) if values else None
