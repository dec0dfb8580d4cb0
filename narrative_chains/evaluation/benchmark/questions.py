"""A question as it stands in a file, with all that a model may see. docs/benchmark.md shows one."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

PROTAGONIST = "A"
ROLES = ("subject", "object", "iobject")


class ShownEvent(BaseModel):
    """An event whose participants are letters.

    Attributes:
        verb: Its lemma. None marks the gap.
        place: How many of the document's events it stands after the gap, or before it if negative.
        subjects: Who acts.
        objects: Who or what is acted on.
        iobject: The indirect or prepositional object.
        preposition: The one before `iobject`.
        negated: Whether the verb is denied.
        words: The head word for each of the `ROLES` that has one.
    """

    verb: str | None
    place: int = Field(ge=-(2**31), lt=2**31)
    subjects: list[str]
    objects: list[str]
    iobject: str | None = None
    preposition: str | None = None
    negated: bool = False
    words: dict[str, str] = {}


class Question(BaseModel):
    """One line of a question file.

    Attributes:
        id: Unique within the file.
        protocol: What `context` shows. "nyt" is for Granroth-Wilding and Clark's files.
        lang: The code of its language.
        context: The events of the protagonist's chain in text order, with one gap among them.
        choices: Verbs for the gap.
        answer: The position of the right one, from 0.
        counts: How often each choice occurs in the training chains, and so is drawn.
        document: The id of the document that it is from.
        group: That document's group, such as its book, or else its id again.
        text_hashes: Those of the document's text, by which a model knows its training texts.
        surroundings: Like `context`, but the events of all the document's chains.
    """

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    protocol: Literal["mcnc", "mcnc_context", "next_event", "nyt"]
    lang: str
    context: list[ShownEvent]
    choices: list[str] = Field(min_length=2)
    answer: int
    counts: list[int] = []
    document: str
    group: str
    text_hashes: list[str] = []
    surroundings: list[ShownEvent] = []

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not 0 <= self.answer < len(self.choices):
            raise ValueError("answer must be a position in choices, counted from 0")
        for events in (self.context, self.surroundings or self.context):
            if sum(event.verb is None for event in events) != 1:
                raise ValueError("exactly one event must have null as its verb")
        return self

    def as_json(self) -> dict[str, Any]:
        """Return it without the fields that are empty."""
        return self.model_dump(exclude_defaults=True)


def checksum_of(questions: Iterable[Question]) -> str:
    """Return a hash of the questions' content, whatever their order and their JSON's spelling."""
    lines = sorted(json.dumps(question.as_json(), sort_keys=True) for question in questions)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]
