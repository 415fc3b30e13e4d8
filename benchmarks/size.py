"""What a document costs in the store, in the server's memory, and by GDS's own estimates."""

import os
from pathlib import Path

import neo4j
import psutil

from benchmarks.bench import Bench
from benchmarks.timing import MB

NODES = "MATCH (n) RETURN labels(n)[0] AS name, count(*) AS count ORDER BY count DESC"
EDGES = "MATCH ()-[r]->() RETURN type(r) AS name, count(*) AS count ORDER BY count DESC"
# A graph that exists only as counts. An undirected edge is held twice, and each event has a prior.
_GRAPH = """{nodeCount: $events, relationshipCount: 2 * $edges + $events, nodeProjection: '*',
    relationshipProjection: {ALL: {type: '*', orientation: 'UNDIRECTED', properties: 'weight'}}}"""
_WEIGHTED = "{relationshipWeightProperty: 'weight'}"
ESTIMATES = {
    "the projection": """gds.graph.project.estimate('*', {ALL: {type: '*', properties: 'weight'}},
        {nodeCount: $events, relationshipCount: 2 * $edges + $events})""",
    "it with PageRank": f"gds.pageRank.stream.estimate({_GRAPH}, {_WEIGHTED})",
    "it with Leiden": f"gds.leiden.stream.estimate({_GRAPH}, {_WEIGHTED})",
}


def measure(bench: Bench, documents: int) -> None:
    """The database must hold one collection. This stops the server, which saves its store."""
    columns = (f"{documents:,} documents", "Each", "A million, in proportion")

    def put(row: str, total: int, in_bytes: bool = False) -> None:
        each = total / documents
        values = [f"{total:,}", f"{each:,.1f}", f"{each:,.1f} million"]
        if in_bytes:
            values = [f"{total / MB:,.0f} MB", f"{each / 1000:,.1f} kB", f"{each / 1000:,.1f} GB"]
        bench.report.put("Size", row, dict(zip(columns, values, strict=True)))

    lines = bench.do("db", "status", "--password").splitlines()
    status = {key: value.strip() for key, _, value in (line.partition(":") for line in lines)}
    memory = psutil.Process(int(status["Process"])).memory_info().rss
    bench.report.put("Size", "The server's resident memory", {columns[0]: f"{memory / MB:,.0f} MB"})
    login = status["User"], status["Password"]
    with neo4j.GraphDatabase.driver(status["URI"], auth=login) as driver:
        counts = {}
        for kind, query in (("Nodes", NODES), ("Edges", EDGES)):
            found = dict(record.values() for record in driver.execute_query(query).records)
            put(kind, sum(found.values()))
            counts |= found
        for name in ("Sentence", "Event", "Argument", "Entity", "SIMILAR", "RELATED"):
            put(f"`{name}`", counts.get(name, 0))
        for work, procedure in ESTIMATES.items():
            query = f"CALL {procedure} YIELD bytesMax"
            sizes = {"events": counts["Event"], "edges": counts["SIMILAR"]}
            estimate = driver.execute_query(query, sizes).records[0]["bytesMax"]
            put(f"GDS's upper estimate for {work}", estimate, in_bytes=True)
    bench.do("db", "stop")
    store = Path(os.environ["SEMKG_HOME"], "neo4j/data/databases/neo4j")
    files = [file.stat() for file in store.rglob("*") if file.is_file()]
    put("On disk, with indexes and without logs", sum(f.st_size for f in files), in_bytes=True)
