"""Where the events of an excerpt stand in a picture.

Each community has a cell of a staggered grid, with its events in a knot and one label below, so
nothing ever overlaps. The top communities are arranged so that similar ones are close. Those that
an expansion adds take the next cells, so what was drawn before stays where it was.
"""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from semkg.queries.excerpt import Edge, Excerpt, Node

WIDTH, HEIGHT = 184, 128  # of a cell
KNOT = 38  # the radius that a community's events fill at most
SMALLEST, LARGEST = 5.5, 16.0  # radii of events
COLOURS = 10
LIFT = 6.0  # the pull upwards on the best-ranked community, as an edge's weight
PASSES = 8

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
class Line:
    a: Dot
    b: Dot
    weight: float
    spare: bool  # a stronger one joins the same two communities, so this shows only on selection


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    height: float
    knots: list[Knot]
    lines: list[Line]


def draw(excerpt: Excerpt, columns: int) -> Drawing:
    members = defaultdict(list)
    for event in excerpt.events:
        members[event.community].append(event)
    top = max((event.rank for event in excerpt.events), default=0) or 1
    centres = _centres(excerpt, columns)
    # In reading order, so that no two knots side by side have the same colour.
    ordered = sorted(centres, key=lambda community: centres[community][::-1])
    knots = [_knot(members[c], centres[c], top, i % COLOURS) for i, c in enumerate(ordered)]
    dots = {dot.event.id: dot for knot in knots for dot in knot.dots}
    height = max((y for _, y in centres.values()), default=0) + HEIGHT - KNOT
    return Drawing(columns * WIDTH, height, knots, list(_lines(excerpt.edges, dots)))


def _centres(excerpt: Excerpt, columns: int) -> dict[int, Point]:
    free: list[Point] = []
    for row in range(len(excerpt.events) + 1):
        inset = row % 2 if columns > 2 else 0  # such a row has one cell less
        free += [
            ((column + (1 + inset) / 2) * WIDTH, row * HEIGHT + KNOT + 6)
            for column in range(columns - inset)
        ]
    centres: dict[int, Point] = {}
    for count, event in enumerate(excerpt.events, 1):
        if event.community not in centres:
            centres[event.community] = free.pop(0)
        if count == excerpt.top:
            _untangle(centres, _pulls(excerpt.events[:count], excerpt.edges))
    return centres


def _pulls(events: Sequence[Node], edges: Sequence[Edge]) -> dict[int, dict[int, float]]:
    """For each community, the weight of its edges to each other one."""
    community = {event.id: event.community for event in events}
    pulls: dict[int, dict[int, float]] = {c: defaultdict(float) for c in community.values()}
    for edge in edges:
        a, b = community.get(edge.source), community.get(edge.target)
        if a and b and a != b:
            pulls[a][b] += edge.weight
            pulls[b][a] += edge.weight
    return pulls


def _untangle(centres: dict[int, Point], pulls: dict[int, dict[int, float]]) -> None:
    """Swap cells while that shortens the lines. The best-ranked are also drawn to the top."""
    lift = {community: LIFT / place for place, community in enumerate(centres, 1)}

    def strain(c: int) -> float:
        lines = (w * math.dist(centres[c], centres[other]) for other, w in pulls[c].items())
        return sum(lines) + lift[c] * centres[c][1]

    for _ in range(PASSES):
        before = dict(centres)
        for a, b in combinations(before, 2):
            was = strain(a) + strain(b)
            centres[a], centres[b] = centres[b], centres[a]
            if strain(a) + strain(b) > was - 1:
                centres[a], centres[b] = centres[b], centres[a]
        if centres == before:
            break


def _lines(edges: Sequence[Edge], dots: dict[str, Dot]) -> Iterator[Line]:
    joined = set()
    for edge in sorted(edges, key=lambda edge: -edge.weight):
        a, b = dots[edge.source], dots[edge.target]
        pair = frozenset((a.event.community, b.event.community))
        yield Line(a, b, edge.weight, spare=len(pair) == 2 and pair in joined)
        joined.add(pair)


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
    # A clause that opens its sentence reads best alone.
    named = max(events, key=lambda event: (event.text[:1].isupper(), bool(event.sentence)))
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
