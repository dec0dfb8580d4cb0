"""A checklist as JSON: our own layout, a list, or BATS's object of numbered concepts."""

import math
import re
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError

from extraction.errors import InputError
from narrative_chains.concepts.checklists.cells import NUMBER, split_wordings
from narrative_chains.concepts.checklists.checklist import (
    FORMAT_VERSION,
    Checklist,
    Concept,
    Saying,
    locate,
)
from narrative_chains.concepts.lines import tidy


def _spelled_out(entry: Any) -> Any:
    """A text, or an element's list of wordings, is short for an object. A null is no value."""
    if isinstance(entry, dict):
        return {key: value for key, value in entry.items() if value is not None}
    if isinstance(entry, list) and entry:
        return {"text": entry[0], "alternatives": entry[1:]}
    return {"text": entry}


_Text = Annotated[str, AfterValidator(tidy)]
_Wordings = Annotated[
    tuple[_Text, ...],
    BeforeValidator(lambda value: split_wordings(value) if isinstance(value, str) else value or ()),
    AfterValidator(lambda wordings: tuple(filter(None, wordings))),
]


class _Element(BaseModel, extra="allow"):
    text: _Text
    alternatives: _Wordings = ()


class _Source(BaseModel):
    text: str = ""
    start: int | None = None


class _Concept(BaseModel, extra="allow"):
    text: _Text
    support: float | None = None
    source: _Source = _Source()
    elements: list[Annotated[_Element, BeforeValidator(_spelled_out)]] = []
    alternatives: list[str] | list[_Wordings] | dict[_Text, _Wordings] = []
    sources: tuple[Saying, ...] = ()


class _Checklist(BaseModel, extra="allow"):
    format_version: int = FORMAT_VERSION
    words: Any = None
    concepts: list[Annotated[_Concept, BeforeValidator(_spelled_out)]]
    generator: str | None = None
    story: str | None = None
    settings: dict[str, Any] | None = None
    warnings: tuple[str, ...] = ()
    provenance: dict[str, Any] | None = None
    lexicon: _Wordings = ()


def checklist_in_json(value: Any, warnings: list[str]) -> Checklist:
    """Read a checklist from a JSON value. `warnings` gets each key that is not read."""
    fields = _spelled_out(_as_object(value))
    if isinstance(version := fields.get("format_version"), int) and version > FORMAT_VERSION:
        raise InputError(
            f"it has format version {version}, and this release reads up to {FORMAT_VERSION}. "
            "Upgrade narrative-chains."
        )
    try:
        saved = _Checklist.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(str(at + 1 if isinstance(at, int) else at) for at in fault["loc"][:3])
        raise InputError(f"{place}: {fault['msg'].lower()}.") from None
    warnings += _unknown_keys(saved, "the checklist")
    concepts = tuple(_concept(entry, saved.story or "", warnings) for entry in saved.concepts)
    details = saved.generator, saved.story, saved.settings, saved.warnings, saved.provenance
    return Checklist(concepts, *details, saved.lexicon)


def _as_object(value: Any) -> dict[str, Any]:
    if isinstance(value, list):
        if any(isinstance(entry, dict) and "retelling" in entry for entry in value):
            raise InputError("these are scores, not a checklist. Open them with `concepts review`.")
        return {"concepts": value}
    if isinstance(value, dict) and "concepts" in value:
        return value
    numbered = (
        [key for key in value if NUMBER.fullmatch(key.strip())] if isinstance(value, dict) else []
    )
    if not numbered:
        raise InputError('expected {"concepts": [...]}, a list, or {"1": "...", "2": "..."}.')
    numbered.sort(key=lambda key: int(re.sub(r"\D", "", key)))
    others = {key: entry for key, entry in value.items() if key not in numbered}
    return others | {"concepts": [value[key] for key in numbered]}


def _unknown_keys(saved: BaseModel, owner: str) -> list[str]:
    known, notes = list(type(saved).model_fields), []
    for key in saved.model_extra or ():
        similar = get_close_matches(key.lower(), known, n=1)
        remedy = f'Did you mean "{similar[0]}"?' if similar else f"It has: {', '.join(known)}."
        notes.append(f'the key "{key}" of {owner} is not read. {remedy}')
    return notes


def _concept(saved: _Concept, story: str, warnings: list[str]) -> Concept:
    warnings += _unknown_keys(saved, "a concept")
    warnings += (note for one in saved.elements for note in _unknown_keys(one, "an element"))
    pairs = [
        pair for pair in zip(saved.elements, _alternatives(saved), strict=True) if pair[0].text
    ]
    return Concept(
        text=saved.text,
        support=saved.support if math.isfinite(saved.support or 0) else None,
        source=locate(saved.source.text, story, saved.source.start or 0),
        elements=tuple(element.text for element, _ in pairs),
        alternatives=tuple(element.alternatives + wordings for element, wordings in pairs),
        sources=saved.sources,
    )


def _alternatives(saved: _Concept) -> list[tuple[str, ...]]:
    """Return wordings for each element, from a list in their order or an object by their words."""
    texts = [element.text.casefold() for element in saved.elements]
    if isinstance(saved.alternatives, dict):
        by_element = {text.casefold(): wordings for text, wordings in saved.alternatives.items()}
        if strays := [text for text in by_element if text not in texts]:
            raise InputError(f'"{strays[0]}" has alternatives, but is none of its "elements".')
        return [by_element.get(text, ()) for text in texts]
    groups = [group for group in saved.alternatives if isinstance(group, tuple)]
    # A flat list could be one element's wordings, or one wording for each element.
    flat = tuple(tidy(wording) for wording in saved.alternatives if isinstance(wording, str))
    if len(groups) > len(texts) or (flat and len(texts) != 1):
        raise InputError(
            f'the "alternatives" of "{saved.text}" must have a list for each of its "elements", '
            'as in [["Anna", "she"], [], ["the ball"]].'
        )
    return [flat] if flat else groups + [()] * (len(texts) - len(groups))
