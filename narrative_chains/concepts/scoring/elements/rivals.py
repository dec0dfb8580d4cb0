"""How an attempt stands to the attempts at other concepts: in their words, and in their order."""

from collections.abc import Sequence

import numpy as np

from narrative_chains.concepts.english.terms import Kind, Word
from narrative_chains.concepts.scoring.elements.attempts import Attempt
from narrative_chains.concepts.scoring.elements.expected import Role
from narrative_chains.concepts.scoring.elements.features import Features

OUT_OF_ORDER = "out of order"  # the share of the other concepts that an attempt changes places with
_NEAR = 2  # concepts in the checklist, or clauses in the retelling
# The share of its chance that an attempt loses with its words. The rest gets its concept reviewed.
_LOSS = 0.8
# What a claim to words loses for being wholly out of order, and for each concept before its own:
# of two events that the words fit equally, a speaker has more likely told the first.
_COST_OF_DISORDER, _COST_OF_A_LATER_CONCEPT = 1.5, 0.01


def strength_of_claims(
    chances: np.ndarray, out_of_order: np.ndarray, ranks: np.ndarray
) -> np.ndarray:
    """Return for each attempt how strong its claim to its words is."""
    return chances * (1 - _COST_OF_DISORDER * out_of_order) - _COST_OF_A_LATER_CONCEPT * ranks


def rival_features(
    attempts: Sequence[Attempt], chances: np.ndarray, ranks: np.ndarray
) -> list[Features]:
    """Describe each attempt by the others, each of which counts as far as it is likely.

    Args:
        attempts: All attempts of one retelling.
        chances: [attempts] how likely each is to be the one that tells its concept.
        ranks: [attempts] the place of its concept in the story's order.
    """
    # Each of these is [attempts, others].
    rank_gaps = ranks[None] - ranks[:, None]
    places = np.array([attempt.place for attempt in attempts])
    place_gaps = places[None] - places[:, None]
    rivals = chances[None] * (rank_gaps != 0)
    is_inverted = rank_gaps * place_gaps < 0
    out_of_order = (rivals * is_inverted).sum(1) / (rivals.sum(1) + 1)
    claims = strength_of_claims(chances, out_of_order, ranks)
    stronger = rivals * (claims[None] > claims[:, None])
    by_nearness = rivals / np.maximum(abs(rank_gaps), 1)
    is_beside = (abs(rank_gaps) <= _NEAR) & (abs(place_gaps) <= _NEAR) & ~is_inverted
    of_stretches = {
        OUT_OF_ORDER: out_of_order,
        "out of order nearby": _any(by_nearness * is_inverted),
        "in order nearby": _any(by_nearness * (rank_gaps * place_gaps > 0) / 2),
        "follows the concept before": _any(rivals * is_beside * (rank_gaps < 0)),
        "leads to the concept after": _any(rivals * is_beside * (rank_gaps > 0)),
        "clause is shared": _any(rivals * (place_gaps == 0)),
        "clause is lost": _any(stronger * (place_gaps == 0)),
    }

    users: dict[Word, list[int]] = {}
    for position, attempt in enumerate(attempts):
        for slot in attempt.alignment.slots:
            for word in slot.words:
                users.setdefault(word, []).append(position)

    def taken(word: Word, weights: np.ndarray) -> float:
        return min(weights[users.get(word, [])].sum(), 1)

    features = []
    for position, attempt in enumerate(attempts):
        alignment, shared, lost = attempt.alignment, rivals[position], stronger[position]
        slots = [
            {"word is shared": taken(chief, shared), "word is lost": taken(chief, lost)}
            if (chief := next(iter(slot.words), None))
            else {}
            for slot in alignment.slots
        ]
        telling = [
            values["word is lost"]
            for slot, values in zip(alignment.slots, slots, strict=True)
            if values and slot.role != Role.SUBJECT
        ]
        stretch = {name: values[position] for name, values in of_stretches.items()} | {
            "all words are lost": min(telling, default=0),
            "other words are another's": max(
                (taken(word, shared) for word in alignment.other_content), default=0
            ),
        }
        features.append(Features(stretch, slots))
    return features


def uncontested(attempts: Sequence[Attempt], chances: np.ndarray, claims: np.ndarray) -> np.ndarray:
    """Return the chances again, so that the same words do not tell two concepts.

    An attempt loses its chance as far as one with a stronger claim has all its words.
    """
    words = [_words(attempt) for attempt in attempts]
    kept = np.zeros(len(attempts))
    for position in np.argsort(-claims, kind="stable").tolist():
        lost = sum(
            kept[other]
            for other in np.flatnonzero(kept).tolist()
            if attempts[other].number != attempts[position].number
            and _has_all(words[other], words[position])
        )
        kept[position] = chances[position] * (1 - _LOSS * min(lost, 1))
    return kept


def _words(attempt: Attempt) -> tuple[set[Word], set[Word]]:
    """Return the nouns of the subject, and the words of the other elements."""
    slots = attempt.alignment.slots
    subject = {word for slot in slots if slot.role == Role.SUBJECT for word in slot.words}
    rest = {word for slot in slots for word in slot.words} - subject
    return {word for word in subject if word.kind == Kind.NOUN}, rest


def _has_all(rival: tuple[set[Word], set[Word]], own: tuple[set[Word], set[Word]]) -> bool:
    """In "the cow and the horse ran", each subject has an event of its own."""
    (rival_subject, rival_rest), (subject, rest) = rival, own
    has_other_subject = subject and rival_subject and subject.isdisjoint(rival_subject)
    return bool(rest) and rest <= rival_rest and not has_other_subject


def _any(chances: np.ndarray) -> np.ndarray:
    return np.minimum(chances.sum(axis=1), 1)
