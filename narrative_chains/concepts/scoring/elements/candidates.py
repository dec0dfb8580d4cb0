"""An attempt at a concept, with what is believed of it so far."""

from dataclasses import dataclass, field
from itertools import permutations
from typing import get_args

import numpy as np

from narrative_chains.concepts.scoring.elements.attempts import Attempt
from narrative_chains.concepts.scoring.elements.features import Features
from narrative_chains.concepts.scoring.results import Mark


@dataclass(frozen=True, eq=False)
class Candidate:
    """An attempt, with what is known and believed of it.

    Attributes:
        attempt: The attempt.
        features: What the next pass reads.
        chance: How likely it is to be the one that tells its concept.
        codes: [4] the chances of AC, AI, IC and II, if it is.
        marks: [elements, 3] the chances of accurate, inaccurate and absent.
    """

    attempt: Attempt
    features: Features
    chance: float = 1.0
    codes: np.ndarray = field(default_factory=lambda: np.zeros(0))
    marks: np.ndarray = field(default_factory=lambda: np.zeros(0))

    def marks_for(self, code: str) -> list[Mark]:
        """Return the likeliest marks that give a code other than AB."""
        required: dict[str, tuple[Mark, ...]] = {
            "AC": ("accurate",),
            "AI": ("accurate", "absent"),
            "IC": ("inaccurate",),
            "II": ("inaccurate", "absent"),
        }
        column = {mark: place for place, mark in enumerate(get_args(Mark))}
        logs = np.log(self.marks + 1e-9)
        allowed = sorted({"accurate", *required[code]})
        free = [max(allowed, key=lambda mark: row[column[mark]]) for row in logs]

        def with_required(places: tuple[int, ...]) -> list[Mark]:
            fixed = dict(zip(places, required[code], strict=True))
            return [fixed.get(place, mark) for place, mark in enumerate(free)]

        return max(
            map(with_required, permutations(range(len(logs)), len(required[code]))),
            key=lambda marks: logs[range(len(logs)), [column[mark] for mark in marks]].sum(),
        )
