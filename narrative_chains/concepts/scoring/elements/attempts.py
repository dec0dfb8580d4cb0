"""Find the stretches of a retelling that may attempt each concept. Nothing is decided here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from extraction.pretrained import SentenceEncoder
from narrative_chains.concepts.english.terms import Kind, Word
from narrative_chains.concepts.scoring.elements.alignment import Aligner
from narrative_chains.concepts.scoring.elements.expected import (
    ExpectedConcept,
    ExpectedElement,
    Role,
)
from narrative_chains.concepts.scoring.elements.hearing import Heard
from narrative_chains.concepts.scoring.elements.meanings import RELATED, Meanings
from narrative_chains.concepts.scoring.elements.slots import Alignment

_CLAUSES_TO_ALIGN = 5


@dataclass(frozen=True, eq=False)
class Attempt:
    """A stretch that may attempt a concept.

    Attributes:
        number: The concept's place in the checklist.
        alignment: What stands in the place of each element.
    """

    number: int
    alignment: Alignment

    @property
    def place(self) -> int:
        """The place of its chief clause in the retelling."""
        return self.alignment.stretch.place

    @property
    def utterance(self) -> int:
        """The place of that clause's utterance."""
        return self.alignment.stretch.utterances[0]


class Search:
    """A retelling, compared clause by clause with a checklist.

    Args:
        heard: The retelling.
        concepts: The checklist.
        encoder: Gives words and clauses their vectors.

    Attributes:
        meanings: Knows the words of both.
        likeness: [concepts, clauses] for each of several ways to compare them, by its name.
    """

    def __init__(
        self, heard: Heard, concepts: Sequence[ExpectedConcept], encoder: SentenceEncoder
    ) -> None:
        self.heard, self.concepts = heard, concepts
        words = [word for concept in concepts for word in concept.words]
        words += [word for clause in heard.clauses for word in clause.words]
        self.meanings = Meanings(words, encoder)
        clauses = encoder([heard.text[slice(*clause.span)] for clause in heard.clauses])
        self.likeness = {
            "statement": encoder([concept.text for concept in concepts]) @ clauses.T,
            "predicate": encoder([concept.predicate for concept in concepts]) @ clauses.T,
            "words": np.array([self._shared_words(concept) for concept in concepts]),
        }
        self.likeness["all"] = np.mean(list(self.likeness.values()), axis=0)

    def attempts(self) -> list[Attempt]:
        """Return the stretches around the clauses that are most like each concept."""
        aligner = Aligner(self.heard, self.meanings)
        return [
            Attempt(number, alignment)
            for number, likeness in enumerate(self.likeness["all"])
            for place in np.argsort(-likeness, kind="stable")[:_CLAUSES_TO_ALIGN]
            for alignment in self._alignments(aligner, self.concepts[number], int(place))
        ]

    def coverage(self, element: ExpectedElement, words: Sequence[Word]) -> float:
        """Return how well some words have those of the element's nearest wording, from 0 to 1."""
        return max(
            (
                sum(self.meanings.nearest(word, words) for word in wording.content)
                / len(wording.content)
                for wording in element.wordings
                if wording.head and wording.head.kind != Kind.PRONOUN
            ),
            default=0.0,
        )

    def _shared_words(self, concept: ExpectedConcept) -> list[float]:
        """The subject is left out, since most concepts of a checklist share theirs."""
        elements = [element for element in concept.elements if element.role != Role.SUBJECT]
        return [
            sum(self.coverage(element, clause.words) for element in elements) / len(elements)
            for clause in self.heard.clauses
        ]

    def _alignments(
        self, aligner: Aligner, concept: ExpectedConcept, place: int
    ) -> Iterator[Alignment]:
        """A longer stretch is kept if it has more of the concept than the shorter ones."""
        most = -1
        for stretch in self.heard.stretches_around(place):
            alignment = aligner.align(concept, stretch)
            found = sum(slot.nearness >= RELATED for slot in alignment.slots)
            if found > most:
                yield alignment
                most = found
            if most == len(alignment.slots):
                return
