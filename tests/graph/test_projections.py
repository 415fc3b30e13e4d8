import math
from concurrent.futures import ThreadPoolExecutor

import pytest

from semkg.graph import projections as lifetimes
from semkg.graph import ranking, scratch
from semkg.graph.store import Store
from tests.graphs import after_statements, article, projections, temporary

A, B, C = article("a", 0, 1, 2), article("b", 1, 3, 4), article("c", 2, 4, 5, 7)


def kept(database, collection):
    return {name for name in projections(database) if name.startswith(f"semkg/{collection.name}/")}


def ranked(database, collection, factor=1.0):
    store = Store(database, collection.name)
    entries = store.catalogue()
    interest = {entries[0].key: [factor] * entries[0].events}
    return ranking.rank_and_link(store, entries, interest, least=math.inf)[0]


def test_a_projection_serves_again_until_its_collection_changes_or_goes(database, collection):
    collection.add([A, B])
    first = collection.summarize()
    with after_statements(lambda *_: None) as seen:
        assert collection.summarize() == first
    assert "ranking/page_rank" in dict(seen) and "ranking/project" not in dict(seen)
    collection.add(C)
    assert not kept(database, collection)
    with temporary(database) as fresh:
        fresh.add([A, B, C])
        assert ranked(database, collection) == ranked(database, fresh)
    assert kept(database, collection)
    collection.drop()
    assert not kept(database, collection)


def test_a_collection_that_is_made_again_has_projections_of_its_own(database, collection):
    names = []
    for _ in range(2):
        collection.add([A, B])
        collection.summarize()
        names += kept(database, collection)
        collection.drop()
    assert len(set(names)) == 2


def test_only_a_few_small_ones_are_kept(database, collection, monkeypatch):
    collection.add([A, B])
    rankings = [ranked(database, collection, n + 1.0) for n in range(lifetimes.KEPT + 2)]
    assert rankings[0] != rankings[1]
    assert 0 < len(kept(database, collection)) <= lifetimes.KEPT
    monkeypatch.setattr(lifetimes, "KEPT_NODES", 2)
    assert ranked(database, collection) == rankings[0]
    assert not kept(database, collection)


@pytest.mark.parametrize("statement", ["ranking/kept", "ranking/project"])
def test_another_client_may_drop_it_at_any_time(database, collection, statement):
    collection.add([A, B])
    with temporary(database) as fresh:
        fresh.add([A, B])
        expected = ranked(database, fresh)
    if statement == "ranking/kept":
        ranked(database, collection)

    def drop(name, _):
        for graph in kept(database, collection) if name == statement else ():
            database.run("ranking/drop", graph=graph)

    with after_statements(drop) as seen:
        assert ranked(database, collection) == expected
    own = {given["graph"] for name, given in seen if name == "ranking/page_rank"}
    assert own and own & projections(database) <= kept(database, collection)


def test_clients_that_make_it_together_agree(database, collection):
    collection.add([A, B, C])
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda _: ranked(database, collection), range(4)))
    assert found == [ranked(database, collection)] * 4


def test_one_that_a_writer_disturbed_is_not_kept(database, collection):
    collection.add([A, B])

    def write(name, _):
        if name == "ranking/kept":
            collection.add(C)

    with after_statements(write):
        ranked(database, collection)
    assert not kept(database, collection)


def test_a_sweep_drops_one_that_a_dead_client_made_for_one_use(database):
    graph = f"semkg-{'0' * 32}"
    edge = {"sources": [0], "targets": [1], "weights": [1.0]}
    database.run("ranking/project", graph=graph, close=1, undirected=[], **edge)
    scratch.sweep(database)
    assert graph not in projections(database)


def test_clients_may_drop_the_same_ones_at_once(database):
    """GDS throws at the loser of that race."""
    graphs = [f"semkg/gone/0/{number}" for number in range(12)]
    edge = {"sources": [0], "targets": [1], "weights": [1.0], "close": 1, "undirected": []}
    with ThreadPoolExecutor(8) as threads:
        for _ in range(10):
            for graph in graphs:
                database.run("ranking/project", graph=graph, **edge)
            list(threads.map(lifetimes.evict, [database] * 8))
            assert projections(database).isdisjoint(graphs)
