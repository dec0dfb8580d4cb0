"""Read a retelling in long sentences, where one clause seldom holds a whole concept.

Prose packs facts into phrases ("the ferry's engine") and names a person in several ways. So
whether a concept is accurate and complete is also weighed on several sentences at once, by a
logistic regression that scripts/fit_scorer.py sets on people's labels.
"""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logsumexp

from extraction.pretrained import Entailment
from extraction.pretrained.entailment import CONTRADICTION, ENTAILMENT, NEUTRAL
from narrative_chains.concepts.checklists.checklist import count_words
from narrative_chains.concepts.english.elements import as_claim
from narrative_chains.concepts.english.terms import Word
from narrative_chains.concepts.scoring.elements.attempts import Search
from narrative_chains.concepts.scoring.elements.expected import ExpectedConcept
from narrative_chains.concepts.scoring.elements.features import Values
from narrative_chains.concepts.scoring.texts import as_sentence

WEIGHTS = Path(__file__).with_name("prose.json")
LIKELY_ENOUGH = 0.45  # the chance from which AC agrees best with readers
_ENOUGH_WORDS = 50
_TELLING_GAIN = 0.5  # words, counted by their nearness, that make a further sentence evidence
# However many of its words are there, a concept is refused beyond this probability.
_MOST_CONTRADICTION = 0.5


@dataclass(frozen=True)
class Excerpt:
    """The sentences of a retelling that bear on a concept.

    Attributes:
        utterances: The places of those that have the concept's words, the nearest first.
        features: How well they have the concept's words, and whether they imply it.
        is_contradicted: Whether the entailment model finds that they deny it.
    """

    utterances: tuple[int, ...]
    features: Values
    is_contradicted: bool

    @property
    def chance(self) -> float:
        """How likely a reader is to find all of the concept there."""
        log_odds = sum(weight * self.features[name] for name, weight in _weights().items())
        return 0.0 if self.is_contradicted else float(expit(log_odds))


class _Passage(NamedTuple):
    text: str
    evidence: tuple[int, ...]
    coverage: float


@cache
def _weights() -> Values:
    return json.loads(WEIGHTS.read_text(encoding="utf-8"))


def excerpts_of(search: Search, entailment: Entailment) -> list[Excerpt]:
    """Return an excerpt for each concept."""
    concepts_with = Counter(
        lemma for concept in search.concepts for lemma in {word.lemma for word in concept.words}
    )
    passages = [_nearest(search, concept, concepts_with) for concept in search.concepts]
    claims = map(_claim, search.concepts)
    answers = entailment([(one.text, claim) for one, claim in zip(passages, claims, strict=True)])
    excerpts = []
    for passage, logs, cosines in zip(passages, answers, search.likeness["statement"], strict=True):
        log_odds = logs[ENTAILMENT] - logsumexp(logs[[NEUTRAL, CONTRADICTION]])
        features = {
            "bias": 1,
            "words": passage.coverage,
            "likeness": cosines.max(initial=0),
            "entailment": log_odds,
        }
        is_contradicted = np.exp(logs[CONTRADICTION]) > _MOST_CONTRADICTION
        excerpts.append(Excerpt(passage.evidence, features, bool(is_contradicted)))
    return excerpts


def _claim(concept: ExpectedConcept) -> str:
    essentials = " ".join(element.wordings[0].text for element in concept.elements)
    return as_sentence(concept.text if concept.is_all_essential else as_claim(essentials))


def _nearest(search: Search, concept: ExpectedConcept, concepts_with: Counter[str]) -> _Passage:
    """Take sentences one by one: each time the one that adds most of the concept's words."""
    heard = search.heard
    said = [word for clause in heard.clauses for word in clause.words]
    wordings = [
        max(element.wordings, key=lambda one: _mean_nearness(search, one.content, said))
        for element in concept.elements
    ]
    wanted = [word for wording in wordings for word in wording.words if word.is_content]
    wanted = wanted or concept.words
    # [wanted, said]
    nearness = np.array(
        [[search.meanings.similarity(one, word) for word in said] for one in wanted]
    )
    nearness = nearness.reshape(len(wanted), len(said))
    utterance_of = np.array([heard.utterance_of(word) for word in said])
    rows = {int(place): nearness[:, utterance_of == place].max(1) for place in set(utterance_of)}

    chosen: list[int] = []
    evidence: list[int] = []
    covered = np.zeros(len(wanted))
    while rows and count_words(heard.sentences[place] for place in chosen) < _ENOUGH_WORDS:
        # Of two that add nothing, the one with more of the words says more about the same.
        merits = {place: (np.maximum(covered, row).sum(), row.sum()) for place, row in rows.items()}
        chosen.append(max(sorted(merits), key=merits.__getitem__))
        if not evidence or merits[chosen[-1]][0] - covered.sum() >= _TELLING_GAIN:
            evidence.append(chosen[-1])
        covered = np.maximum(covered, rows.pop(chosen[-1]))

    # The words that the other concepts lack say most about whether this one was told.
    rarity = [1 / concepts_with[word.lemma] for word in wanted]
    coverage = float(np.average(covered, weights=rarity)) if wanted else 0.0
    passage = " ".join(heard.sentences[place] for place in sorted(chosen))
    return _Passage(passage, tuple(evidence), coverage)


def _mean_nearness(search: Search, wanted: Sequence[Word], said: Sequence[Word]) -> float:
    return sum(search.meanings.nearest(word, said) for word in wanted) / max(len(wanted), 1)
