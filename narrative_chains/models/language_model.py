"""A pretrained language model, untrained on chains, which reads them as plain sentences."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from extraction.pretrained import revision_of, revisions
from extraction.pretrained.likelihoods import Filling, load_language_model, log_likelihoods
from extraction.pretrained.sources import locate
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import (
    IOBJECT,
    NO_ENTITY,
    OBJECTS,
    SUBJECTS,
    ChainData,
    Context,
    Windows,
)
from narrative_chains.models.base import ClozeModel, radius_of
from narrative_chains.ranges import Count

_GAP = "\0"


class LanguageModel(ClozeModel):
    """A window reads "A open B. A give B to C. C thank A.", with each candidate in its gap.

    Its weights stay in the hub's cache. A stored model has only their name and revision.

    Args:
        vocabulary: What the ids stand for.
        name: A causal or sequence-to-sequence model: a hub name, "NAME@REVISION" or a folder.
        window: How many events it reads, the masked one included.
        surface_forms: Whether a participant's head word, where it is known, replaces its letter.
    """

    learns_by_gradient = False
    ranks_all_verbs = False

    def __init__(
        self, vocabulary: Vocabulary, *, name: str, window: Count = 7, surface_forms: bool = False
    ) -> None:
        super().__init__(vocabulary)
        self.name = name
        self.context = Context(radius_of(window))
        self.reads_iobject_word = surface_forms

    def fit_counts(self, data: ChainData, positions: Tensor) -> None:
        load_language_model(self.name, data.device)  # so that a wrong name stops a run at once

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        fillings = [
            Filling(before, self._verb(verb), after)
            for (before, after), verbs in zip(
                self.wordings(windows), candidates.tolist(), strict=True
            )
            for verb in verbs
        ]
        scores = log_likelihoods(self.name, fillings, candidates.device)
        return torch.tensor(scores, device=candidates.device).view(candidates.shape)

    def wordings(self, windows: Windows) -> list[tuple[str, str]]:
        """Return each window's text before its gap, and after it."""
        windows = windows.narrowed(self.context.radius)
        columns = windows.verbs, windows.labels(), windows.words, windows.prepositions
        wordings = []
        for present, *rows in zip(
            *(each.tolist() for each in (windows.present, *columns)), strict=True
        ):
            events = (event for is_there, *event in zip(present, *rows, strict=True) if is_there)
            before, _, after = " ".join(self._sentence(*event) for event in events).partition(_GAP)
            wordings.append((before, after))
        return wordings

    def settings_to_store(self, settings: dict[str, Any]) -> dict[str, Any]:
        source, _ = locate(self.name)
        pinned = source if Path(source).is_dir() else f"{source}@{revision_of(self.name)}"
        return settings | {"name": pinned}

    def provenance(self) -> dict[str, str]:
        return revisions(self.name)

    def _sentence(self, verb: int, labels: list[int], words: list[int], preposition: int) -> str:
        subject, direct_object, iobject = (
            self._participants(labels[slots], word)
            for slots, word in zip((SUBJECTS, OBJECTS, IOBJECT), words, strict=True)
        )
        parts = subject, self._verb(verb), direct_object, self.vocabulary.prepositions[preposition]
        return " ".join(filter(None, [*parts, iobject])) + "."

    def _participants(self, labels: list[int], word: int) -> str:
        if self.reads_iobject_word and word:
            return self.vocabulary.words[word]
        return " & ".join(chr(ord("A") + label) for label in labels if label != NO_ENTITY)

    def _verb(self, verb: int) -> str:
        # A chain holds no stop verbs, so any other id is the masked event's blank.
        verbs = self.vocabulary.verbs
        return verbs[verb].replace("_", " ") if verb < len(verbs) else _GAP
