"""Suggest a code for each main concept of a retelling, by Nicholas and Brookshire's (1995) rules.

Stretches of speech are assigned to the concepts jointly, and each essential element is marked (see
elements/). The code follows from the marks.
"""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

import numpy as np

from extraction.pretrained import revisions
from extraction.progress import progress
from extraction.provenance import provenance
from narrative_chains.concepts.checklists.checklist import Checklist
from narrative_chains.concepts.checklists.files import check_checklist
from narrative_chains.concepts.scoring.elements.assignment import assign
from narrative_chains.concepts.scoring.elements.attempts import Search
from narrative_chains.concepts.scoring.elements.candidates import Candidate
from narrative_chains.concepts.scoring.elements.expected import ExpectedConcept, expected_concepts
from narrative_chains.concepts.scoring.elements.hearing import Heard
from narrative_chains.concepts.scoring.elements.prose import LIKELY_ENOUGH, Excerpt, excerpts_of
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.results import (
    CODES,
    ConceptScore,
    ElementScore,
    Mark,
    RetellingScore,
)
from narrative_chains.concepts.scoring.retellings import Retelling

if TYPE_CHECKING:
    from narrative_chains.concepts.scoring.elements.network import Network

# The chance from which a concept is absent. A missed attempt costs more points than a false one
# gains, so at one half the composite would be too low.
_ABSENT_FROM = 0.6
# In prose the excerpt all but decides AC. But it leans on the concept's own words, so a paraphrase
# of which the candidates are sure stands without it.
_SHARE_OF_EXCERPT, _SURELY_TOLD = 0.9, 0.9


def score(
    checklist: Checklist,
    retellings: Sequence[Retelling],
    encoders: Encoders | None = None,
    *,
    device: str | None = None,
) -> list[RetellingScore]:
    """Suggest a code for each concept of each retelling.

    Args:
        checklist: The story's main concepts.
        retellings: What each speaker said.
        encoders: The models, with their cache. By default nothing that derives from a retelling
            is written to disk.
        device: Where the default models run: "cpu", "cuda" or "mps". By default the fastest.

    Returns:
        The scores of each retelling, in order.
    """
    from narrative_chains.concepts.scoring.elements.network import load_networks

    check_checklist(checklist)
    encoders = encoders or Encoders(device=device)
    concepts = expected_concepts(checklist.concepts)
    made_with = provenance(revisions(encoders.small.name, encoders.entailment.name))
    networks = load_networks()
    return [
        RetellingScore(retelling, code_concepts(concepts, retelling, encoders, networks), made_with)
        for retelling in progress(retellings, "Scoring", unit=" retellings", delay=2, leave=False)
    ]


def code_concepts(
    concepts: Sequence[ExpectedConcept],
    retelling: Retelling,
    encoders: Encoders,
    networks: Mapping[str, Sequence["Network"]],
) -> tuple[ConceptScore, ...]:
    """Score one retelling with these networks, which need not be the shipped ones."""
    heard = Heard(retelling, concepts)
    if not heard.clauses:
        return tuple(_score(concept, [], None, heard) for concept in concepts)
    search = Search(heard, concepts, encoders.small)
    candidates = assign(search, encoders.coder, networks)
    excerpts = excerpts_of(search, encoders.entailment) if heard.is_prose else []
    return tuple(
        _score(concept, [one for one in candidates if one.attempt.number == number], excerpt, heard)
        for number, (concept, excerpt) in enumerate(zip_longest(concepts, excerpts))
    )


def _score(
    concept: ExpectedConcept, candidates: list[Candidate], excerpt: Excerpt | None, heard: Heard
) -> ConceptScore:
    """Give AB, or else the likeliest code over all candidates. Its chance is the certainty."""
    shares = np.array([one.chance * one.codes for one in candidates]).reshape(-1, len(CODES) - 1)
    chances = np.array([*shares.sum(axis=0), max(1 - shares.sum(), 1e-6)])  # [CODES]
    column = CODES.index("AB") if chances[-1] >= _ABSENT_FROM else int(chances[:-1].argmax())
    places: tuple[int, ...] = ()
    if excerpt and chances[0] < _SURELY_TOLD:
        told = _SHARE_OF_EXCERPT * excerpt.chance + (1 - _SHARE_OF_EXCERPT) * chances[0]
        others = chances[1:] / chances[1:].sum()
        chances = np.array([told, *(1 - told) * others])
        column = 0 if told >= LIKELY_ENOUGH else 1 + int(others.argmax())
        places = excerpt.utterances if column == 0 else ()
    code = CODES[column]

    if code != "AB" and candidates:
        best = candidates[shares[:, column].argmax()]
        elements = _marked(best, code, heard)
        places = best.attempt.alignment.stretch.utterances + places
    else:
        mark: Mark = "absent" if code == "AB" else "accurate"
        elements = [ElementScore(one.text, mark) for one in concept.elements]
    return ConceptScore.from_marks(
        concept.text, elements, heard.retelling, places, 1 - chances[-1], chances[column]
    )


def _marked(candidate: Candidate, code: str, heard: Heard) -> list[ElementScore]:
    slots = candidate.attempt.alignment.slots
    return [
        ElementScore(
            slot.element.text, mark, None if mark == "absent" else heard.as_said(slot.words) or None
        )
        for slot, mark in zip(slots, candidate.marks_for(code), strict=True)
    ]
