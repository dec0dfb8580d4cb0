"""Hydra's command line, made forgiving of paths and helpful about mistyped settings."""

import difflib
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from extraction.errors import InputError
from narrative_chains.experiments.extensions import register_installed
from narrative_chains.experiments.plan import CONF
from narrative_chains.training.folder import flatten

_PATH_KEY = re.compile(
    r"\+*([\w.]*(path|articles|word_vectors|pretrained|encoder)|run|run_dir|out|init_from|model\.name)"
)
_PLAIN_PATH = re.compile(r"[A-Za-z/][\w/.-]*", re.ASCII)
# The backslashes before it, and what stands between its braces.
_INTERPOLATION = re.compile(r"(\\*)\$\{(?=([^}]*))")

OmegaConf.register_new_resolver("either", lambda first, second: first or second, replace=True)


def is_sweep(arguments: Sequence[str]) -> bool:
    """Return whether a command line asks for several jobs."""
    return bool({"-m", "--multirun", "hydra.mode=MULTIRUN"} & set(arguments))


def quote_paths(arguments: Sequence[str], is_sweep: bool = False) -> list[str]:
    """Make the paths among the overrides mean what they say.

    Hydra's grammar refuses umlauts and brackets in a value without quotes, and reads `${x}` as
    another setting's value.

    Args:
        arguments: A command line.
        is_sweep: Whether commas separate several paths.
    """

    def quoted(argument: str) -> str:
        key, _, value = argument.partition("=")
        if not _PATH_KEY.fullmatch(key) or value in ("", "null"):
            return argument
        if value.startswith(("'", '"')):
            return argument if "\\${" in value else f"{key}={_escape_interpolations(value)}"
        has_commas_of_its_own = not is_sweep or value.startswith("${") or os.path.exists(value)  # noqa: PTH110
        paths = [value] if has_commas_of_its_own else value.split(",")
        return f"{key}={','.join(map(_quoted_path, paths))}"

    return list(map(quoted, arguments))


def run_hydra(
    name: str, arguments: Sequence[str], task: Callable[[DictConfig], Any], config_dir: Path | None
) -> None:
    """Run `task` as a Hydra program with the config conf/`name`.yaml and these `arguments`."""
    register_installed()
    sys.argv[1:] = [*arguments, *([f"--config-dir={config_dir}"] if config_dir else [])]
    os.environ["HYDRA_FULL_ERROR"] = "1"  # hands the errors to us
    with explained():
        hydra.main(str(CONF), name, "1.3")(task)()


def compose(
    name: str, overrides: Sequence[str], config_dir: Path | None = None
) -> tuple[DictConfig, dict[str, Any]]:
    """Return conf/`name`.yaml with the overrides, and the option that was chosen in each group."""
    register_installed()
    search = [f"hydra.searchpath=[{_quoted_path(f'file://{config_dir}')}]"] if config_dir else []
    with explained(), hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        whole = hydra.compose(name, [*search, *quote_paths(overrides)], return_hydra_config=True)
    config = OmegaConf.masked_copy(whole, [str(key) for key in whole if key != "hydra"])
    return config, dict(whole.hydra.runtime.choices)


@contextmanager
def explained() -> Iterator[None]:
    """Turn Hydra's and OmegaConf's errors into an InputError that suggests what was meant."""
    try:
        yield
    except (HydraException, OmegaConfBaseException) as error:
        raise InputError(_explanation(error).strip()) from error


def _explanation(error: Exception) -> str:
    message = str(error).partition("Config search path")[0].partition("\n    full_key")[0]
    if match := re.match(r"Could not override '(.+?)'", message):
        key = match[1]
        close = difflib.get_close_matches(key, _all_keys() - {key}, n=3, cutoff=0.7)
        remedy = f"Did you mean {' or '.join(close)}? " if close else ""
        return f"this experiment has no setting {key}. {remedy}See --cfg job for all."
    if match := re.search(r"Could not find '(.+?)/(.+?)'", message):
        group, option = match.groups()
        files = sorted((CONF / group).rglob("*.yaml"))
        options = [file.relative_to(CONF / group).with_suffix("").as_posix() for file in files]
        if options:
            return f'there is no {group} "{option}". Choose from: {", ".join(options)}.'
    return message.rpartition("InputError raised while resolving interpolation: ")[2]


def _quoted_path(path: str) -> str:
    if _PLAIN_PATH.fullmatch(path):
        return path
    return QuotedString(_escape_interpolations(path), Quote.single).with_quotes()


def _escape_interpolations(path: str) -> str:
    """`${lang}` and `${oc.env:HOME}` keep their meaning, unless a file has that very name."""
    is_file = os.path.exists(path.strip("'\""))  # noqa: PTH110

    def escaped(match: re.Match[str]) -> str:
        backslashes, key = match.groups()
        is_meant = key in _all_keys() or OmegaConf.has_resolver(key.partition(":")[0])
        return 2 * backslashes + ("${" if is_meant and not is_file else "\\${")

    return _INTERPOLATION.sub(escaped, path)


@cache
def _all_keys() -> frozenset[str]:
    keys = set()
    for path in [*CONF.glob("*.yaml"), *CONF.glob("*/*.yaml")]:
        group = "" if path.parent == CONF else path.parent.name
        settings = flatten(yaml.safe_load(path.read_text(encoding="utf-8")) or {})
        keys |= {group, *(f"{group}.{key}".lstrip(".") for key in settings)}
    overlays = ("experiment.", "debug.", "hydra.")
    return frozenset(key for key in keys if not key.startswith(overlays))
