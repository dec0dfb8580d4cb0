"""Read a store once, and count what its persons do and say."""

from dataclasses import dataclass

import numpy as np

from narrative_chains.corpus.contrast.sides import GENDERS, NO_SIDE, Sides
from narrative_chains.corpus.database import EVENTS, PERSONS, Array, Database
from narrative_chains.corpus.stores import knows_books

_WORDS_OF_A_QUOTE = r"""len(regexp_extract_all(text[start + 1:"end"], '\S+'))"""


@dataclass(frozen=True)
class Counts:
    """What a store holds, by document.

    Attributes:
        unit: "book" if some documents belong together, or else "document".
        units: [documents] the number of its unit. Copies of a text share one.
        words: [documents] its length.
        by_gender: "characters", "mentions", "acts", "acted_on" and "words_spoken", each as
            [documents, 3] for women, men, and persons or speakers of whom that is unknown.
    """

    unit: str
    units: Array
    words: Array
    by_gender: dict[str, Array]


def count_persons(database: Database, real: bool) -> Counts:
    """Count, and leave the tables `all_persons`, `all_deeds` and `all_speeches` in the database."""
    fields = ["group", "text_hash", "words", *EVENTS, *PERSONS]
    fields += ["characters.gender", "characters.mention_count", "quotes.speaker", "quotes.words"]
    words, quotes = "words", "quotes"
    if not knows_books(database.store):
        fields += ["text", "quotes.start", "quotes.end"]
        words, quotes = _WORDS_OF_A_QUOTE, "quotes JOIN block USING (doc)"
    for _ in database.blocks(fields, "Counting"):
        database.gather("documents", 'SELECT doc, "group", text_hash, words FROM block')
        database.keep(
            "cast_of_block",
            """SELECT doc, entity, name, gender::gender AS gender, mention_count
            FROM characters WHERE is_person""",
        )
        database.gather("all_persons", "FROM cast_of_block")
        database.gather(
            "all_deeds",
            """SELECT doc, event, entity, gender, side, verb_label(verb, negated) AS verb
            FROM participants JOIN cast_of_block USING (doc, entity)
            WHERE side IS NOT NULL AND (real OR NOT $real)""",
            real=real,
        )
        database.gather(
            "all_speeches",
            f"""SELECT doc, quote, gender, words
            FROM (SELECT doc, quote, speaker AS entity, {words} AS words FROM {quotes})
            LEFT JOIN cast_of_block USING (doc, entity)""",
        )
    return _counts(database)


def take_sides(database: Database, sides: Sides, pools: Array) -> None:
    """Make the views `persons`, `deeds` and `speeches`, whose rows have a `party` and a `pool`."""
    of_documents = np.zeros(len(pools), int) if sides.of_documents is None else sides.of_documents
    documents = np.arange(len(pools), dtype=np.int32)
    database.put("sides", doc=documents, pool=pools, of_document=of_documents)
    party = f"coalesce(enum_code(gender), {NO_SIDE})" if sides.kind == "gender" else "of_document"
    for name in ("persons", "deeds", "speeches"):
        database.run(
            f"CREATE OR REPLACE TEMP VIEW {name} AS "
            f"SELECT *, {party} AS party FROM all_{name} JOIN sides USING (doc)"
        )


def _counts(database: Database) -> Counts:
    # Of a single book, its chapters are all that there is to resample.
    [(has_books,)] = database.rows(
        """SELECT count(DISTINCT "group") < count("group")
            AND count(DISTINCT coalesce("group", text_hash)) > 1 FROM documents"""
    )
    units, words = database.arrays(
        """SELECT dense_rank() OVER (ORDER BY coalesce(if($books, "group", NULL), text_hash)) - 1,
        words FROM documents ORDER BY doc""",
        books=has_books,
    )
    sums = {
        "all_persons": {"characters": "1", "mentions": "mention_count"},
        "all_deeds": {"acts": "side = 'does'", "acted_on": "side = 'undergoes'"},
        "all_speeches": {"words_spoken": "words"},
    }
    by_gender = {}
    for table, terms in sums.items():
        totals = ", ".join(f"coalesce(sum(({term})::INT), 0)::DOUBLE" for term in terms.values())
        documents, genders, *columns = database.arrays(
            f"SELECT doc, coalesce(enum_code(gender), {len(GENDERS)}), {totals} "
            f"FROM {table} GROUP BY doc, gender"
        )
        for name, column in zip(terms, columns, strict=True):
            by_gender[name] = np.zeros((len(units), len(GENDERS) + 1))
            by_gender[name][documents, genders] = column
    return Counts("book" if has_books else "document", units, words, by_gender)
