"""Patients: the list, one patient's assessments, and deleting one whole."""

import datetime
import sqlite3
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.responses import HTMLResponse
from natsort import natsorted, ns

from extraction.documents.ids import normal_id
from extraction.errors import InputError
from narrative_chains import concepts
from narrative_chains.app.clinic import scores_of
from narrative_chains.app.pages import Trail, framed, page
from narrative_chains.app.routes.inputs import (
    LARGEST_DOCUMENT_MB,
    Answer,
    Name,
    TheJobs,
    TheWorkspace,
)
from narrative_chains.app.workspace import insert
from narrative_chains.concepts.recordings.sound import LONGEST_RECORDING
from narrative_chains.report.concepts_progress import write_progress

router = APIRouter(prefix="/patients")


def _patient(workspace: TheWorkspace, patient: int) -> sqlite3.Row:
    return workspace.one("SELECT * FROM patients WHERE id = ?", patient)


ThePatient = Annotated[sqlite3.Row, Depends(_patient)]


def trail_to(patient: sqlite3.Row) -> Trail:
    """Return the way back from one of a patient's pages."""
    return {"/patients": "Patients", f"/patients/{patient['id']}": patient["name"]}


@router.get("")
def patients(workspace: TheWorkspace) -> HTMLResponse:
    listed = workspace.rows(
        "SELECT patients.id, name, count(date) AS assessments, max(date) AS last, "
        "total(date NOT NULL AND unconfirmed IS NOT 0) AS unfinished "
        "FROM patients LEFT JOIN assessments ON patient = patients.id GROUP BY 1"
    )
    by_name = natsorted(listed, lambda row: row["name"], alg=ns.IGNORECASE)
    return page("patients.html", "Patients", patients=by_name)


@router.post("")
def add_patient(workspace: TheWorkspace, name: Name) -> Answer:
    with workspace.transaction() as database:
        _require_free(database, name)
        return {"go": f"/patients/{insert(database, 'patients', name=name)}"}


@router.get("/{patient}")
def assessments(workspace: TheWorkspace, patient: ThePatient) -> HTMLResponse:
    listed = workspace.rows(
        "SELECT assessments.id, date, source, checklist, name, composite, maximum, unconfirmed "
        "FROM assessments JOIN checklists ON checklists.id = checklist WHERE patient = ? "
        "ORDER BY date DESC, assessments.id DESC",
        patient["id"],
    )
    checklists = workspace.rows(
        "SELECT id, name FROM checklists WHERE content NOT NULL ORDER BY name COLLATE NOCASE"
    )
    return page(
        "patient.html",
        patient["name"],
        {"/patients": "Patients"},
        patient=patient,
        assessments=listed,
        checklists=checklists,
        today=datetime.date.today().isoformat(),
        largest_document=LARGEST_DOCUMENT_MB,
        longest_recording=LONGEST_RECORDING,
    )


@router.get("/{patient}/progress/{checklist}")
def progress(workspace: TheWorkspace, patient: ThePatient, checklist: int) -> HTMLResponse:
    scores = scores_of(workspace, patient=patient["id"], checklist=checklist)
    with workspace.scratch() as folder:
        write_progress(folder / "page.html", concepts.progress(scores))
        return framed((folder / "page.html").read_text(encoding="utf-8"), trail_to(patient))


@router.post("/{patient}/rename")
def rename(workspace: TheWorkspace, patient: ThePatient, name: Name) -> Answer:
    with workspace.transaction() as database:
        _require_free(database, name, patient["id"])
        database.execute("UPDATE patients SET name = ? WHERE id = ?", [name, patient["id"]])
    return {}


@router.post("/{patient}/delete")
def delete_patient(workspace: TheWorkspace, jobs: TheJobs, patient: ThePatient) -> Answer:
    jobs.forget(f"/patients/{patient['id']}")
    workspace.change("DELETE FROM patients WHERE id = ?", patient["id"])
    return {"go": "/patients"}


def _require_free(database: sqlite3.Connection, name: str, patient: int | None = None) -> None:
    others = database.execute("SELECT name FROM patients WHERE id IS NOT ?", [patient])
    if any(normal_id(other) == normal_id(name) for [other] in others):
        raise InputError(f'there is a patient "{name}" already. Choose another name or code.')
