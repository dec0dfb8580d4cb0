"""A worker process: it keeps its models, does one job at a time, and says how far it is."""

import gc
import io
import logging
import re
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from tqdm import tqdm

from extraction.errors import InputError
from extraction.store.pools import follow_parent
from narrative_chains.app.workspace import Workspace

_BAR = re.compile(r"\s*([^:|]+):\s+(?:(\d+)%\|)?")
_MOST_WARNINGS = 50
# In place of Python's 700. A text is many small lists, and each full collection walks the models.
_OBJECTS_A_COLLECTION = 50_000


@dataclass(frozen=True)
class Run:
    """What every task is given first.

    A task that was killed is run again, so it must do no harm the second time.

    Attributes:
        workspace: Where it reads and writes.
        job: The job's id.
        folder: A scratch folder, with the files that came with the job.
    """

    workspace: Workspace
    job: int
    folder: Path


class Progress(NamedTuple):
    """What is being done, and how many per cent of it, if that is known."""

    doing: str
    percent: int | None = None


class Outcome(NamedTuple):
    """Why a job failed, if it did, and what it warned of."""

    error: str | None
    warnings: list[str]


def work(pipe: Connection) -> None:
    """Do the jobs that come through the pipe, until the server ends."""
    follow_parent()
    tqdm.set_lock(threading.RLock())  # its own is a semaphore, which a killed process leaks
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    terminal, sys.stderr = sys.stderr, _Bars(pipe.send)
    warnings = _Warnings()
    for package in ("extraction", "narrative_chains"):
        logging.getLogger(package).addHandler(warnings)
    while True:
        try:
            function, run, arguments = pipe.recv()
        except EOFError:
            return
        warnings.messages, error = [], None
        try:
            resolve_name(function)(run, **arguments)
        except (InputError, OSError) as mistake:
            error = str(mistake)
        except Exception as fault:
            traceback.print_exc(file=terminal)
            error = f"a fault in narrative-chains ({fault!r}). The terminal has the details."
        pipe.send(Outcome(error, warnings.messages[:_MOST_WARNINGS]))


class _Bars(io.TextIOBase):
    """Stands in for a terminal, so that the library's and the downloads' bars reach the page."""

    def __init__(self, send: Callable[[Any], None]) -> None:
        self._send = send

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if text.startswith("\r") and (bar := _BAR.match(text)):
            self._send(Progress(bar[1], int(bar[2]) if bar[2] else None))
        return len(text)


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage().removeprefix("warning: "))
