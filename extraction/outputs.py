"""The one rule for every output: a file is replaced only if it is what we last wrote there."""

import os
from collections.abc import Iterable
from pathlib import Path

from extraction.errors import InputError
from extraction.files import is_as_last_written, note_when_written

PAGE_MARK = b'<meta name="generator" content="narrative-chains'
_OPENING_BYTES = 8192

Inputs = Iterable[str | Path | None]


def is_our_page(content: bytes) -> bool:
    """Return whether the file that starts with `content` is a page that this package wrote."""
    return PAGE_MARK in content[:_OPENING_BYTES]


def check_output(
    path: str | Path | None, inputs: Inputs = (), force: bool = False, how_to_force: str = "--force"
) -> None:
    """Refuse a file whose writing would destroy something. Call this before the work begins.

    Args:
        path: The file that is to be written, through `files.atomic`. None passes.
        inputs: The files and folders that the command reads. None is ignored.
        force: Whether to replace a file that we did not write, or that has changed since.
        how_to_force: What the user types for that.

    Raises:
        InputError: If `path` is an input, may hold someone's work, or cannot be written.
    """
    if path is None:
        return
    path = Path(path)
    sources = [Path(source) for source in inputs if source]
    if any(_are_same(path, source) for source in sources):
        raise InputError(f"{path} is an input, and would be overwritten. Choose another name.")
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a device or a pipe. Name a file.")
    _check_parent(path)
    if path.exists() and path.stat().st_size and not is_as_last_written(path):
        _check_not_read(path, sources)
        if not force:
            raise InputError(
                f"{path} exists, and is not as narrative-chains last wrote it. "
                f"Choose another name, or replace it with {how_to_force}."
            )
    note_when_written(path)


def check_outputs(
    paths: Inputs, inputs: Inputs = (), force: bool = False, how_to_force: str = "--force"
) -> None:
    """Apply `check_output` to each of a command's files, and refuse one that is named twice."""
    inputs = list(inputs)
    earlier: list[Path] = []
    for path in map(Path, filter(None, paths)):
        if any(_are_same(path, other) for other in earlier):
            raise InputError(f"{path} is named twice. Give each output a file of its own.")
        check_output(path, inputs, force, how_to_force)
        earlier.append(path)


def check_new_folder(path: Path, expected: str = "empty") -> None:
    """Refuse a folder that is neither new nor empty. `expected` is what else it might have been."""
    if not path.exists():
        _check_parent(path)
    elif not path.is_dir():
        raise InputError(f"{path} is a file. Name a folder.")
    elif any(path.glob("[!.]*")):
        raise InputError(f"{path} exists and is not {expected}. Choose another folder.")


def _check_not_read(path: Path, sources: list[Path]) -> None:
    """Any file in an input folder may be an input, except for a page that we can write again."""
    is_report_of_run = path.name == "report.html" and path.with_name("metrics.json").exists()
    with path.open("rb") as file:
        if is_our_page(file.read(_OPENING_BYTES)) and not is_report_of_run:
            return
    for parent in (*path.absolute().parents, *path.resolve().parents):
        for folder in sources:
            if _are_same(parent, folder):
                raise InputError(
                    f"{path} is part of the input {folder}, and would be overwritten. "
                    "Choose another name."
                )


def _are_same(first: Path, second: Path) -> bool:
    """Links count, and so does letter case where the file system ignores it."""
    if first.exists() and second.exists():
        return first.samefile(second)
    return first.resolve() == second.resolve()


def _check_parent(path: Path) -> None:
    parent = next((parent for parent in path.absolute().parents if parent.exists()), None)
    if parent is None:
        return
    if not parent.is_dir():
        raise InputError(f"{path} cannot be written, because {parent} is a file. Check the path.")
    if not os.access(parent, os.W_OK):
        raise InputError(f"{path} cannot be written: {parent} is read-only. Choose another folder.")
