"""The rates that a contrast sets side by side, and how they differ or change."""

import math
from typing import NamedTuple

import numpy as np

from narrative_chains.corpus.contrast.counting import Counts
from narrative_chains.corpus.contrast.resampling import (
    Resampler,
    difference,
    effective_size,
    estimate,
    level_for_each,
    ratio,
    rounded,
)
from narrative_chains.corpus.contrast.results import Difference, Estimate, Trend
from narrative_chains.corpus.contrast.sides import GENDERS, NO_SIDE, Sides
from narrative_chains.corpus.database import Array


class Measure(NamedTuple):
    """A ratio of two counts, times 100. With no `denominator`, a side's share of all sides."""

    label: str
    numerator: str
    denominator: str | None = None


_OF_ALL = {
    "mention_share": Measure("Share of mentions (%)", "mentions"),
    "acts": Measure("Acts per 100 mentions", "acts", "mentions"),
    "acted_on": Measure("Acted on per 100 mentions", "acted_on", "mentions"),
    "agency": Measure("Agency (% of events as the actor)", "acts", "deeds"),
}
_OF_PERSONS = {
    "speech_share": Measure("Share of words spoken (%)", "words_spoken"),
    "words_spoken": Measure("Words spoken per 100 mentions", "words_spoken", "mentions"),
}
_OF_DOCUMENTS = {
    "words_spoken": Measure("Words spoken per 100 words", "words_spoken", "words"),
    "female_mentions": Measure(
        "Women's share of mentions (%)", "female_mentions", "gendered_mentions"
    ),
    "female_speech": Measure(
        "Women's share of words spoken (%)", "female_words_spoken", "gendered_words_spoken"
    ),
}


class _Figure(NamedTuple):
    """[1 + samples] values, and the effective number of units behind them."""

    values: Array
    size: float


class Rates:
    """The measures of one contrast.

    Args:
        counts: What the documents hold.
        sides: Who is on which side.
        resampler: That of these documents.

    Attributes:
        measures: Those for which the store has the counts, by their keys.
    """

    def __init__(self, counts: Counts, sides: Sides, resampler: Resampler) -> None:
        self._counts, self._sides, self._resampler = counts, sides, resampler
        self._by_document = _by_document(counts, sides)
        self._by_pool = {name: self._pooled(values) for name, values in self._by_document.items()}
        measures = _OF_ALL | (_OF_PERSONS if sides.kind == "gender" else _OF_DOCUMENTS)
        self.measures = {
            key: measure
            for key, measure in measures.items()
            if self._by_pool[measure.denominator or measure.numerator].any()
            and (counts.by_gender["words_spoken"].any() or measure.numerator != "words_spoken")
        }

    def counts(self, side: int) -> dict[str, int]:
        """Return a side's totals."""
        return {name: int(totals[:, side].sum()) for name, totals in self._by_pool.items()}

    def rates(self, side: int) -> dict[str, Estimate]:
        """Return a side's figure for each measure of which it has any."""
        figures = {key: self._rate(measure, [side]) for key, measure in self.measures.items()}
        return {key: estimate(*each) for key, each in figures.items() if _is_known(each)}

    def differences(self) -> list[dict[str, Difference]]:
        """Return for each side how it differs from all the others together."""
        everyone = range(len(self._sides.names))
        figures = {}
        for side in everyone:
            for key, measure in self._tested().items():
                own = self._rate(measure, [side])
                rest = self._rate(measure, [other for other in everyone if other != side])
                if _is_known(own) and _is_known(rest):
                    figures[side, key] = _Figure(own.values - rest.values, min(own.size, rest.size))
        # Two sides are one comparison, seen from either end.
        tests = [each for (side, _), each in figures.items() if len(everyone) > 2 or side]
        level = level_for_each([each.values for each in tests if each.size])
        differences: list[dict[str, Difference]] = [{} for _ in everyone]
        for (side, key), figure in figures.items():
            differences[side][key] = difference(*figure, level)
        return differences

    def trends(self) -> dict[str, Trend]:
        """Return each measure's least-squares line. A document weighs as its denominator does."""
        assert self._sides.numbers is not None
        numbers = self._sides.numbers
        step = 10.0 ** math.floor(math.log10((np.nanmax(numbers) - np.nanmin(numbers)) / 2))
        slopes, centres = {}, {}
        for key, measure in self._tested().items():
            amounts, weights = (
                np.where(np.isnan(numbers), 0, self._by_document[str(name)])
                for name in (measure.numerator, measure.denominator)
            )
            middle = np.average(np.nan_to_num(numbers), weights=weights)
            x = np.nan_to_num(numbers - middle) / step
            terms = np.stack([weights, weights * x, weights * x**2, amounts, amounts * x], axis=1)
            by_pool = self._resampler.by_pool(terms)
            total, sum_x, sum_xx, sum_y, sum_xy = self._resampler.sums(by_pool).T
            slope = ratio(100 * (total * sum_xy - sum_x * sum_y), total * sum_xx - sum_x**2)
            if len(np.unique(numbers[weights > 0])) > 1:
                slopes[key] = _Figure(slope, effective_size(by_pool[:, 2]))
                centres[key] = rounded(middle), rounded(100 * sum_y[0] / total[0])
        level = level_for_each([each.values for each in slopes.values() if each.size])
        return {
            key: Trend(**vars(difference(*slope, level)), step=step, centre=centres[key])
            for key, slope in slopes.items()
        }

    def unclassified(self) -> dict[str, float]:
        """Return the percentages that are on no side, and those that have no gender."""
        counts, of_documents = self._counts, self._sides.of_documents
        no_gender = {
            name: rounded(100 * values[:, len(GENDERS)].sum() / values.sum())
            for name, values in counts.by_gender.items()
            if values.any()
        }
        if of_documents is None:
            return no_gender
        is_left_out = of_documents == NO_SIDE
        shares = {
            "documents": rounded(100 * is_left_out.mean()),
            "words": rounded(100 * counts.words[is_left_out].sum() / max(counts.words.sum(), 1)),
        }
        for key, name in (("female_mentions", "mentions"), ("female_speech", "words_spoken")):
            if key in self.measures:
                shares[f"{name}_without_gender"] = no_gender[name]
        return shares

    def _tested(self) -> dict[str, Measure]:
        """A column's shares only say how many documents each side has."""
        is_of_persons = self._sides.kind == "gender"
        return {
            key: each for key, each in self.measures.items() if each.denominator or is_of_persons
        }

    def _pooled(self, values: Array) -> Array:
        """Add up one count to [pools, sides]."""
        of_documents = self._sides.of_documents
        if of_documents is not None:
            values = values[:, None] * (of_documents[:, None] == np.arange(len(self._sides.names)))
        return self._resampler.by_pool(values)

    def _rate(self, measure: Measure, sides: list[int]) -> _Figure:
        amounts = self._by_pool[measure.numerator]
        weights = self._by_pool[measure.denominator][:, sides] if measure.denominator else amounts
        by_pool = np.stack([amounts[:, sides].sum(axis=1), weights.sum(axis=1)], axis=1)
        amount, weight = self._resampler.sums(by_pool).T
        # Among persons, a side's absence from a document tells as much as its presence.
        is_enough = self._sides.kind == "gender" or effective_size(
            self._by_pool["documents"][:, sides].sum(axis=1)
        )
        size = effective_size(by_pool[:, 1]) if is_enough else 0
        return _Figure(100 * ratio(amount, weight), size)


def _is_known(figure: _Figure) -> bool:
    return not np.isnan(figure.values[0])


def _by_document(counts: Counts, sides: Sides) -> dict[str, Array]:
    """Return each count as [documents, genders] if persons have sides, or else as [documents]."""
    by_gender = counts.by_gender | {
        "deeds": counts.by_gender["acts"] + counts.by_gender["acted_on"]
    }
    gendered = {name: values[:, : len(GENDERS)] for name, values in by_gender.items()}
    if sides.kind == "gender":
        return {"documents": gendered["characters"] > 0} | gendered
    totals = {"documents": np.ones(len(counts.words)), "words": counts.words}
    totals |= {name: values.sum(axis=1) for name, values in by_gender.items()}
    for name in ("mentions", "words_spoken"):
        totals[f"female_{name}"] = gendered[name][:, GENDERS.index("female")]
        totals[f"gendered_{name}"] = gendered[name].sum(axis=1)
    return totals
