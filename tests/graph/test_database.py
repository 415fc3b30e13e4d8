"""Servers other than semkg's own, and what is said when one cannot be used."""

import socket
from dataclasses import replace

import pytest

import semkg
from semkg.graph.database import Database
from semkg.graph.statements import FOLDER, statement
from semkg.model import Endpoint
from semkg.runtime.server import LocalServer
from tests.graphs import article, projections, raw, snapshot
from tests.servers import older_server


def failure(endpoint):
    with Database(endpoint) as database, pytest.raises(semkg.Unavailable) as caught:
        semkg.collections(database)
    assert endpoint.password not in str(caught.value)
    return str(caught.value)


def test_an_unreachable_or_misnamed_server():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        for uri, message in [
            (f"bolt://{address}", f"Cannot reach Neo4j at {address}"),
            (f"neo4j://{address}", f"Cannot reach Neo4j at {address}"),
            (f"http://{address}", "bolt://HOST:7687"),
            (f"bolt://neo4j:s3cret@{address}", "SEMKG_NEO4J_PASSWORD"),
        ]:
            assert message in failure(Endpoint(uri, "neo4j", "s3cret"))


def test_no_statement_scans_the_database(database):
    """So a plan that was made for an empty database stays good in a large one."""

    def operators(plan):
        yield plan["operatorType"]
        for child in plan.get("children", ()):
            yield from operators(child)

    def scans(name):
        query = f"EXPLAIN {statement(name)}"
        plan = database.transact(lambda t: t.inner.run(query, collection="x").consume().plan)
        return any("Scan" in operator for operator in operators(plan))

    names = [f"{path.parent.name}/{path.stem}" for path in FOLDER.glob("*/*")]
    assert [n for n in names if "MATCH" in statement(n) and scans(n)] == ["collections/list"]


def test_a_server_without_gds(tmp_path):
    with older_server(tmp_path, gds=False) as endpoint:
        assert "no Graph Data Science (GDS) plugin" in failure(endpoint)


def test_an_older_server_gives_the_same_graph(tmp_path, run, database, collection):
    documents = [article("a", 0, 1, 2), article("b", 1, 3, 4), article("c", 4, 5, 7)]
    collection.add(documents)
    with older_server(tmp_path / "server") as endpoint, Database(endpoint) as older:
        there = semkg.Collection(collection.name, older)
        there.add([*documents[1:], article("a", 6), article("d", 2, 3)])
        there.add(documents[0])
        there.remove("d")
        assert snapshot(older, there.name) == snapshot(database, collection.name)
        assert semkg.summarize(documents, database=older).text == collection.summarize().text
        there.summarize()
        assert {name.split("/")[1] for name in projections(older)} == {there.name}
        for query in ("CREATE ()", "CALL gds.graph.list", "SHOW USERS", "SHOW TRANSACTIONS"):
            with pytest.raises(semkg.InvalidInput):
                there.cypher(query)
        there.export(tmp_path / "export.jsonl")
        there.drop()
        assert raw(older, "MATCH (n) RETURN n") == [] and not projections(older)
        there.import_(tmp_path / "export.jsonl")

        env = {"SEMKG_NEO4J_URI": endpoint.uri, "SEMKG_NEO4J_PASSWORD": endpoint.password}
        done = run("collections", "--format", "csv", env=env | {"SEMKG_HOME": str(tmp_path / "no")})
        assert done.stdout.splitlines()[1].startswith(f"{there.name},3,")
        assert not LocalServer(tmp_path / "no").status().running

        assert "SEMKG_NEO4J_DATABASE" in failure(replace(endpoint, database="absent"))
        assert "refused the password" in failure(replace(endpoint, password="s3cret"))
        a_newer_format_is_left_alone(older, there)


def a_newer_format_is_left_alone(database, collection):
    raw(database, "MATCH (c:Collection) SET c.format = 2")
    before = snapshot(database, collection.name)
    for action in (
        lambda: collection.add(article("e", 6)),
        lambda: collection.remove("a"),
        lambda: semkg.collections(database),
        collection.summarize,
        collection.documents,
        collection.drop,
    ):
        with pytest.raises(semkg.Unavailable, match=r"has format 2.*Upgrade semkg"):
            action()
    assert snapshot(database, collection.name) == before
