"""A collection's events as py2neo objects. py2neo itself never connects to the server."""

import datetime
from typing import Any

from semkg.errors import NothingFound, Unavailable
from semkg.graph.store import Store


def subgraph(store: Store) -> Any:
    try:
        from py2neo import Node, Relationship, Subgraph
    except ImportError as missing:
        raise Unavailable(
            "py2neo is not installed. Run `pip install 'semkg[py2neo]'`."
        ) from missing

    rows = store.run("queries/subgraph")
    if not rows:
        raise NothingFound(f"The collection {store.name!r} has no events.")
    events, edges = {}, []
    for event in (row["event"] for row in rows):
        date = event["date"] and datetime.date.fromisoformat(event["date"])
        events[event["semkg_id"]] = Node("Event", **event | {"date": date})
    for row in rows:
        node = events[row["event"]["semkg_id"]]
        for role, argument in row["arguments"]:
            edges.append(
                Relationship(node, "HAS_ARGUMENT", Node("Argument", **argument), role=role)
            )
        edges += [
            Relationship(node, "SIMILAR", events[target], **properties)
            for target, properties in row["similar"]
            if target in events  # a writer may have added it meanwhile
        ]
    return Subgraph(events.values(), edges)
