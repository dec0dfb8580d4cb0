"""A recording: uploading or making it, hearing its stretches, and correcting its draft."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Response

from extraction.documents.text import MB
from extraction.errors import InputError
from extraction.pretrained.whisper import SAMPLES_A_SECOND
from narrative_chains.app.clinic import DRAFT
from narrative_chains.app.guards import LARGEST_UPLOAD_MB, TOO_LARGE
from narrative_chains.app.routes.assessments import Date, TheAssessment, begin, path_of
from narrative_chains.app.routes.inputs import (
    Answer,
    Edit,
    Number,
    TheJobs,
    TheWorkspace,
    Upload,
    download,
    file_name,
)
from narrative_chains.app.routes.patients import ThePatient
from narrative_chains.app.workspace import Conflict, Gone, insert, revise
from narrative_chains.concepts.recordings.drafts import DraftLine, as_chat
from narrative_chains.concepts.recordings.sound import LONGEST_RECORDING, as_wav

router = APIRouter(prefix="/patients/{patient}")

Second = Annotated[float, Query(ge=0, le=60 * LONGEST_RECORDING + 1)]


class DraftEdit(Edit):
    content: list[DraftLine]


@router.post("/recordings")
def add_recording(
    workspace: TheWorkspace,
    jobs: TheJobs,
    patient: ThePatient,
    checklist: Number,
    date: Date,
    file: Upload,
    is_first_part: bool = False,
) -> Answer:
    """A live recording is sent piece by piece, so that a crash costs only its last seconds."""
    values = {"patient": patient["id"], "date": date.isoformat(), "file_name": file_name(file)}
    with workspace.transaction() as database:
        row = begin(database, checklist, source="recording", **values)
        insert(database, "parts", assessment=row["id"], number=0, content=file.file.read())
        if not is_first_part:
            jobs.add(database, "transcribe", path_of(row), assessment=row["id"])
    return {"go": path_of(row)}


@router.post("/assessments/{assessment}/parts/{number}")
def add_part(
    workspace: TheWorkspace, jobs: TheJobs, row: TheAssessment, number: int, file: Upload
) -> Answer:
    if row["source"] != "recording" or jobs.latest(path_of(row)):
        raise Conflict("This recording was ended in another tab")
    with workspace.transaction() as database:
        query = "SELECT total(length(content)) FROM parts WHERE assessment = ?"
        [size] = database.execute(query, [row["id"]]).fetchone()
        if size + (file.size or 0) > LARGEST_UPLOAD_MB * MB:
            raise InputError(TOO_LARGE)
        statement = "INSERT OR IGNORE INTO parts VALUES (?, ?, ?)"  # it may be sent again
        database.execute(statement, [row["id"], number, file.file.read()])
    return {}


@router.post("/assessments/{assessment}/transcribe")
def transcribe(workspace: TheWorkspace, jobs: TheJobs, row: TheAssessment) -> Answer:
    if row["source"] == "recording" and not jobs.latest(path_of(row)):
        with workspace.transaction() as database:
            jobs.add(database, "transcribe", path_of(row), assessment=row["id"])
    return {"go": path_of(row)}


@router.get("/assessments/{assessment}/sound")
def sound(workspace: TheWorkspace, row: TheAssessment, start: Second, end: Second) -> Response:
    if not row["draft"]:
        raise Gone("this assessment has no sound.")
    first, last = (2 * round(second * SAMPLES_A_SECOND) for second in (start, end))
    with (
        workspace.connection() as database,
        database.blobopen("sounds", "samples", row["id"], readonly=True) as samples,
    ):
        samples.seek(min(first, len(samples)))
        return Response(as_wav(samples.read(max(last - first, 0))), media_type="audio/wav")


@router.put("/assessments/{assessment}/draft")
def save_draft(workspace: TheWorkspace, row: TheAssessment, edit: DraftEdit) -> Answer:
    if row["scores"] or not row["draft"]:
        raise Conflict
    if not all(0 <= line.start <= line.end <= 60 * LONGEST_RECORDING + 1 for line in edit.content):
        raise InputError("an utterance lies outside the recording.")
    draft = DRAFT.dump_json(edit.content).decode()
    with workspace.transaction() as database:
        changed = revise(
            database, "assessments", row["id"], edit.revision, edit.writer, draft=draft
        )
    return {"revision": changed}


@router.get("/assessments/{assessment}/transcript.cha")
def chat(row: TheAssessment) -> Response:
    if not row["draft"]:
        raise Gone("this assessment has no draft.")
    transcript = as_chat(DRAFT.validate_json(row["draft"]), row["file_name"])
    return download(transcript.encode(), f"{Path(row['file_name']).stem}.cha")
