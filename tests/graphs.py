"""Looking at the stored graph directly, and small documents to store."""

import datetime
import uuid
from collections import Counter
from contextlib import contextmanager

import pytest

import semkg
from semkg.graph.database import Transaction
from semkg.graph.store import Store

SENTENCES = [
    "The Tarn Bridge collapsed in Eskby during a violent storm.",
    "Mayor Ida Brandt closed the harbour after the bridge collapsed.",
    "Divers searched the harbour for two missing lorry drivers.",
    "Brandt blamed Norvik Steel for the rusted cables.",
    "Norvik Steel denied that the cables had rusted.",
    "Engineers inspected the cables and the concrete towers.",
    "Ferries carried commuters across the harbour in Eskby.",
    "Dr. Ida M. Brandt promised a public inquiry into the collapse.",
]

# Fetched through the indexes, because other tests may keep much more in the database.
_NODES = """
CALL () {
  MATCH (n:Collection {semkg_id: $name}) RETURN n
  UNION MATCH (n:Entity) WHERE n.semkg_id STARTS WITH $name + '/' RETURN n
  UNION MATCH (n:Event) WHERE n.semkg_id STARTS WITH $name + '/' RETURN n
  UNION MATCH (d:Document)-[:HAS_SENTENCE|STATES|HAS_ARGUMENT*0..3]->(n)
    WHERE d.semkg_id STARTS WITH $name + '/' RETURN n
}
RETURN collect([elementId(n), labels(n)[0], properties(n),
  [(n)-[r]->(m) | [type(r), properties(r), elementId(m)]]]) AS nodes
"""


def article(name, *numbers, day=2):
    text = " ".join(SENTENCES[number] for number in numbers)
    return semkg.Document(text, name, datetime.date(2026, 5, day))


def raw(database, query, /, **parameters):
    """Any statement, as another program would run it."""
    return database.transact(lambda transaction: transaction.inner.run(query, parameters).data())


def snapshot(database, name):
    """Every node and edge of a collection with all its properties, less the collection's name."""
    (found,) = raw(database, _NODES, name=name)
    nodes = {}
    for identity, label, properties, _ in found["nodes"]:
        assert properties["collection"] == name
        kept = {} if label == "Collection" else properties
        nodes[identity] = label, repr(sorted(kept.items())).replace(name, "")
    edges = [
        (kind, nodes[identity], repr(sorted(properties.items())), nodes[target])
        for identity, _, _, outgoing in found["nodes"]
        for kind, properties, target in outgoing
    ]
    return Counter([*nodes.values(), *edges])


@contextmanager
def temporary(database):
    collection = semkg.Collection(f"test-{uuid.uuid4().hex}", database)
    try:
        yield collection
    finally:
        Store(database, collection.name).drop()


def clean_build(database, documents):
    with temporary(database) as fresh:
        fresh.add(documents)
        return snapshot(database, fresh.name)


def nodes_of(database, name):
    """The number of nodes that carry a collection's name, whether or not anything leads to them."""
    return raw(database, "MATCH (n {collection: $name}) RETURN count(n) AS n", name=name)[0]["n"]


def projections(database):
    rows = raw(database, "CALL gds.graph.list() YIELD graphName RETURN graphName")
    return {row["graphName"] for row in rows}


@contextmanager
def after_statements(action):
    """Call `action(name, parameters)` after each statement, before its commit. Yields them all."""
    seen, real = [], Transaction.run

    def run(self, name, /, **parameters):
        rows = real(self, name, **parameters)
        seen.append((name, parameters))
        action(name, parameters)
        return rows

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Transaction, "run", run)
        yield seen
