"""A part of the event graph that is small enough to draw."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from semkg.errors import NothingFound
from semkg.graph import ranking
from semkg.graph.store import Store
from semkg.model import Argument, Event, Report, Sentence
from semkg.queries import events
from semkg.realise.sources import cite
from semkg.summary import Source, Summary

MEMBERS = 4  # of one community among the top events, so that no community fills the picture
STEP = 8  # neighbours that one expansion adds

_Stated = tuple[Report, Sentence, Event]


@dataclass(frozen=True, slots=True)
class Node:
    """An event, with its place in the graph and the passage that states it."""

    id: str  # the same for as long as its document is
    text: str  # marked unless it is told as a fact, as in a table of events
    verb: str
    arguments: tuple[Argument, ...]
    negated: bool
    modality: str | None
    condition: str | None
    speaker: str | None
    source: Source
    rank: float
    community: int
    sentence: int | None  # the summary's sentence that tells it, counted from 1
    hidden: int  # its neighbours that are not in this part


@dataclass(frozen=True, slots=True)
class Edge:
    source: str
    target: str
    weight: float


@dataclass(frozen=True, slots=True)
class Excerpt:
    """The top events come first, community by community, and then those of each expansion."""

    events: tuple[Node, ...]
    edges: tuple[Edge, ...]
    top: int  # how many of the events are there without any expansion
    ranked: int  # how many events these were chosen from
    notes: tuple[str, ...] = ()


def excerpt(
    store: Store,
    reports: Sequence[Report],
    interest: Mapping[str, Sequence[float]],
    limit: int,
    expand: Sequence[str],
    summary: Summary | None,
) -> Excerpt:
    """The summary's events, the top ones up to `limit`, and the neighbours of those to `expand`."""
    entries = [report.entry for report in reports]
    stated = [(r, s, event) for r in reports for s in r.sentences for event in s.events]
    ids = [f"{entry.key}-{i}" for entry in entries for i in range(entry.events)]
    factors = ranking.event_interest(reports, interest)
    found, edges = ranking.rank_and_link(store, entries, factors)
    neighbours = defaultdict(list)  # the most similar first
    for a, b, _weight in sorted(edges, key=lambda edge: -edge[2]):
        neighbours[a].append(b)
        neighbours[b].append(a)

    told = _told(stated, found.ranks, summary) if summary else {}
    shown = dict.fromkeys(_top(found, told, limit))
    top = len(shown)
    for wanted in expand:
        if wanted not in ids:
            raise NothingFound(f"There is no event {wanted!r} here. Ask for the graph afresh.")
        number = ids.index(wanted)
        shown |= dict.fromkeys([number, *[n for n in neighbours[number] if n not in shown][:STEP]])

    def node(n: int) -> Node:
        report, sentence, event = stated[n]
        return Node(
            *(ids[n], events.statement(sentence, event), event.predicate.lemma, event.arguments),
            *(event.negated, event.modality, event.condition, event.speaker),
            *(cite(report, sentence), found.ranks[n], found.communities[n], told.get(n)),
            hidden=len(set(neighbours[n]) - shown.keys()),
        )

    among = (Edge(ids[a], ids[b], w) for a, b, w in edges if a in shown and b in shown)
    return Excerpt(tuple(map(node, shown)), tuple(among), top, len(stated))


def _told(stated: Sequence[_Stated], ranks: Sequence[float], summary: Summary) -> dict[int, int]:
    """For each passage that the summary is worded from, its main event or its best uncut one."""
    verbs = defaultdict(list)
    for n, (report, _, event) in enumerate(stated):
        verbs[report.entry.name].append((n, event.predicate.start))
    told: dict[int, int] = {}
    for number, sentence in enumerate(summary.sentences, 1):
        for source in (s for s in sentence.sources if s.relation == "wording"):
            kept = [
                n
                for n, at in verbs[source.document]
                if source.start <= at < source.end and not any(a <= at < b for a, b in source.cuts)
            ]
            if kept:
                told.setdefault(max(kept, key=lambda n: (_is_main(stated[n]), ranks[n])), number)
    return told


def _is_main(stated: _Stated) -> bool:
    _, sentence, event = stated
    return sentence.tokens[event.predicate.token].dep == "ROOT"


def _top(found: ranking.Ranking, told: Iterable[int], limit: int) -> list[int]:
    members = defaultdict(list)
    for n in sorted(range(len(found.ranks)), key=lambda n: -found.ranks[n]):
        members[found.communities[n]].append(n)
    chosen = dict.fromkeys(told)
    for community in dict.fromkeys([*(found.communities[n] for n in chosen), *sorted(members)]):
        for n in members[community][:MEMBERS]:
            if len(chosen) < limit:
                chosen[n] = None
    return sorted(chosen, key=lambda n: (found.communities[n], -found.ranks[n], n))
