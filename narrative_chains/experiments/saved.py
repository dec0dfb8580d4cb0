"""Train again from a run's `config.yaml`, as `--config-path RUN` asks."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hydra.core.override_parser.types import Quote, QuotedString
from omegaconf import OmegaConf

from narrative_chains.experiments.overrides import compose
from narrative_chains.experiments.plan import describe
from narrative_chains.experiments.settings import Config
from narrative_chains.training.folder import RunFolder, flatten

# What a run records of itself, and where and beside which others it ran.
_NO_SETTINGS = (
    *("choices", "command", "provenance", "data.fingerprint"),
    *("run_dir", "config_dir", "group"),
)


def with_saved_run(arguments: Sequence[str], config_dir: Path | None) -> list[str]:
    """Replace `--config-path RUN` by the overrides that lead from conf/ to that run's settings.

    A saved config has no groups, so Hydra itself could not apply `trainer=ddp` to it. The user's
    own overrides win. A config that is not a run's is left to Hydra.
    """
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--config-path", "-cp", type=Path)
    parser.add_argument("--config-name", "-cn")
    parser.add_argument(
        "-c"
    )  # Hydra's --cfg, which argparse would take for the start of the others
    options, rest = parser.parse_known_args(arguments)
    if not options.config_path or options.config_name not in (None, "config", "config.yaml"):
        return list(arguments)
    saved = RunFolder(options.config_path.expanduser()).config()
    if "choices" not in saved:
        return list(arguments)
    typed = [argument for argument in rest if "=" in argument and not argument.startswith("-")]
    left_out = [*_NO_SETTINGS, *map(_key, typed), *(["name"] if describe(typed) else [])]
    overrides = [
        override
        for override in _overrides_of(saved, config_dir)
        if not any(f"{_key(override)}.".startswith(f"{key}.") for key in left_out)
    ]
    # Hydra wants all overrides in one run, with no flag between them.
    flags = [argument for argument in rest if argument not in typed]
    return [*overrides, *typed, *flags, *(["--cfg", options.c] if options.c else [])]


def _overrides_of(saved: Config, config_dir: Path | None) -> list[str]:
    """The choices that are not the experiment's own, and then each setting that still differs."""
    chosen = {group: option for group, option in saved["choices"].items() if option}
    experiment = [f"experiment={chosen.pop('experiment')}"] if "experiment" in chosen else []
    _, usual = compose("train", experiment, config_dir)
    groups = [f"{group}={option}" for group, option in chosen.items() if option != usual.get(group)]
    composed, _ = compose("train", [*experiment, *groups, f"lang={saved['lang']}"], config_dir)
    resolved: Any = OmegaConf.to_container(composed, resolve=True)
    defaults = flatten(resolved)
    settings = [
        f"++{key}={_typed(value)}"
        for key, value in flatten(saved).items()
        if key == "lang" or value != defaults.get(key)
    ]
    return [*experiment, *groups, *settings]


def _key(override: str) -> str:
    return override.lstrip("+~").partition("=")[0]


def _typed(value: Any) -> str:
    if isinstance(value, str):
        return QuotedString(value.replace("${", "\\${"), Quote.single).with_quotes()
    return json.dumps(value, ensure_ascii=False)
