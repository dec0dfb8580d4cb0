"""Run calls in this process, in worker processes or on a Dask cluster, with the same results."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import TypeVar

from extraction.errors import InputError

log = logging.getLogger(__name__)

Task = TypeVar("Task")
Result = TypeVar("Result")

# Enough that no worker waits for a slow neighbour, and few enough to keep the input on disk.
_TASKS_AHEAD_FOR_EACH_WORKER = 8
_MOST_WORKERS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there
_SECONDS_TO_REACH_SCHEDULER = 10


@dataclass(frozen=True)
class Pool:
    """Somewhere to run calls.

    Attributes:
        executor: What runs them. None runs them in this process.
        size: Returns the number of workers, which on a cluster may change.
    """

    executor: Executor | None
    size: Callable[[], int]

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Yield the function's result for each task in order, reading only a few tasks ahead."""
        if self.executor is None:
            yield from map(function, tasks)
            return
        running: deque[Future[Result]] = deque()
        for task in tasks:
            running.append(self.executor.submit(function, task))
            most_running = _TASKS_AHEAD_FOR_EACH_WORKER * self.size()
            while running and (len(running) > most_running or running[0].done()):
                yield running.popleft().result()
        yield from (future.result() for future in running)


def open_pool(workers: int, scheduler: str | None) -> AbstractContextManager[Pool]:
    """Start a pool, for use in a `with` block.

    Args:
        workers: The number of processes. With 1, calls run in this one.
        scheduler: The address of a Dask scheduler, whose workers are used instead.
    """
    if scheduler:
        return _cluster(scheduler)
    if workers < 1:
        raise InputError(f"--workers is {workers}, and it takes at least 1.")
    return _processes(workers) if workers > 1 else nullcontext(Pool(None, lambda: 1))


@contextmanager
def _processes(workers: int) -> Iterator[Pool]:
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    # Windows has no other way to start a process, so every system runs the same code.
    executor = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), follow_parent)
    try:
        yield Pool(executor, lambda: workers)
    except BrokenExecutor as error:
        raise InputError(
            "a worker process died, perhaps for lack of memory. Run the command again, with fewer "
            "--workers: it goes on from the finished shards. A script that asks for workers must "
            'do so under `if __name__ == "__main__":`.'
        ) from error
    finally:
        executor.shutdown(cancel_futures=True)


def follow_parent() -> None:
    """Leave Ctrl-C to the main process, and end when that is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import CommClosedError
    except ImportError:
        raise InputError(
            '--scheduler needs Dask. In the project\'s folder: pip install ".[dask]"'
        ) from None
    try:
        client = Client(address, timeout=_SECONDS_TO_REACH_SCHEDULER, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address}. Start one with `dask scheduler`."
        ) from error
    try:
        with client:
            if not client.nthreads():
                log.warning("Waiting for a worker. Start one with `dask worker %s`.", address)
            yield Pool(client.get_executor(pure=False), lambda: max(len(client.nthreads()), 1))
    except (KilledWorker, CommClosedError, CancelledError) as error:
        raise InputError(
            f"the cluster at {address} gave up ({type(error).__name__}). Check its scheduler and "
            "its workers' memory, and run the command again: it goes on from the finished shards."
        ) from error
