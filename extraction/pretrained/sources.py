"""Where a model comes from, and which revision of it that is."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from extraction.errors import InputError

# The commit of each model that is a default somewhere. Thresholds and stored vectors belong to
# these weights, so an upload by a model's makers must not change them.
PINNED_REVISIONS = {
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli": "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli": "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
    "sentence-transformers/sentence-t5-base": "fc5d4628481afbbaaacd7af6bb07cf9d3865f781",
}
_COMMIT = re.compile("[0-9a-f]{40}")


def locate(name: str) -> tuple[str, str | None]:
    """Return a model's folder or hub name, and the revision to ask the hub for, if any."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        return str(folder.resolve()), None
    hub_name, _, revision = name.partition("@")
    return hub_name, revision or PINNED_REVISIONS.get(hub_name)


def cached_folder(name: str, files: Sequence[str]) -> str | None:
    """Return a model's folder in the hub's cache, if it is a fixed commit with these files."""
    from huggingface_hub import try_to_load_from_cache

    source, revision = locate(name)
    if not (revision and _COMMIT.fullmatch(revision)):
        return None
    paths = [try_to_load_from_cache(source, file, revision=revision) for file in files]
    return str(Path(str(paths[0])).parent) if all(isinstance(path, str) for path in paths) else None


@cache
def revision_of(name: str) -> str:
    """Return what identifies a model's weights: its commit on the hub, or its folder's hash.

    Args:
        name: A hub name, "NAME@REVISION" or a folder. A hub name without a pinned or given
            commit needs the network, or an earlier download.
    """
    source, revision = locate(name)
    if Path(source).is_dir():
        return _hash_of_folder(Path(source))
    if revision and _COMMIT.fullmatch(revision):
        return revision
    from huggingface_hub import hf_hub_download

    with loading(name):
        # The hub's client keeps each file in a folder that is named after its commit.
        return Path(hf_hub_download(source, "config.json", revision=revision)).parent.name


def revisions(*names: str) -> dict[str, str]:
    """Return the revision of each of these models by its name, as `provenance` takes them."""
    return {name: revision_of(name) for name in names}


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Report a model that can't be had as the user's to mend."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f'the model "{name}" could not be loaded: {cause} Name a folder or a model on the '
            "Hugging Face Hub; the first use needs the network."
        ) from error


def _hash_of_folder(folder: Path) -> str:
    """It depends on the contents alone, so the folder may be moved."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*"), key=Path.as_posix):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.is_file() and not is_hidden:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return f"sha256:{digest.hexdigest()[:16]}"
