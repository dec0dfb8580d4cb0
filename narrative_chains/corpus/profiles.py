"""What the characters of one name do and undergo across a corpus, more than other characters."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from extraction.errors import InputError
from narrative_chains.corpus.database import CHARACTERS, EVENTS, HEADS, Database
from narrative_chains.corpus.reading import EventRow, rows_at
from narrative_chains.corpus.stores import StoreLike, open_store
from narrative_chains.corpus.vocabulary import Name, Vocabulary, words_in

# The prior counts as this many events. It keeps a verb that is seen once from looking typical.
_PRIOR_EVENTS = 100
_SIDES = ("does", "undergoes")


@dataclass(frozen=True)
class TypicalVerb:
    """A verb that goes with a name more than with other characters.

    Attributes:
        verb: The lemma, after "not" if it is denied.
        count: How often it goes with the name.
        documents: In how many documents.
        other_count: How often it goes with all other persons.
        log_odds: The natural logarithm of the ratio of its odds for the name and for the others.
        z: The log-odds in standard errors. Below 2 it may well be chance.
        by_name: Its count for each of the names that were asked for.
        examples: Its first events with the name, as in the table of events.
    """

    verb: str
    count: int
    documents: int
    other_count: int
    log_odds: float
    z: float
    by_name: dict[str, int]
    examples: list[EventRow]


@dataclass(frozen=True)
class Profile:
    """What is typical of the characters of one name.

    Attributes:
        name: As it was asked for.
        forms: The store's words that were taken for it.
        characters: How many characters in events have that name.
        documents: In how many documents.
        totals: The number of events behind "does" and "undergoes", and as "others_do" and
            "others_undergo" the same for all other persons.
        does: The most typical verbs that they are the subject of.
        undergoes: Those that they are the object or the dative of.
        real: Whether only what happens in the story was counted.
    """

    name: str
    forms: list[str]
    characters: int
    documents: int
    totals: dict[str, int]
    does: list[TypicalVerb]
    undergoes: list[TypicalVerb]
    real: bool = False


def profile_characters(
    store: StoreLike,
    names: str | Sequence[str],
    *,
    real: bool = False,
    top: int = 15,
    examples: int = 10,
) -> list[Profile]:
    """Find what characters of some name do, and have done to them, more than other characters.

    Verbs are ranked by the z-score of their log-odds ratio under a prior from the whole corpus
    (Monroe, Colaresi and Quinn, 2008). Those of a single document, such as a refrain, come last.

    Args:
        store: A chain store or its folder.
        names: A name or noun, such as "wolf", or several. "king|queen" counts both as one.
        real: Whether only what happens in the story counts, and no wishes, orders or questions.
        top: How many verbs to list, for what they do and for what they undergo.
        examples: The most events to give for each verb, with their sentences.

    Returns:
        One profile for each name.

    Raises:
        InputError: If nobody in the store has one of the names.
    """
    store = open_store(store, real)
    vocabulary = Vocabulary(store)
    names = [names] if isinstance(names, str) else names
    wanted = {typed: vocabulary.name(typed) for typed in names}
    with Database(store) as database:
        for block in database.blocks(EVENTS + HEADS + CHARACTERS, "Counting"):
            words = words_in(block)
            for typed, name in wanted.items():
                name.look_up(database, words)
                _count_block(database, typed, name, real)
        sizes = {typed: _size_of(database, typed) for typed in wanted}
        counts = {key: _verbs(database, *key, examples) for key in product(wanted, _SIDES)}
    for typed, (characters, _) in sizes.items():
        if not characters:
            hint = (
                vocabulary.names_spelled_like(typed) or " `characters STORE` lists the commonest."
            )
            raise InputError(f'nobody in this store is called "{typed}".{hint}')

    typical = {key: _typical_verbs(*key, counts)[:top] for key in counts}
    places = {
        (key, entry.verb): list(map(database.place, dict.fromkeys(counts[key][entry.verb].events)))
        for key, entries in typical.items()
        for entry in entries
    }
    row_at = rows_at(store, (place for some in places.values() for place in some))

    def with_examples(key: tuple[str, str]) -> list[TypicalVerb]:
        return [
            replace(entry, examples=[row_at[place] for place in places[key, entry.verb]])
            for entry in typical[key]
        ]

    def totals(typed: str) -> dict[str, int]:
        does, others_do = _totals(counts[typed, "does"])
        undergoes, others_undergo = _totals(counts[typed, "undergoes"])
        return {
            "does": does,
            "undergoes": undergoes,
            "others_do": others_do,
            "others_undergo": others_undergo,
        }

    return [
        Profile(
            typed,
            sorted(name.weights),
            *sizes[typed],
            totals(typed),
            with_examples((typed, "does")),
            with_examples((typed, "undergoes")),
            real,
        )
        for typed, name in wanted.items()
    ]


def log_odds(count: int, total: int, other_count: int, other_total: int) -> tuple[float, float]:
    """Compare a verb's share of two groups' events.

    Args:
        count: Its events in the one group.
        total: All events of that group.
        other_count: Its events in the other group.
        other_total: All events of that.

    Returns:
        The log-odds ratio, shrunk towards 0 by a prior from both groups, and its z-score.
    """
    share = (count + other_count) / (total + other_total)
    if share == 1:  # there is no other verb to compare it with
        return 0.0, 0.0
    prior, prior_of_rest = _PRIOR_EVENTS * share, _PRIOR_EVENTS * (1 - share)
    odds = (count + prior) / (total - count + prior_of_rest)
    other_odds = (other_count + prior) / (other_total - other_count + prior_of_rest)
    ratio = math.log(odds / other_odds)
    variance = 1 / (count + prior) + 1 / (other_count + prior)
    return ratio, ratio / math.sqrt(variance)


class _VerbCount(NamedTuple):
    """A verb's events with a name, their documents, its events with others, and the first ones."""

    own: int
    documents: int
    others: int
    events: list[int]


def _count_block(database: Database, typed: str, name: Name, real: bool) -> None:
    """Gather a row for each participant with the name, and one for each verb of all others."""
    database.gather(
        "counts",
        f"""SELECT $name AS name, * FROM (
            SELECT {"if(real, side, NULL)" if real else "side"} AS side, verb, negated,
                if(weight > 0, in_store(doc, event), NULL) AS own_event,
                if(weight > 0, in_store(doc, entity), NULL) AS own_entity, count(*) AS n
            FROM ({name.weighing("participants")})
            LEFT JOIN (SELECT doc, entity, is_person FROM characters WHERE is_person)
                USING (doc, entity)
            WHERE weight > 0 OR is_person GROUP BY ALL
        )""",
        name=typed,
    )


def _size_of(database: Database, name: str) -> tuple[int, int]:
    [(characters, documents)] = database.rows(
        """SELECT count(DISTINCT own_entity), count(DISTINCT document_of(own_entity))
        FROM counts WHERE name = $name""",
        name=name,
    )
    return characters, documents


def _verbs(database: Database, name: str, side: str, examples: int) -> dict[str, _VerbCount]:
    rows = database.rows(
        """SELECT verb_label(verb, negated), count(own_event),
            count(DISTINCT document_of(own_event)), coalesce(sum(n) FILTER (own_event IS NULL), 0),
            coalesce(min(own_event, $examples + 1)[:$examples], [])
        FROM counts WHERE name = $name AND side = $side GROUP BY ALL""",
        name=name,
        side=side,
        examples=examples,
    )
    return {verb: _VerbCount(*figures) for verb, *figures in rows}


def _totals(verbs: dict[str, _VerbCount]) -> tuple[int, int]:
    return sum(each.own for each in verbs.values()), sum(each.others for each in verbs.values())


def _typical_verbs(
    name: str, side: str, counts: dict[tuple[str, str], dict[str, _VerbCount]]
) -> list[TypicalVerb]:
    """Rank the verbs that go with a name at least as much as with others, without examples."""
    total, other_total = _totals(counts[name, side])
    beside = {each: verbs for (each, its_side), verbs in counts.items() if its_side == side}
    entries = []
    for verb, (count, documents, other_count, _) in counts[name, side].items():
        if count and count * other_total >= other_count * total:
            ratio, z = log_odds(count, total, other_count, other_total)
            by_name = {each: its[verb].own if verb in its else 0 for each, its in beside.items()}
            figures = count, documents, other_count, round(ratio, 3), round(z, 2)
            entries.append(TypicalVerb(verb, *figures, by_name, examples=[]))
    return sorted(
        entries, key=lambda entry: (entry.documents == 1, entry.count == 1, -entry.z, entry.verb)
    )
