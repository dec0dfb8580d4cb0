"""Ask the coder about the likeliest utterances for each concept, and weigh in its answers.

The networks see the whole retelling and its words' roles, and the coder knows more of meaning. They
err in different places, so each chance becomes the geometric mean of both.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from narrative_chains.concepts.scoring.elements.attempts import Search
from narrative_chains.concepts.scoring.elements.candidates import Candidate
from narrative_chains.concepts.scoring.elements.coder import Answer, Coder, Question
from narrative_chains.concepts.scoring.elements.expected import ExpectedConcept

# A concept's place in the checklist, and an utterance's in the retelling.
Pairing = tuple[int, int]

_MOST_UTTERANCES = 3  # for one concept
_LEAST_CHANCE = 0.01  # of any but the likeliest
_WORDS_BEFORE, _WORDS_AFTER = 12, 5
_MOST_ALTERNATIVES = 2
_TINY = 1e-4


def chances_of_pairings(candidates: Sequence[Candidate]) -> dict[Pairing, float]:
    """Return the pairings that are worth a question, each with the chance of its candidates."""
    chances: dict[Pairing, float] = {}
    for one in candidates:
        chances[_pairing(one)] = chances.get(_pairing(one), 0) + one.chance
    chosen, asked = {}, Counter[int]()
    for pairing in sorted(chances, key=chances.__getitem__, reverse=True):
        number, chance = pairing[0], chances[pairing]
        if not asked[number] or (asked[number] < _MOST_UTTERANCES and chance >= _LEAST_CHANCE):
            chosen[pairing] = chance
            asked[number] += 1
    return chosen


def question_about(pairing: Pairing, search: Search) -> Question:
    """Return the question for an utterance, which stands among a few of its neighbours' words."""
    number, place = pairing
    said = search.heard.sentences
    before = " ".join(said[:place][-_WORDS_BEFORE:]).split()[-_WORDS_BEFORE:]
    after = " ".join(said[place + 1 :][:_WORDS_AFTER]).split()[:_WORDS_AFTER]
    passage = " ".join([*before, "[", said[place], "]", *after])
    return Question(passage, elements_of(search.concepts[number]))


def elements_of(concept: ExpectedConcept) -> tuple[str, ...]:
    """Return a concept's elements as the coder reads them: "threw (or tossed, flung)"."""
    texts = ([wording.text for wording in element.wordings] for element in concept.elements)
    return tuple(
        f"{own} (or {', '.join(others[:_MOST_ALTERNATIVES])})" if others else own
        for own, *others in texts
    )


def reconsider(candidates: Sequence[Candidate], search: Search, coder: Coder) -> list[Candidate]:
    """Return the candidates of one retelling with the coder's answers weighed in."""
    chances = chances_of_pairings(candidates)
    questions = [question_about(pairing, search) for pairing in chances]
    answers = dict(zip(chances, coder(questions), strict=True))
    numbers = np.array([one.attempt.number for one in candidates], dtype=int)
    shares = np.array([one.chance for one in candidates])
    odds = shares / np.maximum(1 - np.bincount(numbers, shares), _TINY)[numbers]  # against AB

    weighed = list(candidates)
    for place, one in enumerate(candidates):
        if answer := answers.get(_pairing(one)):
            together = odds[place] * chances[_pairing(one)] / one.chance
            odds[place] *= np.sqrt(_odds_of_an_attempt(answer) / together)
            codes, marks = _mean(one.codes, answer.codes[:-1]), _mean(one.marks, answer.marks)
            weighed[place] = replace(one, codes=codes, marks=marks)
    shares = odds / (1 + np.bincount(numbers, odds))[numbers]
    return [replace(one, chance=share) for one, share in zip(weighed, shares.tolist(), strict=True)]


def _pairing(candidate: Candidate) -> Pairing:
    return candidate.attempt.number, candidate.attempt.utterance


def _odds_of_an_attempt(answer: Answer) -> float:
    return float((answer.codes[:-1].sum() + _TINY) / (answer.codes[-1] + _TINY))


def _mean(networks: np.ndarray, coder: np.ndarray) -> np.ndarray:
    """What the networks rule out, such as an accurate non-word, the coder cannot bring back."""
    roots = np.sqrt(networks * (coder / coder.sum(-1, keepdims=True) + _TINY))
    return np.asarray(roots / roots.sum(-1, keepdims=True))
