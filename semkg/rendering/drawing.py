"""Where the events of an excerpt stand in a picture.

Each community has a cell of a staggered grid, with its events in a knot and one label below, so
nothing ever overlaps. Communities take cells in turn, each near those that it is most similar to.
An expansion only adds to the end of that order, so what was drawn before stays where it was.
"""

import math
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from semkg.queries.excerpt import Excerpt, Node

WIDTH, HEIGHT = 184, 150  # of a cell
KNOT = 48  # the radius that a community's events fill at most
SMALLEST, LARGEST = 5.5, 16.0  # radii of events
COLOURS = 10

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Dot:
    event: Node
    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class Knot:
    x: float
    y: float  # of its label
    colour: int
    label: list[str]
    dots: list[Dot]


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    height: float
    knots: list[Knot]
    lines: list[tuple[Dot, Dot, float]]


def draw(excerpt: Excerpt, columns: int) -> Drawing:
    members = defaultdict(list)
    for event in excerpt.events:
        members[event.community].append(event)
    top = max((event.rank for event in excerpt.events), default=0) or 1
    centres = _centres(excerpt, columns)
    knots = [
        _knot(members[community], centre, top, i % COLOURS)
        for i, (community, centre) in enumerate(centres.items())
    ]
    dots = {dot.event.id: dot for knot in knots for dot in knot.dots}
    lines = [(dots[edge.source], dots[edge.target], edge.weight) for edge in excerpt.edges]
    height = max((y for _, y in centres.values()), default=0) + HEIGHT - KNOT
    return Drawing(columns * WIDTH, height, knots, lines)


def _centres(excerpt: Excerpt, columns: int) -> dict[int, Point]:
    weights = defaultdict(list)
    for edge in excerpt.edges:
        weights[edge.source].append((edge.target, edge.weight))
        weights[edge.target].append((edge.source, edge.weight))
    free: list[Point] = []
    for row in range(len(excerpt.events) + 1):
        inset = row % 2 if columns > 2 else 0  # such a row has one cell less
        free += [
            ((column + (1 + inset) / 2) * WIDTH, row * HEIGHT + KNOT + 6)
            for column in range(columns - inset)
        ]
    centres: dict[int, Point] = {}
    placed: dict[str, Point] = {}
    for community, run in groupby(excerpt.events, lambda event: event.community):
        ids = [event.id for event in run]
        if community not in centres:
            pulls = [(placed[o], w) for id in ids for o, w in weights[id] if o in placed]
            # Only the highest free cells are on offer, which keeps the best-ranked at the top.
            offered = [cell for cell in free[: 2 * columns] if cell[1] <= free[0][1] + HEIGHT]
            centres[community] = _nearest(offered, pulls, (columns * WIDTH / 2, -HEIGHT))
            free.remove(centres[community])
        placed |= dict.fromkeys(ids, centres[community])
    return centres


def _nearest(cells: list[Point], pulls: list[tuple[Point, float]], top: Point) -> Point:
    total = sum(weight for _, weight in pulls) or 1

    def strain(cell: Point) -> float:
        linked = sum(weight * math.dist(cell, other) for other, weight in pulls) / total
        return linked + cell[1] + math.dist(cell, top) / 10

    return min(cells, key=strain)


def _knot(events: list[Node], centre: Point, top: float, colour: int) -> Knot:
    """A knot that outgrows its cell is drawn smaller."""
    discs: list[tuple[float, float, float]] = []
    for event in events:
        radius = max(SMALLEST, LARGEST * math.sqrt(event.rank / top))
        discs.append((*_clear_of(discs, radius, turn=event.community), radius))
    left, right = min(x - r for x, _, r in discs), max(x + r for x, _, r in discs)
    high, low = min(y - r for _, y, r in discs), max(y + r for _, y, r in discs)
    scale = min(1, 2 * KNOT / (low - high), (WIDTH - 12) / (right - left))
    dots = [
        Dot(
            event,
            round(centre[0] + (x - (left + right) / 2) * scale, 1),
            round(centre[1] + (y - (high + low) / 2) * scale, 1),
            round(radius * scale, 1),
        )
        for event, (x, y, radius) in zip(events, discs, strict=True)
    ]
    named = next((event for event in events if event.sentence), events[0])
    label = textwrap.wrap(named.text, 27, max_lines=2, placeholder="…")
    return Knot(centre[0], round(centre[1] + (low - high) / 2 * scale + 18), colour, label, dots)


def _clear_of(discs: list[tuple[float, float, float]], radius: float, turn: float) -> Point:
    """The first point of a flattened spiral at which a disc touches no other."""
    step = 0
    while True:
        distance, angle = 2 * math.sqrt(step), turn + 2.4 * step
        point = 1.3 * distance * math.cos(angle), distance * math.sin(angle)
        if all(math.dist(point, (x, y)) >= r + radius + 8 for x, y, r in discs):
            return point
        step += 1
