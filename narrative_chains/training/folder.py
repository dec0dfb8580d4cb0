"""A run's folder: what is in it, whose it is, and whether it is finished."""

import csv
import io
import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from extraction.errors import InputError
from extraction.files import write_json, write_text

# One row of figures for each epoch.
History = list[dict[str, Any]]

MONITOR = "dev/mcnc/accuracy"
# For each task, the figure that picks the best epoch and the best run.
MONITORS = {"cloze": MONITOR, "story_encoder": "dev/story/map"}
# Settings that say where and how a run is recorded. They may change between its attempts.
INCIDENTAL = (
    *("name", "group", "run_dir", "config_dir"),
    *("logger", "parallel", "command", "provenance"),
)
RUN_CONFIG = "config.yaml"
EVALUATION_CONFIG = "evaluation.yaml"
METRICS = "metrics.json"
FAILURE = "failed.txt"
JOB_LOG = "job.log"

_SECONDS_TO_WAIT_FOR_THE_LOCK = 10
_MOST_CHANGES_SHOWN = 5


def monitor_of(figures: Mapping[str, Any]) -> str:
    """Return the one of `MONITORS` that is among an epoch's or a run's figures."""
    return next((key for key in MONITORS.values() if key in figures), MONITOR)


def best_epoch(history: History) -> dict[str, Any]:
    """Return the first row with the highest figure on dev."""
    return max(history, key=lambda row: row[monitor_of(row)])


def flatten(config: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Return nested settings by dotted keys, each of which begins with `prefix`."""
    flat: dict[str, Any] = {}
    for key, value in config.items():
        if isinstance(value, Mapping):
            flat |= flatten(value, f"{prefix}{key}.")
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def essential(config: Mapping[str, Any]) -> dict[str, Any]:
    """Return the settings that decide a run's result, by dotted key."""
    return flatten({key: value for key, value in config.items() if key not in INCIDENTAL})


def as_yaml(config: Mapping[str, Any]) -> str:
    """Return a config as it is stored and shown."""
    return yaml.safe_dump(dict(config), sort_keys=False, allow_unicode=True)


@dataclass(frozen=True)
class RunFolder:
    """The folder of a run, or of an evaluation. `metrics.json` is written last.

    Attributes:
        path: The folder, which need not exist yet.
    """

    path: Path

    @property
    def checkpoints(self) -> Path:
        """The folder of Lightning's checkpoints."""
        return self.path / "checkpoints"

    @property
    def report(self) -> Path:
        """The page of the results."""
        return self.path / "report.html"

    @property
    def status(self) -> str:
        """One of "finished", "failed" and "unfinished"."""
        if (self.path / METRICS).exists():
            return "finished"
        return "failed" if (self.path / FAILURE).exists() else "unfinished"

    @property
    def is_evaluation(self) -> bool:
        """Whether it holds results, but no training."""
        return self.status == "finished" and not (self.path / RUN_CONFIG).exists()

    def config(self) -> dict[str, Any]:
        """Return the resolved settings, or nothing if none were recorded."""
        for name in (RUN_CONFIG, EVALUATION_CONFIG):
            if (self.path / name).exists():
                return self._read(name, yaml.safe_load)
        return {}

    def metrics(self) -> dict[str, Any]:
        """Return the final figures of a finished run."""
        return self._read(METRICS, json.loads)

    def history(self) -> History:
        """Return the figures of the epochs so far."""
        path = self.path / "metrics.csv"
        if not path.exists():
            return []
        try:
            rows = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
            return [
                {key: float(cell) if cell else None for key, cell in row.items()} for row in rows
            ]
        except (ValueError, TypeError) as error:
            raise InputError(f"{path} is damaged. Restore it from a copy.") from error

    def failure(self) -> str:
        """Return why a failed run failed."""
        return (self.path / FAILURE).read_text(encoding="utf-8", errors="replace").strip()

    def check(self, config: Mapping[str, Any]) -> None:
        """Refuse a folder that holds anything but the run with this config."""
        if not (self.path / RUN_CONFIG).exists():
            harmless = (".", JOB_LOG, FAILURE)
            others = [file for file in self.path.glob("*") if not file.name.startswith(harmless)]
            if self.path.is_file() or others:
                raise InputError(f"{self.path} exists and is not a run. Choose another run_dir.")
            return
        stored = self.config()
        if "choices" not in stored:
            raise InputError(f"{self.path} exists and is not a run. Choose another run_dir.")
        if self.status != "finished" and not any(self.checkpoints.glob("*.ckpt")):
            return  # nothing was learned yet, so nothing is lost
        if self.status != "finished" and stored.get("task", "cloze") == "cloze":
            # Without this setting a large corpus was split otherwise, and must not change midway.
            stored["data"].setdefault("fixed_split_from", None)
        if changes := _changes(stored, config):
            raise InputError(
                f"{self.path} holds {'a' if self.status == 'finished' else 'an unfinished'} run "
                f"with other settings ({'; '.join(changes[:_MOST_CHANGES_SHOWN])}). A run keeps "
                "its settings, its epoch budget too. Restore them, or choose another run_dir."
            )

    @contextmanager
    def claimed(self, config: Mapping[str, Any]) -> Iterator[None]:
        """Hold the folder for this process, store `config`, and record why the run fails if so."""
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.path / ".lock").acquire(timeout=_SECONDS_TO_WAIT_FOR_THE_LOCK)
        except Timeout:
            raise InputError(
                f"another process is training {self.path}. Wait for it, or choose another run_dir."
            ) from None
        with lock:
            if self.status == "finished":
                raise InputError(f"another process has just finished {self.path}.")
            (self.path / FAILURE).unlink(missing_ok=True)
            for leftover in [*self.path.rglob(".partial-*"), *self.path.glob("model")]:
                if leftover.is_dir():
                    shutil.rmtree(leftover)
                leftover.unlink(missing_ok=True)
            write_text(self.path / RUN_CONFIG, as_yaml(config))
            try:
                yield
            except Exception as error:
                self.mark_failed(str(error) or repr(error), config)
                raise

    def mark_failed(self, cause: str, config: Mapping[str, Any]) -> None:
        """Record the cause, and the config if the run failed before it claimed the folder."""
        if not (self.path / RUN_CONFIG).exists():
            write_text(self.path / RUN_CONFIG, as_yaml(config))
        write_text(self.path / FAILURE, cause + "\n")

    def write_history(self, history: History) -> None:
        """Store the figures of the epochs so far."""
        text = io.StringIO()
        writer = csv.DictWriter(text, list(history[-1]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(history)
        write_text(self.path / "metrics.csv", text.getvalue())

    def finish(self, metrics: Mapping[str, Any]) -> None:
        """Store the final figures, which marks the run as finished."""
        write_json(self.path / METRICS, metrics)

    def _read(self, name: str, parse: Callable[[str], Any]) -> dict[str, Any]:
        try:
            return dict(parse((self.path / name).read_text(encoding="utf-8")))
        except (ValueError, TypeError, yaml.YAMLError) as error:
            raise InputError(f"{self.path / name} is damaged. Restore it from a copy.") from error


def _changes(stored: Mapping[str, Any], config: Mapping[str, Any]) -> list[str]:
    """Describe each setting that would make `config` another run than the stored one."""
    old, new = essential(stored), essential(config)
    # A fingerprint without a hyphen is from an earlier release, and is the beginning of today's.
    if str(new.get("data.fingerprint")).startswith(f"{old.get('data.fingerprint')}-"):
        old["data.fingerprint"] = new["data.fingerprint"]
    releases = {each.get("provenance", {}).get("narrative-chains") for each in (stored, config)}
    commands = f"{stored.get('command')} {config.get('command')}"
    changes = []
    for key in dict.fromkeys([*new, *old]):
        is_in_both = key in old and key in new
        if is_in_both and old[key] == new[key]:
            continue
        # Another release has other settings, which matter only if the user chose them.
        if is_in_both or len(releases) == 1 or key in commands:
            changes.append(f"{key} was {old.get(key, 'not set')}, now {new.get(key, 'not set')}")
    return changes
