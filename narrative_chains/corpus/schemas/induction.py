"""Grow schemas from the strongest links, one verb at a time."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations, permutations

from narrative_chains.corpus.schemas.links import Links
from narrative_chains.corpus.schemas.slots import Role, Slot

_FEWEST_VERBS = 3
_MOST_VERBS = 6  # as in the smallest schemas of Chambers and Jurafsky
_SIDES = (Role.SUBJECT, Role.OBJECT)


@dataclass(frozen=True)
class Outline:
    """A schema before it is looked up in the texts.

    Attributes:
        verbs: Its verbs, in their usual order.
        role_of: A number for the subject and for the object of each verb. One entity tends to
            fill all the slots with one number.
    """

    verbs: tuple[str, ...]
    role_of: dict[Slot, int]


def induce(links: Links, count: int) -> list[Outline]:
    """Return up to `count` schemas, of which no two have most of their verbs in common."""
    seeds = [
        (strength, slot, other)
        for slot, linked in links.strengths.items()
        for other, strength in linked.items()
        if slot < other
    ]
    outlines: list[Outline] = []
    explained: set[frozenset[str]] = set()
    for _, slot, other in sorted(seeds, reverse=True):
        if len(outlines) == count:
            break
        if frozenset((slot.verb, other.verb)) in explained:
            continue
        role_of = _grow(slot.verb, other.verb, links, explained)
        verbs = {member.verb for member in role_of}
        is_new = all(2 * len(verbs & set(outline.verbs)) <= len(verbs) for outline in outlines)
        if len(verbs) >= _FEWEST_VERBS and is_new:
            outlines.append(Outline(_usual_order(role_of, links), role_of))
            explained.update(map(frozenset, combinations(verbs, 2)))
    return outlines


def _grow(first: str, second: str, links: Links, explained: set[frozenset[str]]) -> dict[Slot, int]:
    """Add the best-fitting verb while there is one that is linked to half of those so far."""
    role_of = {Slot(first, side): role for role, side in enumerate(_SIDES)}
    role_of |= _best_roles(second, role_of, links)[1]
    while len(verbs := {slot.verb for slot in role_of}) < _MOST_VERBS:
        partners = defaultdict(set)
        for slot in role_of:
            for other in links.strengths.get(slot, ()):
                if other.verb not in verbs and frozenset((slot.verb, other.verb)) not in explained:
                    partners[other.verb].add(slot.verb)
        fitting = [verb for verb, linked in partners.items() if 2 * len(linked) >= len(verbs)]
        if not fitting:
            break
        choices = (_best_roles(verb, role_of, links) for verb in fitting)
        role_of |= max(choices, key=lambda choice: choice[0])[1]
    return role_of


def _best_roles(verb: str, role_of: dict[Slot, int], links: Links) -> tuple[float, dict[Slot, int]]:
    """Give a verb's two slots the roles that they are most linked to, or else new ones."""
    slots = [Slot(verb, side) for side in _SIDES]
    options = []
    for new_role, slot in enumerate(slots, len(role_of)):
        strength_by_role: dict[int, float] = defaultdict(float, {new_role: 0.0})
        for member, role in role_of.items():
            if strength := links.strengths.get(slot, {}).get(member):
                strength_by_role[role] += strength
        options.append(strength_by_role)
    as_subject, as_object = options
    strength, *roles = max(
        (as_subject[subject_role] + as_object[object_role], subject_role, object_role)
        for subject_role in as_subject
        for object_role in as_object
        if subject_role != object_role
    )
    return strength, dict(zip(slots, roles, strict=True))


def _usual_order(role_of: dict[Slot, int], links: Links) -> tuple[str, ...]:
    """Return the order of the verbs that agrees with the most pairs in the texts."""
    precedes: Counter[tuple[str, str]] = Counter()
    for earlier, later in permutations(role_of, 2):
        if role_of[earlier] == role_of[later]:
            precedes[earlier.verb, later.verb] += links.precedes[earlier, later]
    orders = permutations(sorted({slot.verb for slot in role_of}))
    return max(orders, key=lambda order: sum(precedes[pair] for pair in combinations(order, 2)))
