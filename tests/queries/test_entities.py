import json

import pytest

import semkg


def named(collection):
    return collection.entities().set_index("entity")


def test_entities_are_ranked_with_their_aliases(flood):
    found = named(flood)
    assert found["documents"].is_monotonic_decreasing
    assert found.loc["Veldane Hydro", "documents"] == 8
    assert "Veldane" in found.loc["Veldane Hydro", "aliases"]
    assert set(flood.entities(kind="person", limit=5)["kind"]) == {"PERSON"}


@pytest.mark.parametrize("kind", [None, "PERSON", "OTHER"])
def test_a_limit_gives_the_top_of_the_whole_list(flood, kind):
    whole = flood.entities(kind=kind).to_dict("records")
    for limit in (1, 2, 3, 8, 500):
        assert flood.entities(kind=kind, limit=limit).to_dict("records") == whole[:limit]


def test_initials_find_their_entity(collection):
    collection.add(["Uruguay signed the treaty.", "The U.S. left the talks in Oslo."])
    assert collection.entities("u.s.")["entity"].tolist() == ["U.S."]


def test_one_entity_has_its_events_and_companions(flood):
    (found,) = flood.entities("haldemar").to_dict("records")
    assert found["entity"] == "Rolf Haldemar"
    assert found["appears_with"][0]["entity"] == "Veldane Hydro"
    assert "resign" in {event["verb"] for event in found["events"]}


def test_an_ambiguous_or_unknown_name_is_explained(flood):
    with pytest.raises(semkg.InvalidInput, match="Edric Pallom, Mirela Pallom"):
        flood.entities("Pallom")
    with pytest.raises(semkg.NothingFound, match="Nobody"):
        flood.entities("Nobody")


def test_an_acronym_finds_its_entity(newsroom):
    assert list(newsroom.entities("WHO")["entity"]) == ["World Health Organization"]


def test_a_bare_surname_joins_only_while_it_has_one_full_name(collection, others):
    collection.add(others[:3])
    assert named(collection).loc["Ana Ruiz", "documents"] == 2
    assert "chess-2" in set(collection.events(subject="Ana Ruiz")["document"])
    collection.add(semkg.Document("Luis Ruiz opened a bakery.", "luis"))
    assert list(named(collection).loc[["Ana Ruiz", "Luis Ruiz", "Ruiz"], "documents"]) == [1, 1, 1]
    collection.merge_entities("Ruiz", "Ana Ruiz")
    assert named(collection).loc["Ana Ruiz", "documents"] == 2
    assert "luis" not in set(collection.events(subject="Ana Ruiz")["document"])


def test_a_merge_changes_answers_but_not_the_graph_and_can_be_undone(collection, others):
    collection.add(others[:2])
    keys = "MATCH (n:Entity {collection: $collection}) RETURN n.key ORDER BY n.key"
    before, stored = named(collection), collection.cypher(keys)
    collection.merge_entities("Ana Ruiz", "Oskam")
    assert "Ana Ruiz" in named(collection).loc["Piet Oskam", "aliases"]
    assert "win" in set(collection.events(entity="Piet Oskam")["verb"])
    assert collection.merges().to_numpy().tolist() == [["ana ruiz", "piet oskam"]]
    assert collection.cypher(keys).equals(stored)
    collection.remove("chess-0")
    collection.merge_entities("Oskam", "Ana Ruiz", undo=True)
    collection.add(others[0])
    assert named(collection).equals(before)
    with pytest.raises(semkg.NothingFound, match="No rule"):
        collection.merge_entities("Ana Ruiz", "Piet Oskam", undo=True)
    with pytest.raises(semkg.InvalidInput, match="one entity already"):
        collection.merge_entities("Oskam", "Piet Oskam")


def test_the_command(collection, others, run):
    collection.add(others[:2])
    command = ("entities", "-c", collection.name)
    assert run(*command, "merge", "Ana Ruiz", "Piet Oskam").returncode == 0
    shown = run(*command, "Ana Ruiz").stdout
    assert "Piet Oskam" in shown.splitlines()[1] and "Events:" in shown
    assert run(*command, "merge", "Ana Ruiz", "Piet Oskam", "--undo").returncode == 0
    assert "Ana Ruiz" in {r["entity"] for r in json.loads(run(*command, "--format", "json").stdout)}
    assert run(*command, "merge", "Ana Ruiz").returncode == 2
