"""A checklist as JSON: our own layout, a list, or BATS's object of numbered concepts."""

import json
import math
import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from extraction.errors import InputError
from narrative_chains.concepts.checklists.cells import NUMBER, split_wordings
from narrative_chains.concepts.checklists.checklist import (
    FORMAT_VERSION,
    Checklist,
    Concept,
    Element,
    Passage,
    locate,
)
from narrative_chains.concepts.lines import tidy

_CHECKLIST_KEYS = (
    *("format_version", "words", "concepts", "generator"),
    *("story", "settings", "warnings", "provenance"),
)
_CONCEPT_KEYS = ("text", "support", "source", "elements", "alternatives")
_ELEMENT_KEYS = ("text", "alternatives")
_KIND_NAMES = {str: "text", int: "whole number", float: "number", list: "list", dict: "object"}


def checklist_in_json(value: Any, warnings: list[str]) -> Checklist:
    """Read a checklist from a JSON file's value.

    Args:
        value: The value.
        warnings: Gets a note for each key that is not read.

    Returns:
        The checklist, with only those warnings that the file itself holds.
    """
    fields = _as_object(value)
    version = _field(fields, "format_version", int) or FORMAT_VERSION
    if version > FORMAT_VERSION:
        raise InputError(
            f"it has format version {version}, and this release reads up to {FORMAT_VERSION}. "
            "Upgrade narrative-chains."
        )
    if not isinstance(fields.get("concepts"), list):
        raise InputError('expected {"concepts": [...]}, a list, or {"1": "...", "2": "..."}.')
    _note_unknown(fields, _CHECKLIST_KEYS, "the checklist", warnings)
    story = _field(fields, "story", str)
    concepts = []
    for number, entry in enumerate(fields["concepts"], 1):
        try:
            concepts.append(_concept(entry, story, warnings))
        except InputError as error:
            raise InputError(f"concept {number}: {error}") from None
    return Checklist(
        concepts=tuple(concepts),
        generator=_field(fields, "generator", str),
        story=story,
        settings=_field(fields, "settings", dict),
        warnings=tuple(map(str, _field(fields, "warnings", list) or ())),
        provenance=_field(fields, "provenance", dict),
    )


def _as_object(value: Any) -> dict[str, Any]:
    if isinstance(value, list):
        if any(isinstance(entry, dict) and "retelling" in entry for entry in value):
            raise InputError("these are scores, not a checklist. Open them with `concepts review`.")
        return {"concepts": value}
    if not isinstance(value, dict):
        raise InputError("a JSON checklist is a list or an object.")
    numbered = [key for key in value if NUMBER.fullmatch(key.strip())]
    if not numbered or "concepts" in value:
        return value
    numbered.sort(key=lambda key: int(re.sub(r"\D", "", key)))
    others = {key: entry for key, entry in value.items() if key not in numbered}
    return others | {"concepts": [value[key] for key in numbered]}


def _field(fields: dict[str, Any], key: str, *kinds: type) -> Any:
    value = fields.get(key)
    if value is not None and not isinstance(value, kinds):
        shown = json.dumps(value)[:40]
        raise InputError(f'"{key}" is {shown}; it must be a JSON {_KIND_NAMES[kinds[0]]}.')
    return value


def _note_unknown(
    keys: Iterable[str], known: tuple[str, ...], owner: str, warnings: list[str]
) -> None:
    for key in keys:
        if key not in known:
            similar = get_close_matches(key.lower(), known, n=1)
            remedy = f'Did you mean "{similar[0]}"?' if similar else f"It has: {', '.join(known)}."
            warnings.append(f'the key "{key}" of {owner} is not read. {remedy}')


def _concept(entry: Any, story: str | None, warnings: list[str]) -> Concept:
    if isinstance(entry, str):
        return Concept(tidy(entry))
    if not isinstance(entry, dict) or not isinstance(entry.get("text"), str):
        raise InputError('it must be a text, or an object with "text".')
    _note_unknown(entry, _CONCEPT_KEYS, "a concept", warnings)
    elements = [_element(one, warnings) for one in _field(entry, "elements", list) or []]
    further = _alternatives(_field(entry, "alternatives", list, dict), elements)
    pairs = [pair for pair in zip(elements, further, strict=True) if pair[0].text]
    support = _field(entry, "support", float, int)
    return Concept(
        text=tidy(entry["text"]),
        support=support if support is None or math.isfinite(support) else None,
        source=_source(_field(entry, "source", dict), story),
        elements=tuple(element.text for element, _ in pairs),
        alternatives=tuple(element.alternatives + wordings for element, wordings in pairs),
    )


def _source(fields: dict[str, Any] | None, story: str | None) -> Passage | None:
    if not fields:
        return None
    return locate(_field(fields, "text", str) or "", story or "", _field(fields, "start", int) or 0)


def _element(entry: Any, warnings: list[str]) -> Element:
    if isinstance(entry, str):
        return Element(tidy(entry))
    if isinstance(entry, list) and (wordings := _wordings(entry)):
        return Element(wordings[0], wordings[1:])
    if isinstance(entry, dict) and isinstance(entry.get("text"), str):
        _note_unknown(entry, _ELEMENT_KEYS, "an element", warnings)
        return Element(tidy(entry["text"]), _wordings(entry.get("alternatives")))
    raise InputError('an element must be a text, or an object with "text" and "alternatives".')


def _alternatives(value: Any, elements: list[Element]) -> list[tuple[str, ...]]:
    """Return wordings for each element, from a list in their order or an object by their words."""
    if isinstance(value, dict):
        by_element = {tidy(text).casefold(): _wordings(entry) for text, entry in value.items()}
        texts = [element.text.casefold() for element in elements]
        if strays := [text for text in by_element if text not in texts]:
            raise InputError(f'"{strays[0]}" has alternatives, but is none of its "elements".')
        return [by_element.get(text, ()) for text in texts]
    groups = value or []
    # A flat list could be one element's wordings, or one wording for each element.
    is_flat = any(isinstance(group, str) for group in groups)
    if is_flat and len(elements) == 1:
        return [_wordings(groups)]
    if is_flat or len(groups) > len(elements):
        raise InputError(
            '"alternatives" must have a list for each of its "elements", as in '
            '[["Anna", "she"], [], ["the ball"]].'
        )
    return [*map(_wordings, groups), *[()] * (len(elements) - len(groups))]


def _wordings(value: Any) -> tuple[str, ...]:
    if value is None or isinstance(value, str):
        return split_wordings(value or "")
    if not isinstance(value, list) or not all(isinstance(wording, str) for wording in value):
        raise InputError("the wordings of an element must be a list of texts.")
    return tuple(filter(None, map(tidy, value)))
