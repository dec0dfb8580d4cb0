"""The verbs, prepositions and head words that a model knows, all from the training split."""

import json
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from extraction.errors import InputError
from extraction.files import write_json

_MOST_WORDS = 50_000
_MOST_PREPOSITIONS = 100  # their ids are stored in one byte
_FEWEST_VERBS = 5  # a question has five different choices


@dataclass(frozen=True)
class Vocabulary:
    """What the ids of `Windows` stand for. Every list has its commonest word first.

    Verb ids run over `verbs`, then `stop_verbs`, then one blank.

    Attributes:
        verbs: The verbs that are asked for.
        counts: How often each of them occurs in the training chains.
        stop_verbs: The commonest verbs, which are never asked for.
        prepositions: Id 0 is for none or an unknown one.
        words: The participants' head words. Id 0 is for none or an unknown one.
    """

    verbs: list[str]
    counts: list[int]
    stop_verbs: list[str]
    prepositions: list[str]
    words: list[str]

    @property
    def blank(self) -> int:
        """The id that stands for no verb: for the masked one, and for padding."""
        return len(self.verbs) + len(self.stop_verbs)

    @property
    def prior(self) -> NDArray[np.float64]:
        """[verbs] each verb's share of the training chains."""
        return np.array(self.counts) / sum(self.counts)

    def save(self, path: Path) -> None:
        """Write the vocabulary to `path`, as JSON."""
        write_json(path, asdict(self))

    @classmethod
    def load(cls, path: Path) -> "Vocabulary":
        """Read what `save` wrote."""
        return cls(**json.loads(path.read_text(encoding="utf-8")))

    @classmethod
    def from_counts(
        cls,
        verbs: Counter[str],
        prepositions: Counter[str],
        words: Counter[str],
        stop_verbs: int,
        min_count: int,
        max_count: int | None,
    ) -> "Vocabulary":
        """Choose the vocabulary from the training split's counts.

        Args:
            verbs: How often each verb occurs.
            prepositions: Likewise. Those that occur only once are left out.
            words: Likewise for the head words.
            stop_verbs: How many of the commonest verbs become stop verbs.
            min_count: Rarer verbs are left out.
            max_count: Commoner verbs become stop verbs too.
        """
        ranked = _commonest_first(verbs, min_count=1)
        too_common = sum(verbs[verb] > max_count for verb in ranked) if max_count else 0
        stop_count = max(stop_verbs, too_common)
        kept = [verb for verb in ranked[stop_count:] if verbs[verb] >= min_count]
        if len(kept) < _FEWEST_VERBS:
            raise InputError(
                f"the training split has {verbs.total():,} events in chains, and only {len(kept)} "
                f"verbs are left after the {stop_count} stop verbs and data.min_count={min_count}. "
                "Extract more text, or lower data.min_count or data.stop_verbs."
            )
        return cls(
            verbs=kept,
            counts=[verbs[verb] for verb in kept],
            stop_verbs=ranked[:stop_count],
            prepositions=["", *_commonest_first(prepositions, min_count=2)[:_MOST_PREPOSITIONS]],
            words=["", *_commonest_first(words, min_count=2)[:_MOST_WORDS]],
        )


def _commonest_first(counts: Counter[str], min_count: int) -> list[str]:
    frequent = (word for word, count in counts.items() if word and count >= min_count)
    return sorted(frequent, key=lambda word: (-counts[word], word))
