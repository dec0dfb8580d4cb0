"""Stories as rows of an Arrow table, and back. The fields are those of `extraction.events`."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Any, TypeVar

import pyarrow as pa

from extraction.events import Chain, Character, Event, Mention, Quote, Section, Sentence, Story

FORMAT_VERSION = 3

_OFFSETS = {"start": pa.int32(), "end": pa.int32()}
_MENTION = pa.struct(
    {"entity": pa.int32(), "head": pa.string(), **_OFFSETS, "confidence": pa.float64()}
)
_EVENT = pa.struct(
    {
        "verb": pa.string(),
        **_OFFSETS,
        "subjects": pa.list_(_MENTION),
        "objects": pa.list_(_MENTION),
        "iobject": _MENTION,
        "preposition": pa.string(),
        "negated": pa.bool_(),
        "real": pa.bool_(),
        "speaker": pa.int32(),
        "sentence": pa.int32(),
    }
)
_CHAIN = pa.struct({"protagonist": pa.int32(), "name": pa.string(), "events": pa.list_(pa.int32())})
_QUOTE = pa.struct(
    {
        **_OFFSETS,
        "speaker": pa.int32(),
        "addressees": pa.list_(pa.int32()),
        "confidence": pa.float64(),
        "turn": pa.int32(),
        "words": pa.int32(),
    }
)
_CHARACTER = pa.struct(
    {
        "entity": pa.int32(),
        "name": pa.string(),
        "other_names": pa.list_(pa.string()),
        "is_person": pa.bool_(),
        "mention_count": pa.int32(),
        "gender": pa.string(),
        "is_narrator": pa.bool_(),
    }
)
SCHEMA = pa.schema(
    {
        "doc_id": pa.string(),
        "group": pa.string(),
        "text_hash": pa.string(),
        "words": pa.int32(),
        "events": pa.list_(_EVENT),
        "chains": pa.list_(_CHAIN),
        "text": pa.string(),
        "sentences": pa.list_(pa.struct(_OFFSETS)),
        "quotes": pa.list_(_QUOTE),
        "characters": pa.list_(_CHARACTER),
        "mentions": pa.list_(_MENTION),
        "sections": pa.list_(pa.struct({"title": pa.string(), **_OFFSETS})),
    }
)

# As Python objects, rows take many times the memory that they take in a table.
_ROWS_CONVERTED_AT_ONCE = 16

Item = TypeVar("Item")
Converted = TypeVar("Converted")


def to_table(stories: Iterable[Story]) -> pa.Table:
    """Return a table of `SCHEMA`, with one row for each story."""
    return pa.Table.from_pylist([_story_cells(story) for story in stories], SCHEMA)


def to_stories(table: pa.Table) -> Iterator[Story]:
    """Yield the story in each row of a table of `SCHEMA`."""
    for batch in table.to_batches(_ROWS_CONVERTED_AT_ONCE):
        yield from map(_story, batch.to_pylist())


def conform(table: pa.Table, schema: pa.Schema = SCHEMA) -> pa.Table:
    """Bring a table of an earlier format up to date.

    Args:
        table: Rows that may lack columns, or fields within them.
        schema: The columns and fields that are wanted.

    Returns:
        A table of that schema, in which whatever was lacking is null.
    """
    for column in schema:
        if column.name not in table.column_names:
            table = table.append_column(column, pa.nulls(len(table), column.type))
    return table.select(schema.names).cast(schema)


def count(table: pa.Table) -> dict[str, int]:
    """Count a table's documents, documents with chains, words, events and chains."""
    chains = table["chains"].combine_chunks()
    return {
        "documents": len(table),
        "documents_with_chains": int((chains.value_lengths().to_numpy() > 0).sum()),
        "words": int(table["words"].to_numpy().sum()),
        "events": len(table["events"].combine_chunks().flatten()),
        "chains": len(chains.flatten()),
    }


def _each(
    convert: Callable[[Item], Converted], items: Iterable[Item] | None
) -> tuple[Converted, ...] | None:
    """Convert a list that may be unknown, which is not the same as empty."""
    return None if items is None else tuple(map(convert, items))


# Arrow takes a struct as a tuple of its fields, in their order.
_mention_cells = attrgetter(*_MENTION.names)
_chain_cells = attrgetter(*_CHAIN.names)
_quote_cells = attrgetter(*_QUOTE.names)
_character_cells = attrgetter(*_CHARACTER.names)


def _event_cells(event: Event) -> tuple[Any, ...]:
    return (
        event.verb,
        event.start,
        event.end,
        _each(_mention_cells, event.subjects),
        _each(_mention_cells, event.objects),
        event.iobject and _mention_cells(event.iobject),
        event.preposition,
        event.negated,
        event.real,
        event.speaker,
        event.sentence,
    )


def _story_cells(story: Story) -> dict[str, Any]:
    row = {column: getattr(story, column) for column in SCHEMA.names}
    row["events"] = _each(_event_cells, story.events)
    row["chains"] = _each(_chain_cells, story.chains)
    row["quotes"] = _each(_quote_cells, story.quotes)
    row["characters"] = _each(_character_cells, story.characters)
    row["mentions"] = _each(_mention_cells, story.mentions)
    return row


def _mention(cells: dict[str, Any]) -> Mention:
    return Mention(**cells)


def _event(cells: dict[str, Any]) -> Event:
    cells["subjects"] = _each(_mention, cells["subjects"])
    cells["objects"] = _each(_mention, cells["objects"])
    cells["iobject"] = cells["iobject"] and _mention(cells["iobject"])
    return Event(**cells)


def _chain(cells: dict[str, Any]) -> Chain:
    cells["events"] = tuple(cells["events"])
    return Chain(**cells)


def _quote(cells: dict[str, Any]) -> Quote:
    cells["addressees"] = _each(int, cells["addressees"])
    return Quote(**cells)


def _character(cells: dict[str, Any]) -> Character:
    cells["other_names"] = tuple(cells["other_names"])
    return Character(**cells)


def _story(row: dict[str, Any]) -> Story:
    row["events"] = _each(_event, row["events"])
    row["chains"] = _each(_chain, row["chains"])
    row["sentences"] = _each(lambda cells: Sentence(**cells), row["sentences"])
    row["quotes"] = _each(_quote, row["quotes"])
    row["characters"] = _each(_character, row["characters"])
    row["mentions"] = _each(_mention, row["mentions"])
    row["sections"] = _each(lambda cells: Section(**cells), row["sections"])
    return Story(**row)
