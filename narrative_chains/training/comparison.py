"""Compare the runs under a folder, with those that differ only in their seed taken together."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from extraction.errors import InputError
from narrative_chains.training.folder import RunFolder, essential

METRICS_SHOWN = (
    "dev/mcnc/accuracy",
    "mcnc/accuracy",
    "mcnc/raw_accuracy",
    "mcnc/frame_baseline",
    "mcnc_context/accuracy",
    "silhouette",
    "train/seconds",
)


@dataclass(frozen=True)
class RunGroup:
    """`label` names the settings in which this group differs from the others."""

    label: str
    runs: tuple[RunFolder, ...]

    def row(self, metrics: Sequence[str] = METRICS_SHOWN) -> dict[str, Any]:
        """The mean and the standard deviation of each metric, over the finished runs."""
        statuses = [run.status for run in self.runs]
        row: dict[str, Any] = {"label": self.label, "runs": [str(run.path) for run in self.runs]}
        row |= {status: statuses.count(status) for status in ("finished", "failed", "unfinished")}
        results = [_results(run) for run in self.runs if run.status == "finished"]
        for key in metrics:
            if results and not any(key in result for result in results):
                raise InputError(
                    f'the runs have no metric "{key}". See a metrics.json for the names.'
                )
            values = [r[key] for r in results if isinstance(r.get(key), int | float)]
            spread = statistics.stdev(values) if len(values) > 1 else None
            row[key] = {"mean": statistics.fmean(values) if values else None, "std": spread}
        return row


def compare_runs(folders: Iterable[str | Path] | str | Path) -> list[RunGroup]:
    roots = [Path(folders)] if isinstance(folders, str | Path) else list(map(Path, folders))
    found = {
        f.parent for root in roots for n in ("config.yaml", "failed.txt") for f in root.rglob(n)
    }
    runs = [RunFolder(path) for path in sorted(found) if "wandb" not in path.parts[-3:-1]]
    configs = {run: run.config() for run in runs if (run.path / "config.yaml").exists()}
    settings = {run: _settings(config) for run, config in configs.items() if "choices" in config}
    never_began = [RunGroup(run.path.name, (run,)) for run in runs if run not in configs]
    if not settings and not never_began:
        raise InputError(f"there is no run under {', '.join(map(str, roots))}. Train one first.")
    groups: dict[str, list[RunFolder]] = {}
    for run, own in settings.items():
        groups.setdefault(repr(sorted(own.items())), []).append(run)
    labels = _labels([settings[members[0]] for members in groups.values()])
    pairs = zip(labels, groups.values(), strict=True)
    return [
        RunGroup(label or configs[own[0]]["name"], tuple(own)) for label, own in pairs
    ] + never_began


def _results(run: RunFolder) -> dict[str, Any]:
    history = run.history()
    return run.metrics() | {"train/seconds": history[-1]["train/seconds"] if history else None}


def _settings(config: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in essential(config).items() if key != "seed"}


def _labels(groups: list[dict[str, Any]]) -> list[str]:
    """Name a setting only if it tells apart groups that the settings named before it do not."""
    keys = dict.fromkeys(key for own in groups for key in own)
    ordered = sorted(
        keys, key=lambda key: (not key.startswith("choices."), key == "data.fingerprint")
    )
    labels: list[tuple[str, ...]] = [()] * len(groups)
    for key in ordered:
        values: dict[tuple[str, ...], set[str]] = {}
        for label, own in zip(labels, groups, strict=True):
            values.setdefault(label, set()).add(repr(own.get(key)))
        labels = [
            (*label, _word(key, own)) if len(values[label]) > 1 else label
            for label, own in zip(labels, groups, strict=True)
        ]
    return [" ".join(dict.fromkeys(label)) for label in labels]


def _word(key: str, settings: dict[str, Any]) -> str:
    """A run without an experiment, or without vectors, is known by its model."""
    if key.startswith("choices.") and settings.get(key) is None:
        key = "choices.model"
    return f"{key.removeprefix('choices.')}={settings.get(key)}"
