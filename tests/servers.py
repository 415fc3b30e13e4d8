"""The long-term release of Neo4j, such as users of SEMKG_NEO4J_URI may have."""

from contextlib import contextmanager
from pathlib import Path

from semkg.runtime.jars import Release
from semkg.runtime.server import LocalServer


@contextmanager
def older_server(folder, gds=True):
    """Run Neo4j 5.26 in `folder`, with GDS 2.13 or with no GDS, and yield its endpoint."""
    folder = Path(folder).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    lines = Path(__file__).with_name("older-jars.txt").read_text().splitlines(keepends=True)
    listing = folder / "jars.txt"
    listing.write_text("".join(x for x in lines if gds or not x.startswith("org/neo4j/gds/")))
    release = Release(
        listing=str(listing),
        main="org.neo4j.server.CommunityEntryPoint",
        settings="",
        archived=False,
    )
    server = LocalServer(folder, release)
    try:
        with server.hold():
            yield server.start()
    finally:
        server.stop()
