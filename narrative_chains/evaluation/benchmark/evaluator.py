"""Ask one of our models the questions of a file, whatever chains it was trained on."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import torch
from torch import Tensor

from extraction.errors import InputError
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import NO_ENTITY, Context, Windows
from narrative_chains.evaluation import Metrics
from narrative_chains.evaluation.answering import answer
from narrative_chains.evaluation.benchmark.files import read_questions
from narrative_chains.evaluation.benchmark.questions import PROTAGONIST, ROLES, Question, ShownEvent
from narrative_chains.evaluation.held_out import LEFT_OUT, training_texts
from narrative_chains.evaluation.predictions import Prediction
from narrative_chains.evaluation.questions import (
    PROTOCOLS,
    QUESTIONS_AT_ONCE,
    UNKNOWN_VERB,
    Heading,
    Protocol,
)
from narrative_chains.models.trained import TrainedModel

_PROTOCOLS = PROTOCOLS | {"nyt": Protocol("nyt", before=8, after=0, hide_frame=True)}
_SCORED_AS = {"nyt": "mcnc_context"}  # the one with a hidden frame, for which dev chose a scoring
_PADDING = ShownEvent(verb=None, place=0, subjects=[], objects=[])


class QuestionFileEvaluator:
    """Scores a model on frozen questions.

    Args:
        path: What `read_questions` reads.

    Attributes:
        file: The questions.
        predictions: The last call's.
    """

    def __init__(self, path: str | Path) -> None:
        self.file = read_questions(path)
        self.predictions: list[Prediction] = []

    def __call__(self, trained: TrainedModel) -> Metrics:
        """Return the figures of the model and its baselines."""
        questions = self.file.questions
        if questions[0].lang != trained.lang:
            raise InputError(
                f'the questions are in "{questions[0].lang}", but the model is for '
                f'"{trained.lang}". Choose a model for that language.'
            )
        unseen, left_out = _unseen(questions, training_texts(trained))
        encoded = _Encoded(unseen, trained.model.vocabulary, trained.model.log_prior.device)
        protocol = encoded.protocol.name
        metrics, self.predictions = answer(trained, encoded, scored_as=_SCORED_AS.get(protocol))
        unknown = sum(not prediction["answer_count"] for prediction in self.predictions)
        return metrics | {
            f"{protocol}/unknown_answer_share": 100 * unknown / len(unseen),
            LEFT_OUT: left_out,
        }


def _unseen(questions: list[Question], texts: pa.Array | None) -> tuple[list[Question], int | None]:
    """The questions about other texts than these, and how many documents the rest are from."""
    if texts is None:
        return questions, None
    hashes = pa.array({each for question in questions for each in question.text_hashes}, "string")
    seen = set(hashes.filter(pc.is_in(hashes, texts)).to_pylist())
    left_out = {each.document for each in questions if not seen.isdisjoint(each.text_hashes)}
    unseen = [question for question in questions if question.document not in left_out]
    if not unseen:
        raise InputError(
            "the model was trained on the texts of all these questions, so it cannot be scored on "
            "them. Choose other questions, or train without those texts."
        )
    return unseen, len(left_out)


class _Encoded:
    """A `QuestionSet` in a model's own vocabulary. Events with verbs that it lacks are left out."""

    def __init__(
        self, questions: Sequence[Question], vocabulary: Vocabulary, device: torch.device
    ) -> None:
        self._questions = questions
        self._blank = vocabulary.blank
        self._chain_verbs = _ids(vocabulary.verbs)
        self._all_verbs = _ids([*vocabulary.verbs, *vocabulary.stop_verbs])
        self._prepositions = _ids(vocabulary.prepositions)
        self._words = _ids(vocabulary.words)
        self.protocol = _PROTOCOLS[questions[0].protocol]
        self.headings = [
            Heading(each.id, each.document, each.group, each.choices, each.answer)
            for each in questions
        ]
        verbs = [
            [self._chain_verbs.get(verb, UNKNOWN_VERB) for verb in question.choices]
            for question in questions
        ]
        self.candidates = torch.tensor(verbs, device=device)

    def batches(self, context: Context) -> Iterator[tuple[Windows, Tensor]]:
        for start in range(0, len(self._questions), QUESTIONS_AT_ONCE):
            rows = slice(start, start + QUESTIONS_AT_ONCE)
            windows = [self._window(question, context) for question in self._questions[rows]]
            columns = {
                name: torch.tensor([each[name] for each in windows], device=self.candidates.device)
                for name in windows[0]
            }
            yield Windows(**columns), self.candidates[rows]

    def _window(self, question: Question, context: Context) -> dict[str, list[Any]]:
        """One row of each tensor of `Windows`."""
        shown, known = question.context, self._chain_verbs
        if context.whole_document and question.surroundings:
            shown, known = question.surroundings, self._all_verbs
        events = [event for event in shown if event.verb is None or event.verb in known]
        radius = self.protocol.radius(context)
        gap = [event.verb for event in events].index(None)
        events = [*[_PADDING] * radius, *events, *[_PADDING] * radius][gap : gap + 2 * radius + 1]
        numbers = {PROTAGONIST: 0}

        def slots(letters: Sequence[str | None], count: int) -> list[int]:
            entities = [numbers.setdefault(each, len(numbers)) for each in letters if each]
            return [*entities, *[NO_ENTITY] * count][:count]

        return {
            "verbs": [
                known[event.verb] if event.verb is not None else self._blank for event in events
            ],
            "entities": [
                [*slots(event.subjects, 2), *slots(event.objects, 2), *slots([event.iobject], 1)]
                for event in events
            ],
            "words": [
                [self._words.get(event.words.get(role, ""), 0) for role in ROLES]
                for event in events
            ],
            "prepositions": [self._prepositions.get(each.preposition or "", 0) for each in events],
            "negated": [event.negated for event in events],
            "present": [event is not _PADDING for event in events],
            "places": [event.place for event in events],
            "protagonists": [numbers[PROTAGONIST]] * len(events),
        }


def _ids(words: Sequence[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(words)}
