"""The user's own Neo4j server, if the environment names one."""

import os

from semkg.model import Endpoint


def external() -> Endpoint | None:
    """The server of SEMKG_NEO4J_URI, or None when semkg is to run its own."""
    uri = os.environ.get("SEMKG_NEO4J_URI", "").strip()
    if not uri:
        return None
    return Endpoint(
        uri=uri,
        user=os.environ.get("SEMKG_NEO4J_USER") or "neo4j",
        password=os.environ.get("SEMKG_NEO4J_PASSWORD", ""),
        database=os.environ.get("SEMKG_NEO4J_DATABASE") or None,
    )
