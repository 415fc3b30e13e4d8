"""Collections that last for one summary, and sweeping up what dead processes left."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from semkg.errors import Unavailable
from semkg.graph import projections
from semkg.graph.database import Database
from semkg.graph.store import Store


@contextmanager
def scratch(database: Database, lean: bool = False) -> Iterator[Store]:
    store = Store(database, f"~{uuid.uuid4().hex}", lean)  # no user can give such a name
    with database.presence(store.name):
        try:
            yield store
        finally:
            store.drop()


def sweep(database: Database) -> None:
    """Drop the scratch collections and projections whose marks nobody holds.

    A mark is set before its work begins, so looking at the marks last never mistakes live work.
    """
    collections = {row["name"] for row in database.run("collections/scratch", user=database.user)}
    graphs = {row["name"] for row in database.run("ranking/projections")}
    live = database.presences() if collections or graphs else set()
    for name in collections - live:
        with suppress(Unavailable):  # a newer semkg left it, and will sweep it up
            Store(database, name).drop()
    for name in graphs - live:
        database.run("ranking/drop", graph=name)
    projections.evict(database)
