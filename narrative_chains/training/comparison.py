"""Compare the runs under a folder, with those that differ only in their seed taken together."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from extraction.errors import InputError
from narrative_chains.evaluation.predictions import DEV_PREDICTIONS, PREDICTIONS
from narrative_chains.evaluation.statistics import Difference
from narrative_chains.training.differences import differences
from narrative_chains.training.folder import (
    FAILURE,
    METRICS,
    MONITOR,
    RUN_CONFIG,
    RunFolder,
    essential,
    monitor_of,
)

METRICS_SHOWN = (
    MONITOR,
    "mcnc/accuracy",
    "mcnc/strongest_baseline",
    "mcnc/raw_accuracy",
    "mcnc/frame_baseline",
    "mcnc_context/accuracy",
    "silhouette",
    "train/seconds",
)
_STATUSES = ("finished", "failed", "unfinished")
# Runs are asked the same questions only if they agree in these. The settings of `data` decide the
# vocabulary, and with it the distractors.
_CONDITIONS = (
    *("data.dev_share", "data.test_share", "data.stop_verbs", "data.min_count", "data.max_count"),
    *("data.fixed_split_from", "task", "lang", "data", "data.split", "trained_on"),
    *("evaluator.min_chain_length", "evaluator.max_questions", "evaluator.seed"),
    *("evaluator.sampling", "evaluator", "evaluator.path"),
)
_SUBSTITUTE = "bpemb_novels"
_HASH_DIGITS = 8  # from the end of a fingerprint, which is the content's hash

Settings = dict[str, Any]


@dataclass(frozen=True)
class RunGroup:
    """Runs that differ only in their seed, or one evaluation.

    Attributes:
        label: Names the settings in which this group differs from the others.
        runs: One for each seed.
        section: Names the groups that it can be compared with: those which were asked the same
            questions, and had the vectors that they asked for.
        is_best: Whether it is ahead of every other group of its section by more than noise: on
            dev, or for an evaluation on its questions.
        repeats: Further runs of the same seeds, which are not counted.
        difference: Its accuracy on test less that of the section's first group, on the same
            questions. None for the first, and where no such predictions are stored.
        dev_difference: Likewise on dev.
        is_tied: Whether another group of the section has exactly the same figure to be ranked by.
        has_substitute: Whether it asked for BPEmb and got `bpemb_novels`.
    """

    label: str
    runs: tuple[RunFolder, ...]
    section: str = ""
    is_best: bool = False
    repeats: tuple[RunFolder, ...] = ()
    difference: Difference | None = None
    dev_difference: Difference | None = None
    is_tied: bool = False
    has_substitute: bool = False

    @property
    def monitor(self) -> str:
        """The figure by which it is ranked: one on dev, or an evaluation's first accuracy."""
        figures = next(iter(self.results()), {})
        if self.runs[0].is_evaluation and (self.runs[0].path / PREDICTIONS).exists():
            return next((key for key in figures if key.endswith("/accuracy")), MONITOR)
        return monitor_of(figures)

    def results(self) -> list[dict[str, Any]]:
        """Return the figures of each finished run."""
        return [_results(run) for run in self.runs if run.status == "finished"]

    def row(self, metrics: Sequence[str] = METRICS_SHOWN) -> dict[str, Any]:
        """Sum the group up, as `runs --json` does.

        Args:
            metrics: Keys of metrics.json, or "train/seconds".

        Returns:
            "label", "section", "best", "tied", "substituted_vectors", the "difference" and the
            "dev_difference" with their "mean", "low" and "high", the paths of the "runs" and
            "repeats", how many runs are "finished", "failed" and "unfinished", and each metric's
            "mean" and "std" over the finished ones. Those are None where there are too few.
        """
        row: dict[str, Any] = {
            "label": self.label,
            "section": self.section,
            "best": self.is_best,
            "tied": self.is_tied,
            "substituted_vectors": self.has_substitute,
            "difference": self.difference and self.difference._asdict(),
            "dev_difference": self.dev_difference and self.dev_difference._asdict(),
            "runs": [str(run.path) for run in self.runs],
            "repeats": [str(run.path) for run in self.repeats],
        }
        statuses = [run.status for run in self.runs]
        row |= {status: statuses.count(status) for status in _STATUSES}
        results = self.results()
        for key in metrics:
            values = [result[key] for result in results if isinstance(result.get(key), int | float)]
            row[key] = {
                "mean": statistics.fmean(values) if values else None,
                "std": statistics.stdev(values) if len(values) > 1 else None,
            }
        return row


def compare_runs(folders: Iterable[str | Path] | str | Path) -> list[RunGroup]:
    """Find and group runs and evaluations.

    Args:
        folders: They are searched at any depth.

    Returns:
        The groups, section by section, and within a section from the highest on dev to the lowest.
    """
    roots = [Path(folders)] if isinstance(folders, str | Path) else list(map(Path, folders))
    configs = _with_named_data(_configs_under(roots))
    if not configs:
        raise InputError(f"there is no run under {', '.join(map(str, roots))}. Train one first.")
    runs = {run: config for run, config in configs.items() if not run.is_evaluation}
    evaluations = {run: config for run, config in configs.items() if run.is_evaluation}
    groups = _ranked(_groups_of_runs(runs))
    headings = _headings("Evaluations", list(evaluations.values()))
    groups += _ranked(
        [
            RunGroup(config.get("name", folder.path.name), (folder,), heading)
            for (folder, config), heading in zip(evaluations.items(), headings, strict=True)
        ]
    )
    sections = dict.fromkeys(group.section for group in groups)
    members = ([group for group in groups if group.section == section] for section in sections)
    return [group for rivals in members for group in _set_against_the_first(rivals)]


def check_metrics(groups: Sequence[RunGroup], metrics: Sequence[str]) -> None:
    """Refuse a metric that none of the finished runs has."""
    known = {key for group in groups for result in group.results() for key in result}
    if known and (unknown := set(metrics) - known):
        raise InputError(
            f'the runs have no metric "{min(unknown)}". See a metrics.json for the names.'
        )


def _configs_under(roots: list[Path]) -> dict[RunFolder, Settings]:
    paths: dict[Path, Path] = {}  # by their real place, since the roots may overlap
    for root in roots:
        if not root.is_dir():
            raise InputError(f"there is no run under {root}, which is no folder. Check the path.")
        for name in (RUN_CONFIG, METRICS, FAILURE):
            for file in root.rglob(name):
                paths.setdefault(file.parent.resolve(), file.parent)
    configs = {}
    for run in map(RunFolder, sorted(paths.values())):
        if "wandb" in run.path.parts[-3:-1]:  # its own files have a config.yaml too
            continue
        config = run.config()
        if "choices" in config or run.status == "failed" or run.report.exists():
            configs[run] = config
    return configs


def _with_named_data(configs: dict[RunFolder, Settings]) -> dict[RunFolder, Settings]:
    """Replace each fingerprint by a short name, which is the same for copies of the data."""
    names: dict[str, str] = {}
    named = dict(configs)
    for run, config in configs.items():
        data = config.get("data") or {}
        if content := str(data.get("fingerprint") or "")[-_HASH_DIGITS:]:
            place = Path(data["path"]).name if data.get("path") else "starter"
            name = names.setdefault(content, f"{place}#{content}")
            named[run] = config | {"data": data | {"fingerprint": name}}
    return named


def _groups_of_runs(configs: dict[RunFolder, Settings]) -> list[RunGroup]:
    runs_by_settings: dict[str, list[RunFolder]] = defaultdict(list)
    for run, config in configs.items():
        identity = repr(sorted(_settings(config).items())) if config else str(run.path)
        runs_by_settings[identity].append(run)
    members = list(runs_by_settings.values())
    first_configs = [configs[runs[0]] for runs in members]
    labels = _labels([_settings(config) for config in first_configs if config])
    groups = []
    for runs, config, heading in zip(
        members, first_configs, _headings("Runs", first_configs), strict=True
    ):
        label = (labels.pop(0) or config["name"]) if config else runs[0].path.name
        by_seed: dict[Any, RunFolder] = {}
        for run in sorted(runs, key=lambda run: _STATUSES.index(run.status)):
            by_seed.setdefault(configs[run].get("seed"), run)
        counted = tuple(run for run in runs if run in by_seed.values())
        repeats = tuple(run for run in runs if run not in counted)
        groups.append(
            RunGroup(
                label, counted, heading, repeats=repeats, has_substitute=_has_substitute(config)
            )
        )
    return groups


def _rank_figure(group: RunGroup) -> float | None:
    figure: float | None = group.row([group.monitor])[group.monitor]["mean"]
    return figure


def _ranked(groups: list[RunGroup]) -> list[RunGroup]:
    figures = {group: _rank_figure(group) for group in groups}
    return sorted(groups, key=lambda group: (figures[group] is None, -(figures[group] or 0)))


def _set_against_the_first(section: list[RunGroup]) -> list[RunGroup]:
    """Say how far each group is behind the first, and whether the first is clearly the best."""
    figures = list(map(_rank_figure, section))
    rivals = section[: len(section) - figures.count(None)]
    if len(rivals) < 2:
        return section
    finished = [[run for run in group.runs if run.status == "finished"] for group in rivals]
    on_test, on_dev = differences(finished, PREDICTIONS), differences(finished, DEV_PREDICTIONS)
    deciding = on_test if rivals[0].runs[0].is_evaluation else on_dev
    has_winner = all(difference and difference.high < 0 for difference in deciding[1:])
    compared = [
        replace(
            group,
            is_best=has_winner and number == 0,
            is_tied=figures.count(figures[number]) > 1,
            difference=on_test[number],
            dev_difference=on_dev[number],
        )
        for number, group in enumerate(rivals)
    ]
    return compared + section[len(rivals) :]


def _results(run: RunFolder) -> dict[str, Any]:
    history = run.history()
    return run.metrics() | {"train/seconds": history[-1]["train/seconds"] if history else None}


def _settings(config: Settings) -> Settings:
    """What decides a result, but for the seed. Chains are known by their content alone."""
    settings = essential(config)
    settings.pop("seed", None)
    settings.setdefault("task", "cloze")  # the first release had no other
    settings.pop("data.path", None)
    settings["data"] = settings.pop("data.fingerprint", None)
    if fingerprint := settings.get("trained_on"):
        settings["trained_on"] = fingerprint[-_HASH_DIGITS:]
    if target := settings.pop("evaluator._target_", None):
        settings["evaluator"] = target.rpartition(".")[2]
    return settings


def _headings(kind: str, configs: list[Settings]) -> list[str]:
    """Name the section of each config."""
    all_settings = [_settings(config) for config in configs if config]
    conditions = [{key: settings.get(key) for key in _CONDITIONS} for settings in all_settings]
    differences = _labels(conditions)
    has_other_vectors = any(
        settings.get("choices.embeddings") not in (None, _SUBSTITUTE) for settings in all_settings
    )
    headings = []
    for config in configs:
        if not config:
            headings.append(f"{kind} without recorded settings")
            continue
        details = [differences.pop(0)]
        if has_other_vectors and _has_substitute(config):
            details.append(f"{_SUBSTITUTE} in place of BPEmb")
        detail = ", ".join(filter(None, details))
        headings.append(f"{kind} with {detail}" if detail else kind)
    return headings


def _has_substitute(config: Settings) -> bool:
    has_it = config.get("choices", {}).get("embeddings") == _SUBSTITUTE
    return has_it and f"embeddings={_SUBSTITUTE}" not in config.get("command", "")


def _labels(groups: list[Settings]) -> list[str]:
    """Name a setting only if it tells apart groups that the settings named before it do not."""
    keys = dict.fromkeys(key for settings in groups for key in settings)
    labels: list[tuple[str, ...]] = [()] * len(groups)
    for key in sorted(keys, key=lambda key: not key.startswith("choices.")):
        values_by_label = defaultdict(set)
        for label, settings in zip(labels, groups, strict=True):
            values_by_label[label].add(repr(settings.get(key)))
        labels = [
            (*label, _word(key, settings)) if len(values_by_label[label]) > 1 else label
            for label, settings in zip(labels, groups, strict=True)
        ]
    return [" ".join(dict.fromkeys(label)) for label in labels]


def _word(key: str, settings: Settings) -> str:
    """A run without an experiment, or without vectors, is known by its model."""
    if key.startswith("choices.") and settings.get(key) is None:
        key = "choices.model"
    return f"{key.removeprefix('choices.')}={settings.get(key)}"
