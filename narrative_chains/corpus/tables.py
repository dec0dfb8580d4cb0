"""A store as flat tables, which join on `doc_id` and the numbers of entities and events."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, get_args, get_type_hints

import pyarrow as pa

from extraction.documents.rows import column_key
from extraction.errors import InputError
from extraction.files import atomic
from extraction.outputs import check_output
from extraction.progress import progress
from extraction.store import ChainStore
from narrative_chains.corpus.reading import EventRow, Place, Reading, entities_of, excerpts, joined
from narrative_chains.corpus.stores import StoreLike, open_store, require_characters


class CharacterRow(TypedDict):
    """A character, with the number of events in which it is the subject and the object.

    `section` is where it is first mentioned.
    """

    doc_id: str
    entity: int
    name: str
    other_names: str | None
    is_person: bool | None
    mention_count: int | None
    subject_count: int
    object_count: int
    quote_count: int | None
    section: str | None
    gender: str | None
    is_narrator: bool | None
    words_spoken: int | None


class QuoteRow(TypedDict):
    """A stretch of direct speech. `confidence` is the probability that its speaker is right.

    Several addressees are joined by " + ", the likeliest first. `addressee_entity` is that one.
    The parts of an interrupted speech have the same `turn`.
    """

    doc_id: str
    speaker: str | None
    quote: str | None
    speaker_entity: int | None
    start: int
    end: int
    section: str | None
    addressee: str | None
    addressee_entity: int | None
    addressee_entities: str | None
    confidence: float | None
    turn: int | None
    words: int | None


class RelationRow(TypedDict):
    """One character doing something to another. `role` is "object" or "iobject"."""

    doc_id: str
    event: int
    sentence: str | None
    subject: str
    verb: str
    preposition: str | None
    object: str
    role: str
    negated: bool
    real: bool | None
    subject_entity: int
    object_entity: int
    section: str | None


def character_rows(reading: Reading) -> Iterator[CharacterRow]:
    """Yield a story's characters, the most often mentioned first."""
    story = reading.story
    as_subject = Counter(entity for event in story.events for entity in entities_of(event.subjects))
    as_object = Counter(entity for event in story.events for entity in entities_of(event.objects))
    quotes = Counter(quote.speaker for quote in story.quotes or ())
    words_spoken: Counter[int | None] = Counter()
    knows_words = story.quotes is not None
    for quote in story.quotes or ():
        words = reading.words_in(quote)
        words_spoken[quote.speaker] += words or 0
        knows_words &= words is not None
    first_mention = {mention.entity: mention.start for mention in reversed(story.mentions or ())}
    for entity, name in reading.names.items():
        character = reading.characters.get(entity)
        yield CharacterRow(
            doc_id=story.doc_id,
            entity=entity,
            name=name,
            other_names=", ".join(character.other_names) if character else None,
            is_person=character.is_person if character else None,
            mention_count=character.mention_count if character else None,
            subject_count=as_subject[entity],
            object_count=as_object[entity],
            quote_count=None if story.quotes is None else quotes[entity],
            section=reading.section_at(first_mention[entity]) if entity in first_mention else None,
            gender=character.gender if character else None,
            is_narrator=character.is_narrator if character else None,
            words_spoken=words_spoken[entity] if knows_words else None,
        )


def quote_rows(reading: Reading) -> Iterator[QuoteRow]:
    """Yield a story's direct speech, in text order."""
    story = reading.story
    for quote in story.quotes or ():
        addressees = quote.addressees or ()
        yield QuoteRow(
            doc_id=story.doc_id,
            speaker=None if quote.speaker is None else reading.names.get(quote.speaker),
            quote=reading.text_of(quote),
            speaker_entity=quote.speaker,
            start=quote.start,
            end=quote.end,
            section=reading.section_at(quote.start),
            addressee=joined(reading.names[each] for each in addressees if each in reading.names),
            addressee_entity=addressees[0] if addressees else None,
            addressee_entities=joined(map(str, addressees)),
            confidence=quote.confidence,
            turn=quote.turn,
            words=reading.words_in(quote),
        )


def quotes_at(store: ChainStore, places: Iterable[Place]) -> dict[Place, QuoteRow]:
    """Describe the quotes at these places."""
    return {
        place: row
        for own_places, reading in excerpts(store, places, "quotes")
        for place, row in zip(own_places, quote_rows(reading), strict=True)
    }


def relation_rows(reading: Reading) -> Iterator[RelationRow]:
    """Yield a row for each two characters of which one does something to the other, by event."""
    names = reading.names
    for position, event in enumerate(reading.story.events):
        role_of = {event.iobject.entity: "iobject"} if event.iobject else {}
        role_of |= dict.fromkeys(entities_of(event.objects), "object")
        for subject in entities_of(event.subjects):
            for other, role in role_of.items():
                if subject == other or subject not in names or other not in names:
                    continue
                yield RelationRow(
                    doc_id=reading.story.doc_id,
                    event=position,
                    sentence=reading.text_of(reading.sentence_around(event)),
                    subject=names[subject],
                    verb=event.verb,
                    preposition=event.preposition if role == "iobject" else None,
                    object=names[other],
                    role=role,
                    negated=event.negated,
                    real=event.real,
                    subject_entity=subject,
                    object_entity=other,
                    section=reading.section_at(event.start),
                )


class _Table(NamedTuple):
    row_type: type
    rows: Callable[[Reading], Iterator[Mapping[str, Any]]]


_TABLES = {
    "events": _Table(EventRow, Reading.event_rows),
    "characters": _Table(CharacterRow, character_rows),
    "quotes": _Table(QuoteRow, quote_rows),
    "relations": _Table(RelationRow, relation_rows),
}
_ARROW_TYPES = {str: pa.string(), int: pa.int32(), float: pa.float64(), bool: pa.bool_()}


def table_rows(store: StoreLike, table: str = "events") -> Iterator[Mapping[str, Any]]:
    """Read a store as a flat table, such as for `pandas.DataFrame(table_rows("chains"))`.

    Args:
        store: A chain store or its folder.
        table: "events", "characters", "quotes" or "relations".

    Returns:
        The rows, as dictionaries that end in the document's "group" and metadata. They are read
        as they are asked for.

    Raises:
        InputError: If there is no such table, or the store does not record what it needs.
    """
    rows_of = _table_named(table).rows
    store = open_store(store)
    if table == "quotes":
        require_characters(store, "a table of quotes")
    stories = progress(store, "Reading", unit=" documents", delay=2, leave=False)
    cells = _document_columns(store).to_pylist()
    return (
        {**row, **own_cells}
        for story, own_cells in zip(stories, cells, strict=True)
        for row in rows_of(Reading(story))
    )


def export_table(store: StoreLike, table: str, out: str | Path, *, force: bool = False) -> int:
    """Write one of a store's flat tables to a file. No text in it becomes a formula.

    Args:
        store: A chain store or its folder.
        table: "events", "characters", "quotes" or "relations".
        out: A file that ends in .csv, .tsv, .xlsx or .parquet.
        force: Whether to replace a file that is not as this package last wrote it.

    Returns:
        The number of rows.
    """
    from extraction.documents.writing import check_table_name, write_table  # slow to import

    store = store if isinstance(store, ChainStore) else ChainStore(store)
    schema = pa.schema([*_schema(_table_named(table).row_type), *_document_columns(store).schema])
    check_table_name(out)
    check_output(out, [store.path], force)
    columns, row_count = schema.names, 0

    def counted(rows: Iterator[Mapping[str, Any]]) -> Iterator[list[Any]]:
        nonlocal row_count
        for row in rows:
            row_count += 1
            yield [row[column] for column in columns]

    write_table(out, schema, counted(table_rows(store, table)))
    return row_count


def export_conllu(
    store: StoreLike,
    out: str | Path,
    *,
    parse_cache: str | Path | None = None,
    force: bool = False,
) -> int:
    """Write a store's words and coreference as one CorefUD file.

    Args:
        store: A chain store or its folder.
        out: A file that ends in .conllu.
        parse_cache: The folder that kept the parses of the extraction, which spares parsing again.
        force: Whether to replace a file that is not as this package last wrote it.

    Returns:
        The number of documents.
    """
    from extraction.store.corefud import conllu_documents  # slow to import

    store = store if isinstance(store, ChainStore) else ChainStore(store)
    if Path(out).suffix.lower() != ".conllu":
        raise InputError(f"{out} must end in .conllu.")
    check_output(out, [store.path], force)
    written = 0
    with atomic(Path(out)) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for document in conllu_documents(store, parse_cache):
            file.write(document)
            written += 1
    return written


def _document_columns(store: ChainStore) -> pa.Table:
    """Return the documents' group and metadata. A name that any table has gets "doc_" before it."""
    taken = {
        column_key(name) for table in _TABLES.values() for name in _schema(table.row_type).names
    }
    columns = {}
    for name, column in store.columns.items():
        if name == "doc_id":
            continue
        while column_key(name) in taken:
            name = f"doc_{name}"
        taken.add(column_key(name))
        columns[name] = pa.array(column.values, pa.string())
        if column.kind == "number":
            numbers = column.numbers()
            are_whole = all(number.is_integer() for number in filter(None, numbers))
            columns[name] = pa.array(numbers, pa.float64()).cast(
                "int64" if are_whole else "float64"
            )
    return pa.table(columns)


def _table_named(name: str) -> _Table:
    if name not in _TABLES:
        raise InputError(f'there is no table "{name}". Choose one of: {", ".join(_TABLES)}.')
    return _TABLES[name]


def _schema(row_type: type) -> pa.Schema:
    columns = {}
    for name, annotation in get_type_hints(row_type).items():
        plain_type = get_args(annotation)[0] if get_args(annotation) else annotation
        columns[name] = _ARROW_TYPES[plain_type]
    return pa.schema(columns)
