"""How long a projection lives in the server's heap: for one use, or for its collection's revision.

cypher/ranking/kept.cypher names the kept ones. Any client may drop one of those at any time.
"""

import uuid
from collections.abc import Callable

from semkg.graph.database import Database, Transaction

KEPT = 6  # on one server. Even the smallest takes about 20 MB.
KEPT_NODES, KEPT_EDGES = 30_000, 1_000_000  # a larger one is dropped after its use


def once[T](database: Database, work: Callable[[Transaction, str], T]) -> T:
    """Give `work` a name for a projection of its own, which is freed afterwards however it ends."""
    graph = f"semkg-{uuid.uuid4().hex}"

    def afresh(transaction: Transaction) -> T:
        transaction.run("ranking/drop", graph=graph)  # it outlives a transaction that is retried
        return work(transaction, graph)

    with database.presence(graph):
        try:
            return database.transact(afresh)
        finally:
            database.run("ranking/drop", graph=graph)


def evict(database: Database) -> None:
    """Drop the kept projections that are stale, too large or too many."""
    database.run("ranking/evict", most=KEPT, nodes=KEPT_NODES, edges=KEPT_EDGES)
