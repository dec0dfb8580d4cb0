"""Baselines that only count: frequency, repetition, names, bigrams, PMI and the masked frame."""

from abc import abstractmethod
from typing import Annotated, Any

import torch
from torch import Tensor

from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import IOBJECT_WORD, ChainData, Context, Windows, combination
from narrative_chains.models.base import ClozeModel, radius_of
from narrative_chains.ranges import Count, Range

Smoothing = Annotated[float, Range(1)]

_NO_CUE = -1
# These two bound the memory that counting takes.
_POSITIONS_AT_ONCE = 200_000
_MOST_PARTIAL_COUNTS = 16
# These two were chosen on the dev split of the starter chains.
_WORD_SMOOTHING = 500
_PMI_WEIGHT = 1.5


class Frequency(ClozeModel):
    """The verb prior alone."""

    learns_by_gradient = False

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.context = Context(0)

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        return self.log_prior[candidates]


class Repeat(Frequency):
    """A verb of the `window` comes again."""

    def __init__(self, vocabulary: Vocabulary, *, window: Count = 7) -> None:
        super().__init__(vocabulary)
        self.context = Context(radius_of(window))

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        repeats = (windows.verbs[:, None] == candidates[..., None]).sum(-1)
        share_of_window = repeats / windows.verbs.shape[1]
        log_prior = self.log_prior[candidates]
        return log_prior + (share_of_window / log_prior.exp()).log1p()


class Names(Frequency):
    """The shortcut that whole events as choices allow: the words of the `window` come again."""

    def __init__(self, vocabulary: Vocabulary, *, window: Count = 7) -> None:
        super().__init__(vocabulary)
        self.context = Context(radius_of(window))

    def score_events(self, windows: Windows, candidates: list[Windows]) -> Tensor:
        """Count how often each candidate's head words occur in the context.

        Args:
            windows: With the middle event masked.
            candidates: One batch of unmasked windows for each choice, which is their middle event.

        Returns:
            [batch, candidates].
        """
        words = torch.stack([choice.words[:, choice.middle] for choice in candidates], dim=1)
        words = words[..., None]  # [batch, candidates, roles, 1]
        matches = (words == windows.words.flatten(1)[:, None, None]) & (words > 0)
        return matches.sum((2, 3)).float()


class Cooccurrence(Frequency):
    """Averages log p(verb | cue) / p(verb) over a window's cues.

    Args:
        vocabulary: What the ids stand for.
        smoothing: The number of imagined occurrences of each cue that follow the verb prior.
    """

    pairs: Tensor  # the ids of the pairs of a cue and a verb that were seen, sorted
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
        partial_counts = []
        for chunk in positions.split(_POSITIONS_AT_ONCE):
            cues = self.cues(data.windows(chunk, self.context).masked(data.blank))
            pairs = self._pair_ids(cues, data.answers(chunk)[:, None])
            partial_counts.append(pairs[cues != _NO_CUE].unique(return_counts=True))
            if len(partial_counts) > _MOST_PARTIAL_COUNTS:
                partial_counts = [_summed(partial_counts)]
        self.pairs, counts = _summed(partial_counts)
        self.counts = counts.int()

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        log_prior = self.log_prior[candidates]
        if not len(self.pairs):
            return log_prior
        cues = self.cues(windows)
        pairs = self._pair_ids(cues[:, :, None], candidates[:, None])
        rows = torch.searchsorted(self.pairs, pairs).clamp(max=len(self.pairs) - 1)
        counts = self.counts[rows] * (self.pairs[rows] == pairs)
        gains = (counts / (self.smoothing * log_prior.exp())[:, None]).log1p()
        cue_counts = (cues != _NO_CUE).sum(1, keepdim=True)
        return log_prior + gains.sum(1) / cue_counts.clamp(min=1)

    def _pair_ids(self, cues: Tensor, verbs: Tensor) -> Tensor:
        return cues * len(self.log_prior) + verbs

    def _load_from_state_dict(self, state: dict[str, Any], prefix: str, *rest: Any) -> None:
        # The tables' length is known only from the stored ones.
        self.pairs = state[f"{prefix}pairs"]
        self.counts = state[f"{prefix}counts"]
        super()._load_from_state_dict(state, prefix, *rest)


def _summed(partial_counts: list[tuple[Tensor, Tensor]]) -> tuple[Tensor, Tensor]:
    pairs, counts = (torch.cat(column) for column in zip(*partial_counts, strict=True))
    pairs, rows = pairs.unique(return_inverse=True)
    return pairs, torch.zeros_like(pairs).index_add_(0, rows, counts)


class PMI(Cooccurrence):
    """Chambers and Jurafsky: pointwise mutual information with each verb of the `window`."""

    def __init__(
        self, vocabulary: Vocabulary, *, window: Count = 7, smoothing: Smoothing = 1000
    ) -> None:
        super().__init__(vocabulary, smoothing)
        self.context = Context(radius_of(window))

    def cues(self, windows: Windows) -> Tensor:
        return windows.verbs.masked_fill(windows.verbs == self.vocabulary.blank, _NO_CUE)


class Bigram(Cooccurrence):
    """The verb before and the verb after, each in its own direction."""

    def __init__(self, vocabulary: Vocabulary, *, smoothing: Smoothing = 300) -> None:
        super().__init__(vocabulary, smoothing)
        self.context = Context(1)

    def cues(self, windows: Windows) -> Tensor:
        before, _, after = windows.narrowed(1).verbs.unbind(1)
        cues = torch.stack([2 * before, 2 * after + 1], dim=1)  # two cues for each verb
        is_blank = torch.stack([before, after], dim=1) == self.vocabulary.blank
        return cues.masked_fill(is_blank, _NO_CUE)


class IndirectObject(Cooccurrence):
    """The head word of the masked event's indirect object."""

    def cues(self, windows: Windows) -> Tensor:
        words = windows.narrowed(0).words[..., IOBJECT_WORD]
        return words.masked_fill(words == 0, _NO_CUE)


class Frame(Cooccurrence):
    """No context at all: the masked event's roles, the protagonist's one, and the preposition.

    Args:
        vocabulary: What the ids stand for.
        smoothing: As for `Cooccurrence`.
        iobject_words: Whether the word of its indirect object counts too.
    """

    def __init__(
        self, vocabulary: Vocabulary, *, smoothing: Smoothing = 200, iobject_words: bool = False
    ) -> None:
        super().__init__(vocabulary, smoothing)
        self.reads_iobject_word = iobject_words
        self.word = IndirectObject(vocabulary, _WORD_SMOOTHING) if iobject_words else None

    def cues(self, windows: Windows) -> Tensor:
        event = windows.narrowed(0)
        roles = event.roles().flatten(2)
        role_combinations = 2 ** roles.shape[-1]
        cues: Tensor = event.prepositions * role_combinations + combination(roles)
        return cues

    def fit_counts(self, data: ChainData, positions: Tensor) -> None:
        super().fit_counts(data, positions)
        if self.word is not None:
            self.word.fit_counts(data, positions)

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        scores = super().score(windows, candidates)
        if self.word is None:
            return scores
        return scores + self.word.score(windows, candidates) - self.log_prior[candidates]


def frame_with_pmi(frame: Tensor, pmi: Tensor, log_prior: Tensor) -> Tensor:
    """Join the scores of `Frame` and `PMI`. All three are [questions, candidates]."""
    return frame + _PMI_WEIGHT * (pmi - log_prior)
