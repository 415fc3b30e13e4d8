"""Whatever happened to a collection, it equals a fresh build from the documents that it holds."""

import functools
from collections import Counter

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import semkg
from semkg import language, updating
from semkg.graph.store import Store
from semkg.language import analysis
from semkg.similarity import neighbours
from semkg.workers.pool import Workers
from tests.graphs import article, raw, snapshot, temporary

NEAREST = 2
# Reordered sentences make twins, shared ones make copies, and the rest compete for the lists.
TEXTS = [(0, 1, 2), (1, 0, 2), (2, 1, 0), (0, 1, 2, 6), (3, 4), (4, 3), (3, 4, 5), (5, 7), (1, 7)]
TEXTS += [(0, 5), (2, 6), (1, 3), (6,), (4,), (0, 3, 6, 7)]

articles = st.builds(
    lambda name, numbers, day: article(name, *numbers, day=day),
    st.sampled_from("abcdefghijkl"),
    st.sampled_from(TEXTS),
    st.integers(2, 3),
)
EXERCISED = f"""
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $name + '/'
RETURN sum(toInteger(size(d.nearest) = {NEAREST})) AS full, sum(toInteger(d.twin)) AS twins,
  sum(COUNT {{ (d)-[:RELATED {{copy: true}}]->() }}) AS copies
"""


def batches(least, most):
    return st.lists(articles, min_size=least, max_size=most, unique_by=lambda d: d.id)


def summary(collection):
    try:
        return collection.summarize(words=40)
    except semkg.NothingFound as error:
        return str(error)


def test_any_history_gives_the_graph_and_summary_of_a_fresh_build(
    database, collection, monkeypatch
):
    monkeypatch.setattr(neighbours, "NEAREST", NEAREST)
    monkeypatch.setattr(analysis, "analyse_one", functools.cache(analysis.analyse_one))
    store, seen = Store(database, collection.name), Counter()

    class History(RuleBasedStateMachine):
        @initialize(documents=batches(6, 9))
        def begin(self, documents):
            store.drop()
            self.held = {}
            self.add(documents)

        @rule(documents=batches(1, 3))
        def add(self, documents):
            changes = collection.add(documents)
            assert changes.added == [d.id for d in documents if d.id not in self.held]
            assert changes.unchanged == [d.id for d in documents if self.held.get(d.id) == d]
            assert changes.replaced == [d.id for d in documents if self.held.get(d.id, d) != d]
            self.held |= {d.id: d for d in documents}
            seen["replaced"] += len(changes.replaced)

        @precondition(lambda self: self.held)
        @rule(data=st.data())
        def remove(self, data):
            names = data.draw(st.sets(st.sampled_from(sorted(self.held)), min_size=1, max_size=2))
            collection.remove(sorted(names))
            self.held = {name: d for name, d in self.held.items() if name not in names}
            seen["removed"] += len(names)

        @precondition(lambda self: self.held)
        @rule(documents=batches(1, 2), data=st.data())
        def change_twice_before_linking(self, documents, data):
            updating.Intake(store, Workers()).take(documents)
            self.held |= {d.id: d for d in documents}
            gone = self.held.pop(data.draw(st.sampled_from(sorted(self.held))))
            store.remove([gone.key])
            updating.settle(store)
            assert store.state(analysis="").unlinked == 0

        @invariant()
        def equals_a_fresh_build(self):
            if not self.held:
                assert [node[0] for node in snapshot(database, collection.name)] == ["Collection"]
                return
            with temporary(database) as fresh:
                fresh.add(reversed(self.held.values()))
                assert snapshot(database, collection.name) == snapshot(database, fresh.name)
                assert store.state(language.version()).documents == len(self.held)
                assert collection.documents().equals(fresh.documents())
                seen["steps"] += 1
                if seen["steps"] % 4 == 0:  # it follows from the graph, and costs the most
                    assert summary(collection) == summary(fresh)
            seen.update(raw(database, EXERCISED, name=collection.name)[0])

    chosen = settings(
        max_examples=4,
        stateful_step_count=8,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(History, settings=chosen)
    assert all(seen[kind] for kind in ("full", "twins", "copies", "replaced", "removed")), seen
