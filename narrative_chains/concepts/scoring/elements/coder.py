"""The entailment model, tuned to code one utterance against one concept.

scripts/fit_scorer.py tunes it.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from extraction.coref.networks import part_of
from extraction.pretrained.batches import batches_by_length
from extraction.pretrained.devices import choose_device
from extraction.pretrained.loading import load_classifier, load_tokenizer
from extraction.pretrained.low_rank import with_changes
from extraction.weights import load_weights

if TYPE_CHECKING:
    import torch
    from torch import Tensor

WEIGHTS = Path(__file__).with_name("coder.safetensors")
_MOST_TOKENS = 256


class Question(NamedTuple):
    """Whether the words in brackets in a passage tell a concept, which has these elements."""

    passage: str
    elements: tuple[str, ...]


class Answer(NamedTuple):
    """Chances: `codes` [5] of AC, AI, IC, II and AB, and `marks` [elements, 3] of each mark."""

    codes: np.ndarray
    marks: np.ndarray


class Coder:
    """Answers questions. It is loaded at the first, and keeps nothing of them.

    Args:
        name: The entailment model that was tuned.
        device: As for `choose_device`.
        folder: Where its changes are, if they are not the shipped ones.
    """

    def __init__(self, name: str, device: str | None = None, folder: Path = WEIGHTS.parent) -> None:
        self.name, self._device, self._folder = name, device, folder

    def __call__(self, questions: Sequence[Question]) -> list[Answer]:
        """Return the answer to each question."""
        import torch

        device, tokenizer = choose_device(self._device), load_tokenizer(self.name)
        model, heads = _tuned(self.name, device, self._folder)
        answers = {}
        for places in batches_by_length(lengths_of(questions, tokenizer), device):
            batch = [questions[place] for place in places]
            with torch.inference_mode():
                codes, marks = read(batch, tokenizer, model, heads)
            for place, of_codes, of_marks in zip(places, codes, marks, strict=True):
                chances = (one.softmax(-1).cpu().numpy() for one in (of_codes, of_marks))
                answers[place] = Answer(*chances)
        return [answers[place] for place in range(len(questions))]


def lengths_of(questions: Sequence[Question], tokenizer: Any) -> list[int]:
    """Return how many tokens each question has."""
    return [len(_encoded([question], tokenizer)["input_ids"][0]) for question in questions]


def read(
    questions: Sequence[Question], tokenizer: Any, model: Any, heads: Mapping[str, "Tensor"]
) -> tuple["Tensor", list["Tensor"]]:
    """Return the logits of the codes [questions, 5], and for each question those of its marks."""
    import torch

    encoded = _encoded(questions, tokenizer).to(model.device)
    offsets = encoded.pop("offset_mapping")
    states = model(**encoded).last_hidden_state.float()
    wholes, marks = [], []
    for row, question in enumerate(questions):
        ends = offsets.new_tensor([*accumulate(len(one) + 1 for one in question.elements)])
        element_at = torch.bucketize(offsets[row, :, 1].contiguous(), ends - 1)
        in_concept = offsets.new_tensor([part == 1 for part in encoded.sequence_ids(row)])
        # [elements, tokens]
        owns = (element_at == torch.arange(len(ends), device=ends.device)[:, None]) * in_concept
        elements = owns.float() @ states[row] / owns.sum(1, keepdim=True).clamp(min=1)
        wholes.append(torch.cat([states[row, 0], elements.mean(0), elements.amax(0)]))
        marks.append(elements @ heads["marks.weight"] + heads["marks.bias"])
    return torch.stack(wholes) @ heads["codes.weight"] + heads["codes.bias"], marks


def _encoded(questions: Sequence[Question], tokenizer: Any) -> Any:
    return tokenizer(
        [question.passage for question in questions],
        [" ".join(question.elements) + "." for question in questions],
        padding=True,
        truncation=True,
        max_length=_MOST_TOKENS,
        return_offsets_mapping=True,
        return_tensors="pt",
    )


@cache
def _tuned(name: str, device: "torch.device", folder: Path) -> tuple[Any, dict[str, "Tensor"]]:
    import torch

    weights = load_weights(WEIGHTS.stem, folder)
    model = with_changes(load_classifier(name, device).base_model, part_of(weights, "encoder"))
    heads = part_of(weights, "heads")
    return model, {key: torch.tensor(values, device=device) for key, values in heads.items()}
