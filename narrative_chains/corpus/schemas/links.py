"""Which slots one entity fills together more often than by chance, and in which order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from narrative_chains.corpus.database import Array
from narrative_chains.corpus.schemas.slots import WINDOW, Slot, SlotChains

# Among millions of possible pairs, many rare ones meet in two documents by chance.
_FEWEST_DOCUMENTS = 3
# In a large corpus any slight habit is significant, so a link must also be this much above chance.
_LEAST_LIFT = 2.0
_LEAST_STRENGTH = 3.0


@dataclass(frozen=True)
class Links:
    """The links between slots.

    Attributes:
        strengths: For each slot, those that are linked to it, each with the excess over chance
            in standard deviations.
        precedes: For two linked slots, the number of documents that have them in this order.
    """

    strengths: dict[Slot, dict[Slot, float]]
    precedes: Counter[tuple[Slot, Slot]]


def count_links(slots: Sequence[Slot], corpus: Iterable[SlotChains]) -> Links:
    """Find the links in a corpus. A pair counts once in a document, so a refrain is no schema.

    Args:
        slots: The slots that the chains' numbers stand for.
        corpus: The chains.
    """
    ordered = np.zeros((len(slots), len(slots)), dtype=np.int32)
    for chains in corpus:
        np.add.at(ordered, _near_pairs(chains, len(slots)), 1)
    together = ordered + ordered.T
    totals = together.sum(axis=1, dtype=float)
    firsts, seconds = np.nonzero(together >= _FEWEST_DOCUMENTS)
    counts = together[firsts, seconds]
    expected = totals[firsts] * totals[seconds] / totals.sum()
    # The root of the Poisson deviance. Pointwise mutual information alone favours the rarest verbs.
    deviance = 2 * (counts * np.log(counts / expected) - (counts - expected))
    strengths = np.sqrt(np.maximum(deviance, 0))
    is_link = (counts >= _LEAST_LIFT * expected) & (strengths >= _LEAST_STRENGTH)

    links = Links(defaultdict(dict), Counter())
    for first, second, strength in zip(
        firsts[is_link].tolist(),
        seconds[is_link].tolist(),
        strengths[is_link].tolist(),
        strict=True,
    ):
        if slots[first].verb != slots[second].verb:
            links.strengths[slots[first]][slots[second]] = strength
            links.precedes[slots[first], slots[second]] = int(ordered[first, second])
    return links


def _near_pairs(chains: SlotChains, slot_count: int) -> tuple[Array, Array]:
    """Return the earlier and the later slot of each document's distinct pairs."""
    documents = chains.documents
    shape = (documents.max(initial=0) + 1, max(slot_count, 1), max(slot_count, 1))
    pairs = []
    for distance in range(1, WINDOW + 1):
        earlier = np.flatnonzero(chains.entities[:-distance] == chains.entities[distance:])
        triples = documents[earlier], chains.slots[earlier], chains.slots[earlier + distance]
        pairs.append(np.ravel_multi_index(triples, shape))
    _, firsts, seconds = np.unravel_index(np.unique(np.concatenate(pairs)), shape)
    return firsts, seconds
