"""The one set of statistics: the bootstrap, correlations, accuracy under ties, the silhouette."""

import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from torch import Tensor

Values = NDArray[np.float64]

SAMPLES = 1000
_ROWS_AT_ONCE = 1024  # of the silhouette's matrix of distances


class Difference(NamedTuple):
    """A difference between two methods, with its 95% interval."""

    mean: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out zero."""
        return self.low > 0 or self.high < 0


def bootstrap(
    statistic: Callable[..., Any], *columns: Any, clusters: Any = None, vectorized: bool = False
) -> Values:
    """Compute a statistic on `SAMPLES` samples of the data, drawn with replacement.

    The samples depend only on the number of items and on their clusters. So the results for two
    methods on the same data can be subtracted, for a paired interval.

    Args:
        statistic: Takes one array for each column, and returns a number.
        *columns: Lists, arrays or tensors, with one entry for each item.
        clusters: A label for each item, such as its document. Items of one cluster are not
            independent, so clusters are drawn whole.
        vectorized: Whether `statistic` also takes [samples, items], along the last axis.

    Returns:
        [SAMPLES] the statistic's values.
    """
    arrays = [_as_array(column) for column in columns]
    item_count = len(arrays[0])
    if not item_count:
        return np.full(SAMPLES, np.nan)
    cluster_of = np.arange(item_count)
    if clusters is not None:
        cluster_of = np.unique(_as_array(clusters), return_inverse=True)[1]
    cluster_count = cluster_of.max() + 1
    draws = np.random.default_rng(0).integers(cluster_count, size=(SAMPLES, cluster_count))
    if vectorized and clusters is None:
        return np.asarray(statistic(*(array[draws] for array in arrays)), dtype=np.float64)
    values = []
    for draw in draws:
        times_drawn = np.bincount(draw, minlength=cluster_count)
        items = np.repeat(np.arange(item_count), times_drawn[cluster_of])
        values.append(statistic(*(array[items] for array in arrays)))
    return np.array(values, dtype=np.float64)


def central_interval(values: Values) -> tuple[float, float]:
    """Return the range of the middle 95% of a bootstrap's values, leaving out undefined ones."""
    defined = values[np.isfinite(values)]
    if not len(defined):
        return np.nan, np.nan
    low, high = np.percentile(defined, [2.5, 97.5])
    return float(low), float(high)


def bootstrap_interval(values: Any, clusters: Any = None) -> tuple[float, float]:
    """Return the 95% interval of the mean of `values`. See `bootstrap` for `clusters`."""
    return central_interval(bootstrap(np.mean, values, clusters=clusters))


def paired_difference(first: Values, second: Values, clusters: Any = None) -> Difference:
    """Return by how much one method's mean exceeds another's on the same items.

    Args:
        first: [runs, items] the one method's results, with a row for each seed.
        second: Likewise for the other. The interval resamples both the items and the runs.
        clusters: As for `bootstrap`.
    """
    differences = first.mean(0) - second.mean(0)
    samples = bootstrap(np.mean, differences, clusters=clusters)
    random = np.random.default_rng(1)
    for sign, runs in ((1, first), (-1, second)):
        deviations = runs.mean(1) - runs.mean()
        samples += sign * random.choice(deviations, (SAMPLES, len(runs))).mean(1)
    return Difference(float(differences.mean()), *central_interval(samples))


def pearson(x: Values, y: Values) -> Values:
    """Return Pearson's r along the last axis. It is NaN where either side does not vary."""
    from scipy import stats

    if x.shape[-1] < 2:
        return np.full(x.shape[:-1], np.nan)
    with warnings.catch_warnings(action="ignore", category=stats.DegenerateDataWarning):
        return np.asarray(stats.pearsonr(x, y, axis=-1).statistic)


def spearman(x: Values, y: Values) -> Values:
    """Return Spearman's rank correlation along the last axis."""
    from scipy import stats

    return pearson(stats.rankdata(x, axis=-1), stats.rankdata(y, axis=-1))


def partial_pearson(x: Values, y: Values, control: Values) -> Values:
    """Return Pearson's r of x and y along the last axis, with `control` partialled out of both."""
    x_control, y_control = pearson(x, control), pearson(y, control)
    with np.errstate(all="ignore"):
        unexplained = np.sqrt((1 - x_control**2) * (1 - y_control**2))
        return np.asarray((pearson(x, y) - x_control * y_control) / unexplained)


def expected_hits(scores: "Tensor", answers: "Tensor", k: int = 1) -> "Tensor":
    """Return the chance that each answer is among the k best, if ties break at random.

    Args:
        scores: [questions, candidates]; higher is better, and NaN is worst.
        answers: [questions] the right candidate's column.
        k: How many candidates count.
    """
    scores = scores.nan_to_num(nan=-np.inf)
    answer_scores = scores.gather(1, answers[:, None])
    better = (scores > answer_scores).sum(1)
    tied = (scores == answer_scores).sum(1)
    return ((k - better) / tied).clamp(0, 1)


def silhouette(points: "Tensor", labels: "Tensor") -> float | None:
    """Return the mean silhouette by Euclidean distance, computed on the points' device.

    Args:
        points: [points, width].
        labels: [points] each point's cluster.

    Returns:
        The value as scikit-learn defines it. None if there is one cluster, or one for each point.
    """
    import torch

    labels = labels.unique(return_inverse=True)[1]
    sizes = labels.bincount()
    if not 1 < len(sizes) < len(points):
        return None
    points = points.float() - points.float().mean(0)
    values = []
    for rows, homes in zip(points.split(_ROWS_AT_ONCE), labels.split(_ROWS_AT_ONCE), strict=True):
        distances = torch.cdist(points, rows)  # [points, rows]
        sums = distances.new_zeros(len(sizes), len(rows)).index_add_(0, labels, distances)
        inside = sums.gather(0, homes[None])[0] / (sizes[homes] - 1)
        nearest_other = (sums / sizes[:, None]).scatter(0, homes[None], torch.inf).amin(0)
        contrast = (nearest_other - inside) / nearest_other.maximum(inside)
        values.append(contrast.nan_to_num() * (sizes[homes] > 1))
    return float(torch.cat(values).mean())


def _as_array(column: Any) -> NDArray[Any]:
    return np.asarray(column.cpu() if hasattr(column, "cpu") else column)
