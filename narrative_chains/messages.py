"""How every program of the project speaks: in UTF-8, with logs and errors on standard error."""

import io
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from extraction.errors import InputError

# Hydra's plugins say where a cluster's logs are, and which trial of a search was the best.
_PACKAGES = ("extraction", "narrative_chains", "hydra_plugins")


@contextmanager
def friendly_errors() -> Iterator[None]:
    """Run a program: show its logs, and end a user's mistake with a message, not a traceback.

    Raises:
        SystemExit: With status 1, after an `InputError` or an error of the operating system.
    """
    _write_utf8()
    with _logs_shown():
        try:
            yield
        except BrokenPipeError:
            # The reader has seen enough, as `head` does. Python would complain at its last flush.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except (InputError, OSError) as error:
            print(f"error: {error}", file=sys.stderr)
            sys.exit(1)


def _write_utf8() -> None:
    """Windows gives files and pipes a code page that cannot hold every story."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@contextmanager
def _logs_shown() -> Iterator[None]:
    """Send our logs to standard error, unless someone has already chosen where they go."""
    handler = logging.StreamHandler()
    loggers = [logging.getLogger(package) for package in _PACKAGES]
    silent_loggers = [logger for logger in loggers if not logger.handlers]
    for logger in silent_loggers:
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
        logger.propagate = False
    try:
        yield
    finally:
        for logger in silent_loggers:
            logger.removeHandler(handler)
            logger.setLevel(logging.NOTSET)
            logger.propagate = True
