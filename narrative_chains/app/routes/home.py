"""The first page, and what every page asks about its job."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from narrative_chains.app.jobs import Job
from narrative_chains.app.pages import page
from narrative_chains.app.routes.inputs import Answer, TheJobs, TheWorkspace

router = APIRouter()


@router.get("/")
def home(workspace: TheWorkspace) -> HTMLResponse:
    counts = workspace.one(
        "SELECT (SELECT count(*) FROM corpora) AS corpora, (SELECT count(*) FROM patients) "
        "AS patients, (SELECT count(*) FROM checklists) AS checklists"
    )
    return page("home.html", "What would you like to do?", counts=counts, folder=workspace.folder)


@router.get("/jobs/{job}")
def job_state(jobs: TheJobs, job: int) -> Job:
    return jobs.get(job)


@router.post("/jobs/{job}/cancel")
def cancel(jobs: TheJobs, job: int) -> Answer:
    jobs.cancel(job)
    return {}


@router.post("/jobs/{job}/retry")
def retry(jobs: TheJobs, job: int) -> Answer:
    jobs.retry(job)
    return {}
