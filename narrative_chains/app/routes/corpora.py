"""Adding texts or a store, a corpus's list of documents, and its table of corrections."""

import json
import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Form, Response, UploadFile
from fastapi.responses import HTMLResponse

from extraction.cast.table import COLUMNS, Correction
from extraction.documents.ids import normal_id
from extraction.documents.writing import write_table
from extraction.errors import InputError
from extraction.files import atomic
from extraction.languages import get_language, known_languages
from extraction.store import MANIFEST, ChainStore, shard_path
from narrative_chains.app.corpora import Corpus
from narrative_chains.app.corrections import rows_of
from narrative_chains.app.jobs import Job, Jobs
from narrative_chains.app.pages import Trail, fragment, page
from narrative_chains.app.routes.inputs import (
    Answer,
    Name,
    Text,
    TheJobs,
    TheWorkspace,
    Upload,
    Uploads,
    contents_of,
    download,
    file_names,
)
from narrative_chains.app.wording import for_a_page
from narrative_chains.app.workspace import Workspace, insert

router = APIRouter(prefix="/corpora")

_DOCUMENTS_ON_A_PAGE = 200
_ROWS_SHOWN = 500


def _corpus(workspace: TheWorkspace, corpus: int) -> Corpus:
    return Corpus.of(workspace, corpus)


def _options(
    lang: Text,
    quality: Annotated[Literal["fast", "accurate"], Form()] = "fast",
    books: Annotated[bool, Form()] = False,
    text_column: Text = "text",
    id_column: Text = "",
    group_column: Text = "",
    keep_columns: Text = "",
    encoding: Text = "",
) -> dict[str, Any]:
    typed = {"id_column": id_column, "group_column": group_column, "encoding": encoding}
    typed["keep_columns"] = keep_columns
    options = {"lang": get_language(lang).code, "quality": quality, "books": books}
    return options | {"text_column": text_column} | {k: v for k, v in typed.items() if v}


TheCorpus = Annotated[Corpus, Depends(_corpus)]
Options = Annotated[dict[str, Any], Depends(_options)]


def trail_to(corpus: Corpus) -> Trail:
    """Return the way back from one of a corpus's pages."""
    return {"/corpora": "Texts", corpus.path: corpus.name}


def pending_corrections(workspace: Workspace, jobs: Jobs, corpus: Corpus) -> Job | None:
    """Return the job that has yet to apply some corrections. No page shows a store without them."""
    query = "SELECT 1 FROM documents WHERE corpus = ? AND applied != revision AND shard NOT NULL"
    subject = f"{corpus.path}/reread"
    job = jobs.latest(subject)
    if not workspace.rows(f"{query} LIMIT 1", corpus.id):
        return None
    if job and job.state != "done":
        return job
    with workspace.transaction() as database:
        added = jobs.add(database, "reread", subject, corpus=corpus.id)
    return jobs.get(added)


@router.get("")
def corpora(workspace: TheWorkspace) -> HTMLResponse:
    listed = workspace.rows(
        "SELECT corpora.id, name, count(shard) AS documents, total(words) AS words FROM corpora "
        "LEFT JOIN documents ON corpus = corpora.id AND shard NOT NULL GROUP BY 1 ORDER BY 1"
    )
    values: dict[str, Any] = {
        "stores": _stores_in(workspace),
        "languages": known_languages(),
        "options": {},
    }
    return page("corpora.html", "Texts", corpora=listed, **values)


@router.post("")
def add_corpus(
    workspace: TheWorkspace, jobs: TheJobs, name: Name, files: Uploads, options: Options
) -> Answer:
    with workspace.scratch() as scratch:
        _keep(files, scratch / "files")
        with workspace.transaction() as database:
            corpus = insert(database, "corpora", name=name, options=json.dumps(options))
            folder = workspace.corpora / str(corpus)
            shutil.rmtree(folder, ignore_errors=True)  # of a server that was killed right here
            folder.mkdir()
            (scratch / "files").rename(folder / "files")
            jobs.add(database, "extract", f"/corpora/{corpus}", corpus=corpus)
    return {"go": f"/corpora/{corpus}"}


@router.post("/stores")
def add_store(workspace: TheWorkspace, jobs: TheJobs, store: Text) -> Answer:
    if store not in _stores_in(workspace):
        raise InputError(f'there is no store "{store}" in {workspace.folder}. Move it there.')
    ChainStore(workspace.folder / store)
    with workspace.transaction() as database:
        corpus = insert(database, "corpora", name=store, options="null")
        jobs.add(database, "open", f"/corpora/{corpus}", corpus=corpus, store=store)
    return {"go": f"/corpora/{corpus}"}


@router.get("/{corpus}")
def documents(
    workspace: TheWorkspace, jobs: TheJobs, corpus: TheCorpus, search: str = "", first: int = 0
) -> HTMLResponse:
    with workspace.connection() as database:
        database.create_function("normal", 1, normal_id, deterministic=True)
        listed = database.execute(
            "SELECT *, (SELECT count(*) FROM steps WHERE document = documents.id) AS steps "
            "FROM documents WHERE corpus = ?1 AND shard NOT NULL "
            "AND (?2 = '' OR instr(normal(doc_id || ' ' || names), ?2)) "
            "ORDER BY shard, row LIMIT ?3 OFFSET ?4",
            [corpus.id, normal_id(search), _DOCUMENTS_ON_A_PAGE + 1, first],
        ).fetchall()
    manifest = corpus.store().manifest if corpus.edition else {}
    return page(
        "documents.html",
        corpus.name,
        {"/corpora": "Texts"},
        above=tabs_of(corpus, ""),
        corpus=corpus,
        job=jobs.latest(corpus.path),
        documents=listed[:_DOCUMENTS_ON_A_PAGE],
        following=first + _DOCUMENTS_ON_A_PAGE if len(listed) > _DOCUMENTS_ON_A_PAGE else None,
        search=search,
        counts=manifest.get("counts"),
        skipped=[
            for_a_page(f"{one['file']}: {one['cause']}", workspace)
            for one in manifest.get("skipped", [])[:_ROWS_SHOWN]
        ],
        languages=known_languages(),
        options=corpus.options,
    )


@router.post("/{corpus}/files")
def extract_again(
    workspace: TheWorkspace, jobs: TheJobs, corpus: TheCorpus, options: Options, files: Uploads = ()
) -> Answer:
    if corpus.options is None:
        raise InputError("a store that was opened takes no more files. Add them as a new corpus.")
    taken = {file.name.casefold() for file in (corpus.folder / "files").iterdir()}
    if twice := [name for name in file_names(files) if name.casefold() in taken]:
        raise InputError(f"{corpus.name} has a file called {twice[0]} already. Rename the new one.")
    if earlier := jobs.latest(corpus.path):
        jobs.cancel(earlier.id)
    _keep(files, corpus.folder / "files")
    with workspace.transaction() as database:
        statement = "UPDATE corpora SET options = ? WHERE id = ?"
        database.execute(statement, [json.dumps(options), corpus.id])
        jobs.add(database, "extract", corpus.path, corpus=corpus.id)
    return {}


@router.post("/{corpus}/delete")
def delete_corpus(workspace: TheWorkspace, jobs: TheJobs, corpus: TheCorpus) -> Answer:
    jobs.forget(corpus.path)
    workspace.change("DELETE FROM corpora WHERE id = ?", corpus.id)
    shutil.rmtree(corpus.folder, ignore_errors=True)
    return {"go": "/corpora"}


@router.get("/{corpus}/corrections")
def corrections(workspace: TheWorkspace, jobs: TheJobs, corpus: TheCorpus) -> HTMLResponse:
    rows = _all_rows(workspace, corpus)
    return page(
        "corrections.html",
        "Corrections",
        trail_to(corpus),
        above=tabs_of(corpus, "/corrections"),
        corpus=corpus,
        job=jobs.latest(f"{corpus.path}/corrections"),
        rows=rows[:_ROWS_SHOWN],
        count=len(rows),
    )


@router.get("/{corpus}/corrections.csv")
def corrections_table(workspace: TheWorkspace, corpus: TheCorpus) -> Response:
    cells = ([getattr(row, name) for name in COLUMNS] for row in _all_rows(workspace, corpus))
    with workspace.scratch() as folder:
        write_table(folder / "cast.csv", COLUMNS, cells)
        return download((folder / "cast.csv").read_bytes(), f"{corpus.name}-corrections.csv")


@router.post("/{corpus}/corrections")
def import_table(
    workspace: TheWorkspace, jobs: TheJobs, corpus: TheCorpus, table: Upload
) -> Answer:
    files = contents_of([table])
    with workspace.transaction() as database:
        subject, [name] = f"{corpus.path}/corrections", files
        jobs.add(database, "import", subject, files, corpus=corpus.id, name=name)
    return {}


def tabs_of(corpus: Corpus, current: str) -> str:
    """Return the links to a corpus's pages, once it is extracted."""
    return fragment("tabs.html", corpus=corpus, current=current) if corpus.edition else ""


def _all_rows(workspace: Workspace, corpus: Corpus) -> list[Correction]:
    corrected = workspace.rows(
        "SELECT id FROM documents WHERE corpus = ? AND id IN (SELECT document FROM steps)",
        corpus.id,
    )
    return [row for [document] in corrected for row in rows_of(workspace, document)]


def _keep(uploads: Sequence[UploadFile], folder: Path) -> None:
    for upload, name in zip(uploads, file_names(uploads), strict=True):
        with atomic(folder / name) as scratch, scratch.open("wb") as file:
            shutil.copyfileobj(upload.file, file)
            file.flush()
            os.fsync(file.fileno())


def _stores_in(workspace: Workspace) -> list[str]:
    """Links are passed over, since they could lead out of the workspace."""
    folders = (file.parent for file in workspace.folder.glob(f"*/{MANIFEST}"))
    return sorted(
        folder.name
        for folder in folders
        if shard_path(folder, 0).exists()
        and not any(path.is_symlink() for path in (folder, *folder.rglob("*")))
    )
