"""How well two sets of scores agree: two raters, or one patient on two dates."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import PureWindowsPath
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from extraction.errors import InputError
from narrative_chains.concepts.scoring.results import POINTS, ConceptScore, RetellingScore
from narrative_chains.concepts.scoring.study import short_name
from narrative_chains.concepts.scoring.transcripts.turns import label_key

_FEWEST_FOR_ICC = 3  # retellings; two leave one degree of freedom, and an interval of no use
_UPPER_QUANTILE = 0.975  # of a 95% interval


@dataclass(frozen=True, slots=True)
class Difference:
    """A concept that has another code in the second set of scores than in the first."""

    retelling: str
    number: int
    concept: str
    first: str
    second: str


@dataclass(frozen=True, slots=True)
class Agreement:
    """The comparison of two sets of scores. A figure that is not defined is None.

    Args:
        retellings: How many retellings are in both sets.
        codes: How many pairs of codes were compared.
        exact: The share of those that are the same, from 0 to 1.
        kappa: Cohen's κ over the five codes. It is not defined if both sets use one code only.
        kappa_present: Cohen's κ for attempted against absent.
        icc: ICC(2,1) of the composites: two-way random effects, absolute agreement, one rater.
            It needs three retellings.
        icc_interval: Its 95% confidence interval.
        mean_difference: The second set's composite less the first's, as a mean over retellings.
        composites: The two composites of each retelling.
        confusion: How often each code of the first set met each code of the second.
        differences: The concepts whose codes differ.
        warnings: What was left out of the comparison, or limits it.
    """

    retellings: int
    codes: int
    exact: float
    kappa: float | None
    kappa_present: float | None
    icc: float | None
    icc_interval: tuple[float, float] | None
    mean_difference: float
    composites: dict[str, tuple[int, int]]
    confusion: dict[str, dict[str, int]]
    differences: tuple[Difference, ...]
    warnings: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        """Return what `concepts agree --json` prints."""
        return asdict(self)


def agree(first: Sequence[RetellingScore], second: Sequence[RetellingScore]) -> Agreement:
    """Compare two sets of scores against one checklist.

    Retellings are paired by their file names without folder and ending, and concepts by their
    words. A retelling that lacks a code is left out.

    Args:
        first: One rater's or date's scores, as `score` or `read_scores` returns them.
        second: The other's.

    Returns:
        The agreement of their codes and composites.

    Raises:
        InputError: If they share no retelling, name different patients for one, or were scored
            against different checklists.
    """
    pairs, warnings = _pair_retellings(first, second)
    compared = [
        Difference(one.retelling.name, number, concept.text, str(concept.code), str(twin.code))
        for one, other in pairs
        for number, (concept, twin) in enumerate(pair_concepts(one, other), 1)
    ]
    codes = [(pair.first, pair.second) for pair in compared]
    meetings = Counter(codes)
    composites = {
        one.retelling.name: (one.composite or 0, other.composite or 0) for one, other in pairs
    }
    icc, icc_interval = intraclass_correlation(list(composites.values()))
    for ordinal, scores in zip(("first", "second"), zip(*pairs, strict=True), strict=True):
        if unsettled := sum(not one.is_settled for score in scores for one in score.concepts):
            warnings.append(f"{unsettled} codes of the {ordinal} set are unconfirmed suggestions.")
    return Agreement(
        retellings=len(pairs),
        codes=len(codes),
        exact=sum(one == other for one, other in codes) / len(codes),
        kappa=_kappa(codes),
        kappa_present=_kappa([(one != "AB", other != "AB") for one, other in codes]),
        icc=icc,
        icc_interval=icc_interval,
        mean_difference=float(np.mean([other - one for one, other in composites.values()])),
        composites=composites,
        confusion={row: {column: meetings[row, column] for column in POINTS} for row in POINTS},
        differences=tuple(pair for pair in compared if pair.first != pair.second),
        warnings=tuple(warnings),
    )


def intraclass_correlation(ratings: ArrayLike) -> tuple[float | None, tuple[float, float] | None]:
    """Compute Shrout and Fleiss's (1979) ICC(2,1), which neither SciPy nor scikit-learn has.

    Args:
        ratings: [targets, judges].

    Returns:
        The coefficient and its 95% interval, each None where it is not defined.
    """
    from scipy.stats import f as f_distribution

    table = np.asarray(ratings, dtype=float)
    targets, judges = table.shape
    if targets < _FEWEST_FOR_ICC or np.ptp(table) == 0:
        return None, None
    target_means, judge_means = table.mean(axis=1, keepdims=True), table.mean(axis=0)
    residuals = table - target_means - judge_means + table.mean()
    error_freedom = (targets - 1) * (judges - 1)
    # The mean squares of a two-way analysis of variance.
    between_targets = judges * target_means.var(ddof=1)
    between_judges = targets * judge_means.var(ddof=1)
    error = (residuals**2).sum() / error_freedom
    not_targets = judges * between_judges + (error_freedom - 1) * error

    def coefficient(f_ratio: float = 1.0) -> float:
        scaled = between_targets * f_ratio
        return float(targets * (scaled - error) / (not_targets + targets * scaled))

    icc = coefficient()
    if np.isclose(icc, 1) or np.isclose(between_targets, 0):
        return icc, None
    # Satterthwaite's degrees of freedom for the mixture of the judges' and the error's squares.
    judges_part = judges * icc * between_judges
    error_part = (targets * (1 + (judges - 1) * icc) - judges * icc) * error
    spread = judges_part**2 / (judges - 1) + error_part**2 / error_freedom
    freedom = (judges_part + error_part) ** 2 / spread
    low = coefficient(1 / f_distribution.ppf(_UPPER_QUANTILE, targets - 1, freedom))
    high = coefficient(f_distribution.ppf(_UPPER_QUANTILE, freedom, targets - 1))
    return icc, (low, high) if np.isfinite([low, high]).all() else None


def _kappa(pairs: Sequence[tuple[object, object]]) -> float | None:
    from sklearn.metrics import cohen_kappa_score

    if len({label for pair in pairs for label in pair}) == 1:
        return None
    return float(cohen_kappa_score(*zip(*pairs, strict=True)))


def _pair_retellings(
    first: Sequence[RetellingScore], second: Sequence[RetellingScore]
) -> tuple[list[tuple[RetellingScore, RetellingScore]], list[str]]:
    """Return the pairs, and a warning for the retellings that are in one set only."""
    first_by_name, second_by_name = _by_short_names(first, second)
    shared = [name for name in first_by_name if name in second_by_name]
    alone = [name for name in first_by_name | second_by_name if name not in shared]
    if not shared:
        raise InputError(
            f"the two sets of scores share no retelling: they have {', '.join(alone)[:200]}. "
            "Give a patient's transcript the same file name in both."
        )
    warnings = [f"left out, as they are in one set only: {', '.join(alone)}."] if alone else []
    pairs = []
    for name in shared:
        one, other = first_by_name[name], second_by_name[name]
        if one.patient and other.patient and label_key(one.patient) != label_key(other.patient):
            raise InputError(
                f'{name} is of "{one.patient}" in the first set of scores, and of '
                f'"{other.patient}" in the second. Give each patient\'s transcript its own name.'
            )
        if None in (one.composite, other.composite):
            warnings.append(f"left out {name}, as a concept has no code.")
        else:
            pairs.append((one, other))
    if not pairs:
        raise InputError(f"a concept of {', '.join(shared)[:200]} has no code. Give each one.")
    return pairs, warnings


def _by_short_names(*sets: Sequence[RetellingScore]) -> list[dict[str, RetellingScore]]:
    """Name the retellings by file, with as many folders as it takes to tell them apart."""
    deepest = max(len(PureWindowsPath(one.retelling.name).parts) for each in sets for one in each)
    for depth in range(1, deepest + 1):
        named = [{short_name(one.retelling.name, depth): one for one in each} for each in sets]
        if list(map(len, named)) == list(map(len, sets)):
            return named
    raise InputError("two retellings in one set of scores have the same name. Rename one.")


def pair_concepts(
    one: RetellingScore, other: RetellingScore
) -> list[tuple[ConceptScore, ConceptScore]]:
    """Pair the concepts of two scores by their words, in the first one's order."""

    def words(concept: ConceptScore) -> list[str]:
        return re.findall(r"\w+", concept.text.casefold())

    pairs, unpaired = [], list(other.concepts)
    # A rater's own table may give concepts by their numbers alone.
    by_place = not all(concept.text for concept in (*one.concepts, *other.concepts))
    for concept in one.concepts:
        matches = [each for each in unpaired if by_place or words(each) == words(concept)]
        if not matches:
            raise _different_checklists(one, concept)
        unpaired.remove(matches[0])
        pairs.append((concept, matches[0]))
    if unpaired:
        raise _different_checklists(one, unpaired[0])
    return pairs


def _different_checklists(score: RetellingScore, concept: ConceptScore) -> InputError:
    which = f'the concept "{concept.text}"' if concept.text else "the last concept"
    return InputError(
        f"for {score.retelling.name}, {which} is in one set of scores only. "
        "Score both against the same checklist."
    )
