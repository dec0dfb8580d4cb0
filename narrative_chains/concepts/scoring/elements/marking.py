"""Mark each element of an attempt accurate, inaccurate or absent.

The entailment model is slow, so it is asked only what the words leave open, and about all concepts
of a retelling at once: first whether an attempt says the whole concept, then about single elements.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from extraction.pretrained import Entailment
from extraction.pretrained.entailment import CONTRADICTION, ENTAILMENT
from narrative_chains.concepts.english.elements import as_claim
from narrative_chains.concepts.english.terms import Kind, Word
from narrative_chains.concepts.scoring.elements.attempts import Attempt
from narrative_chains.concepts.scoring.elements.expected import ExpectedConcept, Role
from narrative_chains.concepts.scoring.elements.hearing import Heard
from narrative_chains.concepts.scoring.elements.meanings import RELATED, SYNONYM
from narrative_chains.concepts.scoring.elements.relevance import is_attempt, may_be_attempt
from narrative_chains.concepts.scoring.elements.slots import Alignment, Match, Slot
from narrative_chains.concepts.scoring.results import Mark, code_for
from narrative_chains.concepts.scoring.texts import as_sentence

Question = tuple[str, str]  # a premise and a claim

# Probabilities of the entailment model.
_ENTAILED = 0.5
_SURELY_ENTAILED = 0.9  # asked for where the words give little reason to believe it
_CONTRADICTED = 0.8
# How often each kind of decision is right on the development cases, roughly.
_CERTAIN, _LIKELY, _DOUBTFUL = 0.95, 0.85, 0.6
# The more promise a stretch had, the less certain it is that it was no attempt.
_PROMISES, _CERTAINTIES_OF_NO_ATTEMPT = (0.8, 1.7), (_CERTAIN, 0.5)


@dataclass(frozen=True)
class Marked:
    """An attempt with a mark for each slot of its alignment.

    Attributes:
        attempt: The attempt.
        marks: All absent if it turned out to be about something else.
        utterances: The places of the utterances that the marks rest on, the chief one first.
        certainty: How likely it is that the marks give the right code.
    """

    attempt: Attempt
    marks: tuple[Mark, ...]
    utterances: tuple[int, ...]
    certainty: float

    @property
    def concept(self) -> ExpectedConcept:
        """The concept that was attempted."""
        return self.attempt.alignment.concept

    @property
    def code(self) -> str:
        """The code that follows from the marks."""
        return code_for(self.marks)

    def words_marked(self, mark: Mark) -> set[Word]:
        """Return the words that earned this mark, apart from the subject's."""
        pairs = zip(self.attempt.alignment.slots, self.marks, strict=True)
        slots = [slot for slot, earned in pairs if earned == mark and slot.role != Role.SUBJECT]
        return {word for slot in slots for word in slot.words}


class Marker:
    """Marks attempts from one retelling.

    Args:
        heard: The retelling.
        entailment: The model that decides whether other words mean the same.
    """

    def __init__(self, heard: Heard, entailment: Entailment) -> None:
        self._heard, self._entailment = heard, entailment
        self._answers: dict[Question, np.ndarray] = {}

    def mark(self, attempts: Sequence[Attempt]) -> list[Marked]:
        """Return the attempts with their marks, in order."""
        self._ask(filter(None, map(_whole_question, attempts)))
        complete = [self._as_complete(attempt) for attempt in attempts]
        self._ask(
            question
            for attempt, marked in zip(attempts, complete, strict=True)
            if not marked and may_be_attempt(attempt.alignment)
            for slot in attempt.alignment.slots
            for question in self._element_questions(attempt, slot)
        )
        return [
            marked or self._by_element(attempt)
            for attempt, marked in zip(attempts, complete, strict=True)
        ]

    def _ask(self, questions: Iterable[Question]) -> None:
        questions = list(questions)
        self._answers.update(zip(questions, np.exp(self._entailment(questions)), strict=True))

    def _as_complete(self, attempt: Attempt) -> Marked | None:
        """Return the attempt with all marks accurate, if it says the whole concept."""
        marks = _all_marked("accurate", attempt)
        if _is_plainly_complete(attempt.alignment):
            return Marked(attempt, marks, attempt.alignment.stretch.utterances, _CERTAIN)
        question = _whole_question(attempt)
        if question is None:
            return None
        if attempt.excerpt:
            probability, needed = attempt.excerpt.support(self._answers[question]), _ENTAILED
        else:
            probability = float(self._answers[question][ENTAILMENT])
            is_far = any(slot.nearness < RELATED for slot in attempt.alignment.slots)
            needed = _SURELY_ENTAILED if is_far else _ENTAILED
        if probability < needed:
            return None
        return Marked(attempt, marks, attempt.utterances, min(probability, _LIKELY))

    def _by_element(self, attempt: Attempt) -> Marked:
        alignment = attempt.alignment
        if not may_be_attempt(alignment):
            return _as_no_attempt(attempt)

        marks = {slot: self._mark(attempt, slot) for slot in alignment.slots}
        if set(marks.values()) == {"accurate"} and not alignment.is_compact:
            # The whole was not entailed, so in this long clause the words say something else.
            weakest = min(alignment.slots, key=lambda slot: (slot.nearness, slot.role != Role.VERB))
            marks[weakest] = "absent"
        if not is_attempt(alignment, marks):
            return _as_no_attempt(attempt)
        is_doubtful = any(slot.is_open or slot.match == Match.VAGUE for slot in alignment.slots)
        certainty = _DOUBTFUL if is_doubtful else _LIKELY
        return Marked(attempt, tuple(marks.values()), alignment.stretch.utterances, certainty)

    def _mark(self, attempt: Attempt, slot: Slot) -> Mark:
        if slot.is_settled:
            return "accurate"
        if slot.match == Match.PART:
            return self._mark_part(attempt, slot)
        if slot.match == Match.OTHER:
            return self._mark_other_words(attempt, slot)
        return "inaccurate" if slot.match == Match.WRONG else "absent"

    def _mark_part(self, attempt: Attempt, slot: Slot) -> Mark:
        [answer] = (self._answers[one] for one in self._element_questions(attempt, slot))
        stretch = attempt.alignment.stretch
        if answer[ENTAILMENT] >= _ENTAILED and stretch.has_verb:
            return "accurate"
        # Only a word that was said can be wrong.
        has_other_words = attempt.alignment.unused or any(
            word.is_content and word not in slot.words and word.is_in_phrase_of(slot.words[0])
            for word in stretch.words
        )
        is_wrong = answer[CONTRADICTION] >= _CONTRADICTED and has_other_words
        return "inaccurate" if is_wrong else "absent"

    def _mark_other_words(self, attempt: Attempt, slot: Slot) -> Mark:
        forward, backward = (self._answers[one] for one in self._element_questions(attempt, slot))
        is_related = slot.nearness >= RELATED
        is_contradicted = max(forward[CONTRADICTION], backward[CONTRADICTION]) >= _CONTRADICTED
        if is_contradicted and slot.is_specific and forward[ENTAILMENT] < _SURELY_ENTAILED:
            return "inaccurate"
        if forward[ENTAILMENT] >= (_ENTAILED if is_related else _SURELY_ENTAILED):
            return "accurate"
        if backward[ENTAILMENT] >= _SURELY_ENTAILED:  # a wider word: "shoe" for "slipper"
            return "accurate" if is_related or slot.is_specific else "absent"
        if not slot.is_specific:
            return "absent"
        return "accurate" if slot.nearness >= SYNONYM else "inaccurate"

    def _element_questions(self, attempt: Attempt, slot: Slot) -> list[Question]:
        """Ask whether the speaker's words imply the element, and whether it implies them."""
        if not slot.is_open:
            return []
        slots = attempt.alignment.slots
        expected = _claim(one.wording.text if one is slot else self._as_said(one) for one in slots)
        if slot.match == Match.PART:
            return [(attempt.said, expected)]
        return [(attempt.said, expected), (expected, _claim(map(self._as_said, slots)))]

    def _as_said(self, slot: Slot) -> str:
        """Return the element with the speaker's words in it, or with a stand-in for none."""
        if slot.is_settled:
            return slot.wording.text
        if slot.match in (Match.MISSING, Match.VAGUE) or not slot.words:
            return _stand_in(slot)
        phrase = self._heard.phrase_of(slot.words[0])
        if slot.role == Role.VERB and slot.said_as(Kind.VERB):
            return phrase
        return slot.wording.with_phrase(phrase)


def _all_marked(mark: Mark, attempt: Attempt) -> tuple[Mark, ...]:
    return (mark,) * len(attempt.alignment.slots)


def _as_no_attempt(attempt: Attempt) -> Marked:
    marks = _all_marked("absent", attempt)
    certainty = np.interp(attempt.promise, _PROMISES, _CERTAINTIES_OF_NO_ATTEMPT)
    return Marked(attempt, marks, (), float(certainty))


def _stand_in(slot: Slot) -> str:
    head = slot.wording.head
    if slot.role == Role.SUBJECT:
        return "someone" if head and head.is_alive else "something"
    if slot.role == Role.VERB:
        return slot.wording.text
    is_object = head and head.kind == Kind.NOUN and not head.preposition
    return "something" if is_object else ""


def _claim(elements: Iterable[str]) -> str:
    statement = as_claim(" ".join(filter(None, elements)))
    return as_sentence(statement[:1].upper() + statement[1:])


def _whole_question(attempt: Attempt) -> Question | None:
    """Return None where the words alone show whether the attempt is accurate and complete."""
    if _is_plainly_complete(attempt.alignment) or not _may_be_complete(attempt):
        return None
    alignment = attempt.alignment
    claim = _claim(slot.wording.text for slot in alignment.slots)
    if attempt.excerpt is None:
        return attempt.context, claim
    concept = alignment.concept
    return attempt.excerpt.text, as_sentence(concept.text) if concept.is_all_essential else claim


def _is_plainly_complete(alignment: Alignment) -> bool:
    """Whether every element is there in an accepted wording, in a short clause."""
    verb = alignment.slot(Role.VERB)
    needs_verb = verb and verb.words and verb.wording.head and verb.wording.head.is_verb
    has_other_verb = any(word.is_verb and not word.is_general for word in alignment.other_content)
    return (
        all(slot.is_settled for slot in alignment.slots)
        and any(slot.is_specific for slot in alignment.slots)
        and (alignment.stretch.has_verb or not needs_verb)
        and alignment.is_compact
        and not has_other_verb
    )


def _may_be_complete(attempt: Attempt) -> bool:
    """The model finds a whole statement in mere hints of it, so those are ruled out first."""
    alignment = attempt.alignment
    wrong = [slot for slot in alignment.slots if slot.match == Match.WRONG]
    if len(wrong) > 1:
        return False  # two have changed places
    if attempt.excerpt:
        return True
    if not alignment.stretch.has_verb:
        return False
    if attempt.context != attempt.said:
        return True
    if wrong:
        return False
    subject = alignment.slot(Role.SUBJECT)
    if subject and subject.match == Match.VAGUE and not alignment.other_content:
        return False  # to the model, "she" is any girl
    missing = [slot for slot in alignment.slots if slot.match == Match.MISSING]
    if not missing or alignment.other_content:
        return True
    # Another word may hold the verb's meaning too.
    has_other_word = any(slot.match == Match.OTHER for slot in alignment.slots)
    return has_other_word and all(slot.role == Role.VERB for slot in missing)
