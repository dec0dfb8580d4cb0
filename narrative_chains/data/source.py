"""Chains on disk, as Arrow tables: a chain store, or JSON Lines in the released layout."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from filelock import FileLock
from numpy.typing import NDArray

from extraction import store
from extraction.cache import fingerprint
from extraction.errors import InputError
from extraction.files import atomic, cache_dir, write_json, write_text
from extraction.progress import progress
from narrative_chains.data.splits import SPLITS, SPLITS_FILE
from narrative_chains.starter import STARTER

_DOCUMENTS_IN_A_SHARD = 10_000
_SPLIT_NAMES = {"train": {"train"}, "dev": {"dev", "val", "valid", "validation"}, "test": {"test"}}


@dataclass(frozen=True)
class ChainSource:
    """Where chains come from. Make one with `open`.

    Attributes:
        path: A chain store, a released file, or a folder of released train, dev and test files.
        lang: The code of the chains' language.
    """

    path: Path
    lang: str

    @classmethod
    def open(cls, path: str | Path | None, lang: str) -> "ChainSource":
        """Check that there are chains of `lang` at `path`. None stands for the starter chains."""
        source = cls(Path(path).expanduser() if path else STARTER / lang / "chains", lang)
        if not path and not source.path.is_dir():
            raise InputError(f'there are no starter chains for "{lang}". Give data.path=STORE.')
        if source.knows_documents and (stored_lang := store.ChainStore(source.path).lang) != lang:
            raise InputError(
                f'{path} holds "{stored_lang}" chains, but the experiment or model is for '
                f'"{lang}". Choose one for that language, or train with lang={stored_lang}.'
            )
        return source

    @property
    def knows_documents(self) -> bool:
        """Whether it is a store. Released lines repeat an event in each chain that it is in."""
        return not self._released_files

    @property
    def stored_path(self) -> str | None:
        """How a run remembers this source. The starter chains move with the package."""
        return None if self.path.is_relative_to(STARTER) else str(self.path.absolute())

    @cached_property
    def fingerprint(self) -> str:
        """A text that changes when the chains do: a hash of their origin, a hyphen, and `content`.

        The origin of a store is its manifest, and that of released files their place and time.
        """
        return f"{self._origin}-{self.content}"

    @cached_property
    def content(self) -> str:
        """The hash of the chains and of any split that comes with them. A copy has the same."""
        if self.knows_documents:
            shards = sorted(self.path.glob("chains-*.parquet"))
            return _hash_of([*shards, *self.path.glob(SPLITS_FILE)])

        def write(folder: Path) -> None:
            write_text(folder / "hash.txt", _hash_of(self._released_files))

        # Released files can be tens of gigabytes, so they are read for this only once.
        return (cached_folder("hashes", self._origin, write) / "hash.txt").read_text("ascii")

    def is_known_as(self, fingerprint: str) -> bool:
        """Return whether a run that recorded this fingerprint had these very chains."""
        return fingerprint.rpartition("-")[2] in (self.content, self._origin)

    @property
    def models(self) -> dict[str, str]:
        """The versions of the pipeline and the resolver that made the chains, if they are known."""
        manifest = self._store().manifest
        return {name: manifest[name] for name in ("pipeline", "resolver") if name in manifest}

    def tables(self, columns: Sequence[str]) -> Iterator[pa.Table]:
        """Yield the shards, with these columns of a chain store."""
        return self._store().tables(columns)

    def given_splits(self) -> NDArray[np.int8] | None:
        """Return each document's split if there are train, dev and test files, and else None."""
        if len(self._released_files) != len(SPLITS):
            return None
        documents_in_file = self._store().manifest["documents_in_file"]
        return np.repeat(list(SPLITS.values()), documents_in_file).astype(np.int8)

    def listed_splits(self) -> dict[str, list[str]] | None:
        """Return the groups for "dev" and for "test" if the store lists them, and else None."""
        path = self.path / SPLITS_FILE
        if not (self.knows_documents and path.is_file()):
            return None
        from extraction.documents.json_files import read_json

        match read_json(path):
            case {"dev": [*dev], "test": [*test], **rest} if dev and test and not rest:
                listed = {"dev": list(map(str, dev)), "test": list(map(str, test))}
                if not set(listed["dev"]) & set(listed["test"]):
                    return listed
        raise InputError(
            f'{path} must be {{"dev": [...], "test": [...]}}: two lists of groups, with none in '
            "both. All others are for training."
        )

    @cached_property
    def _origin(self) -> str:
        if self.knows_documents:
            return hashlib.sha256((self.path / store.MANIFEST).read_bytes()).hexdigest()[:16]
        statuses = {file.resolve(): file.stat() for file in self._released_files}
        identities = [(file, now.st_size, now.st_mtime_ns) for file, now in statuses.items()]
        return hashlib.sha256("".join(map(repr, identities)).encode()).hexdigest()[:16]

    @cached_property
    def _released_files(self) -> list[Path]:
        """No file for a store, one file, or three in the order of `SPLITS`."""
        if self.path.is_file():
            return [self.path]
        if not self.path.is_dir() or (self.path / store.MANIFEST).exists():
            return []
        return _files_of_splits(self.path)

    def _store(self) -> store.ChainStore:
        if self.knows_documents:
            return store.ChainStore(self.path)
        request = [store.FORMAT_VERSION, self.content, self.lang]
        return store.ChainStore(cached_folder("released", request, self._convert))

    def _convert(self, folder: Path) -> None:
        from extraction.store.released import read_released

        shards, documents_in_file = 0, []
        for file in self._released_files:
            stories = iter(progress(read_released(file), f"Reading {file.name}", unit=" documents"))
            documents = 0
            while batch := list(islice(stories, _DOCUMENTS_IN_A_SHARD)):
                store.write_shard(store.shard_path(folder, shards), store.to_table(batch), None)
                shards += 1
                documents += len(batch)
            if not documents:
                raise InputError(f"{file} is empty. Check data.path.")
            documents_in_file.append(documents)
        manifest = {
            "format_version": store.FORMAT_VERSION,
            "lang": self.lang,
            "shards": shards,
            "documents_in_file": documents_in_file,
        }
        write_json(folder / store.MANIFEST, manifest)


def cached_folder(kind: str, request: Any, write: Callable[[Path], None]) -> Path:
    """Return a result that is a folder, so that its files can be mapped. One process makes it.

    Args:
        kind: The folder in the user cache that holds such results.
        request: A JSON value with all that the result depends on.
        write: Fills the folder that it is given, if the result is not there yet.
    """
    folder = cache_dir(kind) / fingerprint(request).hex()[:16]
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            with atomic(folder) as scratch:
                write(scratch)
    return folder


def _hash_of(files: Sequence[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        with file.open("rb") as content:
            digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()[:16]


def _files_of_splits(folder: Path) -> list[Path]:
    """Find files such as train.jsonlines or dev_news.jsonlines. Return none if there is no such."""
    from extraction.store.released import is_released_file

    files = sorted(file for file in folder.iterdir() if is_released_file(file))
    candidates = {
        split: [file for file in files if names & set(re.split(r"[\W_]", file.name.lower()))]
        for split, names in _SPLIT_NAMES.items()
    }
    if not any(candidates.values()):
        return []
    for split, matches in candidates.items():
        if len(matches) != 1:
            listed = ", ".join(file.name for file in matches) or "none"
            raise InputError(
                f'{folder} needs one file of chains with "{split}" in its name, and has {listed}. '
                "Give a folder with one train, one dev and one test file, or a single file."
            )
    return [matches[0] for matches in candidates.values()]
