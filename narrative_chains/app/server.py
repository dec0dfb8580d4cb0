"""Put the app together, and serve it on this computer."""

import gc
import logging
import secrets
import socket
import threading
import webbrowser
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import simplemma
import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from extraction.errors import InputError
from narrative_chains.app.guards import HOST, Guard
from narrative_chains.app.jobs import Jobs
from narrative_chains.app.pages import compile_templates, page
from narrative_chains.app.routes import (
    assessments,
    audits,
    checklists,
    corpora,
    home,
    patients,
    questions,
    reading,
    recordings,
)
from narrative_chains.app.wording import for_a_page
from narrative_chains.app.workspace import Conflict, Gone, Workspace

log = logging.getLogger(__name__)

_SECONDS_TO_FINISH_REQUESTS = 5


def serve(
    folder: str | Path,
    port: int = 0,
    *,
    browser: bool = True,
    speech_model: str | None = None,
    device: str | None = None,
) -> None:
    """Print the app's address, and serve until Ctrl-C.

    Args:
        folder: The workspace. It is made if need be.
        port: The port on 127.0.0.1, or 0 for a free one.
        browser: Whether to open the address.
        speech_model: The Whisper model for recordings, in place of the default.
        device: Where pretrained models run. None takes the best there is.
    """
    workspace = Workspace(Path(folder).resolve(), speech_model, device)
    jobs, token = Jobs(workspace), secrets.token_urlsafe(32)
    with workspace.opened(), _listen(port) as listener, jobs.running():
        port = listener.getsockname()[1]
        config = uvicorn.Config(
            Guard(create_app(workspace, jobs), token, port),
            log_level="warning",  # the log of requests would hold the token
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH_REQUESTS,
        )
        _warm_up()
        address = f"http://{HOST}:{port}/?token={token}"
        print(address, flush=True)
        log.info("Your work is kept in %s. Ctrl-C stops the app.", workspace.folder)
        if browser:  # a browser in the terminal would not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def create_app(workspace: Workspace, jobs: Jobs) -> FastAPI:
    """Return the routes over a workspace, without the `Guard` that must stand before them."""
    app = FastAPI(openapi_url=None)  # its pages would load scripts from elsewhere
    app.state.workspace, app.state.jobs = workspace, jobs
    for_scholars = corpora, reading, questions, audits
    for module in (home, *for_scholars, checklists, patients, assessments, recordings):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (InputError, OSError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _explain)
    return app


def _warm_up() -> None:
    """Do now what would keep the first page that needs it waiting."""
    for library in ("smart_open.compression", "pyarrow.acero"):
        import_module(library)
    compile_templates()
    simplemma.is_known("story", "en")  # loads the dictionary behind a retelling's word counts
    gc.freeze()  # or now and then a page would wait while all the libraries' objects are walked


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(f"the port {port} is taken. Use --port 0 for a free one.") from error


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, cause = error.status_code, f"{error.detail.rstrip('.')}."
    elif isinstance(error, RequestValidationError):
        causes = (f"“{one['loc'][-1]}”: {one['msg']}." for one in error.errors()[:3])
        status, cause = 422, " ".join(causes)
    elif isinstance(error, InputError | OSError):
        status, cause = {Gone: 404, Conflict: 409}.get(type(error), 400), str(error)
    else:
        status, cause = 500, f"a fault in narrative-chains ({error!r}). The terminal has details."
    cause = for_a_page(cause, request.app.state.workspace)
    if "text/html" not in request.headers.get("accept", ""):
        return PlainTextResponse(cause, status)
    response = page("problem.html", "That did not work", cause=cause)
    response.status_code = status
    return response
