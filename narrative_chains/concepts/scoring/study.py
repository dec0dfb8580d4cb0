"""The transcripts of a study: whole folders of them, and how long each retelling took."""

import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from extraction.documents.folders import InputFile, Paths, list_files
from extraction.documents.ids import normal_id
from extraction.documents.kinds import describe_ending
from extraction.documents.tables import read_table
from extraction.documents.text import file_type
from extraction.errors import InputError
from narrative_chains.concepts.scoring.retellings import Retelling, read_retelling
from narrative_chains.concepts.scoring.transcripts.turns import clock_seconds

log = logging.getLogger(__name__)

# What is taken from a folder. A file that is named itself may have any ending.
TRANSCRIPT_TYPES = tuple(".txt .cha .slt .vtt .srt .md .docx .odt .rtf .pdf .html .htm".split())
NAME_COLUMNS = ("retelling", "transcript", "file", "patient", "participant", "id", "name")
_DURATION_COLUMNS = ("duration", "seconds", "time")
_DURATION = re.compile(r"\d+(?::[0-5]\d){0,2}(?:[.,]\d+)?(?:E\+\d\d)?")


def read_retellings(
    paths: Paths,
    speaker: str | None = None,
    gem: str | None = None,
    encoding: str | None = None,
    lang: str = "en",
    ignore: Iterable[str | Path | None] = (),
) -> tuple[list[Retelling], dict[str, str]]:
    """Read a study's transcripts. One that cannot be read does not stop the others.

    Args:
        paths: Transcripts, and folders of them.
        speaker: Whose words count; see `read_retelling`, also for the next three.
        gem: The task to score in CHAT transcripts.
        encoding: The encoding of text files.
        lang: The code of their language.
        ignore: Files in those folders that are known to be no transcripts, such as the checklist.

    Returns:
        The retellings, and for each file that was left out a message with its name and the cause.
        Those messages are logged as warnings too.

    Raises:
        InputError: If a path does not exist, or no transcript can be read.
    """
    paths = [Path(path) for path in ([paths] if isinstance(paths, str | Path) else paths)]
    ignored = {Path(path).resolve() for path in ignore if path}
    retellings, left_out = [], {}
    for entry in list_files(paths):
        is_named = entry.file in paths
        if not is_named and Path(str(entry.file)).resolve() in ignored:
            continue
        try:
            path = _transcript_path(entry, is_named)
            retellings.append(read_retelling(path, speaker, gem, encoding, lang))
        except InputError as error:
            left_out[str(entry.file)] = str(error)
    if not retellings:
        problems = list(left_out.values())
        heading = [] if len(problems) == 1 else ["no transcript could be read."]
        raise InputError("\n  ".join([*heading, *problems]))
    for problem in left_out.values():
        log.warning("warning: left out %s", problem)
    return retellings, left_out


def _transcript_path(entry: InputFile, is_named: bool) -> Path:
    file = entry.file
    if entry.left_out:
        raise InputError(f"{file}: {entry.left_out}")
    if not isinstance(file, Path):
        raise InputError(f"{file}: transcripts are not read from an archive. Unpack it.")
    if not is_named and file_type(file) not in TRANSCRIPT_TYPES:
        unknown = f"this is no transcript. Those end in {' '.join(TRANSCRIPT_TYPES)}."
        raise InputError(f"{file}: {describe_ending(file_type(file)) or unknown}")
    return file


def with_durations(
    retellings: Sequence[Retelling], duration: float | str | Path, encoding: str | None = None
) -> list[Retelling]:
    """Say how long retellings took, in place of what their time marks say.

    Args:
        retellings: The retellings.
        duration: Seconds or a time such as "2:05", which holds for all of them. Or a table with
            the columns `retelling` (the transcript's file name) and `duration`.
        encoding: The table's encoding.

    Returns:
        The same retellings with their durations. One that the table lacks is unchanged.
    """
    if not file_type(Path(str(duration)))[1:].isalpha():
        seconds = _seconds(str(duration), "--duration")
        if len(retellings) > 1:
            log.warning(
                "warning: all %d retellings are taken to last %g seconds. For a duration each, "
                "give --duration a table.",
                len(retellings),
                seconds,
            )
        return [replace(retelling, duration=seconds) for retelling in retellings]

    durations = _durations_in_table(Path(str(duration)), retellings, encoding)
    if missing := [retelling.name for retelling in retellings if retelling.name not in durations]:
        log.warning("warning: %s has no duration for %s.", duration, ", ".join(missing))
    return [
        replace(retelling, duration=durations.get(retelling.name, retelling.duration))
        for retelling in retellings
    ]


def short_name(name: str, depth: int = 1) -> str:
    """Return what a transcript is matched by: the last `depth` parts of its path, in any case."""
    path = PurePosixPath(normal_id(name))
    tail = "/".join(path.parts[-depth:])
    return tail.removesuffix(path.suffix) if path.suffix in TRANSCRIPT_TYPES else tail


def _durations_in_table(
    path: Path, retellings: Sequence[Retelling], encoding: str | None
) -> dict[str, float]:
    durations = {}
    for row in read_table(path, _DURATION_COLUMNS, encoding):
        name, written = row.text(*NAME_COLUMNS).strip(), row.text(*_DURATION_COLUMNS).strip()
        depth = normal_id(name).count("/") + 1
        key = short_name(name, depth)
        matches = [one.name for one in retellings if short_name(one.name, depth) == key]
        if not written or not matches:
            continue
        if len(matches) > 1 or matches[0] in durations:
            raise InputError(
                f'{row.place}: "{name}" stands twice, or fits several transcripts. Name each '
                "once, with its folder if need be."
            )
        durations[matches[0]] = seconds_in_cell(written, row.place)
    return durations


def seconds_in_cell(written: str, place: str) -> float:
    """Read a duration in a table, or raise an InputError that names its `place`."""
    if re.fullmatch(r"\d+:\d\d:00", written) and not written.startswith(("0:00", "00:00")):
        raise InputError(
            f'{place}: "{written}" may be minutes and seconds that a spreadsheet took for hours '
            "and minutes. Give the duration in seconds."
        )
    return _seconds(written, place)


def _seconds(written: str, place: str) -> float:
    if not _DURATION.fullmatch(written) or not clock_seconds(written):
        raise InputError(f'{place}: "{written}" is no duration. Give seconds (125) or 2:05.')
    return clock_seconds(written)
