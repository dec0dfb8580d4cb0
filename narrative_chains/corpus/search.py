"""Find the places in a corpus where some events follow one another."""

from collections.abc import Iterator
from dataclasses import dataclass

from extraction.errors import InputError
from narrative_chains.corpus.candidates import find_candidates
from narrative_chains.corpus.database import CHARACTERS, EVENTS, HEADS, IN_A_DOCUMENT, Database
from narrative_chains.corpus.matching import Matcher
from narrative_chains.corpus.patterns import Pattern
from narrative_chains.corpus.reading import EventRow, rows_at
from narrative_chains.corpus.stores import StoreLike, open_store
from narrative_chains.corpus.vocabulary import words_in


@dataclass(frozen=True)
class Hit:
    """One place where a pattern occurs.

    Attributes:
        doc_id: The document.
        score: 1 if the very words follow one another directly. It falls with the events in
            between, with words that are only alike, and with events that do not happen.
        events: One for each of the pattern's, as in the table of events.
    """

    doc_id: str
    score: float
    events: list[EventRow]


@dataclass(frozen=True)
class Search:
    """What a search found.

    Attributes:
        pattern: What was asked.
        hits: The best hits, best first. No two have an event in common.
        hit_count: How many hits there are in all.
        document_count: How many documents have one.
        words: For each word of the pattern, the store's words that were taken for it, with weights.
        options: The options that shaped it, by their names.
    """

    pattern: str
    hits: list[Hit]
    hit_count: int
    document_count: int
    words: dict[str, dict[str, float]]
    options: dict[str, bool | int | None]


def find_events(
    store: StoreLike,
    pattern: str,
    *,
    similar: bool = False,
    within: int | None = None,
    real: bool = False,
    top: int | None = None,
) -> Search:
    """Find where events follow one another in the given order.

    Args:
        store: A chain store or its folder.
        pattern: Events as (subject, verb, object, indirect object), such as
            "(A, warn, B) (B, open, door)". A letter stands for one entity throughout, a word
            matches any of a participant's names, "A: wolf" does both, "a|b" is either, and "_"
            is anything.
        similar: Whether verbs and nouns of like meaning count too, at a lower score.
        within: The most events by which a hit's last may follow its first. 1 is the very next.
        real: Whether only what happens in the story counts, and no wishes, orders or questions.
        top: How many hits to describe. None describes all.

    Returns:
        The hits, and how many there are.

    Example:
        >>> search = find_events("chains", "(A, forbid, _) (B, open, door)", similar=True)
        >>> [event["sentence"] for event in search.hits[0].events]
    """
    if any(limit is not None and limit < 1 for limit in (within, top)):
        raise InputError("--within and --top count from 1.")
    store = open_store(store, real)
    query = Pattern(pattern, store, similar)
    with Database(store) as database:
        matches = list(_matches(database, query, within, real))
    query.warn_of_unseen_names()
    matches.sort(key=lambda match: (-match[0], match[1]))
    documents = {events[0] // IN_A_DOCUMENT for _, events in matches}

    best = [(score, list(map(database.place, events))) for score, events in matches[:top]]
    row_at = rows_at(store, (place for _, places in best for place in places))
    hits = [
        Hit(row_at[places[0]]["doc_id"], round(score, 4), [row_at[place] for place in places])
        for score, places in best
    ]
    options = {"similar": similar, "within": within, "real": real}
    return Search(pattern, hits, len(matches), len(documents), query.words(), options)


def _matches(
    database: Database, pattern: Pattern, within: int | None, real: bool
) -> Iterator[tuple[float, list[int]]]:
    """Yield each match's score, and its events as `Database.place` takes them."""
    letters = [step.letters for step in pattern.steps]
    fields = EVENTS + (HEADS + CHARACTERS if pattern.names else [])
    for block in database.blocks(fields, "Searching"):
        if pattern.names:
            words = words_in(block)
            for name in pattern.names.values():
                name.look_up(database, words)
        by_step = find_candidates(database, pattern, real)
        for document in by_step[0]:
            candidates = [by_document.get(document, []) for by_document in by_step]
            if all(candidates):
                for score, events in Matcher(candidates, letters, within).matches():
                    yield score, [document * IN_A_DOCUMENT + event for event in events]
