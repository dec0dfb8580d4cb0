"""Decide all concepts of a retelling together, in passes that each know more.

The first pass reads the words of each attempt. Each later one also reads what the pass before
believed of the other concepts: which words they take, and where they were told. The entailment
model is asked once, about the attempts that are still likely after the second pass.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, permutations
from typing import TYPE_CHECKING, get_args

import numpy as np

from extraction.pretrained import Entailment
from narrative_chains.concepts.scoring.elements.attempts import Attempt, Search
from narrative_chains.concepts.scoring.elements.features import Features, WordFeatures
from narrative_chains.concepts.scoring.elements.questions import entailment_features
from narrative_chains.concepts.scoring.elements.rivals import (
    OUT_OF_ORDER,
    rival_features,
    strength_of_claims,
    uncontested,
)
from narrative_chains.concepts.scoring.results import Mark

if TYPE_CHECKING:
    from narrative_chains.concepts.scoring.elements.network import Network

# For each pass, the least chance with which an attempt must come from the one before.
PASSES = {"words": 0.0, "rivals": 0.002, "entailment": 0.04, "final": 0.0}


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


def first_candidates(search: Search) -> list[Candidate]:
    """Return all attempts of a retelling, with the features of their words."""
    describe = WordFeatures(search)
    return [Candidate(attempt, describe(attempt)) for attempt in search.attempts()]


def prepare(
    name: str,
    candidates: Sequence[Candidate],
    search: Search,
    entailment: Entailment,
    order: Sequence[int] | None = None,
) -> list[Candidate]:
    """Return the candidates that a pass reads, with the features that it adds.

    Args:
        name: One of `PASSES`.
        candidates: As the pass before left them.
        search: The retelling and the checklist.
        entailment: The model that tells whether other words mean the same.
        order: The place of each concept in the story, if that is not its place in the checklist.
    """
    kept = [one for one in candidates if one.chance >= PASSES[name]]
    if name == "words" or not kept:
        return kept
    attempts = [one.attempt for one in kept]
    ranks = np.array([order[one.number] if order else one.number for one in attempts])
    added = rival_features(attempts, np.array([one.chance for one in kept]), ranks)
    if name == "entailment":
        answers = entailment_features([one.alignment for one in attempts], search.heard, entailment)
        added = [first | second for first, second in zip(added, answers, strict=True)]
    return [replace(one, features=one.features | new) for one, new in zip(kept, added, strict=True)]


def believe(candidates: Sequence[Candidate], networks: Sequence["Network"]) -> list[Candidate]:
    """Return the candidates of one retelling with the mean beliefs of a pass's networks."""
    if not candidates:
        return []
    features = [one.features for one in candidates]
    batch = networks[0].batch(features, [one.attempt.number for one in candidates])
    beliefs = [network(batch) for network in networks]
    chances, codes, marks = (
        np.mean([getattr(one, part).numpy() for one in beliefs], axis=0)
        for part in ("attempts", "codes", "marks")
    )
    marks_of = np.split(marks, list(accumulate(len(one.slots) for one in features))[:-1])
    return [
        replace(one, chance=float(chances[place]), codes=codes[place], marks=marks_of[place])
        for place, one in enumerate(candidates)
    ]


def assign(
    search: Search, entailment: Entailment, networks: Mapping[str, Sequence["Network"]]
) -> list[Candidate]:
    """Return the attempts of a retelling that remain after all passes, with their chances."""
    candidates = first_candidates(search)
    for name in PASSES:
        candidates = believe(prepare(name, candidates, search, entailment), networks[name])
    return share_out(candidates)


def share_out(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Leave words that would tell two concepts to the attempt that fits the story best."""
    attempts = [one.attempt for one in candidates]
    chances = np.array([one.chance for one in candidates])
    out_of_order = np.array([one.features.stretch[OUT_OF_ORDER] for one in candidates])
    claims = strength_of_claims(chances, out_of_order, np.array([one.number for one in attempts]))
    kept = uncontested(attempts, chances, claims)
    return [replace(one, chance=chance) for one, chance in zip(candidates, kept, strict=True)]
