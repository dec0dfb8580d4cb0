"""Find the passages in which an entity goes through a schema."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from narrative_chains.corpus.database import Array
from narrative_chains.corpus.schemas.induction import Outline
from narrative_chains.corpus.schemas.slots import WINDOW, Slot, SlotChains

FEWEST_STEPS = 2


def find_instances(outline: Outline, slots: Sequence[Slot], chains: SlotChains) -> Iterator[Array]:
    """Find where one entity has its role in some of a schema's verbs, in their order and near.

    Args:
        outline: The schema.
        slots: The slots that the chains' numbers stand for.
        chains: Where to look.

    Yields:
        The indices in `chains` of each entity's longest such run, for each role.
    """
    steps_by_role: dict[int, Array] = defaultdict(lambda: np.full(len(slots), -1, dtype=np.int8))
    for slot, role in outline.role_of.items():
        steps_by_role[role][slots.index(slot)] = outline.verbs.index(slot.verb)
    for step_of_slot in steps_by_role.values():
        if (step_of_slot >= 0).sum() >= FEWEST_STEPS:
            yield from _runs(step_of_slot[chains.slots], chains.entities)


def _runs(steps: Array, entities: Array) -> Iterator[Array]:
    """`steps` has each filled slot's position in the schema, or -1 if it is no part of the role."""
    filled = np.flatnonzero(steps >= 0)
    is_near = (np.diff(filled) <= WINDOW) & (np.diff(entities[filled]) == 0)
    with_neighbour = np.union1d(filled[:-1][is_near], filled[1:][is_near])
    by_entity = defaultdict(list)
    for index, entity, step in zip(
        with_neighbour.tolist(),
        entities[with_neighbour].tolist(),
        steps[with_neighbour].tolist(),
        strict=True,
    ):
        by_entity[entity].append((index, step))
    for occurrences in by_entity.values():
        if len(run := _longest_run(occurrences)) >= FEWEST_STEPS:
            yield np.array(run)


def _longest_run(occurrences: list[tuple[int, int]]) -> list[int]:
    """Return the indices of the longest run whose steps rise, each near the one before."""
    runs: list[tuple[int, list[int]]] = []  # the best run that ends in each occurrence
    for index, step in occurrences:
        before = [
            run
            for last_step, run in runs[-WINDOW:]
            if last_step < step and index - run[-1] <= WINDOW
        ]
        runs.append((step, [*max(before, key=len, default=[]), index]))
    return max((run for _, run in runs), key=len)
