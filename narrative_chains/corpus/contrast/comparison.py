"""Put a contrast together: its figures, its findings, and the sentences behind them."""

import logging
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from extraction.errors import InputError
from narrative_chains.corpus.contrast.counting import count_persons, take_sides
from narrative_chains.corpus.contrast.measures import Rates
from narrative_chains.corpus.contrast.resampling import FEWEST_UNITS, Resampler, rounded
from narrative_chains.corpus.contrast.results import Contrast, Side, SideName, SideVerb, Trend
from narrative_chains.corpus.contrast.sides import NO_SIDE, Sides, sides_of
from narrative_chains.corpus.contrast.verbs import typical_verbs
from narrative_chains.corpus.database import Database
from narrative_chains.corpus.reading import rows_at
from narrative_chains.corpus.stores import StoreLike, open_store
from narrative_chains.corpus.tables import quotes_at

log = logging.getLogger(__name__)

_NAMES_LISTED = 8


class _Named(NamedTuple):
    name: str
    mentions: int
    events: list[int]


def contrast_by(
    store: StoreLike, by: str = "gender", *, real: bool = False, top: int = 10, examples: int = 5
) -> Contrast:
    """Set groups side by side: how often they are mentioned, act and speak, and their verbs.

    Intervals resample whole documents, or books. Where the groups differ only by chance, at most
    one contrast in twenty has a finding.

    Args:
        store: A chain store or its folder.
        by: "gender" compares female and male persons. A column, such as "genre", compares the
            documents of each of its values, and one of numbers or dates gives a trend.
        real: Whether only what happens in the story counts, and no wishes, orders or questions.
        top: How many verbs to list for each side, for what it does and for what it undergoes.
        examples: The most sentences to give for each verb and name, and speeches for each side.

    Raises:
        InputError: If the store has no such column, or nobody is on any side.

    Example:
        >>> women, men = contrast_by("tales", "gender").sides
        >>> women.rates["speech_share"].interval
    """
    if top < 1 or examples < 0:
        raise InputError("--top counts from 1, and --examples from 0.")
    store = open_store(store, real, needs="genders")
    sides = sides_of(store, by)
    with Database(store) as database:
        counts = count_persons(database, real)
        resampler = Resampler(counts.units)
        rates = Rates(counts, sides, resampler)
        if not rates.measures:
            raise InputError(f"no person in {store.path} is on any side of {sides.by}.")
        take_sides(database, sides, resampler.pools)
        verbs = typical_verbs(database, resampler, len(sides.names), top, examples)
        names = _main_names(database, examples)
        speeches = _speeches(database, examples)

    quoted = [entry.events for some in verbs.values() for entry in some]
    quoted += [entry.events for some in names.values() for entry in some]
    row_at = rows_at(store, (database.place(event) for events in quoted for event in events))
    quote_at = quotes_at(store, (database.place(key) for some in speeches.values() for key in some))

    def verbs_of(party: int, side: str) -> list[SideVerb]:
        return [
            replace(verb, examples=[row_at[database.place(event)] for event in events])
            for verb, events in verbs.get((party, side), ())
        ]

    def names_of(party: int) -> list[SideName]:
        return [
            SideName(name, mentions, [row_at[database.place(event)] for event in events])
            for name, mentions, events in names.get(party, ())
        ]

    is_trend = sides.kind == "trend"
    differences = [{} for _ in sides.names] if is_trend else rates.differences()
    compared = [
        Side(
            name,
            _position(sides, party),
            rates.counts(party),
            rates.rates(party),
            differences[party],
            verbs_of(party, "does"),
            verbs_of(party, "undergoes"),
            names_of(party),
            [quote_at[database.place(key)] for key in speeches.get(party, ())],
        )
        for party, name in enumerate(sides.names)
    ]
    _warn_of_few_units(compared, counts.unit)
    labels = {key: measure.label for key, measure in rates.measures.items()}
    trends = rates.trends() if is_trend else {}
    return Contrast(
        sides.by,
        sides.kind,
        real,
        counts.unit,
        int(counts.units.max()) + 1,
        labels,
        compared,
        trends,
        _findings(sides.by, labels, compared, trends),
        rates.unclassified(),
        names_of(NO_SIDE),
    )


def _position(sides: Sides, party: int) -> float | None:
    if sides.numbers is None:
        return None
    return rounded(sides.numbers[sides.of_documents == party].mean())


def _main_names(database: Database, examples: int) -> dict[int, list[_Named]]:
    database.keep(
        "main_names",
        f"""SELECT party, name, sum(mention_count) AS mentions FROM persons
        WHERE mention_count > 0 GROUP BY party, name
        QUALIFY row_number() OVER (PARTITION BY party ORDER BY mentions DESC, name)
            <= {_NAMES_LISTED}""",
    )
    rows = database.rows(
        """SELECT party, name, mentions, min(first_event, $examples + 1)
        FROM main_names LEFT JOIN (
            SELECT party, name, in_store(doc, min(event)) AS first_event
            FROM persons SEMI JOIN main_names USING (party, name) JOIN all_deeds USING (doc, entity)
            WHERE $examples > 0 GROUP BY party, name, doc
        ) USING (party, name) GROUP BY ALL ORDER BY mentions DESC, name""",
        examples=examples,
    )
    names = defaultdict(list)
    for party, name, mentions, events in rows:
        names[party].append(_Named(name, mentions, (events or [])[:examples]))
    return names


def _speeches(database: Database, examples: int) -> dict[int, list[int]]:
    rows = database.rows(
        """SELECT party, min(first_quote, $examples) FROM (
            SELECT party, in_store(doc, min(quote)) AS first_quote
            FROM speeches WHERE party >= 0 GROUP BY party, doc
        ) GROUP BY party""",
        examples=max(examples, 1),
    )
    return {party: quotes[:examples] for party, quotes in rows}


def _warn_of_few_units(sides: list[Side], unit: str) -> None:
    lacking = [side.name for side in sides if not all(r.interval for r in side.rates.values())]
    if lacking:
        log.warning(
            "warning: an interval needs %d %ss, so some are missing for: %s. "
            "A figure without one describes these texts, and says nothing beyond them.",
            *(FEWEST_UNITS, unit, ", ".join(lacking)),
        )


def _findings(
    by: str, labels: dict[str, str], sides: list[Side], trends: dict[str, Trend]
) -> list[str]:
    findings = []
    for key, label in labels.items():
        if (trend := trends.get(key)) and trend.is_finding:
            direction = "rises" if trend.value > 0 else "falls"
            findings.append(
                f"{label} {direction} by {abs(trend.value):.3g} for each {trend.step:g} of {by}."
            )
        for side in sides[:1] if len(sides) == 2 else sides:
            if (excess := side.differences.get(key)) and excess.is_finding:
                own = side.rates[key].value
                others = sides[1].name if len(sides) == 2 else "the others"
                findings.append(
                    f"{label} is {own:.1f} for {side.name}, and {own - excess.value:.1f} "
                    f"for {others}."
                )
    return findings
