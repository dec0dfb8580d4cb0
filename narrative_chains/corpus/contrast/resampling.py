"""Intervals and findings from resampled documents, or books.

The events of one text are not independent, so only whole texts are drawn. Every figure here is
made of sums, and has the observed value first and then one for each sample, along the first axis.
"""

from statistics import NormalDist

import numpy as np

from narrative_chains.corpus.contrast.results import Difference, Estimate
from narrative_chains.corpus.database import Array
from narrative_chains.evaluation.statistics import bootstrap

FEWEST_UNITS = 5
# Of a contrast's 5% of false findings, the rates get this much, and the verbs the rest.
_FALSE_FINDINGS = 0.04
# More units are pooled at random, which keeps their sums' spread and bounds the work.
_MOST_POOLS = 1000
_ROUNDING_ERROR = 1e-9
_DIGITS = 3


class Resampler:
    """Draws the units of a corpus with replacement, and always the same ones.

    Args:
        units: For each document, the number of the unit that it is drawn with, from 0.

    Attributes:
        pools: For each document, the pool of its unit. In a small corpus each unit has its own.
        pool_count: The number of pools.
    """

    def __init__(self, units: Array) -> None:
        unit_count = int(units.max()) + 1
        self.pool_count = min(unit_count, _MOST_POOLS)
        self.pools = (np.random.default_rng(0).permutation(unit_count) % self.pool_count)[units]
        every_pool = np.arange(self.pool_count)
        drawn = bootstrap(lambda pools: np.bincount(pools, minlength=self.pool_count), every_pool)
        self._times_drawn = np.vstack([np.ones(self.pool_count), drawn])

    def by_pool(self, values: Array) -> Array:
        """Add up [documents, ...] to [pools, ...]."""
        totals = np.zeros((self.pool_count, *values.shape[1:]))
        np.add.at(totals, self.pools, values)
        return totals

    def sums(self, by_pool: Array) -> Array:
        """Add up [pools, ...] to [1 + samples, ...]."""
        return np.tensordot(self._times_drawn, by_pool, 1)


def effective_size(weights: Array) -> float:
    """Return how many units of equal weight tell as much as these (Kish), or 0 if too few do."""
    if np.count_nonzero(weights) < FEWEST_UNITS:
        return 0
    return max(float(weights.sum() ** 2 / (weights**2).sum()), 2)


def ratio(numerator: Array, denominator: Array) -> Array:
    """Divide, with NaN for a sample that has none of a side."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(denominator > 0, numerator / denominator, np.nan)


def estimate(values: Array, size: float) -> Estimate:
    """Return the observed value with a percentile interval.

    Args:
        values: [1 + samples] the figure.
        size: The `effective_size` behind it. With few units plain percentiles lie too close
            together, so they are moved outwards as Student's t does.
    """
    if not size:
        return Estimate(rounded(values[0]), None)
    tail = NormalDist().cdf(-_critical_z(0.05, size))
    low, high = np.nanquantile(values[1:], [tail, 1 - tail])
    return Estimate(rounded(values[0]), (rounded(low), rounded(high)))


def z_score(values: Array, least_error: float = 0) -> float:
    """Return the observed difference in standard errors, of which there is at least so much."""
    return float(values[0] / max(np.nanstd(values[1:]), least_error, _ROUNDING_ERROR))


def difference(values: Array, size: float, level: float, least_error: float = 0) -> Difference:
    """Return an `estimate` of a difference, which is a finding if its p-value is below `level`."""
    figure = estimate(values, size)
    is_finding = bool(size) and abs(z_score(values, least_error)) > _critical_z(level, size)
    return Difference(figure.value, figure.interval, is_finding)


def level_for_each(differences: list[Array]) -> float:
    """Return the p-value below which one of these is a finding.

    It is such that chance takes any of them that far only in `_FALSE_FINDINGS` of the
    samples. Measures that rise and fall together thus cost less than a test each.
    """
    deviations = [
        np.abs(values[1:] - values[0]) / max(np.nanstd(values[1:]), _ROUNDING_ERROR)
        for values in differences
    ]
    if not deviations:
        return _FALSE_FINDINGS
    greatest = np.nan_to_num(deviations).max(axis=0)
    level = 2 * NormalDist().cdf(-np.quantile(greatest, 1 - _FALSE_FINDINGS))
    return min(max(level, _FALSE_FINDINGS / len(deviations)), _FALSE_FINDINGS)


def rounded(value: float) -> float:
    """Return a figure as it is reported."""
    return round(float(value), _DIGITS) + 0.0


def _critical_z(level: float, size: float) -> float:
    from scipy.special import stdtrit  # slow to import, and no other question needs it

    return float(stdtrit(size - 1, 1 - level / 2) * np.sqrt(size / (size - 1)))
