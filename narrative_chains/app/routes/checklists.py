"""Checklists: getting one, editing it, its norms, and the study of all who were scored on it."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Response
from fastapi.responses import HTMLResponse

from extraction.errors import InputError
from narrative_chains import concepts
from narrative_chains.app.clinic import checklist_in, norms_column, scores_of
from narrative_chains.app.pages import Trail, fragment, framed, page
from narrative_chains.app.routes.inputs import (
    Answer,
    Edit,
    Name,
    OptionalUpload,
    Text,
    TheJobs,
    TheWorkspace,
    Upload,
    Uploads,
    contents_of,
    download,
    file_or_text,
    written,
)
from narrative_chains.app.workspace import Conflict, Gone, Workspace, insert, revise
from narrative_chains.concepts import Checklist
from narrative_chains.concepts.drafting.generation import DEFAULT_WORDS
from narrative_chains.concepts.scoring.norms import Norms
from narrative_chains.concepts.scoring.results import RetellingScore
from narrative_chains.report.concepts import write_review

router = APIRouter(prefix="/checklists")

_TRAIL = {"/checklists": "Checklists"}
_USES = "(SELECT count(*) FROM assessments WHERE checklist = checklists.id) AS uses"


def _checklist(workspace: TheWorkspace, checklist: int) -> sqlite3.Row:
    return workspace.one(f"SELECT *, {_USES} FROM checklists WHERE id = ?", checklist)


def _ready(workspace: TheWorkspace, checklist: int) -> sqlite3.Row:
    if (row := _checklist(workspace, checklist))["content"] is None:
        raise Gone(f"{row['name']} has no concepts yet.")
    return row


AnyChecklist = Annotated[sqlite3.Row, Depends(_checklist)]
TheChecklist = Annotated[sqlite3.Row, Depends(_ready)]


class ChecklistEdit(Edit):
    content: Checklist


def review_page(
    workspace: Workspace,
    name: str,
    checklist: Checklist,
    scores: Sequence[RetellingScore],
    norms: Norms | None,
    trail: Trail,
    above: str,
) -> HTMLResponse:
    """Return the page of `concepts score --html`. static/review.js has it save to the workspace."""
    with workspace.scratch() as folder:
        write_review(folder / "page.html", name, checklist, scores, norms)
        return framed((folder / "page.html").read_text(encoding="utf-8"), trail, above)


@router.get("")
def checklists(workspace: TheWorkspace) -> HTMLResponse:
    listed = workspace.rows(
        f"SELECT id, name, json_array_length(content, '$.concepts') AS concepts, {_USES} "
        "FROM checklists ORDER BY name COLLATE NOCASE"
    )
    return page("checklists.html", "Checklists", checklists=listed, words=DEFAULT_WORDS)


@router.post("")
def add_checklist(
    workspace: TheWorkspace, name: Name, file: OptionalUpload = None, text: Text = ""
) -> Answer:
    file_name, given = file_or_text(file, text, "checklist.txt")
    with workspace.scratch() as folder:
        (path := folder / file_name).write_bytes(given)
        content = json.dumps(concepts.read_checklist(path).as_json())
    with workspace.transaction() as database:
        return {"go": f"/checklists/{insert(database, 'checklists', name=name, content=content)}"}


@router.post("/drafts")
def draft(
    workspace: TheWorkspace,
    jobs: TheJobs,
    name: Name,
    max_words: Annotated[int, Form(ge=1, le=5000)] = DEFAULT_WORDS,
    file: OptionalUpload = None,
    text: Text = "",
) -> Answer:
    story, given = file_or_text(file, text, "story.txt")
    with workspace.transaction() as database:
        checklist, files = insert(database, "checklists", name=name), {story: given}
        path = f"/checklists/{checklist}"
        jobs.add(
            database, "draft", path, files, checklist=checklist, story=story, max_words=max_words
        )
    return {"go": path}


@router.post("/derivations")
def derive(
    workspace: TheWorkspace,
    jobs: TheJobs,
    name: Name,
    files: Uploads,
    percent: Annotated[float, Form(gt=0, le=100)] = 33,
    speaker: Text = "",
    gem: Text = "",
) -> Answer:
    transcripts = contents_of(files)
    options = {"share": percent / 100, "speaker": speaker or None, "gem": gem or None}
    with workspace.transaction() as database:
        checklist = insert(database, "checklists", name=name)
        path = f"/checklists/{checklist}"
        jobs.add(database, "derive", path, transcripts, checklist=checklist, **options)
    return {"go": path}


@router.get("/{checklist}")
def edit(workspace: TheWorkspace, jobs: TheJobs, row: AnyChecklist) -> HTMLResponse:
    job = jobs.latest(f"/checklists/{row['id']}")
    if row["content"] is None:
        return page("checklist_job.html", row["name"], _TRAIL, checklist=row, job=job)
    checklist, norms = checklist_in(row)
    above = fragment("checklist_tools.html", checklist=row, norms=norms, job=job)
    return review_page(workspace, row["name"], checklist, (), None, _TRAIL, above)


@router.put("/{checklist}")
def save(workspace: TheWorkspace, row: TheChecklist, edit: ChecklistEdit) -> Answer:
    """A concept may still be empty here. The checklist is checked when it is first used."""
    stored, _ = checklist_in(row)
    content = json.dumps(replace(stored, concepts=edit.content.concepts).as_json())
    with workspace.transaction() as database:
        query = "SELECT 1 FROM assessments WHERE checklist = ?"
        if database.execute(query, [row["id"]]).fetchone():
            raise Conflict("A patient has been assessed with this checklist in the meantime")
        changed = revise(
            database, "checklists", row["id"], edit.revision, edit.writer, content=content
        )
    return {"revision": changed}


@router.post("/{checklist}/copy")
def copy(workspace: TheWorkspace, row: TheChecklist, name: Name) -> Answer:
    with workspace.transaction() as database:
        new = insert(database, "checklists", name=name, content=row["content"])
    return {"go": f"/checklists/{new}"}


@router.post("/{checklist}/norms")
def set_norms(workspace: TheWorkspace, row: TheChecklist, file: Upload) -> Answer:
    with workspace.scratch() as folder:
        norms = concepts.read_norms(written(file, folder))
    checklist, _ = checklist_in(row)
    norms.check_fits(len(checklist.concepts))
    stored = norms_column(norms, checklist)
    workspace.change("UPDATE checklists SET norms = ? WHERE id = ?", stored, row["id"])
    return {}


@router.post("/{checklist}/delete")
def delete_checklist(workspace: TheWorkspace, jobs: TheJobs, row: AnyChecklist) -> Answer:
    if row["uses"]:
        raise InputError("patients were assessed with this checklist, so it stays.")
    jobs.forget(f"/checklists/{row['id']}")
    workspace.change("DELETE FROM checklists WHERE id = ?", row["id"])
    return {"go": "/checklists"}


@router.get("/{checklist}/{table}.{ending}")
def study(
    workspace: TheWorkspace,
    row: TheChecklist,
    table: Literal["summary", "scores"],
    ending: Literal["xlsx", "csv", "json"],
) -> Response:
    scores, (_, norms) = scores_of(workspace, checklist=row["id"]), checklist_in(row)
    if not scores:
        raise InputError("nobody has been scored with this checklist yet.")
    with workspace.scratch() as folder:
        file = folder / f"{table}.{ending}"
        (concepts.save_summary if table == "summary" else concepts.save_scores)(file, scores, norms)
        return download(file.read_bytes(), f"{row['name']}-{file.name}")
