"""Persons as a drawing: on a circle, with an arrow for what one does or says to another."""

import cmath
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

MOST_NODES = 12
# In the units of the drawing, whose centre is 0. A point is a complex number.
_CIRCLE_RADIUS = 220
_SMALLEST_NODE, _LARGEST_NODE = 7, 22
_THINNEST_ARROW, _THICKEST_ARROW = 1.2, 7
_GAP = 9
# How far an arrow bows to its left, as a share of its length, so that the one back has room.
_BOW = 0.16
_MOST_ARROWS, _MOST_LABELLED_ARROWS = 32, 12
_LETTER_WIDTH, _LINE_HEIGHT = 7.5, 17
# Where along its arrow a label is written, in order of preference.
_LABEL_PLACES = (0.5, 0.38, 0.62, 0.27, 0.73)


class Link(NamedTuple):
    """What goes from one entity to another, how often, and the number of its list of evidence."""

    source: int
    target: int
    weight: int
    label: str
    title: str
    evidence: int


@dataclass(frozen=True)
class Node:
    """A person. The name is written at `label`, and `anchor` says which end of it lies there."""

    entity: int
    name: str
    centre: complex
    radius: float
    label: complex
    anchor: str


@dataclass(frozen=True)
class Arrow:
    """A link as a quadratic curve. Only the strongest have a `label`, where theirs is written."""

    link: Link
    start: complex
    control: complex
    end: complex
    width: float
    label: complex | None = None

    def point_at(self, share: float) -> complex:
        """Return the point of the curve at this share of the way, from 0 to 1."""
        rest = 1 - share
        return rest**2 * self.start + 2 * rest * share * self.control + share**2 * self.end


@dataclass(frozen=True)
class Network:
    """What is drawn, and how many minor persons and links are not."""

    nodes: list[Node]
    arrows: list[Arrow]
    persons_left_out: int
    links_left_out: int


def draw_network(names: Mapping[int, str], links: Sequence[Link]) -> Network:
    """Lay out the persons who have the most to do with others. The strongest links come first."""
    links = [link for link in links if link.source != link.target]
    involvement: Counter[int] = Counter()
    for link in links:
        involvement[link.source] += link.weight
        involvement[link.target] += link.weight
    drawn = involvement.most_common(MOST_NODES)
    # The busiest stand apart from one another, so that their arrows are long enough to read.
    seats = [*drawn[::4], *drawn[2::4], *drawn[1::4], *drawn[3::4]]
    nodes = {}
    for seat, (entity, count) in enumerate(seats):
        direction = cmath.rect(1, math.pi + math.tau * seat / len(seats))
        radius = _between(_SMALLEST_NODE, _LARGEST_NODE, count / drawn[0][1])
        label = direction * (_CIRCLE_RADIUS + radius + 2 * _GAP)
        centre = direction * _CIRCLE_RADIUS
        nodes[entity] = Node(entity, names[entity], centre, radius, label, _anchor(direction))

    shown = [link for link in links if link.source in nodes and link.target in nodes]
    arrows = [_arrow(link, nodes, shown[0].weight) for link in shown[:_MOST_ARROWS]]
    for rank, arrow in enumerate(arrows[:_MOST_LABELLED_ARROWS]):
        arrows[rank] = replace(arrow, label=_free_place(arrow, arrows[:rank], nodes.values()))
    return Network(
        list(nodes.values()), arrows, len(involvement) - len(nodes), len(links) - len(arrows)
    )


def _arrow(link: Link, nodes: dict[int, Node], most: int) -> Arrow:
    source, target = nodes[link.source], nodes[link.target]
    middle, chord = (source.centre + target.centre) / 2, target.centre - source.centre
    control = middle + _BOW * chord * -1j  # a quarter turn
    start = _towards(source.centre, control, source.radius)
    end = _towards(target.centre, control, target.radius + _GAP)
    width = _between(_THINNEST_ARROW, _THICKEST_ARROW, (link.weight - 1) / max(most - 1, 1))
    return Arrow(link, start, control, end, width)


def _free_place(arrow: Arrow, earlier: list[Arrow], nodes: Collection[Node]) -> complex | None:
    """Return a point on the arrow at which its label covers nothing else, if there is one."""

    def covers(point: complex, other: Arrow) -> bool:
        if other.label is None:
            return False
        half_widths = (len(arrow.link.label) + len(other.link.label)) * _LETTER_WIDTH / 2
        offset = point - other.label
        return abs(offset.real) < half_widths and abs(offset.imag) < _LINE_HEIGHT

    points = (
        point
        for point in map(arrow.point_at, _LABEL_PLACES)
        if all(abs(point - node.centre) > node.radius + _LINE_HEIGHT for node in nodes)
    )
    return next((at for at in points if not any(covers(at, other) for other in earlier)), None)


def _towards(point: complex, goal: complex, distance: float) -> complex:
    return point + (goal - point) / abs(goal - point) * distance


def _between(least: float, most: float, share: float) -> float:
    """The root makes areas, not widths, grow with the share."""
    return least + (most - least) * math.sqrt(share)


def _anchor(direction: complex) -> str:
    if abs(direction.real) < abs(direction.imag) / 2:
        return "middle"
    return "start" if direction.real > 0 else "end"
