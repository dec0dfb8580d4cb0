"""One assessment: its transcript, the check of whose words count, and the review of its codes."""

import datetime
import json
import sqlite3
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Response
from fastapi.responses import HTMLResponse

from extraction.errors import InputError
from extraction.pretrained.whisper import SAMPLES_A_SECOND
from narrative_chains.app.clinic import (
    DRAFT,
    as_given,
    checklist_in,
    score_columns,
    scores_in,
    scores_of,
)
from narrative_chains.app.pages import fragment, page
from narrative_chains.app.routes.checklists import review_page
from narrative_chains.app.routes.inputs import (
    Answer,
    Edit,
    Number,
    OptionalUpload,
    Text,
    TheJobs,
    TheWorkspace,
    download,
    file_or_text,
)
from narrative_chains.app.routes.patients import ThePatient, trail_to
from narrative_chains.app.workspace import Conflict, Gone, insert, revise
from narrative_chains.concepts.checklists.files import check_checklist
from narrative_chains.concepts.recordings.drafts import DRAFT_CAUTION
from narrative_chains.concepts.scoring.score_files import checklist_of

router = APIRouter(prefix="/patients/{patient}/assessments")

Date = Annotated[datetime.date, Form()]
_TYPED = "typed.txt"


def _assessment(workspace: TheWorkspace, patient: ThePatient, assessment: int) -> sqlite3.Row:
    query = "SELECT * FROM assessments WHERE id = ? AND patient = ?"
    return workspace.one(query, assessment, patient["id"])


TheAssessment = Annotated[sqlite3.Row, Depends(_assessment)]


class ScoresEdit(Edit):
    content: dict[str, Any]


def path_of(row: sqlite3.Row) -> str:
    """Return the address of an assessment's page, which is also the subject of its jobs."""
    return f"/patients/{row['patient']}/assessments/{row['id']}"


def begin(database: sqlite3.Connection, checklist: int, **values: Any) -> sqlite3.Row:
    """Add an assessment. From now on its checklist cannot change, so that must be complete."""
    query = "SELECT * FROM checklists WHERE id = ? AND content NOT NULL"
    if not (stored := database.execute(query, [checklist]).fetchone()):
        raise Gone("this checklist no longer exists. Choose another.")
    try:
        check_checklist(checklist_in(stored)[0])
    except InputError as error:
        raise InputError(f"{stored['name']}: {error}") from error
    added = insert(database, "assessments", checklist=checklist, **values)
    row: sqlite3.Row = database.execute(
        "SELECT * FROM assessments WHERE id = ?", [added]
    ).fetchone()
    return row


@router.post("")
def add_transcript(
    workspace: TheWorkspace,
    jobs: TheJobs,
    patient: ThePatient,
    checklist: Number,
    date: Date,
    file: OptionalUpload = None,
    text: Text = "",
) -> Answer:
    name, content = file_or_text(file, text, _TYPED)
    values = {"patient": patient["id"], "date": date.isoformat(), "file_name": name}
    with workspace.transaction() as database:
        row = begin(database, checklist, source="file" if file else "typed", **values)
        insert(database, "parts", assessment=row["id"], number=0, content=content)
        jobs.add(database, "read", path_of(row), assessment=row["id"])
    return {"go": path_of(row)}


@router.get("/{assessment}")
def assessment(
    workspace: TheWorkspace, jobs: TheJobs, patient: ThePatient, assessment: int
) -> HTMLResponse:
    job = jobs.latest(f"/patients/{patient['id']}/assessments/{assessment}")
    row = _assessment(workspace, patient, assessment)  # after the job, so that it has its result
    stored = workspace.one("SELECT * FROM checklists WHERE id = ?", row["checklist"])
    trail, title = trail_to(patient), f"{stored['name']}, {row['date']}"
    values: dict[str, Any] = {"assessment": row, "path": path_of(row), "job": job}
    if row["scores"]:
        checklist, norms = checklist_in(stored)
        scores = scores_of(workspace, id=row["id"])
        above = fragment("scoring_tools.html", **values)
        return review_page(workspace, stored["name"], checklist, scores, norms, trail, above)
    if row["source"] == "recording":
        query = "SELECT total(length(samples)) / 2 FROM sounds WHERE assessment = ?"
        values["seconds"] = workspace.one(query, row["id"])[0] / SAMPLES_A_SECOND
        values["draft"] = json.loads(row["draft"] or "null")
        return page("recording.html", title, trail, caution=DRAFT_CAUTION, **values)
    values["heard"] = json.loads(row["heard"] or "null")
    values["text"] = as_given(workspace, row["id"]).decode() if row["source"] == "typed" else None
    return page("transcript.html", title, trail, **values)


@router.post("/{assessment}/transcript")
def change_transcript(
    workspace: TheWorkspace,
    jobs: TheJobs,
    row: TheAssessment,
    revision: Number,
    file: OptionalUpload = None,
    text: Text = "",
    speaker: Text = "",
    gem: Text = "",
) -> Answer:
    if row["scores"] or row["source"] == "recording":
        raise Conflict
    values = {"speaker": speaker.strip() or None, "gem": gem.strip() or None, "heard": None}
    with workspace.transaction() as database:
        if file or text.strip():
            values["file_name"], content = file_or_text(file, text, _TYPED)
            values["source"] = "file" if file else "typed"
            database.execute("REPLACE INTO parts VALUES (?, 0, ?)", [row["id"], content])
        revise(database, "assessments", row["id"], revision, None, **values)
        jobs.add(database, "read", path_of(row), assessment=row["id"])
    return {}


@router.post("/{assessment}/score")
def score(workspace: TheWorkspace, jobs: TheJobs, row: TheAssessment, revision: Number) -> Answer:
    if row["scores"] or row["revision"] != revision:
        raise Conflict
    if not (row["heard"] or row["draft"]):
        raise InputError("the transcript has not been read yet.")
    lines = DRAFT.validate_json(row["draft"] or "[]")
    if unheard := [number for number, line in enumerate(lines, 1) if line.speaker == "UNK"]:
        raise InputError(f"utterance {unheard[0]} has no speaker yet. Hear it, and choose one.")
    if lines and not any(line.speaker == "PAR" for line in lines):
        raise InputError("no utterance is the patient's.")
    with workspace.transaction() as database:
        changed = revise(database, "assessments", row["id"], revision)
        jobs.add(database, "score", path_of(row), assessment=row["id"], revision=changed)
    return {}


@router.put("/{assessment}/scores")
def save_scores(workspace: TheWorkspace, row: TheAssessment, edit: ScoresEdit) -> Answer:
    if not row["scores"]:
        raise Conflict
    [reviewed] = scores_in(workspace, [json.dumps(edit.content)])
    stored = workspace.one("SELECT * FROM checklists WHERE id = ?", row["checklist"])
    checklist_of([reviewed], checklist_in(stored)[0])  # refuses other concepts
    try:  # the field is empty while a date is being typed
        date = datetime.date.fromisoformat(str(reviewed.date)).isoformat()
    except ValueError:
        date = row["date"]
    values = score_columns(replace(reviewed, patient=None, date=None)) | {"date": date}
    with workspace.transaction() as database:
        changed = revise(database, "assessments", row["id"], edit.revision, edit.writer, **values)
    return {"revision": changed}


@router.post("/{assessment}/reopen")
def reopen(workspace: TheWorkspace, row: TheAssessment, revision: Number) -> Answer:
    cleared = dict.fromkeys(["scores", "composite", "maximum", "unconfirmed"])
    with workspace.transaction() as database:
        revise(database, "assessments", row["id"], revision, None, **cleared)
    return {}


@router.get("/{assessment}/original")
def original(workspace: TheWorkspace, row: TheAssessment) -> Response:
    return download(as_given(workspace, row["id"]), row["file_name"])


@router.post("/{assessment}/delete")
def delete_assessment(workspace: TheWorkspace, jobs: TheJobs, row: TheAssessment) -> Answer:
    jobs.forget(path_of(row))
    workspace.change("DELETE FROM assessments WHERE id = ?", row["id"])
    return {"go": f"/patients/{row['patient']}"}
