"""Where downloads are kept, and how files are written without leaving halves behind."""

import errno
import hashlib
import json
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from extraction.errors import InputError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# Windows limits a whole path to 260 characters, so a scratch name keeps only the end of the name.
_KEPT_OF_NAME = 24
# On Windows a virus scanner or a cloud client holds a new file for a moment.
_SECONDS_BETWEEN_TRIES = (0.1, 0.3, 1.0)
# The outputs that this process was asked for, as against the many files of a store or a run.
_NOTED: set[Path] = set()


def cache_dir(*parts: str) -> Path:
    """Return the folder `parts` in the user cache, which NARRATIVE_CHAINS_CACHE moves."""
    root: str | Path | None = os.environ.get("NARRATIVE_CHAINS_CACHE")
    if not root:
        from platformdirs import user_cache_path

        root = user_cache_path("narrative-chains")
    folder = Path(root).joinpath(*parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Write a file or folder whole, or not at all.

    Args:
        path: What is to be written. A link is followed, and a folder must be new or empty.

    Yields:
        A scratch path with the same ending, which becomes `path` if the block ends well. Close
        all files in it before then: Windows cannot move what is open.

    Raises:
        InputError: If the disk is full, or another program holds `path`.
    """
    target = path.resolve() if path.is_symlink() else path
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".partial-{uuid.uuid4().hex[:8]}-{path.name[-_KEPT_OF_NAME:]}")
    try:
        yield scratch
        _move(scratch, target)
        if target.resolve() in _NOTED:
            with suppress(OSError):  # without a note, the file is only kept from being replaced
                _note_on(target).write_bytes(_digest(target))
    except OSError as error:
        # NumPy reports a short write without an error number.
        if error.errno in _NO_ROOM or " written" in str(error):
            raise InputError(
                f"the disk has no room for {path}. Free some, and run the same command again."
            ) from error
        raise
    finally:
        if scratch.is_dir():
            shutil.rmtree(scratch)
        scratch.unlink(missing_ok=True)


def note_when_written(path: Path) -> None:
    """Have `atomic` keep a hash of this file in the user cache, for `is_as_last_written`."""
    _NOTED.add(path.resolve())


def is_as_last_written(path: Path) -> bool:
    """Return whether a file is byte for byte what was last written and noted at this path."""
    try:
        return _note_on(path).read_bytes() == _digest(path)
    except OSError:
        return False


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 atomically, with the same bytes on every system."""
    with atomic(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def write_json(path: Path, value: Any) -> None:
    """Write readable JSON atomically."""
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def read_versioned(path: Path, newest: int) -> dict[str, Any]:
    """Read one of our JSON files.

    Args:
        path: A file with an object that has a "format_version".
        newest: The highest version that this release reads.

    Raises:
        InputError: If the file is damaged, or from a later release.
    """
    try:
        content: dict[str, Any] = json.loads(path.read_bytes())
        version = int(content["format_version"])
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{path} is damaged or was not written by narrative-chains. Restore it from a copy."
        ) from error
    if version > newest:
        raise InputError(
            f"{path} has format version {version}, and this release reads up to {newest}. "
            "Upgrade narrative-chains."
        )
    return content


def _note_on(path: Path) -> Path:
    return cache_dir("written") / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _move(scratch: Path, target: Path) -> None:
    if scratch.is_dir() and target.is_dir() and not any(target.iterdir()):
        target.rmdir()  # Windows does not move a folder onto an empty one
    for pause in (*_SECONDS_BETWEEN_TRIES, None):
        try:
            scratch.replace(target)
            return
        except PermissionError as error:
            if pause is None:
                raise InputError(
                    f"{target} cannot be replaced. Close it in other programs, such as Excel."
                ) from error
            time.sleep(pause)
