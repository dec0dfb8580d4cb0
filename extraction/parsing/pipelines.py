"""spaCy pipelines: an installed one is used as it is, the others come from conda-forge."""

import asyncio
import importlib.util
import re
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from extraction.errors import InputError
from extraction.files import atomic, cache_dir
from extraction.languages import known_languages
from extraction.progress import progress

if TYPE_CHECKING:
    import spacy

_FETCHABLE = re.compile(r"[a-z]{2}_core_(news|web)_(sm|md|lg)")
_VERSION = "3.8.0"
# Novels set dashes and quotation marks without spaces, as in `he said—"go home."`, and spaCy
# leaves such a run whole. These are split off inside a word too.
_DASH = r"--+|—|(?<!\d)–"
_INNER_MARKS = (
    rf"""{_DASH}|"|[.,;:!?](?=[.,;:!?]*(?:["']|{_DASH}))|(?<=[-—–,;:!?])'|'(?="|{_DASH})"""
)


@cache
def load_pipeline(name: str) -> "spacy.Language":
    """Load a pipeline once, without the entity recogniser, which nothing reads.

    Args:
        name: The name of a package, or a folder.
    """
    import spacy

    nlp = spacy.load(locate_pipeline(name), exclude=["ner", "senter"])
    if isinstance(tokenizer := nlp.tokenizer, spacy.tokenizer.Tokenizer):
        infixes, prefixes = nlp.Defaults.infixes or (), nlp.Defaults.prefixes or ()
        tokenizer.infix_finditer = spacy.util.compile_infix_regex([_INNER_MARKS, *infixes]).finditer
        tokenizer.prefix_search = spacy.util.compile_prefix_regex(["--+", *prefixes]).search
    return nlp


def locate_pipeline(name: str) -> str | Path:
    """Find a pipeline, and fetch it on first use.

    Args:
        name: The name of a package, or a folder.

    Returns:
        What `spacy.load` needs: the name of an installed package, or a folder.

    Raises:
        InputError: If it is not there and cannot be fetched.
    """
    if (Path(name) / "config.cfg").is_file():
        return Path(name)
    if name.isidentifier() and importlib.util.find_spec(name):
        return name
    if not _FETCHABLE.fullmatch(name):
        families = [
            f"{language.pipeline_of_size('sm')}, _md, _lg"
            for language in known_languages()
            if _FETCHABLE.fullmatch(language.pipeline)
        ]
        raise InputError(
            f'the spaCy pipeline "{name}" is neither installed nor a folder. These are fetched '
            f"for you: {' and '.join(families)}."
        )
    folder = cache_dir("spacy") / f"{name}-{_VERSION}"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            _fetch(name, folder)
    return folder / "site-packages" / name / f"{name}-{_VERSION}"


def _fetch(name: str, folder: Path) -> None:
    # A thread of its own, because a notebook's main thread already runs an event loop.
    with atomic(folder) as scratch, ThreadPoolExecutor(1) as thread:
        download = thread.submit(asyncio.run, _download(name, scratch))
        with progress(desc=f"Fetching {name} (once)", unit="B", unit_scale=True) as bar:
            while wait([download], timeout=0.5).not_done:
                bytes_so_far = sum(file.stat().st_size for file in scratch.rglob("*"))
                bar.update(bytes_so_far - bar.n)
        if error := download.exception():
            raise InputError(
                f"the spaCy pipeline {name} could not be fetched from conda-forge ({error}). Check "
                f"the network, or install it yourself: python -m spacy download {name}"
            ) from error


async def _download(name: str, folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    gateway = Gateway(cache_dir=cache_dir("conda"))
    channels = await gateway.query(
        ["conda-forge"], ["noarch"], [f"spacy-model-{name} =={_VERSION}"], recursive=False
    )
    builds = [build for channel in channels for build in channel]
    if not builds:
        raise LookupError(f"it has no version {_VERSION} of it")
    record = max(builds, key=lambda candidate: candidate.build_number)
    await download_and_extract(Client(), record.url, folder, record.sha256)
