"""A corpus in the workspace, and the tasks that extract it and apply its corrections.

Its folder has the uploaded `files`, their `parses`, and an edition with two chain stores:
`extracted` never changes, and `corpus` has the corrections. Every page and table reads that one.
"""

import json
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from filelock import FileLock

from extraction.cast.passages import letters_of
from extraction.cast.table import CastTable, Correction
from extraction.documents.ids import normal_id
from extraction.documents.records import Document, Speech
from extraction.errors import InputError
from extraction.events import Story
from extraction.files import atomic, write_json
from extraction.progress import progress
from extraction.store import (
    FORMAT_VERSION,
    MANIFEST,
    ChainStore,
    conform,
    count,
    to_stories,
    to_table,
)
from extraction.store.metadata import read_metadata, update_metadata
from extraction.store.shards import shard_notes, shard_path, write_shard
from narrative_chains.app.corrections import PINNED, Corrector, Step, add_step, rows_of
from narrative_chains.app.worker import Run
from narrative_chains.app.workspace import Gone, Workspace
from narrative_chains.corpus.reading import Reading

if TYPE_CHECKING:
    from extraction.extractor import Extractor

_NAMES_LISTED = 5
_READER_SETTINGS = ("quality", "events", "min_length", "adjectives")


@dataclass(frozen=True)
class Corpus:
    """A row of the table `corpora`, with its folder."""

    id: int
    name: str
    options: dict[str, Any] | None
    edition: int | None
    folder: Path

    @classmethod
    def of(cls, workspace: Workspace, corpus: int) -> "Corpus":
        """Return the corpus with this id."""
        row = workspace.one("SELECT * FROM corpora WHERE id = ?", corpus)
        folder = workspace.corpora / str(corpus)
        return cls(corpus, row["name"], json.loads(row["options"]), row["edition"], folder)

    @property
    def path(self) -> str:
        """The address of its page."""
        return f"/corpora/{self.id}"

    @property
    def edition_folder(self) -> Path:
        """Where its two stores are."""
        if self.edition is None:
            raise Gone(f"{self.name} is not extracted yet.")
        return self.folder / f"edition-{self.edition}"

    @property
    def lock(self) -> FileLock:
        """Held while the corrected store changes, which the workers of two lanes may want."""
        return FileLock(self.folder / ".lock")

    def store(self, which: str = "corpus") -> ChainStore:
        """Open its store with the corrections, or the "extracted" one without."""
        return ChainStore(self.edition_folder / which)


def why_not_correctable(store: ChainStore) -> str | None:
    """Return why reading a store's documents anew would not give their like, if it would not."""
    settings = store.manifest.get("settings", {})
    if store.manifest["format_version"] != FORMAT_VERSION:
        cause = "An earlier release made this store"
    elif not settings.get("keep_text"):
        cause = "This store holds no texts"
    elif settings["coref"] != "builtin" or settings["pipeline"]:
        cause = "This store was made with a pipeline or resolver of your own"
    else:
        return None
    return f"{cause}. To correct it, add its texts as a new corpus."


def story_at(store: ChainStore, document: sqlite3.Row, columns: list[str] | None = None) -> Story:
    """Return the story of a row of `documents`, or only some of its columns."""
    row = store.table(document["shard"], columns).slice(document["row"], 1)
    return next(to_stories(conform(row)))


def corrector_for(workspace: Workspace, store: ChainStore, document: sqlite3.Row) -> Corrector:
    """Return what makes the next step for a row of `documents`."""
    if cause := why_not_correctable(store):
        raise InputError(cause)
    story = story_at(store, document, ["doc_id", "text", "characters", "mentions", "quotes"])
    return Corrector(story, store.lang, rows_of(workspace, document["id"]))


def extract(run: Run, corpus: int) -> None:
    """Extract all of a corpus's files into a new edition, which gets its corrections."""
    from extraction.store.corpus import extract_corpus

    new = replace(Corpus.of(run.workspace, corpus), edition=run.job)
    extract_corpus(
        new.folder / "files",
        new.edition_folder / "extracted",
        parse_cache=new.folder / "parses",
        device=run.workspace.device,
        **new.options or {},
    )
    _take_into_use(run, new)


def open_store(run: Run, corpus: int, store: str) -> None:
    """Copy a store that lies in the workspace's folder. The user's own is never written to."""
    new = replace(Corpus.of(run.workspace, corpus), edition=run.job)
    _copy(run.workspace.folder / store, new.edition_folder / "extracted")
    _take_into_use(run, new)


def load_reader(run: Run, corpus: int) -> None:
    """Load the models while the user reads, so that the first correction need not wait."""
    _extractor_for(run, Corpus.of(run.workspace, corpus)).extract(Document("trial", "Ok."))


def reread(run: Run, corpus: int) -> None:
    """Bring the corrected store up to date with the steps."""
    with Corpus.of(run.workspace, corpus).lock:
        _reread(run, corpus)


def _reread(run: Run, corpus: int) -> None:
    current = Corpus.of(run.workspace, corpus)
    stale = run.workspace.rows(
        "SELECT * FROM documents WHERE corpus = ? AND applied != revision AND shard NOT NULL "
        "ORDER BY shard",
        corpus,
    )
    original, corrected = current.store("extracted"), current.store()
    for shard, in_shard in groupby(progress(stale, "Reading anew", delay=1), lambda d: d["shard"]):
        table, applied = corrected.table(shard), []
        for document in in_shard:
            story = _corrected(run, current, story_at(original, document), document["id"])
            row = document["row"]
            table = pa.concat_tables([table[:row], to_table([story]), table[row + 1 :]])
            applied.append((document["revision"], _names(story), document["id"]))
        _replace_shard(corrected, shard, table)
        with run.workspace.transaction() as database:
            database.executemany(
                "UPDATE documents SET applied = ?, names = ? WHERE id = ?", applied
            )


def import_corrections(run: Run, corpus: int, name: str) -> None:
    """Make one step of a cast table's rows for each document that they are about."""
    table, store = CastTable.read(run.folder / name), Corpus.of(run.workspace, corpus).store()
    own_rows: dict[str, list[Correction]] = defaultdict(list)
    for row in table.rows:
        own_rows[normal_id(row.doc_id)].append(row)
    documents = run.workspace.rows(
        "SELECT * FROM documents WHERE corpus = ? AND shard NOT NULL ORDER BY shard, row", corpus
    )
    texts = (text for shard in store.tables(["text"]) for text in shard["text"].to_pylist())
    records = (
        Document(one["doc_id"], text or "") for one, text in zip(documents, texts, strict=True)
    )
    steps = {}
    for record, document in zip(table.watch(records), documents, strict=True):
        assert isinstance(record, Document)
        rows = [*_rows_found_in(record.text, own_rows[""]), *own_rows[normal_id(record.id)]]
        if rows:
            rows = [replace(row, doc_id=record.id) for row in rows]
            inherited = corrector_for(run.workspace, store, document).inherited
            steps[document["id"]] = Step(f"The table {name}", inherited + rows, {})
    with run.workspace.transaction() as database:
        for document_id, step in steps.items():
            add_step(database, document_id, step)
    reread(run, corpus)


def _rows_found_in(text: str, rows: list[Correction]) -> Iterable[Correction]:
    letters = letters_of(text) if rows else ""
    return (row for row in rows if letters_of((row.name or row.character).split()[-1]) in letters)


def _take_into_use(run: Run, new: Corpus) -> None:
    _copy(new.edition_folder / "extracted", new.edition_folder / "corpus")
    if (earlier := Corpus.of(run.workspace, new.id)).edition:
        update_metadata(new.store().path, read_metadata(earlier.store().path))
    listed = list(_listed(new.store("extracted")))
    with new.lock, run.workspace.transaction() as database:
        database.execute("UPDATE documents SET shard = NULL WHERE corpus = ?", [new.id])
        database.executemany(
            "INSERT INTO documents (corpus, doc_id, shard, row, words, names) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (corpus, doc_id) DO UPDATE "
            "SET shard = ?3, row = ?4, words = ?5, names = ?6, revision = revision + 1, "
            "applied = CASE WHEN id IN (SELECT document FROM steps) THEN 0 ELSE revision + 1 END",
            [(new.id, *cells) for cells in listed],
        )
        database.execute("UPDATE corpora SET edition = ? WHERE id = ?", [new.edition, new.id])
    for edition in set(new.folder.glob("edition-*")) - {new.edition_folder}:
        shutil.rmtree(edition, ignore_errors=True)
    reread(run, new.id)


def _copy(store: Path, target: Path) -> None:
    if not target.exists():
        with atomic(target) as scratch:
            shutil.copytree(store, scratch)


def _listed(store: ChainStore) -> Iterator[tuple[str, int, int, int, str]]:
    for shard, table in enumerate(store.tables(["doc_id", "words", "chains", "characters"])):
        for row, story in enumerate(to_stories(conform(table))):
            yield story.doc_id, shard, row, story.words, _names(story)


def _names(story: Story) -> str:
    reading = Reading(story, number_namesakes=True)
    return ", ".join(reading.names[entity] for entity in reading.persons[:_NAMES_LISTED])


def _corrected(run: Run, corpus: Corpus, story: Story, document: int) -> Story:
    if not (rows := rows_of(run.workspace, document)):
        return story
    extractor = _extractor_for(run, corpus)
    extractor.cast = CastTable(rows)
    source = Document(story.doc_id, story.text or "", story.group, sections=story.sections or ())
    return extractor.extract(replace(source, speeches=_speeches(story)))


def _speeches(story: Story) -> tuple[Speech, ...]:
    """A play's speeches have no quotation marks, and the store has them as its pinned quotes."""
    names = Reading(story).names
    return tuple(
        Speech(quote.start, quote.end, (names[quote.speaker],))
        for quote in story.quotes or ()
        if quote.confidence == PINNED and quote.speaker is not None
    )


def _replace_shard(store: ChainStore, shard: int, table: pa.Table) -> None:
    path = shard_path(store.path, shard)
    write_shard(path, table, shard_notes(path) | {"counts": count(table)})
    shards = (shard_path(store.path, number) for number in range(store.shard_count))
    counts = [shard_notes(one)["counts"] for one in shards]
    totals = {name: sum(one[name] for one in counts) for name in counts[shard]}
    write_json(
        store.path / MANIFEST, store.manifest | {"counts": store.manifest["counts"] | totals}
    )


def _extractor_for(run: Run, corpus: Corpus) -> "Extractor":
    store = corpus.store()
    settings = {name: store.manifest["settings"][name] for name in _READER_SETTINGS}
    parses = corpus.folder / "parses"
    return _extractor(store.lang, device=run.workspace.device, parse_cache=parses, **settings)


@lru_cache(maxsize=2)
def _extractor(lang: str, **settings: Any) -> "Extractor":
    from extraction.extractor import Extractor

    return Extractor(lang, **settings)
