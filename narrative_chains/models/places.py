"""Where a trained model is: in the package, in a folder, or on the Hugging Face Hub."""

import re
from pathlib import Path

from extraction.errors import InputError
from extraction.files import read_versioned
from narrative_chains.starter import STARTER

FORMAT_VERSION = 2
CONFIG = "config.json"
VOCABULARY = "vocabulary.json"
WEIGHTS = "model.safetensors"
BASELINES = "baselines.safetensors"
TRAINING_TEXTS = "training_texts.parquet"

_HUB_NAME = re.compile(r"(?P<owner>\w[\w.-]*)/\w[\w.-]*(@.+)?", re.ASCII)


def model_folder(run: str | Path) -> Path:
    """Return the folder with a model's files, which are downloaded if need be.

    Args:
        run: A language's code for its starter model, a run's folder, its model folder, or
            "OWNER/NAME" or "OWNER/NAME@REVISION" on the hub.
    """
    starters = sorted(folder.parent.name for folder in STARTER.glob("*/model"))
    folder = STARTER / run if run in starters else Path(run).expanduser()
    for candidate in (folder / "model", folder):
        if (candidate / CONFIG).is_file():
            return candidate
    problem = (
        f"{run} holds no trained model. Give a finished run's folder, a model's name on the "
        f"Hugging Face Hub, or {' or '.join(starters)} for a starter model."
    )
    hub_name = _HUB_NAME.fullmatch(run) if isinstance(run, str) else None
    # With a folder runs/ at hand, "runs/frist" is a typing mistake, and none of the hub's business.
    if not hub_name or Path(hub_name["owner"]).exists():
        raise InputError(problem)
    try:
        return _download(hub_name[0])
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"{problem} Asking the hub gave: {cause}") from error


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import RemoteEntryNotFoundError

    repository, _, revision = name.partition("@")
    config = Path(hf_hub_download(repository, CONFIG, revision=revision or None))
    if b'"format_version"' not in config.read_bytes():
        raise InputError(
            f"{name} was not trained with narrative-chains. For a language model, train with "
            f"model=language_model model.name={name}."
        )
    version = read_versioned(config, FORMAT_VERSION)["format_version"]
    # The hub's client keeps each file in a folder that is named after its commit.
    for file in (VOCABULARY, WEIGHTS, BASELINES, *([TRAINING_TEXTS] if version > 1 else [])):
        try:
            hf_hub_download(repository, file, revision=config.parent.name)
        except RemoteEntryNotFoundError as error:
            raise InputError(f"{name} lacks {file}. Upload all of a run's model/.") from error
    return config.parent
