"""Suggest a code for each main concept of a retelling, by Nicholas and Brookshire's (1995) rules.

For each concept, the utterance or two that attempt it are found and each essential element is
marked (see elements/). The code follows from the marks.
"""

from collections.abc import Sequence

from extraction.pretrained import revisions
from extraction.progress import progress
from extraction.provenance import provenance
from narrative_chains.concepts.checklists.checklist import Checklist
from narrative_chains.concepts.checklists.files import check_checklist
from narrative_chains.concepts.english.terms import Word
from narrative_chains.concepts.scoring.elements.attempts import AttemptFinder
from narrative_chains.concepts.scoring.elements.expected import ExpectedConcept, expected_concepts
from narrative_chains.concepts.scoring.elements.hearing import Heard
from narrative_chains.concepts.scoring.elements.marking import Marked, Marker
from narrative_chains.concepts.scoring.elements.slots import Match
from narrative_chains.concepts.scoring.encoders import Encoders
from narrative_chains.concepts.scoring.results import (
    CAUTION,
    POINTS,
    ConceptScore,
    ElementScore,
    RetellingScore,
)
from narrative_chains.concepts.scoring.retellings import Retelling

__all__ = ["CAUTION", "POINTS", "ConceptScore", "RetellingScore", "score"]

_CERTAINTY_WHERE_NOTHING_IS_NEAR = 0.95
_CERTAINTY_WHERE_WORDS_ARE_TAKEN = 0.8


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
    check_checklist(checklist)
    encoders = encoders or Encoders(device=device)
    concepts = expected_concepts(checklist.concepts)
    made_with = provenance(revisions(encoders.small.name, encoders.entailment.name))
    return [
        RetellingScore(retelling, _score_retelling(concepts, retelling, encoders), made_with)
        for retelling in progress(retellings, "Scoring", unit=" retellings", delay=2, leave=False)
    ]


def _score_retelling(
    concepts: Sequence[ExpectedConcept], retelling: Retelling, encoders: Encoders
) -> tuple[ConceptScore, ...]:
    heard = Heard(retelling, concepts)
    finder = AttemptFinder(heard, concepts, encoders.small)
    marker = Marker(heard, encoders.entailment)
    attempts = [finder.attempts(concept) for concept in concepts]
    marked = marker.mark([found[0] for found in attempts if found])
    complete = {one.concept for one in marked if one.code == "AC"}
    runners_up = [found[1] for found in attempts if len(found) > 1]
    marked += marker.mark([one for one in runners_up if one.alignment.concept not in complete])

    chosen = _share_out(marked)
    scores = []
    for concept in concepts:
        if concept in chosen:
            scores.append(_attempted(chosen[concept], heard, retelling))
        else:
            rejected = [one for one in marked if one.concept is concept]
            scores.append(_absent(concept, rejected, retelling))
    return tuple(scores)


def _share_out(marked: Sequence[Marked]) -> dict[ExpectedConcept, Marked]:
    """Give each concept its best attempt, so that the words of one are no fault in another."""
    chosen: dict[ExpectedConcept, Marked] = {}
    taken: set[Word] = set()
    for one in sorted(marked, key=_merit, reverse=True):
        if one.code != "AB" and one.concept not in chosen and not _is_borrowed(one, taken):
            chosen[one.concept] = one
            taken |= one.words_marked("accurate")
    return chosen


def _merit(marked: Marked) -> tuple[int, float]:
    return POINTS[marked.code], marked.attempt.promise


def _is_borrowed(marked: Marked, taken: set[Word]) -> bool:
    """Whether an attempt rests on words that tell another concept better."""
    alignment = marked.attempt.alignment
    if marked.code == "AC":
        # One clause may tell two concepts, but a short one not by a word that fits only loosely.
        loose = {word for slot in alignment.slots if slot.is_open for word in slot.words}
        if not alignment.other_content:
            return bool(loose & taken)
        # What only follows from another concept was not said: "it fell in the pond" for "was wet".
        is_inferred = any(slot.match == Match.MISSING for slot in alignment.complements)
        is_spoken = marked.attempt.excerpt is None
        return is_spoken and is_inferred and loose.union(alignment.other_content) <= taken
    accurate = marked.words_marked("accurate")
    return bool(taken & marked.words_marked("inaccurate")) or bool(accurate and accurate <= taken)


def _attempted(marked: Marked, heard: Heard, retelling: Retelling) -> ConceptScore:
    alignment = marked.attempt.alignment
    elements = [
        ElementScore(
            slot.element.text, mark, None if mark == "absent" else heard.as_said(slot.words) or None
        )
        for slot, mark in zip(alignment.slots, marked.marks, strict=True)
    ]
    probability = (1 + marked.certainty) / 2  # half of the wrong codes are wrong only in kind
    return ConceptScore.from_marks(
        alignment.concept.text,
        elements,
        retelling,
        marked.utterances,
        probability,
        marked.certainty,
    )


def _absent(
    concept: ExpectedConcept, rejected: Sequence[Marked], retelling: Retelling
) -> ConceptScore:
    certainties = [
        one.certainty if one.code == "AB" else _CERTAINTY_WHERE_WORDS_ARE_TAKEN for one in rejected
    ]
    certainty = min(certainties, default=_CERTAINTY_WHERE_NOTHING_IS_NEAR)
    elements = [ElementScore(element.text, "absent") for element in concept.elements]
    return ConceptScore.from_marks(concept.text, elements, retelling, (), 1 - certainty, certainty)
