"""Read and write question files."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from extraction.documents.json_files import read_json_lines
from extraction.errors import InputError
from extraction.files import atomic
from narrative_chains.evaluation.benchmark.nyt import nyt_files, read_nyt_question
from narrative_chains.evaluation.benchmark.questions import Question, checksum_of


@dataclass(frozen=True)
class QuestionFile:
    """Questions of one protocol and language, with equally many choices, and their checksum."""

    questions: list[Question]
    checksum: str


def holds_questions(path: Path) -> bool:
    """Return whether a path is for `read_questions`, and not chains."""
    if nyt_files(path):
        return True
    first_value = next(read_json_lines(path), (0, None))[1] if path.is_file() else None
    return isinstance(first_value, dict) and "choices" in first_value


def read_questions(path: str | Path) -> QuestionFile:
    """Read what `write_questions` wrote, or a folder of Granroth-Wilding and Clark's questions.

    Raises:
        InputError: If a question is malformed, or if they no longer have their checksum.
    """
    path = Path(path).expanduser()
    questions, claimed = [], set()
    if files := nyt_files(path):
        questions = list(map(read_nyt_question, files))
    else:
        for number, value in read_json_lines(path):
            questions.append(_question(value, f"{path}, line {number}"))
            claimed.add(str(value.get("checksum")))
    if not questions:
        raise InputError(f"{path} is empty. Make questions with `questions export`.")
    if len({(each.protocol, each.lang, len(each.choices)) for each in questions}) > 1:
        raise InputError(f"{path} mixes protocols, languages or numbers of choices. Part them.")
    [(commonest_id, count)] = Counter(question.id for question in questions).most_common(1)
    if count > 1:
        raise InputError(f'{path} has {count} questions with the id "{commonest_id}". Keep one.')
    checksum = checksum_of(questions)
    if claimed - {checksum, str(None)}:
        raise InputError(
            f"{path} does not match its checksum: questions were changed, added or lost. Get the "
            'file again. For a set of your own, delete "checksum" from its lines.'
        )
    return QuestionFile(questions, checksum)


def write_questions(path: Path, questions: Sequence[Question]) -> str:
    """Write JSON Lines, compressed if the name ends so, and return the checksum that each holds."""
    import smart_open

    checksum = checksum_of(questions)
    with atomic(path) as scratch, smart_open.open(scratch, "wb") as file:
        for question in questions:
            line = question.as_json() | {"checksum": checksum}
            file.write(json.dumps(line, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
    return checksum


def _question(value: Any, place: str) -> Question:
    try:
        return Question.model_validate(value)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        cause = ": ".join(filter(None, [field, problem["msg"].removeprefix("Value error, ")]))
        raise InputError(
            f"{place}: not a question ({cause}). Make questions with `questions export`."
        ) from error
