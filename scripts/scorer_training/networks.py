"""Fit the networks of each pass on coded retellings."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from extraction.progress import progress
from narrative_chains.concepts.evaluation.coded_retellings import Label
from narrative_chains.concepts.scoring.elements.assignment import (
    PASSES,
    believe,
    first_candidates,
    prepare,
)
from narrative_chains.concepts.scoring.elements.attempts import Search
from narrative_chains.concepts.scoring.elements.candidates import Candidate
from narrative_chains.concepts.scoring.elements.network import ATTEMPT_CODES, MARKS, Batch, Network

# For each pass, how many networks are averaged, and the penalty on their weights.
SETTINGS = {"words": (1, 0.005), "rivals": (2, 0.005), "final": (8, 0.007)}
STEPS, LEARNING_RATE = 120, 0.02
# The cases tell their stories in order more often than people do. For this share of them the
# order is made up, so that the preference for it stays mild.
SHUFFLED = 0.15


@dataclass
class Example:
    """A coded retelling on its way through the passes."""

    search: Search
    labels: Sequence[Label]
    candidates: list[Candidate]
    order: list[int] | None = None


@dataclass(frozen=True)
class Targets:
    """The labels of a batch.

    Attributes:
        is_evidence: [attempts] whether it is in an utterance that earns its concept's code.
        codes: [attempts] that code's column.
        has_marks: [attempts] whether the label gives each element's mark.
        marks: [slots] that mark's column.
        is_absent: [concepts]
    """

    is_evidence: Tensor
    codes: Tensor
    has_marks: Tensor
    marks: Tensor
    is_absent: Tensor


def example_of(search: Search, labels: Sequence[Label]) -> Example:
    chance, count = random.Random(search.heard.text), len(labels)
    order = chance.sample(range(count), count) if chance.random() < SHUFFLED else None
    return Example(search, labels, first_candidates(search), order)


def tensors_of(examples: Sequence[Example], network: Network) -> tuple[Batch, Targets]:
    """A concept whose evidence is not among its candidates is left out."""
    features, concept_of, rows = [], [], []
    marks: list[int] = []
    is_absent: list[bool] = []
    for example in examples:
        for number, label in enumerate(example.labels):
            own = [one for one in example.candidates if one.attempt.number == number]
            fits = [one.attempt.utterance in label.utterances for one in own]
            if not own or not (any(fits) or label.code == "AB"):
                continue
            code = 0 if label.code == "AB" else ATTEMPT_CODES.index(label.code)
            for candidate, fit in zip(own, fits, strict=True):
                features.append(candidate.features)
                concept_of.append(len(is_absent))
                rows.append((fit and label.code != "AB", code, bool(label.marks and code)))
                marks += map(MARKS.index, label.marks or MARKS[:1] * len(candidate.features.slots))
            is_absent.append(label.code == "AB")
    columns = (*zip(*rows, strict=True), marks, is_absent)
    return network.batch(features, concept_of), Targets(*map(torch.tensor, columns))


def loss_of(network: Network, batch: Batch, targets: Targets) -> Tensor:
    """Return the labels' mean negative log likelihood, summed over the stretches that fit them."""
    beliefs = network(batch)
    of_marks = beliefs.marks.gather(1, targets.marks[:, None])[:, 0].clamp(min=1e-7)
    by_marks = beliefs.faulty * batch.over_slots(of_marks.log(), "sum").exp()
    by_code = beliefs.codes.gather(1, targets.codes[:, None])[:, 0]
    told = beliefs.attempts * targets.is_evidence * by_marks.where(targets.has_marks, by_code)
    empty = torch.zeros(len(targets.is_absent))
    absent = 1 - empty.index_add(0, batch.concept_of, beliefs.attempts)
    likelihood = absent.where(targets.is_absent, empty.index_add(0, batch.concept_of, told))
    return -(likelihood.clamp(min=0) + 1e-5).log().mean()


def fit_pass(examples: Sequence[Example], count: int, penalty: float) -> list[Network]:
    features = [one.features for example in examples for one in example.candidates]
    names = {
        "stretch": sorted({name for one in features for name in one.stretch}),
        "slots": sorted({name for one in features for slot in one.slots for name in slot}),
    }
    batch, targets = tensors_of(examples, Network(names))
    networks = []
    for seed in range(count):
        torch.manual_seed(seed)
        network = Network(names)
        optimiser = torch.optim.Adam(
            network.parameters(), LEARNING_RATE, (0.9, 0.95), weight_decay=penalty
        )
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.1, STEPS)
        for _ in range(STEPS):
            optimiser.zero_grad()
            loss_of(network, batch, targets).backward()
            optimiser.step()
            schedule.step()
        networks.append(network.eval().requires_grad_(False))
    return networks


def fit_networks(examples: Sequence[Example]) -> dict[str, list[Network]]:
    """Fit the passes in turn, each on what the ones before make of the same cases."""
    passes = {}
    for name in progress(PASSES, "Fitting", unit=" passes"):
        for one in examples:
            one.candidates = prepare(name, one.candidates, one.order)
        passes[name] = fit_pass(examples, *SETTINGS[name])
        for one in examples:
            one.candidates = believe(one.candidates, passes[name])
    return passes
