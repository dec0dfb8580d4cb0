"""Long work: a queue on disk, so that it goes on after a restart, and processes that do it."""

import json
import multiprocessing
import shutil
import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from extraction.errors import InputError
from narrative_chains.app.wording import for_a_page
from narrative_chains.app.worker import Outcome, Progress, Run, work
from narrative_chains.app.workspace import Workspace, insert

_SECONDS_BETWEEN_TRIES = 5
_DIED = "the work ended abruptly, perhaps for lack of memory. Close other programs and try again."
_UNDER = "(subject = ?1 OR subject LIKE ?1 || '/%')"


class Task(NamedTuple):
    """A kind of job: its function, what its page says, and the lane in which it waits.

    Each lane has a process of its own, so a correction never waits for an extraction.
    """

    function: str
    title: str
    lane: str


TASKS = {
    "extract": Task("corpora:extract", "Extracting", "long"),
    "open": Task("corpora:open_store", "Copying the store", "long"),
    "load": Task("corpora:load_reader", "Loading the reader", "quick"),
    "reread": Task("corpora:reread", "Deciding the rest anew", "quick"),
    "import": Task("corpora:import_corrections", "Applying the table", "long"),
    "answer": Task("questions:answer", "Counting", "questions"),
    "columns": Task("questions:add_columns", "Joining the table", "questions"),
    "draw": Task("questions:draw", "Drawing the sample", "questions"),
    "draft": Task("clinic:draft_checklist", "Drafting the checklist", "long"),
    "derive": Task("clinic:derive_checklist", "Deriving the checklist", "long"),
    "read": Task("clinic:read_transcript", "Reading the transcript", "quick"),
    "transcribe": Task("clinic:transcribe", "Transcribing", "long"),
    "score": Task("clinic:score_assessment", "Scoring", "long"),
}


@dataclass(frozen=True)
class Job:
    """A job as its page shows it. `state` is waiting, running, done, failed or cancelled."""

    id: int
    state: str
    doing: str
    percent: int | None
    error: str | None
    warnings: list[str]

    @property
    def is_active(self) -> bool:
        """Whether it is waiting or running."""
        return self.state in ("waiting", "running")


class Jobs:
    """A workspace's jobs. Each has a `subject`, the path of the page that it is for.

    Attributes:
        begun: The subjects that have had a job since the server started.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.begun: set[str] = set()
        self._workspace = workspace
        self._lanes = {task.lane: _Lane(workspace, task.lane) for task in TASKS.values()}

    @contextmanager
    def running(self) -> Iterator[None]:
        """Work during a `with` block, starting with what an earlier server left unfinished."""
        for lane in self._lanes.values():
            lane.start()
        try:
            yield
        finally:
            for lane in self._lanes.values():
                lane.close()

    def add(
        self,
        database: sqlite3.Connection,
        task: str,
        subject: str,
        files: Mapping[str, bytes] | None = None,
        /,
        **arguments: Any,
    ) -> int:
        """Queue a job within the transaction that makes it necessary, and return its id."""
        finished = "DELETE FROM jobs WHERE subject = ? AND state NOT IN ('waiting', 'running')"
        database.execute(finished, [subject])
        job = insert(database, "jobs", task=task, subject=subject, arguments=json.dumps(arguments))
        for name, content in (files or {}).items():
            insert(database, "job_files", job=job, name=name, content=content)
        self.begun.add(subject)
        self._lanes[TASKS[task].lane].wake()  # it then waits for this transaction
        return job

    def get(self, job: int) -> Job:
        """Return the job with this id."""
        return self._shown(self._workspace.one("SELECT * FROM jobs WHERE id = ?", job))

    def latest(self, subject: str) -> Job | None:
        """Return the last job for a page, if it has had one."""
        query = "SELECT * FROM jobs WHERE subject = ? ORDER BY id DESC LIMIT 1"
        return next(map(self._shown, self._workspace.rows(query, subject)), None)

    def cancel(self, job: int) -> None:
        """Stop a job at once, by ending its process if it has begun."""
        self._workspace.change(
            "UPDATE jobs SET state = 'cancelled' WHERE id = ? AND state IN ('waiting', 'running')",
            job,
        )
        for lane in self._lanes.values():
            lane.interrupt(job)

    def retry(self, job: int) -> None:
        """Queue a job again that failed or was cancelled."""
        self._workspace.change(
            "UPDATE jobs SET state = 'waiting', error = NULL "
            "WHERE id = ? AND state IN ('failed', 'cancelled')",
            job,
        )
        for lane in self._lanes.values():
            lane.wake()

    def forget(self, subject: str) -> None:
        """Stop and delete the jobs for a page and for those below it, with their files."""
        for [job] in self._workspace.rows(f"SELECT id FROM jobs WHERE {_UNDER}", subject):
            self.cancel(job)
        self._workspace.change(f"DELETE FROM jobs WHERE {_UNDER}", subject)

    def _shown(self, row: sqlite3.Row) -> Job:
        task = TASKS[row["task"]]
        lane = self._lanes[task.lane]
        progress = lane.progress if lane.job == row["id"] else None
        is_queued = row["state"] == "waiting" and lane.job is not None
        doing, percent = progress or Progress("Waiting for other work" if is_queued else task.title)
        return Job(
            row["id"], row["state"], doing, percent, row["error"], json.loads(row["warnings"])
        )


class _Lane(threading.Thread):
    """Hands the jobs of one lane to its process, which is started when it is first needed."""

    def __init__(self, workspace: Workspace, lane: str) -> None:
        super().__init__(name=lane, daemon=True)
        self.job: int | None = None
        self.progress: Progress | None = None
        self._workspace = workspace
        self._tasks = json.dumps([name for name, task in TASKS.items() if task.lane == lane])
        self._process: BaseProcess | None = None
        self._is_closed = False
        self._has_work = threading.Event()
        self._changing_job = threading.Condition()

    def wake(self) -> None:
        self._has_work.set()

    def interrupt(self, job: int | None) -> None:
        """Return once the job's process and its scratch files are gone."""
        with self._changing_job:
            if self.job == job and self._process:
                self._process.kill()
                self._process.join()
                self._changing_job.wait_for(lambda: job is None or self.job != job)

    def close(self) -> None:
        """Leave a running job as it is on disk, for the next start."""
        with self._changing_job:
            self._is_closed = True
            self.interrupt(self.job)
        self.wake()

    def run(self) -> None:
        while not self._is_closed:
            self._has_work.clear()
            try:
                if not self._do_next():
                    self._has_work.wait()
            except (InputError, OSError):  # the disk is full, and the job is still to do
                self._has_work.wait(_SECONDS_BETWEEN_TRIES)

    def _do_next(self) -> bool:
        with self._changing_job:
            if self._is_closed or (row := self._claim()) is None:
                return False
            if self._process is None or not self._process.is_alive():
                self._start_process()
            self.job, self.progress = row["id"], None
        folder = self._workspace.scratch_root / f"job-{row['id']}"
        try:
            outcome = self._outcome(row, Run(self._workspace, row["id"], folder))
            if not self._is_closed:
                self._finish(row["id"], outcome)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            with self._changing_job:
                self.job = None
                self._changing_job.notify_all()
        return True

    def _claim(self) -> sqlite3.Row | None:
        with self._workspace.transaction() as database:
            row: sqlite3.Row | None = database.execute(
                "SELECT * FROM jobs WHERE state IN ('waiting', 'running') "
                "AND task IN (SELECT value FROM json_each(?)) ORDER BY id",
                [self._tasks],
            ).fetchone()
            if row:
                database.execute("UPDATE jobs SET state = 'running' WHERE id = ?", [row["id"]])
        return row

    def _start_process(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=work, args=[far_end], daemon=True)
        self._process.start()
        far_end.close()

    def _outcome(self, row: sqlite3.Row, run: Run) -> Outcome:
        try:
            run.folder.mkdir()
            query = "SELECT name, content FROM job_files WHERE job = ?"
            for name, content in self._workspace.rows(query, run.job):
                (run.folder / name).write_bytes(content)
        except OSError as error:
            return Outcome(str(error), [])
        try:
            function = f"narrative_chains.app.{TASKS[row['task']].function}"
            self._pipe.send((function, run, json.loads(row["arguments"])))
            while isinstance(message := self._pipe.recv(), Progress):
                self.progress = message
        except (EOFError, OSError):
            return Outcome(_DIED, [])
        return Outcome(*message)

    def _finish(self, job: int, outcome: Outcome) -> None:
        error = outcome.error and for_a_page(outcome.error, self._workspace)
        warnings = [for_a_page(warning, self._workspace) for warning in outcome.warnings]
        with self._workspace.transaction() as database:
            finished = database.execute(
                "UPDATE jobs SET state = ?, error = ?, warnings = ? "
                "WHERE id = ? AND state = 'running'",
                ["failed" if error else "done", error, json.dumps(warnings), job],
            )
            if finished.rowcount and not error:
                database.execute("DELETE FROM job_files WHERE job = ?", [job])
