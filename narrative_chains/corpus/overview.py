"""What a chain store holds, in numbers."""

from typing import Any

from extraction.languages import get_language
from narrative_chains.corpus.database import PERSONS, VERBS, Database
from narrative_chains.corpus.stores import StoreLike, open_store


def summarise(store: StoreLike, top: int = 20) -> dict[str, Any]:
    """Count what a store holds.

    Args:
        store: A chain store or its folder.
        top: How many verbs to list.

    Returns:
        Its "lang" and "counts", the commonest "verbs" in chains with their counts, the number of
        chains of each length as "chain_lengths", and the id of the "first_document_with_chains".
    """
    store = open_store(store)
    with Database(store) as database:
        for _ in database.blocks([*VERBS, "doc_id", "chains.events"], "Reading"):
            database.gather(
                "verbs",
                """SELECT verb, count(*) AS n FROM events
                SEMI JOIN (SELECT doc, unnest(events) AS event FROM chains)
                USING (doc, event) GROUP BY verb""",
            )
            database.gather(
                "lengths",
                "SELECT len(events) AS length, count(*) AS n FROM chains GROUP BY 1",
            )
            database.gather("with_chains", "SELECT doc, doc_id FROM block WHERE len(chains) > 0")
        verbs = database.rows(
            "SELECT verb, sum(n) FROM verbs GROUP BY verb ORDER BY 2 DESC, verb LIMIT $top", top=top
        )
        lengths = database.rows("SELECT length, sum(n) FROM lengths GROUP BY 1 ORDER BY 1")
        [(first_with_chains,)] = database.rows("SELECT arg_min(doc_id, doc) FROM with_chains")
    return {
        "lang": store.lang,
        "counts": store.counts,
        "verbs": dict(verbs),
        "chain_lengths": dict(lengths),
        "first_document_with_chains": first_with_chains,
    }


def commonest_names(store: StoreLike, top: int = 15) -> list[dict[str, Any]]:
    """List the names that persons have in most documents.

    Args:
        store: A chain store or its folder.
        top: How many names to list.

    Returns:
        For each the "name", and the number of "characters" and of "documents" that have it.
    """
    store = open_store(store)
    with Database(store) as database:
        for _ in database.blocks(PERSONS, "Reading"):
            database.gather(
                "named",
                """SELECT name, count(*) AS characters, count(DISTINCT doc) AS documents
                FROM characters WHERE is_person AND name != '' GROUP BY name""",
            )
        names = database.arrow(
            """SELECT name, sum(characters)::INT AS characters, sum(documents)::INT AS documents
            FROM named WHERE lower(name) NOT IN $pronouns
            GROUP BY name ORDER BY 3 DESC, name LIMIT $top""",
            pronouns=sorted(get_language(store.lang).meanings.pronouns),
            top=top,
        )
    return list(names.to_pylist())
