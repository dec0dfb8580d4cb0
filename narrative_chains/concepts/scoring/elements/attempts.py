"""Find the stretches of a retelling that are most likely to attempt a concept."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from extraction.pretrained import SentenceEncoder
from narrative_chains.concepts.english.terms import Kind, SpokenClause, Word
from narrative_chains.concepts.scoring.elements.alignment import Aligner
from narrative_chains.concepts.scoring.elements.expected import (
    ExpectedConcept,
    ExpectedElement,
    Role,
)
from narrative_chains.concepts.scoring.elements.hearing import Heard
from narrative_chains.concepts.scoring.elements.meanings import RELATED, Meanings
from narrative_chains.concepts.scoring.elements.prose import Excerpt, excerpt_for
from narrative_chains.concepts.scoring.elements.reference import References
from narrative_chains.concepts.scoring.elements.slots import Alignment, Match, Slot
from narrative_chains.concepts.scoring.texts import as_sentence

_CLAUSES_TO_ALIGN = 6
# Most concepts of a checklist share their people, and "get" or "was" fits many. Such elements say
# less about which concept is meant.
_WEIGHT_OF_A_COMMON_ELEMENT = 0.5
_COST_OF_A_FRAGMENT = 0.05
# Promise is the weighted nearness of the elements plus the cosine of the two texts, so up to 2.
_LEAST_PROMISE = 0.65
_LEAST_GAIN = 0.6  # words, counted by their nearness, for which a second utterance is read
_RUNNER_UP_SHARE = 0.8  # of the best promise, from which a second stretch is worth a look


@dataclass(frozen=True)
class Attempt:
    """A stretch that may attempt a concept.

    Attributes:
        alignment: What stands in the place of each element.
        promise: How like the concept it is, from 0 to 2.
        said: The stretch as a sentence, with names in the place of clear pronouns.
        context: The same within its whole utterance, and with another that may complete it.
        utterances: The places of the utterances in `context`, the chief one first.
        excerpt: In a retelling in prose, what is read in the place of `context`.
    """

    alignment: Alignment
    promise: float
    said: str
    context: str
    utterances: tuple[int, ...]
    excerpt: Excerpt | None


class AttemptFinder:
    """Searches one retelling.

    Args:
        heard: The retelling.
        concepts: The whole checklist.
        encoder: Gives words and clauses their vectors.
    """

    def __init__(
        self, heard: Heard, concepts: Sequence[ExpectedConcept], encoder: SentenceEncoder
    ) -> None:
        self._heard = heard
        words = [word for concept in concepts for word in concept.words]
        words += [word for clause in heard.clauses for word in clause.words]
        self._meanings = Meanings(words, encoder)
        self._aligner = Aligner(heard, self._meanings, References(heard, concepts, self._meanings))
        texts = [concept.predicate for concept in concepts]
        vectors = encoder(texts + [heard.text[slice(*clause.span)] for clause in heard.clauses])
        cosines = vectors[: len(concepts)] @ vectors[len(concepts) :].T  # [concepts, clauses]
        self._cosines = dict(zip(concepts, cosines, strict=True))

    def attempts(self, concept: ExpectedConcept) -> list[Attempt]:
        """Return the best stretch for a concept and perhaps a second, or none if all are far."""
        clauses, cosines = self._heard.clauses, self._cosines[concept]
        nearness = np.array(
            [
                [self._nearness(element, clause) for element in concept.elements]
                for clause in clauses
            ]
        ).reshape(len(clauses), len(concept.elements))
        weights = np.array([_weight(element) for element in concept.elements])
        weights /= weights.sum()

        best_stretches = []
        for place in np.argsort(-(nearness @ weights + cosines), kind="stable")[:_CLAUSES_TO_ALIGN]:
            options = []
            for stretch in self._heard.stretches_around(place):
                alignment = self._aligner.align(concept, stretch)
                aligned = [_sure_nearness(slot) for slot in alignment.slots]
                promise = np.maximum(aligned, nearness[place]) @ weights + cosines[place]
                promise -= _COST_OF_A_FRAGMENT * (len(stretch.clauses) - 1)
                options.append((float(promise), place, alignment))
            if options:
                best_stretches.append(max(options, key=lambda option: option[0]))
        # Of two equal attempts the later counts, as it may correct the first.
        best_stretches.sort(key=lambda option: option[:2], reverse=True)
        if not best_stretches:
            return []
        least = max(_LEAST_PROMISE, _RUNNER_UP_SHARE * best_stretches[0][0])
        found = [option for option in best_stretches[:2] if option[0] >= least]
        # "He gives it to her" has little promise, since it shares no noun with its concept.
        whole = [option for option in best_stretches if _has_every_element(option[2])]
        if found and whole and whole[0] not in found:
            found = [found[0], whole[0]]
        return [
            self._attempt(alignment, promise, self._completion(alignment))
            for promise, _, alignment in found
        ]

    def _nearness(self, element: ExpectedElement, clause: SpokenClause) -> float:
        """Return how well the clause has the words of the element's nearest wording."""
        means = [
            sum(self._nearest(word, clause.words) for word in wording.content)
            / len(wording.content)
            for wording in element.wordings
            if wording.head and wording.head.kind not in (Kind.PRONOUN, Kind.PARTICLE)
        ]
        pronouns = [word for word in clause.words if word.kind == Kind.PRONOUN]
        if element.head and any(word.beings & element.head.beings for word in pronouns):
            means.append(RELATED)
        return max(means, default=0.0)

    def _nearest(self, wanted: Word, words: Sequence[Word]) -> float:
        similarity = max((self._meanings.similarity(wanted, word) for word in words), default=0.0)
        return similarity if similarity >= RELATED else 0.0

    def _completion(self, alignment: Alignment) -> int | None:
        """Return the utterance that has most of the words which the stretch's utterances lack."""
        heard, chosen = self._heard, alignment.stretch.utterances
        predicate = [slot for slot in alignment.slots if slot.role != Role.SUBJECT]
        is_begun = any(slot.is_specific and slot.nearness >= RELATED for slot in predicate)
        if not (is_begun and alignment.stretch.has_verb):
            return None
        said = [word for one in chosen for clause in heard.clauses_of(one) for word in clause.words]
        open_slots = [slot for slot in alignment.slots if not slot.is_settled]
        wanted = [word for slot in open_slots for word in slot.wording.content]
        has = [self._nearest(word, said) for word in wanted]
        best_gain, best = _LEAST_GAIN, None
        for clause in sorted(heard.clauses, key=lambda one: abs(one.span[0] - said[0].start)):
            utterance = heard.utterance_of(clause.words[0])
            # What is said much later belongs to another part of the story.
            if clause.has_verb and utterance <= max(chosen) + 1:
                there = [self._nearest(word, clause.words) for word in wanted]
                gain = float(np.maximum(np.subtract(there, has), 0).sum())
                if gain > best_gain:
                    best_gain, best = gain, utterance
        return best

    def _attempt(self, alignment: Alignment, promise: float, completion: int | None) -> Attempt:
        heard, stretch = self._heard, alignment.stretch
        names = {
            slot.words[0]: slot.wording.phrase
            for slot in alignment.slots
            if slot.match == Match.POINTED and slot.words[0].is_plural == slot.wording.is_plural
        }

        def spoken(clauses: Sequence[SpokenClause]) -> str:
            pieces = []
            for clause in clauses:
                if stretch.understood and clause == stretch.clauses[0] == clauses[0]:
                    subject = stretch.understood[-1]
                    pieces.append(names.get(subject) or heard.phrase_of(subject))
                pieces.append(_with_names(heard.text, clause, names, is_first=clause == clauses[0]))
            return as_sentence(" ".join(pieces))

        utterances = stretch.utterances + (() if completion is None else (completion,))
        own_places = sorted(stretch.utterances)
        own_clauses = [clause for place in own_places for clause in heard.clauses_of(place)]
        parts = {stretch.utterances[0]: spoken(own_clauses)}
        if completion is not None:
            parts[completion] = spoken(heard.clauses_of(completion))
        context = " ".join(parts[place] for place in sorted(parts))
        excerpt = excerpt_for(alignment, heard, self._meanings) if heard.is_prose else None
        return Attempt(alignment, promise, spoken(stretch.clauses), context, utterances, excerpt)


def _has_every_element(alignment: Alignment) -> bool:
    return all(slot.is_settled for slot in alignment.slots)


def _sure_nearness(slot: Slot) -> float:
    return slot.nearness if slot.is_settled or slot.match == Match.PART else 0.0


def _weight(element: ExpectedElement) -> float:
    head = element.head
    is_common = not head or not head.is_content or head.is_general or head.is_name
    return _WEIGHT_OF_A_COMMON_ELEMENT if is_common or element.role == Role.SUBJECT else 1.0


def _with_names(text: str, clause: SpokenClause, names: dict[Word, str], is_first: bool) -> str:
    start, end = clause.span
    if is_first and clause.shares_subject:
        start = clause.words[0].phrase[0]  # without its "and"
    pieces = []
    for word in clause.words:
        if word in names and word.phrase[0] >= start:
            pieces += [text[start : word.phrase[0]], names[word]]
            start = word.phrase[1]
    return "".join([*pieces, text[start:end]]).rstrip(" .")
