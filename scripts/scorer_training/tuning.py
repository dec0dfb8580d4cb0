"""Tune the entailment model into the coder, on the questions that the scorer would ask it."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from extraction.pretrained.devices import choose_device, has_bfloat16
from extraction.pretrained.loading import load_encoder, load_tokenizer, with_near_positions
from narrative_chains.concepts.evaluation.coded_retellings import Label
from narrative_chains.concepts.scoring.elements.coder import Question, lengths_of, read
from narrative_chains.concepts.scoring.elements.network import MARKS
from narrative_chains.concepts.scoring.elements.questions import chances_of_pairings, question_about
from narrative_chains.concepts.scoring.results import CODES
from optimising import Arrays, arrays_of, layers, low_rank_changes, optimise
from scorer_training.networks import Example

_FROZEN_LAYERS, _RANK = 6, 16
_EPOCHS, _BATCH = 2, 16
_ENCODER_RATE, _HEAD_RATE = 5e-4, 2e-4
_WEIGHT_OF_A_MARK = 0.7  # beside that of a code
_UNKNOWN = -100  # which `cross_entropy` passes over


class Lesson(NamedTuple):
    """A question, with the label of its utterance."""

    question: Question
    label: Label


def lessons_in(example: Example) -> Iterator[Lesson]:
    """Yield what the fitted networks ask of a retelling, and the evidence that they miss."""
    labels = example.labels
    evidence = [(number, place) for number, one in enumerate(labels) for place in one.utterances]
    asked = chances_of_pairings(example.candidates)
    found = {number for number, _ in asked.keys() & evidence}
    missed = {number: place for number, place in evidence if number not in found}
    for number, place in [*asked, *missed.items()]:
        label, question = labels[number], question_about((number, place), example.search)
        if place in label.utterances:
            yield Lesson(question, label)
        elif {place - 1, place + 1}.isdisjoint(label.utterances):  # a neighbour may belong to it
            yield Lesson(question, Label("AB"))


def tune(lessons: Sequence[Lesson], name: str, device: str | None = None) -> Arrays:
    """Return the coder's weights, as changes to the entailment model of this name."""
    torch.manual_seed(0)
    target, tokenizer = choose_device(device), load_tokenizer(name)
    model = with_near_positions(load_encoder(name, target)).requires_grad_(False)
    if has_bfloat16(target):
        model.bfloat16()
    changes, width = low_rank_changes(model, _FROZEN_LAYERS, _RANK), model.config.hidden_size
    heads = layers(codes=(3 * width, len(CODES)), marks=(width, len(MARKS)))

    def loss_of(batch: Sequence[Lesson]) -> Tensor:
        on_target = {key: values.to(target) for key, values in heads.items()}
        codes, marks = read([one.question for one in batch], tokenizer, model, on_target)
        right_codes = torch.tensor([CODES.index(one.label.code) for one in batch], device=target)
        right_marks = torch.tensor([*chain.from_iterable(map(_marks, batch))], device=target)
        of_marks = cross_entropy(torch.cat(marks), right_marks, reduction="sum") / len(batch)
        return cross_entropy(codes, right_codes) + _WEIGHT_OF_A_MARK * of_marks

    lengths = torch.tensor(lengths_of([one.question for one in lessons], tokenizer))
    order = (lengths + 6 * torch.rand(len(lessons))).argsort()  # about by length, for less padding
    batches = [[lessons[place] for place in places] for places in order.split(_BATCH)]
    rates = [(changes, _ENCODER_RATE), (heads, _HEAD_RATE)]
    optimise(rates, batches, loss_of, epochs=_EPOCHS, decay=0.01)
    return arrays_of(changes, "encoder") | arrays_of(heads, "heads")


def _marks(lesson: Lesson) -> list[int]:
    if lesson.label.marks:
        return list(map(MARKS.index, lesson.label.marks))
    mark = MARKS.index("accurate") if lesson.label.code == "AC" else _UNKNOWN
    return [mark] * len(lesson.question.elements)
