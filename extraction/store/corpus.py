"""Extract a whole corpus into a chain store, shard by shard, so that a killed run can go on."""

import hashlib
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial
from itertools import islice
from pathlib import Path

import pyarrow as pa

from extraction.cast.table import CastTable
from extraction.documents.folders import Paths, list_files
from extraction.documents.reader import read_documents
from extraction.documents.records import BadRecord, Document, ReadOptions, Record
from extraction.documents.survey import survey, warn_of_skipped
from extraction.errors import InputError
from extraction.languages import get_language
from extraction.progress import progress
from extraction.provenance import VERSION
from extraction.store.books import Books
from extraction.store.chain_store import ChainStore
from extraction.store.folder import StoreFolder
from extraction.store.metadata import Collector, joined_table, merged, update_metadata
from extraction.store.pools import Pool, open_pool
from extraction.store.rows import FORMAT_VERSION
from extraction.store.workers import Job, Settings, extract_batch, versions

log = logging.getLogger(__name__)

# Batches and shards depend on the input alone, so any number of workers gives the same store.
BATCH_CHARACTERS = 25_000
BATCHES_IN_A_SHARD = 16
# A document costs about this many characters' time however short it is, so empty ones fill a batch.
_CHARACTERS_FOR_EACH_DOCUMENT = 20


def extract_corpus(
    paths: Paths,
    out: str | Path,
    lang: str,
    *,
    books: bool = False,
    quality: str = "fast",
    events: str = "all",
    min_length: int = 3,
    adjectives: bool = False,
    pipeline: str | None = None,
    coref: str = "builtin",
    cast: str | Path | None = None,
    keep_text: bool = True,
    encoding: str | None = None,
    text_column: str = "text",
    id_column: str | None = None,
    group_column: str | None = None,
    keep_columns: str | Sequence[str] = (),
    metadata: str | Path | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    device: str | None = None,
    parse_cache: str | Path | None = None,
) -> ChainStore:
    """Extract the events, chains, quotes and characters of many documents into a chain store.

    After an interruption, the same call goes on from the finished shards. On a finished store it
    only makes again the shards that are lost or damaged, and adds new columns. What cannot be read
    is listed with its cause in `manifest["skipped"]`. If an id repeats, its second document is
    stored as "id#2".

    Args:
        paths: Files, or folders of them.
        out: The folder for the store.
        lang: The code of the texts' language.
        books: Whether the documents of each group, and the chapter files of each folder, are read
            as one story with one cast. It has the group's or folder's name, and them as `sections`.
        quality: "fast", or "accurate", which tells who is who with a pretrained encoder.
        events: "all" builds chains from every event, "real" only from those that happen.
        min_length: The fewest events that a chain has.
        adjectives: Whether "she was sad" is an event.
        pipeline: A spaCy pipeline's name or folder, in place of the language's default.
        coref: "builtin", "stanza", or a spaCy pipeline with coreference.
        cast: A table that says which names are one character and which are not.
        keep_text: Whether the store holds the texts too, which pages and sentences need.
        encoding: Of the files. None recognises UTF-8, UTF-16 and Windows-1252.
        text_column: Where a table has its texts: a name, or a number if there is no header.
        id_column: Where it has the documents' ids. By default "id", or else file and line.
        group_column: Where it says which documents belong together. By default "group".
        keep_columns: The table's further columns that the store keeps, as a list or as "a,b".
        metadata: A table with more columns, as for `ChainStore.add_metadata`.
        workers: The number of processes, each with about 1 GB of memory.
        scheduler: The address of a Dask scheduler, whose workers are used instead.
        device: Where the encoder runs, such as "cpu" or "cuda". None takes the best there is.
        parse_cache: A folder that keeps the parses, so that another extraction need not parse.

    Returns:
        The finished store.

    Raises:
        InputError: If there is no text, `out` holds something else, or another run writes to it.
    """
    language = get_language(lang)
    settings = Settings(
        lang,
        min_length,
        adjectives,
        pipeline,
        coref,
        keep_text,
        quality,
        events,
        _hash(cast),
        books,
    )
    cast_table = CastTable.read(cast) if cast else None
    names = keep_columns.split(",") if isinstance(keep_columns, str) else keep_columns
    kept = tuple(filter(None, map(str.strip, names)))
    options = ReadOptions(lang, encoding, text_column, id_column, group_column, keep_columns=kept)
    files = list_files(paths)
    folder = StoreFolder(Path(out))
    read: Callable[[], Iterator[Record]] = partial(read_documents, files, options)
    if books:
        read = Books(read).records
    collector = Collector()
    records = collector.watch(_with_unique_ids(read(), warn=True))
    if cast_table:
        records = cast_table.watch(records)
    surveyed = survey(records, lang, listed_in="the manifest")
    # A title from a file's header must not undo the user's correction of it in an earlier run.
    asked_for = {name: collector.metadata[name] for name in kept}
    if metadata:
        joined = joined_table(metadata, collector.groups, id_column, text_column, encoding)
        asked_for = merged(asked_for, joined)
    write_columns = partial(update_metadata, folder.path, asked_for, defaults=collector.metadata)
    plan = {
        "format_version": FORMAT_VERSION,
        "lang": lang,
        "extractor": VERSION,
        "settings": asdict(settings),
        "input_hash": surveyed.fingerprint,
    }
    if folder.is_finished(plan):
        write_columns()
        return ChainStore(out)

    # The parser's matrices are too small to gain from threads. An encoder that runs alone does.
    threads = None if quality == "accurate" and workers == 1 and not scheduler else 1
    parses = Path(parse_cache) if parse_cache else None
    job = Job(settings, language, cast_table, device, parses, threads)
    with open_pool(workers, scheduler) as pool:
        for loaded in pool.map(versions, [job] * pool.size()):
            plan |= loaded
        with folder.writing(plan):
            batches = _batches(_with_unique_ids(read()))
            shards = _write_shards(folder, batches, surveyed.characters, pool, job)
            write_columns()
            folder.finish(plan, shards, surveyed.bad)
    return ChainStore(out)


def _hash(cast_file: str | Path | None) -> str | None:
    if not cast_file:
        return None
    if not Path(cast_file).is_file():
        raise InputError(f"{cast_file} is not a file. Give --cast a table of corrections.")
    return hashlib.sha256(Path(cast_file).read_bytes()).hexdigest()


def _with_unique_ids(records: Iterable[Record], warn: bool = False) -> Iterator[Record]:
    """Number the ids that repeat, since the tables join on them and `--doc` chooses by them."""
    uses: Counter[str] = Counter()
    renamed = []
    for record in records:
        if isinstance(record, Document):
            wanted = unique = record.id
            while unique in uses:
                uses[wanted] += 1
                unique = f"{wanted}#{uses[wanted]}"
            uses[unique] = 1
            if unique != wanted:
                renamed.append(f'"{unique}" ({record.file})')
                record = replace(record, id=unique)
        yield record
    if warn and renamed:
        log.warning(
            "warning: %d of the ids were taken already, and got a number, such as %s. "
            "For a table, --id-column picks other ids.",
            len(renamed),
            renamed[0],
        )


def _batches(records: Iterable[Record]) -> Iterator[list[Document]]:
    batch, size = [], 0
    for record in records:
        if isinstance(record, Document):
            batch.append(record)
            size += len(record.text) + _CHARACTERS_FOR_EACH_DOCUMENT
            if size >= BATCH_CHARACTERS:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def _write_shards(
    folder: StoreFolder, batches: Iterator[list[Document]], characters: int, pool: Pool, job: Job
) -> int:
    """Extract the batches that no sound shard holds yet, and return the number of all shards."""
    finished = folder.sound_shards()
    if finished:
        log.info("Going on after %d finished shards.", len(finished))
    with progress(desc="Extracting", total=characters, unit=" characters", unit_scale=True) as bar:

        def lacking_batches() -> Iterator[list[Document]]:
            for position, batch in enumerate(batches):
                if position // BATCHES_IN_A_SHARD in finished:
                    bar.update(sum(len(document.text) for document in batch))
                else:
                    yield batch

        results = pool.map(partial(extract_batch, job), lacking_batches())
        shard = 0
        while True:
            while shard in finished:
                shard += 1
            tables: list[pa.Table] = []
            skipped: list[BadRecord] = []
            for extracted in islice(results, BATCHES_IN_A_SHARD):
                tables.append(extracted.table)
                skipped += extracted.skipped
                bar.update(extracted.characters)
            if not tables:
                return shard
            warn_of_skipped(skipped, listed_in="the manifest")
            folder.add_shard(shard, pa.concat_tables(tables), skipped)
            shard += 1
