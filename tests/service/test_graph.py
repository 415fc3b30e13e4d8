"""The part of the event graph that the page shows, and its drawing."""

import math
from itertools import combinations

import pytest

from semkg.rendering import drawing


@pytest.fixture(scope="module")
def top(flood):
    return flood.graph(30)


def test_ranks_and_communities_are_those_of_the_whole_collection(flood, top):
    first = flood.clusters(1).iloc[0]
    assert len(top.events) == top.top == 30
    assert top.ranked == flood.documents()["events"].sum()
    assert top.events[0].community == 1 and top.events[0].text.endswith(first["representative"])
    ids = {event.id for event in top.events}
    assert top.edges and all({edge.source, edge.target} <= ids for edge in top.edges)


def test_an_event_has_its_arguments_inside_its_passage(flood, top):
    for event in top.events:
        text, source = flood.document(event.source.document).text, event.source
        assert text[source.start : source.end] == source.text
        assert all(source.start <= a.start < a.end <= source.end for a in event.arguments)


def test_every_sentence_of_a_summary_is_marked_even_past_the_limit(flood):
    summary = flood.summarize()
    marked = flood.graph(1, summary=summary).events
    assert {event.sentence for event in marked} == set(range(1, len(summary.sentences) + 1))
    for event in marked:
        cited = summary.sentences[event.sentence - 1].sources
        assert (event.source.document, event.source.start) in {(s.document, s.start) for s in cited}


def test_an_expansion_adds_only_neighbours_and_moves_no_community(flood, top):
    chosen = max(top.events, key=lambda event: event.hidden)
    wider = flood.graph(30, [chosen.id])
    assert [event.id for event in wider.events[:30]] == [event.id for event in top.events]
    pairs = {frozenset((edge.source, edge.target)) for edge in wider.edges}
    added = wider.events[30:]
    assert added and all({chosen.id, event.id} in pairs for event in added)
    assert next(e for e in wider.events if e.id == chosen.id).hidden == chosen.hidden - len(added)
    before, after = (drawing.draw(excerpt, 4).knots for excerpt in (top, wider))
    places = [[(k.dots[0].event.id, k.x, k.colour) for k in knots] for knots in (before, after)]
    assert places[0] == places[1][: len(before)]


@pytest.mark.parametrize("columns", [2, 3, 5])
def test_no_event_hides_another_or_leaves_the_picture(flood, columns):
    drawn = drawing.draw(flood.graph(200), columns)
    dots = [dot for knot in drawn.knots for dot in knot.dots]
    assert len(dots) == 200
    for a, b in combinations(dots, 2):
        assert math.dist((a.x, a.y), (b.x, b.y)) >= a.radius + b.radius
    for dot in dots:
        assert dot.radius <= dot.x <= drawn.width - dot.radius
        assert dot.radius <= dot.y <= drawn.height - dot.radius
