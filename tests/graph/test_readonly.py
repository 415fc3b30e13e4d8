import datetime

import pytest

import semkg
from semkg.graph import readonly
from tests.graphs import raw


def test_parameters_stay_values_and_results_are_plain(flood):
    text = "' }) DETACH DELETE n // `"
    query = """
    MATCH (c:Collection {semkg_id: $collection}) // gds.graph.drop('x') is only a comment
    RETURN $text AS text, $n + 1 AS n, date('2026-03-02') AS day, c, 'gds.graph.drop(' AS words,
      gds.version() AS version"""
    (row,) = flood.cypher(query, {"text": text, "n": 2}).to_dict("records")
    assert (row["text"], row["n"], row["day"]) == (text, 3, datetime.date(2026, 3, 2))
    assert row["c"]["name"] == flood.name
    assert row["version"].startswith("2.")


@pytest.mark.parametrize(
    "query",
    [
        "CREATE (:Refused)",
        "PROFILE CREATE (:Refused)",
        "RETURN 1; CREATE (:Refused)",
        "CALL () { CREATE (:Refused) } IN TRANSACTIONS",
        "CREATE INDEX refused FOR (n:Refused) ON (n.x)",
        "CALL db.createLabel('Refused')",
        "CALL gds.graph.drop('refused', false)",
        "CALL gds.graph.list",
        "CALL dbms.listConfig()",
        "RETURN gds.graph.project('refused', 1, 2)",
        "RETURN `gds` . /* */ graph.`project` ('refused', 1, 2)",
        "RETURN `gds.graph.project`('refused', 1, 2)",
        "LOAD CSV FROM 'file:///refused.csv' AS row RETURN row",
        "SHOW USERS",
        "SHOW TRANSACTIONS",
        "TERMINATE TRANSACTIONS 'refused-transaction-1'",
        "USE system SHOW DATABASES",
    ],
)
def test_what_does_more_than_read_is_refused(collection, database, query):
    with pytest.raises(semkg.InvalidInput):
        collection.cypher(query)
    assert raw(database, "MATCH (n:Refused) RETURN n") == []
    assert raw(database, "RETURN gds.graph.exists('refused') AS made") == [{"made": False}]


@pytest.mark.parametrize(
    ("query", "parameters"),
    [
        ("", {}),
        ("MATCH (n RETURN n", {}),
        ("RETURN $missing", {}),
        ("RETURN 1 / 0", {}),
        ("RETURN $x", {"x": 10**30}),
        ("RETURN $x", {"x": object()}),
    ],
)
def test_a_mistake_gets_a_message_and_the_connection_goes_on(collection, query, parameters):
    with pytest.raises(semkg.InvalidInput):
        collection.cypher(query, parameters)
    assert list(collection.cypher("RETURN 1 AS one")["one"]) == [1]


def test_time_and_rows_are_limited(collection, monkeypatch):
    endless = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN max(a + b)"
    with pytest.raises(semkg.LimitExceeded, match=r"over 0\.2 s"):
        collection.cypher(endless, timeout=0.2)
    for timeout in (0, float("inf"), float("nan")):
        with pytest.raises(semkg.InvalidInput, match="time limit"):
            collection.cypher("RETURN 1", timeout=timeout)
    monkeypatch.setattr(readonly, "MAX_ROWS", 10)
    with pytest.raises(semkg.LimitExceeded, match="LIMIT"):
        collection.cypher("UNWIND range(1, 11) AS a RETURN a")
