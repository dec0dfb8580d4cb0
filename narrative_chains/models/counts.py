"""Baselines that only count: frequency, repetition, names, bigrams, PMI and the masked frame."""

from abc import abstractmethod
from typing import Any

import torch
from torch import Tensor

from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import ChainData, Context, Windows
from narrative_chains.models.base import ClozeModel
from narrative_chains.models.transformer import check_shape

_CHUNK = 200_000


class Frequency(ClozeModel):
    learns_by_gradient = False

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.context = Context(0)

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        return self.log_prior[candidates]


class Repeat(Frequency):
    """A verb of the context comes again."""

    def __init__(self, vocabulary: Vocabulary, *, window: int = 7) -> None:
        super().__init__(vocabulary)
        check_shape(window)
        self.context = Context(window // 2)

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        repeats = (windows.verbs[:, None] == candidates[..., None]).sum(-1)
        prior = self.log_prior[candidates]
        return prior + (repeats / windows.verbs.shape[1] / prior.exp()).log1p()


class Names(Frequency):
    """The shortcut that whole events as choices allow: their participants' words come again."""

    def __init__(self, vocabulary: Vocabulary, *, window: int = 7) -> None:
        super().__init__(vocabulary)
        check_shape(window)
        self.context = Context(window // 2)

    def score_events(self, windows: Windows, candidates: list[Windows]) -> Tensor:
        """Return [batch, candidate], how often each one's head words occur in the context."""
        words = torch.stack([other.words[:, other.middle] for other in candidates], 1)[..., None]
        matches = (words == windows.words.flatten(1)[:, None, None]) & (words > 0)
        return matches.sum((2, 3)).float()


class Cooccurrence(Frequency):
    """Adds up log p(verb | cue) / p(verb) over a window's cues.

    `smoothing` is the number of imagined occurrences of each cue that follow the verb prior.
    """

    pairs: Tensor  # cue * verbs + verb, sorted
    counts: Tensor

    def __init__(self, vocabulary: Vocabulary, smoothing: float) -> None:
        super().__init__(vocabulary)
        self.smoothing = smoothing
        self.register_buffer("pairs", torch.zeros(0, dtype=torch.long))
        self.register_buffer("counts", torch.zeros(0, dtype=torch.int32))

    @abstractmethod
    def cues(self, windows: Windows) -> Tensor:
        """Return [batch, cues] ids, with -1 for none."""

    def fit_counts(self, data: ChainData, positions: Tensor) -> None:
        found = []
        for chunk in positions.split(_CHUNK):
            cues = self.cues(data.windows(chunk, self.context).masked(data.blank))
            pairs = cues * len(self.log_prior) + data.answers(chunk)[:, None]
            found.append(torch.stack(pairs[cues >= 0].unique(return_counts=True)))
            if len(found) > 16:
                found = [_summed(found)]
        self.pairs, counts = _summed(found)
        self.counts = counts.int()

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        prior = self.log_prior[candidates]
        if not len(self.pairs):
            return prior
        cues = self.cues(windows)
        pairs = cues[:, :, None] * len(self.log_prior) + candidates[:, None]
        rows = torch.searchsorted(self.pairs, pairs).clamp(max=len(self.pairs) - 1)
        counts = self.counts[rows] * (self.pairs[rows] == pairs)
        gains = (counts / (self.smoothing * prior.exp())[:, None]).log1p()
        return prior + gains.sum(1) / (cues >= 0).sum(1, keepdim=True).clamp(min=1)

    def _load_from_state_dict(self, state: dict[str, Any], prefix: str, *rest: Any) -> None:
        # The tables' length is known only from the stored ones.
        self.pairs, self.counts = state[f"{prefix}pairs"], state[f"{prefix}counts"]
        super()._load_from_state_dict(state, prefix, *rest)


def _summed(found: list[Tensor]) -> Tensor:
    pairs, counts = torch.cat(found, 1)
    pairs, rows = pairs.unique(return_inverse=True)
    return torch.stack([pairs, torch.zeros_like(pairs).index_add_(0, rows, counts)])


class PMI(Cooccurrence):
    """Chambers and Jurafsky: pointwise mutual information with each verb of the context."""

    def __init__(self, vocabulary: Vocabulary, *, window: int = 7, smoothing: float = 1000) -> None:
        super().__init__(vocabulary, smoothing)
        check_shape(window)
        self.context = Context(window // 2)

    def cues(self, windows: Windows) -> Tensor:
        return windows.verbs.masked_fill(windows.verbs == self.vocabulary.blank, -1)


class Bigram(Cooccurrence):
    """The verb before and the verb after, each in its own direction."""

    def __init__(self, vocabulary: Vocabulary, *, smoothing: float = 300) -> None:
        super().__init__(vocabulary, smoothing)
        self.context = Context(1)

    def cues(self, windows: Windows) -> Tensor:
        verbs = windows.narrowed(1).verbs[:, ::2]
        directed = 2 * verbs + torch.arange(2, device=verbs.device)
        return directed.masked_fill(verbs == self.vocabulary.blank, -1)


class Frame(Cooccurrence):
    """No context at all: the masked event's roles, the protagonist's one, and the preposition."""

    def __init__(self, vocabulary: Vocabulary, *, smoothing: float = 200) -> None:
        super().__init__(vocabulary, smoothing)

    def cues(self, windows: Windows) -> Tensor:
        event = windows.narrowed(0)
        roles = event.roles().flatten(2).long()
        return (roles << torch.arange(6, device=roles.device)).sum(-1) + 64 * event.prepositions
