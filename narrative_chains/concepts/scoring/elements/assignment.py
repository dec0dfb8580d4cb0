"""Decide all concepts of a retelling together, in passes that each know more.

The first pass reads the words of each attempt. Each later one also reads what the pass before
believed of the other concepts: which words they take, and where they were told. Then the coder
is asked about the attempts that are still likely.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np

from narrative_chains.concepts.scoring.elements.attempts import Search
from narrative_chains.concepts.scoring.elements.candidates import Candidate
from narrative_chains.concepts.scoring.elements.coder import Coder
from narrative_chains.concepts.scoring.elements.features import WordFeatures
from narrative_chains.concepts.scoring.elements.questions import reconsider
from narrative_chains.concepts.scoring.elements.rivals import (
    OUT_OF_ORDER,
    rival_features,
    strength_of_claims,
    uncontested,
)

if TYPE_CHECKING:
    from narrative_chains.concepts.scoring.elements.network import Network

# For each pass, the least chance with which an attempt must come from the one before.
PASSES = {"words": 0.0, "rivals": 0.002, "final": 0.002}


def first_candidates(search: Search) -> list[Candidate]:
    """Return all attempts of a retelling, with the features of their words."""
    describe = WordFeatures(search)
    return [Candidate(attempt, describe(attempt)) for attempt in search.attempts()]


def prepare(
    name: str, candidates: Sequence[Candidate], order: Sequence[int] | None = None
) -> list[Candidate]:
    """Return the candidates that a pass reads, with the features that it adds.

    Args:
        name: One of `PASSES`.
        candidates: As the pass before left them.
        order: The place of each concept in the story, if that is not its place in the checklist.
    """
    kept = [one for one in candidates if one.chance >= PASSES[name]]
    if name == "words" or not kept:
        return kept
    attempts = [one.attempt for one in kept]
    ranks = np.array([order[one.number] if order else one.number for one in attempts])
    added = rival_features(attempts, np.array([one.chance for one in kept]), ranks)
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
    search: Search, coder: Coder, networks: Mapping[str, Sequence["Network"]]
) -> list[Candidate]:
    """Return the attempts that remain, with the chances that the networks and the coder give."""
    candidates = first_candidates(search)
    for name in PASSES:
        candidates = believe(prepare(name, candidates), networks[name])
    return share_out(reconsider(candidates, search, coder))


def share_out(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Leave words that would tell two concepts to the attempt that fits the story best."""
    attempts = [one.attempt for one in candidates]
    chances = np.array([one.chance for one in candidates])
    out_of_order = np.array([one.features.stretch[OUT_OF_ORDER] for one in candidates])
    claims = strength_of_claims(chances, out_of_order, np.array([one.number for one in attempts]))
    kept = uncontested(attempts, chances, claims)
    return [replace(one, chance=chance) for one, chance in zip(candidates, kept, strict=True)]
