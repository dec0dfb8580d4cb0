"""What a contrast gives."""

from dataclasses import dataclass
from typing import Literal

from narrative_chains.corpus.reading import EventRow
from narrative_chains.corpus.tables import QuoteRow

Kind = Literal["gender", "labels", "trend"]


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval, which is None if too few documents stand behind it."""

    value: float
    interval: tuple[float, float] | None


@dataclass(frozen=True)
class Difference(Estimate):
    """An estimate of how two figures differ. It `is_finding` if chance hardly explains it."""

    is_finding: bool


@dataclass(frozen=True)
class Trend(Difference):
    """How a rate changes with each `step` of a column, on the line through the point `centre`."""

    step: float
    centre: tuple[float, float]


@dataclass(frozen=True)
class SideVerb:
    """A verb that goes with one side more than with the others.

    Attributes:
        verb: The lemma, after "not" if it is denied.
        count: How often it goes with this side.
        documents: In how many documents.
        other_count: How often it goes with the other sides.
        rate: Its count for each 1,000 of this side's verbs.
        other_rate: The same for the other sides.
        difference: The one rate less the other.
        z: That in standard errors, which gives the ranking.
        examples: Events from different documents, as in the table of events.
    """

    verb: str
    count: int
    documents: int
    other_count: int
    rate: float
    other_rate: float
    difference: Difference
    z: float
    examples: list[EventRow]


@dataclass(frozen=True)
class SideName:
    """A name among a side's persons, how often they are mentioned, and some of their events."""

    name: str
    mentions: int
    examples: list[EventRow]


@dataclass(frozen=True)
class Side:
    """One of the groups that are compared.

    Attributes:
        name: Its gender, its value of the column, or its range of values.
        position: In a trend, the mean of its documents' values.
        counts: Its "documents", "characters", "mentions", "acts", "acted_on" and "words_spoken",
            and what else the rates are made of.
        rates: A figure for each measure.
        differences: For each measure, its figure less that of all other sides. Empty in a trend.
        does: The most typical verbs that its persons are the subject of.
        undergoes: Those that they are the object or the dative of.
        names: The names of its most often mentioned persons.
        speeches: Some of their direct speech, as in the table of quotes.
    """

    name: str
    position: float | None
    counts: dict[str, int]
    rates: dict[str, Estimate]
    differences: dict[str, Difference]
    does: list[SideVerb]
    undergoes: list[SideVerb]
    names: list[SideName]
    speeches: list[QuoteRow]


@dataclass(frozen=True)
class Contrast:
    """Groups side by side.

    Attributes:
        by: "gender", or the column's name.
        kind: "gender" compares persons, "labels" a column's values, and "trend" follows a number.
        real: Whether only what happens in the story was counted.
        unit: What the intervals resample: "document", or "book" for a group of documents.
        unit_count: How many of these there are.
        measures: What each measure's key means.
        sides: The groups.
        trends: In a trend, each measure's change.
        findings: A sentence for each difference or trend that chance hardly explains.
        unclassified: The percentage of "documents", "mentions" and so on that is on no side.
        unclassified_names: The most often mentioned persons who are on no side.
    """

    by: str
    kind: Kind
    real: bool
    unit: str
    unit_count: int
    measures: dict[str, str]
    sides: list[Side]
    trends: dict[str, Trend]
    findings: list[str]
    unclassified: dict[str, float]
    unclassified_names: list[SideName]
