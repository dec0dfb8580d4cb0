"""The folder that holds a user's work: one SQLite file, and the corpora's stores beside it."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock, Timeout

from extraction.errors import InputError

FORMAT_VERSION = 1
_SECONDS_TO_WAIT_FOR_A_WRITER = 60
# A commit returns once it is on the disk, and what is deleted is overwritten. There is no
# write-ahead log, which would keep old pages and does not work on a network drive.
_PRAGMAS = "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;"


class Gone(InputError):
    """What was asked for does not exist, or no longer."""


class Conflict(InputError):
    """The page that asks for a change shows an earlier state."""

    def __init__(self, cause: str = "This was changed in another tab") -> None:
        super().__init__(f"{cause}, so your last change is not saved. Reload the page.")


@dataclass(frozen=True)
class Workspace:
    """A workspace. It holds no connection, so threads and worker processes can share it.

    Attributes:
        folder: Its absolute path.
        speech_model: The Whisper model for recordings, or None for the default.
        device: Where pretrained models run, or None for the best there is.
    """

    folder: Path
    speech_model: str | None = None
    device: str | None = None

    @property
    def database(self) -> Path:
        """The SQLite file. All that is known of a patient is in it, and nowhere else."""
        return self.folder / "workspace.sqlite"

    @property
    def corpora(self) -> Path:
        """The folder with a folder for each corpus."""
        return self.folder / "workspace-corpora"

    @property
    def scratch_root(self) -> Path:
        """The folder for files that the library's readers and writers need for a moment."""
        return self.folder / "workspace-scratch"

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Make or check the workspace, and keep other servers out during a `with` block.

        Raises:
            InputError: If it is in use, damaged, or of a later release.
        """
        if self.folder.is_file() or (self.folder / "manifest.json").exists():
            raise InputError(
                f"{self.folder} is a file or a store. Name a folder for your work, such as the "
                "one that holds it."
            )
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        try:
            lock = FileLock(self.folder / ".lock").acquire(timeout=1)
        except Timeout:
            raise InputError(
                f"{self.folder} is open in another `narrative-chains app`. Use that, or stop it."
            ) from None
        with lock:
            self._set_up()
            yield

    def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        """Return the rows that a query selects."""
        with self.connection() as database:
            return database.execute(query, values).fetchall()

    def one(self, query: str, *values: Any) -> sqlite3.Row:
        """Return the first of those rows, or raise `Gone`."""
        if not (rows := self.rows(query, *values)):
            raise Gone("This does not exist. It may have been deleted in another tab.")
        return rows[0]

    def change(self, statement: str, *values: Any) -> int:
        """Commit one statement, and return the number of rows that it changed."""
        with self.transaction() as database:
            return database.execute(statement, values).rowcount

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Commit all of a `with` block, or none of it. Nobody else writes in the meantime."""
        with self.connection() as database, database:
            database.execute("BEGIN IMMEDIATE")
            yield database

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        """Connect for a `with` block, and report a full or damaged disk as the user's to mend."""
        try:
            connection = sqlite3.connect(
                self.database, timeout=_SECONDS_TO_WAIT_FOR_A_WRITER, isolation_level=None
            )
            with closing(connection):
                connection.row_factory = sqlite3.Row
                connection.executescript(_PRAGMAS)
                yield connection
        except OverflowError as error:
            raise Gone("This number is too large.") from error
        except sqlite3.IntegrityError as error:
            raise Conflict from error
        except sqlite3.DatabaseError as error:
            raise InputError(
                f"{self.database} cannot be used: {error}. If its disk has no room, free some. "
                "If it is damaged, restore it from a copy."
            ) from error

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """Yield an empty folder, which lasts for a `with` block."""
        with TemporaryDirectory(dir=self.scratch_root) as folder:
            yield Path(folder)

    def _set_up(self) -> None:
        self.database.touch(0o600)
        with self.connection() as database:
            [version] = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise InputError(
                    f"{self.database} has format version {version}, and this release reads up to "
                    f"{FORMAT_VERSION}. Upgrade narrative-chains."
                )
            if not version and database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise InputError(f"{self.database} is another program's. Choose another folder.")
            if not version:
                schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
                database.executescript(
                    f"BEGIN; {schema} PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
                )
        shutil.rmtree(self.scratch_root, ignore_errors=True)  # what a killed server left
        for folder in (self.scratch_root, self.corpora):
            folder.mkdir(0o700, exist_ok=True)


def insert(database: sqlite3.Connection, table: str, **values: Any) -> int:
    """Add a row to one of the schema's tables, and return its id."""
    columns, marks = ", ".join(values), ", ".join("?" * len(values))
    statement = f"INSERT INTO {table} ({columns}) VALUES ({marks})"
    return int(database.execute(statement, list(values.values())).lastrowid or 0)


def revise(
    database: sqlite3.Connection,
    table: str,
    record: int,
    revision: int,
    writer: str | None = None,
    **values: Any,
) -> int:
    """Change a record, unless someone else has since `revision`. Return its new revision.

    The `writer`'s own last change is no conflict: its answer may have been lost on the way.
    """
    assignments = "".join(f", {column} = ?" for column in values)
    changed = database.execute(
        f"UPDATE {table} SET revision = revision + 1, writer = ?{assignments} "
        "WHERE id = ? AND (revision = ? OR writer = ?)",
        [writer, *values.values(), record, revision, writer],
    )
    if not changed.rowcount:
        raise Conflict
    [new] = database.execute(f"SELECT revision FROM {table} WHERE id = ?", [record]).fetchone()
    return int(new)
