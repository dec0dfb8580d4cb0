"""The tasks that ask a corpus something. Each answer is the file that its command would write."""

from collections.abc import Callable, Mapping
from pathlib import Path

from pydantic import TypeAdapter

from extraction.errors import InputError
from extraction.store import ChainStore
from narrative_chains import corpus as library
from narrative_chains.app.corpora import Corpus
from narrative_chains.app.worker import Run
from narrative_chains.corpus.audit import Kind, Sample, draw_sample
from narrative_chains.report import book
from narrative_chains.report import corpus as reports

Fields = Mapping[str, str]

SAMPLE = TypeAdapter(Sample)
_HITS_LISTED, _NAMES_LISTED = 200, 50


def answer(run: Run, corpus: int, question: str, fields: Fields, name: str) -> None:
    """Write the answer to one of `QUESTIONS` into the corpus's folder."""
    asked = Corpus.of(run.workspace, corpus)
    conditions = [one.strip() for one in fields.get("where", "").split(";") if one.strip()]
    QUESTIONS[question](
        answer_path(asked, name), ChainStore(asked.store().path, conditions), fields
    )


def answer_path(corpus: Corpus, name: str) -> Path:
    """Return where the answer of this name is kept."""
    return corpus.edition_folder / "answers" / name


def draw(run: Run, corpus: int, audit: int, kind: Kind, size: int, seed: int) -> None:
    """Draw an audit's sample from the store that no correction has reached."""
    sample = draw_sample(Corpus.of(run.workspace, corpus).store("extracted"), kind, size, seed)
    statement = "UPDATE audits SET sample = ? WHERE id = ? AND sample IS NULL"
    run.workspace.change(statement, SAMPLE.dump_json(sample).decode(), audit)


def add_columns(run: Run, corpus: int, name: str) -> None:
    """Join a table about the documents, such as their years and genres."""
    Corpus.of(run.workspace, corpus).store().add_metadata(run.folder / name)


def _contrast(path: Path, store: ChainStore, fields: Fields) -> None:
    contrast = library.contrast_by(store, fields.get("by", "gender"), real="real" in fields)
    reports.write_contrast_page(path, store, contrast)


def _document(path: Path, store: ChainStore, fields: Fields) -> None:
    doc_id, real = fields.get("doc", ""), "real" in fields
    match fields.get("show"):
        case "dialogue":
            book.write_dialogue_page(path, store, library.dialogue_of(store, doc_id))
        case "timeline":
            book.write_timeline_page(path, store, library.timeline_of(store, doc_id, real=real))
        case _:
            book.write_cast_page(path, store, library.cast_of(store, doc_id, real=real))


def _names(path: Path, store: ChainStore, fields: Fields) -> None:
    if names := [name.strip() for name in fields.get("names", "").split(",") if name.strip()]:
        profiles = library.profile_characters(store, names, real="real" in fields)
        reports.write_profiles_page(path, store, profiles)
    else:
        reports.write_names_page(path, store, library.commonest_names(store, _NAMES_LISTED))


def _find(path: Path, store: ChainStore, fields: Fields) -> None:
    within = fields.get("within")
    if within and not (within.isdecimal() and int(within)):
        raise InputError(f'"Within" is "{within}". Give a number of events from 1.')
    search = library.find_events(
        store,
        fields.get("pattern", ""),
        similar="similar" in fields,
        within=int(within) if within else None,
        real="real" in fields,
        top=_HITS_LISTED,
    )
    reports.write_hits_page(path, store, search)


def _table(path: Path, store: ChainStore, fields: Fields) -> None:
    library.export_table(store, fields.get("table", "events"), path, force=True)


QUESTIONS: dict[str, Callable[[Path, ChainStore, Fields], None]] = {
    "contrast": _contrast,
    "document": _document,
    "names": _names,
    "find": _find,
    "table": _table,
}
