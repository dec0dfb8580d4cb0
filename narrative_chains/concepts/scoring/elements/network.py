"""A small network that gives each attempt its chance, and each of its elements a mark.

scripts/fit_scorer.py fits one for each pass of assignment.py.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from narrative_chains.concepts.scoring.elements.features import MISS, Features, Values

WEIGHTS = Path(__file__).with_name("networks.safetensors")
MARKS = ("accurate", "inaccurate", "absent")
ATTEMPT_CODES = ("AC", "AI", "IC", "II")
_WIDTH = 32
_TINY = 1e-7
_NEVER = -20  # log odds


@dataclass(frozen=True)
class Batch:
    """The attempts at any number of concepts.

    Attributes:
        stretches: [attempts, features]
        slots: [slots, features]
        attempt_of: [slots] the attempt that each belongs to.
        concept_of: [attempts] the concept that each competes for.
    """

    stretches: Tensor
    slots: Tensor
    attempt_of: Tensor
    concept_of: Tensor

    def over_slots(self, values: Tensor, how: str) -> Tensor:
        """Reduce [slots, ...] to [attempts, ...], by "sum", "mean" or "amax"."""
        index = self.attempt_of.view(-1, *[1] * (values.dim() - 1)).expand_as(values)
        empty = values.new_zeros(len(self.stretches), *values.shape[1:])
        return empty.scatter_reduce(0, index, values, how, include_self=False)


@dataclass(frozen=True)
class Beliefs:
    """What a network makes of a batch. All are probabilities.

    Attributes:
        attempts: [attempts] that each is the one that tells its concept. What a concept's
            attempts leave over is the chance that it is absent.
        codes: [attempts, ATTEMPT_CODES] if it is.
        marks: [slots, MARKS] unless the attempt is right as a whole.
        faulty: [attempts] what a product of `marks` is multiplied by, for any code but AC.
    """

    attempts: Tensor
    codes: Tensor
    marks: Tensor
    faulty: Tensor


class Network(nn.Module):
    """Reads each element, then the attempt as a whole, then each element again in that light.

    Args:
        names: The features that it reads, under "stretch" and "slots".
    """

    def __init__(self, names: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        self.names = names
        self.slot = nn.Linear(len(names["slots"]), _WIDTH)
        self.whole = nn.Linear(len(names["stretch"]) + 2 * _WIDTH, _WIDTH)
        self.slot_in_whole = nn.Linear(2 * _WIDTH, _WIDTH)
        self.verdicts = nn.Linear(_WIDTH, 2)
        self.marks = nn.Linear(2 * _WIDTH, len(MARKS))

    def batch(self, features: Sequence[Features], concept_of: Sequence[int]) -> Batch:
        """Put the features of attempts into tensors."""
        return Batch(
            _matrix([one.stretch for one in features], self.names["stretch"]),
            _matrix([slot for one in features for slot in one.slots], self.names["slots"]),
            torch.tensor([place for place, one in enumerate(features) for _ in one.slots]),
            torch.tensor(concept_of),
        )

    def forward(self, batch: Batch) -> Beliefs:
        """Return the chances of the attempts, and of their codes and marks."""
        slots = torch.relu(self.slot(batch.slots))
        pooled = [batch.over_slots(slots, how) for how in ("mean", "amax")]
        whole = torch.relu(self.whole(torch.cat([batch.stretches, *pooled], 1)))
        again = torch.relu(self.slot_in_whole(torch.cat([slots, whole[batch.attempt_of]], 1)))
        is_miss = batch.slots[:, self.names["slots"].index(MISS)]
        never_accurate = _NEVER * is_miss[:, None] * torch.eye(len(MARKS))[0]
        marks = (self.marks(torch.cat([slots, again], 1)) + never_accurate).softmax(1)
        log_odds, is_right = self.verdicts(whole).unbind(1)

        odds = log_odds.clamp(max=20).exp()  # against the concept's being absent
        sums = torch.zeros(int(batch.concept_of.max()) + 1).index_add(0, batch.concept_of, odds)
        # A paraphrase is right as a whole, though none of its words stands for one element.
        right = is_right.sigmoid() * (1 - batch.over_slots(is_miss, "amax"))
        by_marks = _codes_by_marks(marks, batch)
        faulty = (1 - right) / by_marks.sum(1)
        codes = by_marks * faulty[:, None] + right[:, None] * torch.eye(len(ATTEMPT_CODES))[0]
        return Beliefs(odds / (1 + sums[batch.concept_of]), codes, marks, faulty)


def _codes_by_marks(marks: Tensor, batch: Batch) -> Tensor:
    """Return [attempts, ATTEMPT_CODES]. The rest up to 1 is that all elements are absent."""
    accurate, inaccurate, absent = marks.unbind(1)
    events = torch.stack([accurate, accurate + absent, accurate + inaccurate, absent], 1)
    all_right, none_wrong, none_absent, all_absent = (
        batch.over_slots((events + _TINY).log(), "sum").exp().unbind(1)
    )
    incomplete, wrong = none_wrong - all_right - all_absent, none_absent - all_right
    both = 1 - none_wrong - wrong
    return torch.stack([all_right, incomplete, wrong, both], 1).clamp(min=_TINY)


def _matrix(rows: Sequence[Values], names: Sequence[str]) -> Tensor:
    values = [[row.get(name, 0.0) for name in names] for row in rows]
    return torch.from_numpy(np.array(values, dtype=np.float32))


def save_networks(passes: Mapping[str, Sequence[Network]], path: Path) -> None:
    """Write the networks of each pass, with the names of their features."""
    modules = nn.ModuleDict({name: nn.ModuleList(networks) for name, networks in passes.items()})
    layout = {name: [len(networks), networks[0].names] for name, networks in passes.items()}
    save_file(modules.half().state_dict(), path, {"layout": json.dumps(layout)})
    modules.float()


@cache
def load_networks(path: Path = WEIGHTS) -> dict[str, list[Network]]:
    """Read the networks of each pass. Those of one pass differ in their seed, and are averaged."""
    with safe_open(path, "pt") as file:
        layout = json.loads(file.metadata()["layout"])
        weights = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
    passes = {name: [Network(names) for _ in range(n)] for name, (n, names) in layout.items()}
    modules = nn.ModuleDict({name: nn.ModuleList(networks) for name, networks in passes.items()})
    modules.load_state_dict(weights)
    modules.requires_grad_(False)
    return passes
