"""Options for `model` and `evaluator` from outside the package: installed, or in a folder."""

import inspect
import logging
from collections.abc import Sequence
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from hydra.core.config_store import ConfigStore

from extraction.errors import InputError
from narrative_chains.experiments.plan import CONF
from narrative_chains.experiments.settings import GIVEN_TO_EVALUATORS, Config
from narrative_chains.models.classes import ENTRY_POINT_GROUPS, add_config_dir

log = logging.getLogger(__name__)

_FLAGS = ("--config-dir", "-cd")


def take_config_dir(arguments: Sequence[str]) -> tuple[Path | None, list[str]]:
    """Return the folder that `--config-dir` names, ready for use, and the other arguments."""
    folder, rest = None, []
    remaining = iter(arguments)
    for argument in remaining:
        flag, _, value = argument.partition("=")
        if flag not in _FLAGS:
            rest.append(argument)
        elif value := value or next(remaining, ""):
            folder = add_config_dir(value)
            _check_names(folder)
        else:
            raise InputError("--config-dir needs a folder.")
    return folder, rest


def register_installed() -> None:
    """Make each entry point an option, whose settings are its class's keyword parameters."""
    for group, entry_point_group in ENTRY_POINT_GROUPS.items():
        for entry in entry_points(group=entry_point_group):
            if (CONF / group / f"{entry.name}.yaml").exists():
                log.warning("warning: %s=%s is ours, and not %s.", group, entry.name, entry.value)
                continue
            try:
                kind = entry.load()
            except ImportError as error:  # which should not stop those who do not use it
                log.warning("warning: %s=%s cannot be imported: %s", group, entry.name, error)
                continue
            node: Config = {"_target_": f"{entry.module}.{entry.attr}", **_defaults(kind)}
            if group == "model":
                node["needs_embeddings"] = "vectors" in inspect.signature(kind).parameters
            ConfigStore.instance().store(entry.name, node, group)


def _defaults(kind: Any) -> Config:
    parameters = inspect.signature(kind).parameters
    return {
        name: None if parameter.default is parameter.empty else parameter.default
        for name, parameter in parameters.items()
        if name not in (*GIVEN_TO_EVALUATORS, "vectors")
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    }


def _check_names(folder: Path) -> None:
    """Of two options with one name, Hydra would take ours in silence."""
    for file in folder.glob("*/**/*.yaml"):
        ours = CONF / file.relative_to(folder)
        if ours.is_file() and ours.read_bytes() != file.read_bytes():
            raise InputError(f"{file} has the name of one of our options. Rename it.")
