"""Asking a corpus: the forms, and the answers, which are the pages and tables of the commands."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from extraction.cache import fingerprint
from extraction.provenance import VERSION
from extraction.store.metadata import read_metadata
from narrative_chains.app.corpora import Corpus
from narrative_chains.app.pages import fragment, framed, page
from narrative_chains.app.questions import QUESTIONS, Fields, answer_path
from narrative_chains.app.routes.corpora import TheCorpus, pending_corrections, tabs_of, trail_to
from narrative_chains.app.routes.inputs import Answer, TheJobs, TheWorkspace, Upload, contents_of
from narrative_chains.app.workspace import Gone

router = APIRouter(prefix="/corpora/{corpus}/questions")


@router.get("")
def forms(jobs: TheJobs, corpus: TheCorpus) -> HTMLResponse:
    job = jobs.latest(f"{corpus.path}/columns")
    values = {"corpus": corpus, "job": job, "forms": _forms(corpus, list(QUESTIONS), {})}
    return page(
        "questions.html", "Questions", trail_to(corpus), tabs_of(corpus, "/questions"), **values
    )


@router.post("/columns")
def add_columns(workspace: TheWorkspace, jobs: TheJobs, corpus: TheCorpus, table: Upload) -> Answer:
    files = contents_of([table])
    with workspace.transaction() as database:
        subject, [name] = f"{corpus.path}/columns", files
        jobs.add(database, "columns", subject, files, corpus=corpus.id, name=name)
    return {}


@router.get("/{question}")
def answer(
    workspace: TheWorkspace,
    jobs: TheJobs,
    corpus: TheCorpus,
    request: Request,
    question: str,
    ending: Literal["xlsx", "csv", "parquet"] = "xlsx",
    save: bool = False,
) -> Response:
    if question not in QUESTIONS:
        raise Gone(f'there is no question "{question}".')
    fields = {name: value for name, value in request.query_params.items() if value}
    fields.pop("save", None)
    [state] = workspace.one("SELECT total(applied) FROM documents WHERE corpus = ?", corpus.id)
    prefix = fingerprint(
        [VERSION, corpus.edition, state, read_metadata(corpus.store().path)]
    ).hex()[:8]
    name = f"{prefix}-{fingerprint([question, fields]).hex()[:24]}"
    name += f".{ending}" if question == "table" else ".html"
    file, subject = answer_path(corpus, name), f"{corpus.path}/questions/{name}"
    job = pending_corrections(workspace, jobs, corpus) or jobs.latest(subject)
    if job is None or (job.state == "done" and not file.exists()):
        for outdated in set(file.parent.glob("[!.]*")) - set(file.parent.glob(f"{prefix}-*")):
            outdated.unlink(missing_ok=True)
        with workspace.transaction() as database:
            arguments = {"corpus": corpus.id, "question": question, "fields": fields, "name": name}
            added = jobs.add(database, "answer", subject, **arguments)
        job = jobs.get(added)
    above = tabs_of(corpus, "/questions")
    above += _forms(corpus, [question], fields)
    if job.state == "done" and question != "table":
        return framed(file.read_text(encoding="utf-8"), trail_to(corpus), above)
    saved_name = f"{corpus.name}-{fields.get('table', 'events')}.{ending}"
    if job.state == "done" and save:
        return FileResponse(file, filename=saved_name, media_type="application/octet-stream")
    values = {"job": job, "name": saved_name, "link": f"?{request.url.query}&save=true"}
    return page("answer.html", "Answer", trail_to(corpus), above=above, **values)


def _forms(corpus: Corpus, shown: list[str], fields: Fields) -> str:
    values = {"shown": shown, "fields": fields, "columns": list(read_metadata(corpus.store().path))}
    return fragment("question_forms.html", corpus=corpus, **values)
