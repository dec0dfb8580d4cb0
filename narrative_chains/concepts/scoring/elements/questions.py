"""Ask the entailment model whether an attempt says its concept, and its single elements.

The model is slow, so it is asked only what the words leave open.
"""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from extraction.pretrained import Entailment
from extraction.pretrained.entailment import CONTRADICTION, ENTAILMENT, NEUTRAL
from narrative_chains.concepts.english.elements import as_claim
from narrative_chains.concepts.english.terms import Kind, SpokenClause
from narrative_chains.concepts.scoring.elements.expected import Role
from narrative_chains.concepts.scoring.elements.features import Features, Values
from narrative_chains.concepts.scoring.elements.hearing import Heard
from narrative_chains.concepts.scoring.elements.meanings import RELATED
from narrative_chains.concepts.scoring.elements.slots import Alignment, Match, Slot
from narrative_chains.concepts.scoring.texts import as_sentence

Questions = dict[str, tuple[str, str]]  # by the name of its features, a premise and a claim

_LARGE_LOG_ODDS = 8  # about the most that the model gives
_LEAST_SUPPORT = 0.1  # a probability of entailment


def entailment_features(
    alignments: Sequence[Alignment], heard: Heard, entailment: Entailment
) -> list[Features]:
    """Return the model's answers about each of the alignments. All are asked in one go."""
    asked = [
        [_of_whole(one, heard), *(_of_element(slot, one, heard) for slot in one.slots)]
        for one in alignments
    ]
    pairs = [pair for groups in asked for group in groups for pair in group.values()]
    answers = dict(zip(pairs, entailment(pairs), strict=True))

    def values(questions: Questions) -> Values:
        return {
            f"{name} {part}": value
            for name, pair in questions.items()
            for part, value in _as_values(answers[pair]).items()
        }

    features = []
    for alignment, (whole, *of_slots) in zip(alignments, asked, strict=True):
        slots = []
        for slot, questions in zip(alignment.slots, of_slots, strict=True):
            support = [np.exp(answers[pair][ENTAILMENT]) for pair in (whole | questions).values()]
            is_unsupported = _needs_support(slot) and max(support, default=0) < _LEAST_SUPPORT
            both_ways = [np.exp(answers[pair][ENTAILMENT]) for pair in questions.values()]
            is_same = math.prod(both_ways) * (slot.match == Match.OTHER)
            slots.append(values(questions) | {"is unsupported": is_unsupported, "is same": is_same})
        features.append(Features(values(whole), slots))
    return features


def _needs_support(slot: Slot) -> bool:
    """A missing verb needs none, since "cat in box" tells where the cat went."""
    if slot.match == Match.OTHER:
        return slot.nearness < RELATED
    return slot.match == Match.PART or (slot.match == Match.MISSING and slot.role != Role.VERB)


def _as_values(logs: np.ndarray) -> Values:
    return {
        "is asked": 1,
        "is entailed": np.exp(logs[ENTAILMENT]),
        "is contradicted": np.exp(logs[CONTRADICTION]),
        "odds of entailment": (logs[ENTAILMENT] - logs[NEUTRAL]) / _LARGE_LOG_ODDS,
        "odds of contradiction": (logs[CONTRADICTION] - logs[NEUTRAL]) / _LARGE_LOG_ODDS,
    }


def _of_whole(alignment: Alignment, heard: Heard) -> Questions:
    """Ask whether the clause, read with its neighbours in the utterance, implies the concept."""
    stretch = alignment.stretch
    if not alignment.other_content and not any(slot.is_open for slot in alignment.slots):
        return {}
    utterance = heard.clauses_of(stretch.utterances[0])
    around = heard.clauses[max(stretch.place - 1, 0) : stretch.place + 2]
    clauses = [one for one in around if one in stretch.clauses or one in utterance]
    claim = _claim(slot.wording.text for slot in alignment.slots)
    return {"concept": (_spoken(clauses, alignment, heard), claim)}


def _of_element(slot: Slot, alignment: Alignment, heard: Heard) -> Questions:
    """Ask whether the speaker's words imply the element, and whether it implies them."""
    if not slot.is_open:
        return {}
    slots = alignment.slots
    expected = _claim(one.wording.text if one is slot else _as_said(one, heard) for one in slots)
    questions = {"element": (_spoken(alignment.stretch.clauses, alignment, heard), expected)}
    if slot.match == Match.OTHER:
        questions["what was said"] = expected, _claim(_as_said(one, heard) for one in slots)
    return questions


def _spoken(clauses: Sequence[SpokenClause], alignment: Alignment, heard: Heard) -> str:
    """Return the clauses as a sentence, with each pointing word taken for its element."""
    names = {
        slot.words[0]: slot.wording.phrase
        for slot in alignment.slots
        if slot.match == Match.POINTED and slot.words[0].is_plural == slot.wording.is_plural
    }
    pieces = []
    for clause in clauses:
        start, end = clause.span
        understood = alignment.stretch.understood
        if understood and clause == clauses[0] == alignment.stretch.clauses[0]:
            pieces += [names.get(understood[-1]) or heard.phrase_of(understood[-1]), " "]
            start = clause.words[0].phrase[0]  # without its "and"
        for word in clause.words:
            if word in names and word.phrase[0] >= start:
                pieces += [heard.text[start : word.phrase[0]], names[word]]
                start = word.phrase[1]
        pieces += [heard.text[start:end].rstrip(" ."), " "]
    return as_sentence("".join(pieces))


def _as_said(slot: Slot, heard: Heard) -> str:
    """Return the element with the speaker's words in it, or with a stand-in for none."""
    if slot.is_settled:
        return slot.wording.text
    if slot.match in (Match.MISSING, Match.VAGUE):
        return _stand_in(slot)
    phrase = heard.phrase_of(slot.words[0])
    if slot.role == Role.VERB and slot.said_as(Kind.VERB):
        return phrase
    return slot.wording.with_phrase(phrase)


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
