"""What one worker does: load an extractor once, and turn batches of documents into rows."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
from threadpoolctl import threadpool_limits

from extraction.cast.table import CastTable
from extraction.documents.records import BadRecord, Document
from extraction.errors import InputError
from extraction.extractor import Extractor
from extraction.languages import Language, add_language
from extraction.provenance import provenance
from extraction.store.rows import to_table

# A Dask worker may run several threads, and a spaCy pipeline serves one at a time.
_PIPELINE_LOCK = threading.Lock()
# It has an id, since a text without one is expected to hold every name of a cast table.
_TRIAL = Document("(trial)", "Ok.")
_OBJECTS_A_COLLECTION = 50_000  # in place of Python's 700


@dataclass(frozen=True)
class Settings:
    """Everything that decides what a document's row holds. The manifest records it.

    The fields are the arguments of `extract_corpus`, except that `cast` is a hash of that file.
    Those with a default may be missing from a manifest of an earlier format.
    """

    lang: str
    min_length: int
    adjectives: bool
    pipeline: str | None
    coref: str
    keep_text: bool
    quality: str = "fast"
    events: str = "all"
    cast: str | None = None
    books: bool = False


@dataclass(frozen=True)
class Job:
    """All that a worker needs to build its extractor.

    Attributes:
        settings: What to extract.
        language: The language itself, which another process may not know by its code.
        cast: The table of corrections itself, since a worker may not see its file.
        device: Where the encoder runs.
        parse_cache: The folder that keeps the parses.
        threads: The most threads for numerical work. None sets no limit.
    """

    settings: Settings
    language: Language = field(compare=False)
    cast: CastTable | None = field(compare=False)
    device: str | None
    parse_cache: Path | None
    threads: int | None


class Extracted(NamedTuple):
    """A batch's rows, the documents that were left out, and how many characters were read."""

    table: pa.Table
    skipped: list[BadRecord]
    characters: int


def versions(job: Job) -> dict[str, object]:
    """Load the job's models, and return the manifest's entries that name them."""
    with _extractor_for(job) as extractor:
        extractor.extract(_TRIAL)  # what cannot run at all fails here, before any document
    pipeline, resolver = extractor.parser.version, extractor.resolver.version
    models = {"pipeline": pipeline, "resolver": resolver}
    return models | {"provenance": provenance(models)}


def extract_batch(job: Job, documents: list[Document]) -> Extracted:
    """Extract some documents. Bad input is skipped with its cause, and any other error ends all."""
    stories, skipped = [], []
    with _extractor_for(job) as extractor:
        for document in documents:
            try:
                story = extractor.extract(document)
            except Exception as error:
                if not _is_the_documents_fault(error):
                    error.add_note(f'This happened in "{document.id}" ({document.file}).')
                    raise
                skipped.append(BadRecord(document.file, document.line, f'"{document.id}": {error}'))
            else:
                stories.append(story if job.settings.keep_text else replace(story, text=None))
    characters = sum(len(document.text) for document in documents)
    return Extracted(to_table(stories), skipped, characters)


def _is_the_documents_fault(error: Exception) -> bool:
    """A full disk is the user's to mend too, but the document is fine and must not be lost."""
    return isinstance(error, InputError) and error.__cause__ is None


@contextmanager
def _extractor_for(job: Job) -> Iterator[Extractor]:
    with _PIPELINE_LOCK:
        extractor = _load(job)
        with threadpool_limits(job.threads), _rare_collections():
            yield extractor


@contextmanager
def _rare_collections() -> Iterator[None]:
    """A text becomes many small lists, and each full collection walks all the models' objects."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@lru_cache(maxsize=1)
def _load(job: Job) -> Extractor:
    add_language(job.language)
    settings = job.settings
    extractor = Extractor(
        settings.lang,
        quality=settings.quality,
        events=settings.events,
        min_length=settings.min_length,
        adjectives=settings.adjectives,
        pipeline=settings.pipeline,
        coref=settings.coref,
        device=job.device,
        parse_cache=job.parse_cache,
    )
    extractor.cast = job.cast
    return extractor
