from collections import Counter
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semkg.graph import ranking
from semkg.graph.store import Store, batches
from tests.graphs import after_statements


def solved(edges, prior, damping):
    """Personalised PageRank as the solution of its linear system."""
    weights = np.zeros((len(prior), len(prior)))
    for a, b, weight in edges:
        weights[a, b] += weight
        weights[b, a] += weight
    steps = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-300)
    ranks = np.linalg.solve(np.eye(len(prior)) - damping * steps.T, prior)
    return ranks / ranks.sum()


def test_stored_events_rank_as_an_independent_solution_does(flood, database):
    store = Store(database, flood.name)
    entries = store.catalogue()
    events = flood.cypher(
        "MATCH (e:Event {collection: $collection}) "
        "RETURN e.document AS document, e.index AS index, e.position AS position"
    )
    links = flood.cypher(
        "MATCH (a:Event {collection: $collection})-[r:SIMILAR]->(b) "
        "RETURN a.document, a.index, b.document, b.index, r.weight"
    )
    order = [(entry.key, i) for entry in entries for i in range(entry.events)]
    number = {event: n for n, event in enumerate(order)}
    copies = Counter(entry.original for entry in entries)
    votes = {entry.key: 1 / copies[entry.original] for entry in entries}
    prior = np.zeros(len(order))
    for key, index, position in events.itertuples(index=False):
        prior[number[key, index]] = votes[key] / (1 + position)
    edges = [(number[a, i], number[b, j], w) for a, i, b, j, w in links.itertuples(index=False)]
    assert len(edges) > 100
    assert sorted(edges) == ranking.similar_events(store, entries)
    found = ranking.rank_events(store, entries)
    assert found.ranks == pytest.approx(solved(edges, prior, ranking.DAMPING), rel=1e-5)


def test_a_large_collection_ranks_alike_without_fetching_its_edges(
    flood, collection, database, monkeypatch
):
    collection.add(["Dockers ended their strike.", "Snow closed the mountain road."])  # no edges
    for opened in (flood, collection):
        store = Store(database, opened.name)
        entries = store.catalogue()
        expected = ranking.rank_events(store, entries)
        with monkeypatch.context() as patch, after_statements(lambda *_: None) as seen:
            patch.setattr(ranking, "FETCHED_EVENTS", 1)
            found = ranking.rank_events(store, entries)
        assert "ranking/edges" not in dict(seen)
        assert found.ranks == pytest.approx(expected.ranks, abs=1e-11)
        assert found.communities == expected.communities


def test_edges_in_pages_are_all_the_edges(flood, database, monkeypatch):
    store = Store(database, flood.name)
    entries = store.catalogue()
    monkeypatch.setattr(ranking, "batches", partial(batches, count=3))
    assert list(ranking.stream_edges(store, entries)) == ranking.similar_events(store, entries)


edge = st.tuples(st.integers(0, 6), st.integers(0, 6), st.floats(0.1, 5))


@settings(max_examples=10)
@given(st.lists(edge.filter(lambda e: e[0] != e[1]), max_size=12))
def test_an_edge_list_ranks_as_an_independent_solution_does(database, edges):
    expected = solved(edges, np.ones(7), 0.85)
    assert ranking.rank_edges(database, 7, edges, 0.85) == pytest.approx(expected, rel=1e-5)


def test_a_community_gathers_the_reports_of_one_event(collection):
    collection.add(
        [
            "Dockers ended their strike at the port. Snow closed the mountain road.",
            "The strike at the port was ended by dockers. Heavy snow has closed the mountain road.",
            "Dockers have ended a long strike at the port.",
        ]
    )
    clusters = collection.clusters()
    assert clusters["documents"].tolist() == [3, 2]
    assert all("strike" in member for member in clusters["members"][0])
    assert all("road" in member for member in clusters["members"][1])
    assert clusters["representative"][0] == clusters["members"][0][0]
    assert clusters["rank"].sum() == pytest.approx(1, abs=1e-4)
