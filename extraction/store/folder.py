"""A store's folder while it is being written: who may write to it, and where a run goes on."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pyarrow as pa
from filelock import FileLock, Timeout

from extraction.documents.records import BadRecord
from extraction.errors import InputError
from extraction.files import read_versioned, write_json
from extraction.store.chain_store import MANIFEST, UNFINISHED
from extraction.store.rows import FORMAT_VERSION, count
from extraction.store.shards import SHARD_PATTERN, is_sound, shard_notes, shard_path, write_shard
from extraction.store.workers import Settings

log = logging.getLogger(__name__)

_LOCK = ".lock"
# A run that only looks whether the folder is in use holds the lock for less than this.
_SECONDS_TO_WAIT_FOR_LOCK = 1
_EARLIER_FORMAT = (
    "An earlier release wrote this store, in a format that is read but no longer written. "
    "To extract the texts with this release, choose another --out."
)

Plan = dict[str, Any]
"""What a run extracts, and with what: the part of the manifest that is known at its start."""


class StoreFolder:
    """The folder that `extract` writes to.

    Args:
        path: A folder that is new, empty, or a store, finished or not.

    Raises:
        InputError: If it is something else, or another run is writing to it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        if (path / UNFINISHED).exists():
            with self._locked():
                pass
        elif not (path / MANIFEST).exists() and (path.is_file() or any(path.glob("[!.]*"))):
            raise InputError(f"{path} exists and is not a chain store. Choose another --out.")

    def sound_shards(self) -> set[int]:
        """Return the numbers of the shards that are finished and undamaged."""
        stems = (shard.stem.removeprefix("chains-") for shard in self.path.glob(SHARD_PATTERN))
        numbers = {int(stem) for stem in stems if stem.isdecimal()}
        return {number for number in numbers if is_sound(shard_path(self.path, number))}

    def is_finished(self, plan: Plan) -> bool:
        """Return whether the folder is a whole store of the plan's input and settings.

        Raises:
            InputError: If the folder holds other chains, finished or not, or is a store of an
                earlier format that has lost a shard.
        """
        earlier = self._earlier_plan()
        if earlier:
            self._require_same(earlier, plan, ("lang", "settings", "input_hash"))
        if not (self.path / MANIFEST).exists():
            return False
        is_current = earlier["format_version"] == FORMAT_VERSION
        if lost := set(range(earlier["shards"])) - self.sound_shards():
            problem = f"{shard_path(self.path, min(lost))} is missing or damaged"
            if not is_current:
                raise InputError(f"{problem}. {_EARLIER_FORMAT}")
            log.info("%s, and is extracted again.", problem)
            return False
        log.info("%s already holds these chains.", self.path)
        if not is_current:
            log.warning("warning: %s", _EARLIER_FORMAT)
        return True

    @contextmanager
    def writing(self, plan: Plan) -> Iterator[None]:
        """Keep other runs out during a `with` block, and take up what this plan has left here.

        Raises:
            InputError: If another run is writing here, or began with another plan.
        """
        self.path.mkdir(parents=True, exist_ok=True)
        with self._locked():
            if earlier := self._earlier_plan():
                self._take_up(earlier, plan)
            for leftover in self.path.glob(".partial-*"):
                leftover.unlink()
            write_json(self.path / UNFINISHED, plan)
            yield
        # Whoever comes now finds the manifest. On Windows, one who is waiting keeps the file open.
        with suppress(PermissionError):
            (self.path / _LOCK).unlink(missing_ok=True)

    def add_shard(self, number: int, table: pa.Table, skipped: Sequence[BadRecord]) -> None:
        """Write the shard with this number: its rows, and the documents that gave none."""
        notes = {"counts": count(table), "skipped": [asdict(record) for record in skipped]}
        write_shard(shard_path(self.path, number), table, notes)

    def finish(self, plan: Plan, shards: int, unread: Sequence[BadRecord]) -> None:
        """Write the manifest, which makes the folder a store.

        Args:
            plan: As given to `writing`.
            shards: The number of shards.
            unread: The files and records that gave no document.
        """
        counts: Counter[str] = Counter()
        skipped = [asdict(record) for record in unread]
        for number in range(shards):
            notes = shard_notes(shard_path(self.path, number))
            counts.update(notes["counts"])
            skipped += notes["skipped"]
        counts["skipped"] = len(skipped)
        manifest = plan | {"shards": shards, "counts": counts, "skipped": skipped}
        write_json(self.path / MANIFEST, manifest)
        (self.path / UNFINISHED).unlink()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The system frees the lock of a run that is killed, so none is ever left behind."""
        lock = FileLock(self.path / _LOCK)
        try:
            lock.acquire(timeout=_SECONDS_TO_WAIT_FOR_LOCK)
        except Timeout:
            raise InputError(
                f"another extract command is writing to {self.path}. "
                "Wait for it to end, or choose another --out."
            ) from None
        try:
            yield
        finally:
            lock.release()

    def _earlier_plan(self) -> Plan:
        for name in (MANIFEST, UNFINISHED):
            if (self.path / name).exists():
                plan = read_versioned(self.path / name, FORMAT_VERSION)
                if "settings" in plan:  # adds the defaults of those that its release lacked
                    plan["settings"] = asdict(Settings(**plan["settings"]))
                return plan
        return {}

    def _take_up(self, earlier: Plan, plan: Plan) -> None:
        if earlier["format_version"] == FORMAT_VERSION or self.is_finished(plan):
            self._require_same(earlier, plan, list(plan))
            return
        log.warning(
            "warning: an earlier release began %s, in a format that cannot be continued. "
            "Starting again from the first document.",
            self.path,
        )
        for shard in self.path.glob(SHARD_PATTERN):
            shard.unlink()

    def _require_same(self, earlier: Plan, plan: Plan, keys: Sequence[str]) -> None:
        changed = [key.removesuffix("_hash") for key in keys if earlier.get(key) != plan[key]]
        if "settings" in changed:
            before, now = earlier.get("settings", {}), plan["settings"]
            names = ", ".join(name for name in now if before.get(name) != now[name])
            changed[changed.index("settings")] = f"settings ({names})"
        if changed:
            is_current = earlier["format_version"] == FORMAT_VERSION
            remedy = (
                "Choose another --out, or delete that folder." if is_current else _EARLIER_FORMAT
            )
            raise InputError(
                f"{self.path} holds chains from a run that differs in: {', '.join(changed)}. "
                + remedy
            )
