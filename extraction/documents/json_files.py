"""JSON and JSON Lines."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from extraction.documents.records import LONGEST_DOCUMENT, BadRecord
from extraction.documents.text import (
    UNDECODED,
    File,
    decode,
    existing_file,
    lines_of,
    named_causes,
    naming,
    open_text,
    wrong_encoding,
)
from extraction.errors import InputError

JSON_LINES_TYPES = (".jsonl", ".jsonlines", ".ndjson")
LONGEST_JSON = 1_000_000_000
# JSON may spend six characters on one letter.
_LONGEST_LINE = 6 * LONGEST_DOCUMENT


class SeveralValues(InputError):
    """A .json file goes on after its first value, as JSON Lines do."""


def read_json_lines(path: str | Path, encoding: str | None = None) -> Iterator[tuple[int, Any]]:
    """Read a JSON Lines file of any size, line by line.

    Args:
        path: The file, which may be compressed.
        encoding: Its encoding. None tells UTF-8, UTF-16 with its mark and Windows-1252 apart.

    Yields:
        The number and the value of each line that is not blank.

    Raises:
        InputError: With the file, the line and the cause, at the first bad line.
    """
    file = existing_file(path)
    with naming(file), named_causes(encoding):
        for line in json_lines(file, encoding):
            if isinstance(line, BadRecord):
                break
            yield line
        else:
            return
    raise InputError(str(line))


def read_json(path: str | Path, encoding: str | None = None) -> Any:
    """Return the one value of a JSON file. Arguments and errors are as for `read_json_lines`."""
    file = existing_file(path)
    with naming(file), named_causes(encoding):
        return json_value(file, encoding)


def json_lines(file: File, encoding: str | None) -> Iterator[tuple[int, Any] | BadRecord]:
    """Yield each line's number and value, or in their place what is wrong with the line."""
    with open_text(file, encoding) as stream:
        for number, line in enumerate(lines_of([stream], _LONGEST_LINE), 1):
            if stream.encoding == "cp1252" and not encoding:  # each record has its own encoding
                with suppress(UnicodeError):
                    line = line.encode("cp1252", "surrogateescape").decode("utf-8")
            line = line.lstrip("\ufeff")  # files that were joined have a mark at each seam
            if number == 1 and line.strip() == "[":
                raise InputError("this is one JSON list, not JSON Lines. Give it the ending .json.")
            if not line.isascii() and UNDECODED.search(line):
                yield BadRecord(str(file), number, wrong_encoding(encoding))
            elif line.strip():
                try:
                    yield number, json.loads(line)
                except json.JSONDecodeError as error:
                    cause = f"not valid JSON ({error.msg} at column {error.colno})"
                    yield BadRecord(str(file), number, cause)
                except (RecursionError, ValueError) as error:
                    yield BadRecord(str(file), number, f"not valid JSON ({error})")


def json_value(file: File, encoding: str | None) -> Any:
    """Return the one value of a JSON file. Errors do not name the file."""
    content = decode(file, encoding, LONGEST_JSON)
    try:
        return json.loads(content, object_pairs_hook=_without_repeats)
    except (RecursionError, ValueError) as error:
        goes_on = isinstance(error, json.JSONDecodeError) and error.msg == "Extra data"
        raise (SeveralValues if goes_on else InputError)(f"not valid JSON ({error})") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f'the key "{key}" stands twice, and one would be lost. Rename one.')
    return members
