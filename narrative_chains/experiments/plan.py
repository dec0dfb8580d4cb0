"""From a composed config to one job: its vectors, its name and its folder. Nothing is written."""

import hashlib
import json
import logging
import re
import shlex
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from omegaconf import DictConfig, OmegaConf

from extraction.errors import InputError
from extraction.languages import get_language
from extraction.provenance import provenance
from narrative_chains.data.source import ChainSource
from narrative_chains.embeddings.download import Unavailable
from narrative_chains.experiments.settings import Config, RunSettings, build, checked, settings_of
from narrative_chains.training.folder import INCIDENTAL, essential

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parents[1]
# Inside the package once it is installed, and beside it in a checkout.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"
# Windows allows paths of 260 characters, and W&B's files in a run's folder take 110 of them.
_LONGEST_FOLDER_NAME = 60
_WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)\.", re.IGNORECASE)


def plan(
    composed: DictConfig,
    overrides: Sequence[str],
    choices: Config,
    parent: Path,
    config_dir: Path | None = None,
) -> Config:
    """Resolve and complete the config of one run.

    Args:
        composed: What Hydra composed.
        overrides: What the user typed, from which the run gets its name.
        choices: The option that was chosen in each group.
        parent: Where the folder lies if there is no `run_dir`. The same settings and data always
            give the same folder.
        config_dir: What `--config-dir` named.

    Returns:
        The config as the run stores it.
    """
    resolved: Any = OmegaConf.to_container(composed, resolve=True)
    config: Config = resolved | checked("", settings_of(RunSettings, resolved), RunSettings)
    groups = ("experiment", "model", "loss", "embeddings")
    config["choices"] = {group: choices.get(group) for group in groups}
    words = [choices.get("experiment") or choices.get("model") or "run", *describe(overrides)]
    if config["task"] == "story_encoder":
        from narrative_chains.experiments.story_job import plan_data

        plan_data(config)
    else:
        _plan_chains(config)
        if not config["model"].pop("needs_embeddings", True):
            config["embeddings"] = config["choices"]["embeddings"] = None
        elif _substitute_embeddings(config):
            words.insert(1, "bpemb_novels")
    config["provenance"] = provenance()
    config["name"] = config["name"] or slug(words)
    settings = json.dumps(essential(config), sort_keys=True)
    folder = config["run_dir"] or parent / short_name([config["name"]], settings)
    config["run_dir"] = str(Path(folder).expanduser().absolute())
    config["config_dir"] = config_dir and str(config_dir)
    config["command"] = command_line("train.py", overrides, "run_dir", Path(folder), config_dir)
    return config


def command_line(
    program: str, overrides: Sequence[str], key: str, folder: Path, config_dir: Path | None
) -> str:
    """Return the command for one job. In a sweep, the override `key` named `folder`'s parent."""
    words = [f"{key}={folder}" if each.startswith(f"{key}=") else each for each in overrides]
    flags = [f"--config-dir={config_dir}"] if config_dir else []
    return shlex.join(["python", program, *words, *flags])


def describe(overrides: Sequence[str]) -> list[str]:
    """Return words for a name: `model.width=64` reads `width-64`, and a path its last part."""
    words = []
    for key, _, value in sorted(override.lstrip("+~").partition("=") for override in overrides):
        section = re.split(r"[./]", key)[0]
        if section not in (*INCIDENTAL, "experiment", "hydra"):
            value = PureWindowsPath(value.strip("'\"")).name  # which takes both kinds of slash
            words.append(value if key.endswith("path") else f"{key.split('.')[-1]}-{value}")
    return words


def slug(words: Sequence[str]) -> str:
    """Join words into a name that every file system allows."""
    name = re.sub(r"[^\w.-]+", "-", "_".join(words))
    return _WINDOWS_DEVICE.sub(r"\1-", name)


def short_name(words: Sequence[str], identity: str) -> str:
    """Return a name for a folder or a W&B group: the cut `slug` and a hash of `identity`."""
    digest = hashlib.sha256(identity.encode()).hexdigest()[:6]
    return f"{slug(words)[:_LONGEST_FOLDER_NAME]}_{digest}"


def _plan_chains(config: Config) -> None:
    """Check that the chains are there, and record their place and their fingerprint."""
    get_language(config["lang"])
    path = config["data"]["path"]
    source = ChainSource.open(None if path is None else str(path), config["lang"])
    config["data"] |= {"path": source.stored_path, "fingerprint": source.fingerprint}


def _substitute_embeddings(config: Config) -> bool:
    """Fetch the vectors. Where BPEmb's cannot be had, take the starter's if that is allowed."""
    try:
        build("embeddings", config["embeddings"]).files()
    except Unavailable as error:
        if not (config["substitute_embeddings"] and config["choices"]["embeddings"] == "bpemb"):
            raise InputError(f"{error} Or choose other vectors: embeddings=spacy_lg.") from error
        log.warning(
            "warning: this run uses embeddings=bpemb_novels, small vectors fitted on the starter "
            "novels, and not the published BPEmb. %s",
            error,
        )
        node: Any = OmegaConf.to_container(OmegaConf.load(CONF / "embeddings/bpemb_novels.yaml"))
        config["embeddings"] = node | {"lang": config["lang"]}
        config["choices"]["embeddings"] = "bpemb_novels"
        return True
    return False
