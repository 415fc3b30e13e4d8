import re
import shlex
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "schema.md").read_text(encoding="utf-8")
# Each example is a command, followed by a sentence that quotes a value from its answer.
EXAMPLES = re.findall(r"```sh\n(semkg cypher .*?)\n```\n\n[^`]*`([^`]+)`", PAGE, re.DOTALL)


def test_the_page_has_ten_queries():
    assert len(EXAMPLES) == PAGE.count("```sh\nsemkg cypher") == 10


@pytest.mark.parametrize(("command", "value"), EXAMPLES, ids=range(1, len(EXAMPLES) + 1))
def test_a_query_gives_what_the_page_says(flood, command, value):
    *options, query = shlex.split(command)
    parameters = dict(option.split("=") for option in options if "=" in option)
    assert value in flood.cypher(query, parameters).to_csv()


def test_the_page_names_every_property(flood):
    found = flood.cypher(
        "MATCH (n {collection: $collection}) OPTIONAL MATCH (n)-[r]->() "
        "UNWIND keys(n) + labels(n) + coalesce(keys(r) + type(r), []) AS name RETURN DISTINCT name"
    )
    assert [name for name in found["name"] if f"`{name}`" not in PAGE] == []


def test_py2neo_gets_every_event_argument_and_edge(flood):
    subgraph = flood.to_py2neo()
    counts = flood.cypher(
        "MATCH (e:Event {collection: $collection}) RETURN count(e), "
        "sum(COUNT {(e)-[:HAS_ARGUMENT]->()}), sum(COUNT {(e)-[:SIMILAR]->()})"
    )
    events, arguments, similar = counts.iloc[0]
    assert subgraph.labels() == {"Event", "Argument"}
    assert len(subgraph.nodes) == events + arguments
    assert len(subgraph.relationships) == arguments + similar
    roles = {
        edge["role"]: edge.end_node["text"]
        for edge in subgraph.relationships
        if edge.start_node["lemma"] == "resign" and edge["role"]
    }
    assert roles["A0"] == "Rolf Haldemar"
