"""The verbs that go with each side of a contrast more than with the others."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from narrative_chains.corpus.contrast.resampling import (
    Resampler,
    difference,
    effective_size,
    ratio,
    rounded,
    z_score,
)
from narrative_chains.corpus.contrast.results import SideVerb
from narrative_chains.corpus.database import Database

_PER = 1000
_SIDES = ("does", "undergoes")
# Counting single events would favour the refrain of one text, so the ranking that resamples
# documents chooses among so many times as many verbs as are listed.
_SHORTLIST = 3
_SHORTEST_SHORTLIST = 30
# A rarer verb cannot be a finding, and so is not counted among the chances for a false one.
_FEWEST_EVENTS_TESTED = 10
# This is shared among all verbs. Their test is cautious, so chance uses up less than half of it.
_FALSE_FINDINGS = 0.025


class Typical(NamedTuple):
    """A verb without its examples, and their events as `Database.place` takes them."""

    verb: SideVerb
    events: list[int]


def typical_verbs(
    database: Database, resampler: Resampler, side_count: int, top: int, examples: int
) -> dict[tuple[int, str], list[Typical]]:
    """Rank the verbs of the view `deeds`, for each side and for "does" and "undergoes"."""
    _shortlist(database, side_count, max(_SHORTLIST * top, _SHORTEST_SHORTLIST))
    [(tested,)] = database.rows(
        f"SELECT count(*) FROM verb_totals WHERE everyone >= {_FEWEST_EVENTS_TESTED}"
    )
    level = _FALSE_FINDINGS / max(tested / 2 if side_count == 2 else tested, 1)
    shortlist = database.rows(
        """SELECT id, party, side::TEXT, verb, error, count(*), min(first_event, $examples)
        FROM shortlist JOIN by_document USING (party, side, verb) GROUP BY ALL ORDER BY id""",
        examples=max(examples, 1),
    )
    # [pools, verbs, 2] each verb's events on its side and on the others
    counts = np.zeros((resampler.pool_count, len(shortlist), 2))
    pools, ids, is_other, sums = database.arrays(
        """SELECT pool, id, (by_document.party != shortlist.party)::INT, sum(n)::DOUBLE
        FROM by_document JOIN shortlist USING (side, verb) GROUP BY ALL"""
    )
    counts[pools, ids, is_other] = sums
    resampled = resampler.sums(counts)
    pools, parties, is_undergone, sums = database.arrays(
        """SELECT pool, party, (side = 'undergoes')::INT, count(*) FROM deeds WHERE party >= 0
        GROUP BY ALL"""
    )
    own = np.zeros((resampler.pool_count, side_count, len(_SIDES)))
    own[pools, parties, is_undergone] = sums
    # [pools, parties, sides, 2] all events of a party, and of the others
    totals = np.stack([own, own.sum(axis=1, keepdims=True) - own], axis=-1)
    resampled_totals = resampler.sums(totals)

    typical = {}
    for (party, side), rows in groupby(shortlist, itemgetter(1, 2)):
        cell = np.s_[:, party, _SIDES.index(side)]
        size = min(map(effective_size, totals[cell].T))
        ranked = []
        for number, _, _, verb, error, documents, events in rows:
            rates = _PER * ratio(resampled[:, number], resampled_totals[cell])
            # No sample varies in what a side never has, so the error is at least that of a coin.
            z = z_score(rates[:, 0] - rates[:, 1], _PER * error)
            ranked.append((-z, verb, number, rates, _PER * error, documents, events))
        typical[party, side] = [
            Typical(
                SideVerb(
                    verb,
                    count=int(resampled[0, number, 0]),
                    documents=documents,
                    other_count=int(resampled[0, number, 1]),
                    rate=rounded(rates[0, 0]),
                    other_rate=rounded(rates[0, 1]),
                    difference=difference(rates[:, 0] - rates[:, 1], size, level, error),
                    z=round(-minus_z, 2),
                    examples=[],
                ),
                events[:examples],
            )
            for minus_z, verb, number, rates, error, documents, events in sorted(ranked)[:top]
        ]
    return typical


def _shortlist(database: Database, side_count: int, length: int) -> None:
    """Make the tables `verb_totals`, `shortlist`, and `by_document` for the shortlisted verbs."""
    database.keep(
        "verb_totals",
        """WITH counts AS (
            SELECT party, side, verb, count(*) AS n FROM deeds WHERE party >= 0 GROUP BY ALL
        )
        SELECT party, side, verb, coalesce(n, 0) AS n, everyone,
            sum(n) OVER (PARTITION BY party, side)::DOUBLE AS total,
            sum(n) OVER (PARTITION BY side)::DOUBLE AS grand_total
        FROM (SELECT side, verb, sum(n) AS everyone FROM counts GROUP BY ALL)
        CROSS JOIN range($sides) AS parties(party) LEFT JOIN counts USING (party, side, verb)""",
        sides=side_count,
    )
    database.keep(
        "shortlist",
        """SELECT row_number() OVER (ORDER BY party, side, verb) - 1 AS id, * FROM (
            SELECT party, side, verb, everyone / grand_total AS share, grand_total - total AS rest,
                sqrt(share * (1 - share) * (1 / total + 1 / rest)) AS error,
                n / total - (everyone - n) / rest AS excess
            FROM verb_totals WHERE n > 1 AND total < grand_total AND excess > 0
            QUALIFY row_number() OVER (PARTITION BY party, side ORDER BY excess / error DESC, verb)
                <= $length
        )""",
        length=length,
    )
    database.keep(
        "by_document",
        """SELECT doc, pool, party, side, verb, count(*) AS n,
            in_store(doc, min(event)) AS first_event
        FROM deeds SEMI JOIN shortlist USING (side, verb) WHERE party >= 0
        GROUP BY doc, pool, party, side, verb""",
    )
