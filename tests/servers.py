"""A second, newer Neo4j, such as users of SEMKG_NEO4J_URI have."""

from contextlib import contextmanager
from pathlib import Path

from semkg.runtime.jars import Release
from semkg.runtime.server import LocalServer


@contextmanager
def newer_server(folder, gds=True):
    """Run Neo4j 2026.01 in `folder`, with GDS 2.26 or with no GDS, and yield its endpoint."""
    folder = Path(folder).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    lines = Path(__file__).with_name("newer-jars.txt").read_text().splitlines(keepends=True)
    listing = folder / "jars.txt"
    listing.write_text("".join(x for x in lines if gds or not x.startswith("org/neo4j/gds/")))
    release = Release(
        listing=str(listing),
        main="org.neo4j.server.Neo4jCommunity",
        settings="dbms.fleet_manager.enabled=false\n",
        archived=False,
    )
    server = LocalServer(folder, release)
    try:
        with server.hold():
            yield server.start()
    finally:
        server.stop()
