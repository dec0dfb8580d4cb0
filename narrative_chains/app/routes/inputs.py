"""What routes are given: the workspace, its jobs, and checked fields and uploads."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, File, Form, Request, Response, UploadFile
from pydantic import BaseModel, StringConstraints

from extraction.documents.text import MB
from extraction.errors import InputError
from narrative_chains.app.jobs import Jobs
from narrative_chains.app.workspace import Workspace

LARGEST_DOCUMENT_MB = 20
_LONGEST_FILE_NAME = 200  # bytes
_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"|?*]')


def _workspace(request: Request) -> Workspace:
    workspace: Workspace = request.app.state.workspace
    return workspace


def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs


TheWorkspace = Annotated[Workspace, Depends(_workspace)]
TheJobs = Annotated[Jobs, Depends(_jobs)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Name = Annotated[Label, Form()]
Text = Annotated[str, Form()]
Number = Annotated[int, Form()]
Upload = Annotated[UploadFile, File()]
OptionalUpload = Annotated[UploadFile | None, File()]
Uploads = Annotated[Sequence[UploadFile], File()]

Answer = dict[str, str | int]
"""What a change answers. The page goes to the path under "go", or else loads itself again."""


class Edit(BaseModel):
    """What a page that saves as you type sends with its content. See `workspace.revise`."""

    revision: int
    writer: Label


def file_name(upload: UploadFile) -> str:
    """Return an upload's name without any folder, as every system can store it."""
    name = unicodedata.normalize("NFC", PureWindowsPath(upload.filename or "").name)
    name = _NOT_IN_A_FILE_NAME.sub("_", name).strip().rstrip(".")
    if not name or len(name.encode()) > _LONGEST_FILE_NAME:
        raise InputError(f'"{name[:60]}" is empty or too long for a file\'s name. Rename the file.')
    return name


def file_names(uploads: Sequence[UploadFile]) -> list[str]:
    """Return `file_name` of each, and refuse two of one name."""
    names = list(map(file_name, uploads))
    keys = [name.casefold() for name in names]
    if twice := [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
        raise InputError(f"two of the files are called {twice[0]}. Rename one.")
    return names


def content_of(upload: UploadFile) -> bytes:
    """Return a transcript, a checklist or a table, if it is within `LARGEST_DOCUMENT_MB`."""
    if (upload.size or 0) > LARGEST_DOCUMENT_MB * MB:
        raise InputError(
            f"{file_name(upload)} is larger than the limit of {LARGEST_DOCUMENT_MB} MB for a "
            "transcript, a checklist or a table."
        )
    return upload.file.read()


def contents_of(uploads: Sequence[UploadFile]) -> dict[str, bytes]:
    """Return `content_of` each upload by its name, as a job takes its files."""
    return dict(zip(file_names(uploads), map(content_of, uploads), strict=True))


def file_or_text(upload: UploadFile | None, text: str, name_of_text: str) -> tuple[str, bytes]:
    """Return the name and content of what a form was given: a file, or else a typed text."""
    if (upload is None) != bool(text.strip()):
        raise InputError("choose a file or type the text: one of the two.")
    return (file_name(upload), content_of(upload)) if upload else (name_of_text, text.encode())


def written(upload: UploadFile, folder: Path) -> Path:
    """Write `content_of` an upload into a scratch folder, for one of the library's readers."""
    path = folder / file_name(upload)
    path.write_bytes(content_of(upload))
    return path


def download(content: bytes, name: str) -> Response:
    """Answer with a file that the browser saves, and never shows."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    headers = {"Content-Disposition": disposition}
    return Response(content, headers=headers, media_type="application/octet-stream")
