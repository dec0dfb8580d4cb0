"""Reading a document, and correcting it in the text."""

import sqlite3
from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form
from fastapi.responses import HTMLResponse

from extraction.errors import InputError
from narrative_chains.app.corpora import Corpus, corrector_for, why_not_correctable
from narrative_chains.app.corrections import Corrector, Scope, Step, add_step
from narrative_chains.app.excerpts import StoredDocument
from narrative_chains.app.jobs import Jobs
from narrative_chains.app.pages import page
from narrative_chains.app.routes.corpora import TheCorpus, pending_corrections, tabs_of, trail_to
from narrative_chains.app.routes.inputs import Answer, Name, Number, Text, TheJobs, TheWorkspace
from narrative_chains.app.workspace import Conflict, Workspace
from narrative_chains.corpus.stores import gaps_of
from narrative_chains.report.document import document_view

router = APIRouter(prefix="/corpora/{corpus}/documents/{document}")

Entity = Annotated[int | None, Form()]


def _document(workspace: TheWorkspace, corpus: TheCorpus, document: int) -> sqlite3.Row:
    query = "SELECT * FROM documents WHERE id = ? AND corpus = ? AND shard NOT NULL"
    return workspace.one(query, document, corpus.id)


TheDocument = Annotated[sqlite3.Row, Depends(_document)]


class _Editor:
    """Changes a document that still is as the page shows it, and has it read anew."""

    def __init__(
        self,
        workspace: TheWorkspace,
        jobs: TheJobs,
        corpus: TheCorpus,
        document: TheDocument,
        revision: Number,
    ) -> None:
        self._workspace, self._jobs, self._corpus = workspace, jobs, corpus
        self._document, self._revision = document, revision

    def correct(self, make_step: Callable[[Corrector], Step]) -> Answer:
        if not self._revision == self._document["revision"] == self._document["applied"]:
            raise Conflict
        step = make_step(corrector_for(self._workspace, self._corpus.store(), self._document))
        with self._workspace.transaction() as database:
            self._require_unchanged(database)
            add_step(database, self._document["id"], step)
            return self._reread(database, step.description)

    def undo(self) -> Answer:
        with self._workspace.transaction() as database:
            self._require_unchanged(database)
            query = "SELECT id, description FROM steps WHERE document = ? ORDER BY id DESC"
            if not (last := database.execute(query, [self._document["id"]]).fetchone()):
                raise InputError("there is nothing to undo.")
            database.execute("DELETE FROM steps WHERE id = ?", [last["id"]])
            statement = "UPDATE documents SET revision = revision + 1 WHERE id = ?"
            database.execute(statement, [self._document["id"]])
            return self._reread(database, f"Undone: {last['description']}")

    def _require_unchanged(self, database: sqlite3.Connection) -> None:
        query = "SELECT 1 FROM documents WHERE id = ? AND revision = ?"
        if not database.execute(query, [self._document["id"], self._revision]).fetchone():
            raise Conflict

    def _reread(self, database: sqlite3.Connection, description: str) -> Answer:
        subject = f"{self._corpus.path}/reread"
        job = self._jobs.add(database, "reread", subject, corpus=self._corpus.id)
        return {"job": job, "description": description}


Editor = Annotated[_Editor, Depends()]


@router.get("")
def read(
    workspace: TheWorkspace, jobs: TheJobs, corpus: TheCorpus, document: TheDocument, at: int = 0
) -> HTMLResponse:
    store = corpus.store()
    stored = StoredDocument(store.table(document["shard"]).slice(document["row"], 1))
    part = stored.part_at(at)
    excerpt = stored.excerpt(part)
    refusal = why_not_correctable(store)
    if not refusal:
        _load_reader(workspace, jobs, corpus)
    is_stale = document["applied"] != document["revision"]
    steps = workspace.rows(
        "SELECT description FROM steps WHERE document = ? ORDER BY id", document["id"]
    )
    persons = set(stored.outline.persons)
    data = {
        "revision": document["revision"],
        "start": part.start,
        "end": part.end,
        "isStale": is_stale,
        "characters": [
            {"entity": entity, "name": name, "isPerson": entity in persons, "gender": one.gender}
            for entity, name in stored.outline.names.items()
            if (one := stored.outline.characters.get(entity))
        ],
        "mentions": [(m.start, m.end, m.entity, m.confidence) for m in excerpt.mentions or ()],
        "quotes": [(q.start, q.end, q.speaker, q.confidence) for q in excerpt.quotes or ()],
        "doubts": [] if refusal else stored.doubts(),
    }
    job = jobs.latest(f"{corpus.path}/reread")
    return page(
        "reading.html",
        document["doc_id"],
        trail_to(corpus),
        above=tabs_of(corpus, "/documents"),
        corpus=corpus,
        lang=store.lang,
        gaps=gaps_of(store),
        shaping={},
        extraction="",
        refusal=refusal,
        document=document_view(excerpt),
        parts=stored.parts,
        part=part,
        steps=[description for [description] in steps],
        job=pending_corrections(workspace, jobs, corpus) if is_stale else job,
        data=data,
    )


@router.post("/word")
def move_word(
    editor: Editor,
    place: Number,
    entity: Entity = None,
    name: Text = "",
    scope: Annotated[Scope, Form()] = "word",
) -> Answer:
    return editor.correct(lambda corrector: corrector.move(place, _target(entity, name), scope))


@router.post("/quote")
def set_speaker(editor: Editor, place: Number, entity: Entity = None, name: Text = "") -> Answer:
    return editor.correct(lambda corrector: corrector.set_speaker(place, _target(entity, name)))


@router.post("/rename")
def rename(editor: Editor, entity: Number, name: Name) -> Answer:
    return editor.correct(lambda corrector: corrector.rename(entity, " ".join(name.split())))


@router.post("/merge")
def merge(editor: Editor, entity: Number, target: Number) -> Answer:
    return editor.correct(lambda corrector: corrector.merge(entity, target))


@router.post("/gender")
def set_gender(
    editor: Editor, entity: Number, gender: Annotated[Literal["female", "male"], Form()]
) -> Answer:
    return editor.correct(lambda corrector: corrector.set_gender(entity, gender))


@router.post("/undo")
def undo(editor: Editor) -> Answer:
    return editor.undo()


def _target(entity: int | None, name: str) -> int | str:
    if entity is None and not name.strip():
        raise InputError("choose a character, or type a name.")
    return " ".join(name.split()) if entity is None else entity


def _load_reader(workspace: Workspace, jobs: Jobs, corpus: Corpus) -> None:
    subject = f"{corpus.path}/load"
    if subject not in jobs.begun:
        with workspace.transaction() as database:
            jobs.add(database, "load", subject, corpus=corpus.id)
