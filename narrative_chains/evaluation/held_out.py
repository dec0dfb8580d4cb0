"""Keep the texts that a model has learned from out of its evaluation."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import torch

from extraction.errors import InputError
from narrative_chains.data.catalogue import has_any, training_hashes
from narrative_chains.data.prepare import prepare
from narrative_chains.data.source import ChainSource
from narrative_chains.data.splits import SPLITS
from narrative_chains.data.windows import ChainData
from narrative_chains.models.trained import TrainedModel

LEFT_OUT = "data/left_out_as_trained_on"


@dataclass(frozen=True)
class HeldOut:
    """Chains to evaluate a model on.

    Attributes:
        data: They have no position in a text that the model was trained on.
        left_out: How many documents of the split are such texts. None if that cannot be known.
    """

    data: ChainData
    left_out: int | None


def chains_for(trained: TrainedModel, path: str | Path | None) -> ChainSource:
    """Open the chains at `path`, or by default those that the model was trained on."""
    if path is None and trained.data_path and not Path(trained.data_path).exists():
        raise InputError(
            f"the model's chains are no longer at {trained.data_path}. Give their place as "
            "data.path, or as --data."
        )
    return ChainSource.open(path or trained.data_path, trained.lang)


def held_out(trained: TrainedModel, source: ChainSource, split: str) -> HeldOut:
    """Encode chains for a model, on its device, and take its training texts out of the split."""
    data, _ = prepare(source, trained.preparation, trained.model.vocabulary, split != "all")
    data = data.to(trained.model.log_prior.device)
    return without_texts(data, training_texts(trained, source), split)


def without_texts(data: ChainData, texts: pa.Array | None, split: str) -> HeldOut:
    """Take the documents with these hashes out of a split, which is a key of `SPLITS` or "all"."""
    if split not in (*SPLITS, "all"):
        raise InputError(f'unknown data.split "{split}". Choose dev, test or all.')
    if texts is None:
        return HeldOut(data, None)
    is_left_out = has_any(data.catalogue, texts)
    in_split = data.catalogue["split"].to_numpy() == SPLITS.get(split, SPLITS["test"])
    left_out = int((is_left_out & in_split).sum())
    if left_out and left_out == in_split.sum():
        which = "documents" if split == "all" else f"documents of the {split} split"
        raise InputError(
            f"the model was trained on all {left_out:,} {which}, so it cannot be scored on them. "
            "Choose other texts, or the test split of its own chains."
        )
    return HeldOut(data.without(torch.from_numpy(is_left_out)), left_out)


def training_texts(trained: TrainedModel, at_hand: ChainSource | None = None) -> pa.Array | None:
    """Return the hashes of a model's training texts, or None if they cannot be known.

    A model of format 1 has not recorded them. They are found again if its chains are unchanged, be
    it in their old place or as those `at_hand`.
    """
    if trained.training_texts is not None:
        return trained.training_texts
    sources = [at_hand] if at_hand else []
    with suppress(InputError):  # they are gone
        sources.append(chains_for(trained, None))
    for source in sources:
        if trained.data_fingerprint:
            is_own = source.is_known_as(trained.data_fingerprint)
        else:  # the first release recorded none, and its starter chains were others
            is_own = bool(trained.data_path) and source.stored_path == trained.data_path
        if is_own:
            data, _ = prepare(source, trained.preparation, trained.model.vocabulary)
            return training_hashes(data.catalogue)
    return None


def warnings_for(left_out: int | None) -> list[str]:
    """Return what a reader must know, given how many documents were left out."""
    if left_out is None:
        return [
            "this model has not recorded its training texts, and its chains have changed or are "
            "gone. If it was trained on any of these texts, the figures are too high."
        ]
    if left_out:
        return [f"{left_out:,} document(s) are left out, because the model was trained on them."]
    return []
