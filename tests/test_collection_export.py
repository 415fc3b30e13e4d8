import datetime
import io
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

import semkg
from tests.graphs import SENTENCES, article, clean_build, raw, snapshot, temporary

FORMAT_1 = Path(__file__).parent / "fixtures" / "export-format-1.jsonl"
FILES = ["a.txt", "b.txt", "c.txt", "d.txt", "mon/news.txt", "tue/news.txt"]
MARK = (
    "MATCH (d:Document) WHERE d.semkg_id STARTS WITH $name + '/' AND d.id = $id SET d.read = true"
)


def exported(collection):
    stream = io.StringIO()
    collection.export(stream)
    return [json.loads(line) for line in stream.getvalue().splitlines()]


def marked(collection):
    return [line["id"] for line in exported(collection)[1:] if line["read"]]


@pytest.fixture(scope="module")
def original(database, tmp_path_factory):
    """A collection, its folder and its export."""
    folder = tmp_path_factory.mktemp("private") / "news"
    for number, name in enumerate(FILES):
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_text(SENTENCES[number])
    with temporary(database) as collection:
        collection.add(folder)
        raw(database, MARK, name=collection.name, id="a.txt")
        assert collection.export(folder.parent / "export.jsonl") == len(FILES)
        yield collection, folder, folder.parent / "export.jsonl"


def test_a_round_trip_keeps_everything_and_tells_no_path(collection, original):
    source, folder, file = original
    assert folder.parent.name not in file.read_text()
    assert len(collection.import_(file).added) == len(FILES)
    assert collection.documents().equals(source.documents())
    assert collection.summarize() == source.summarize()
    assert exported(collection)[1:] == exported(source)[1:]
    assert len(collection.import_(file).unchanged) == len(FILES)
    assert len(source.import_(file).unchanged) == len(FILES)


def test_any_text_survives(collection, database, tmp_path):
    odd = semkg.Document("Rain\u2028fell.\r\n\x1b[0m Café 😀 closed.\x85", 'é "\n', title="<&>\x01")
    collection.add([odd, SENTENCES[0]])
    collection.export(tmp_path / "odd.jsonl")
    collection.export(tmp_path / "odd.graphml")
    ElementTree.parse(tmp_path / "odd.graphml")
    with temporary(database) as copy:
        copy.import_(tmp_path / "odd.jsonl")
        assert snapshot(database, copy.name) == snapshot(database, collection.name)


def test_format_1_can_always_be_imported(collection):
    collection.import_(FORMAT_1)
    listed = collection.documents()
    assert list(listed["document"]) == ["mon/news.txt", "tue/news.txt", "note"]
    assert list(listed["read"]) == [True, False, False]
    assert listed["date"][0] == datetime.date(2026, 5, 2)
    assert (listed["source"][0], listed["title"][0]) == ("Eskby Post", "Bridge falls")
    collection.import_(FORMAT_1)
    header = json.loads(FORMAT_1.read_text().splitlines()[0])
    assert exported(collection)[0]["merges"] == header["merges"] != []


def test_a_colleague_syncs_their_own_copy_without_duplicates(
    collection, database, original, tmp_path
):
    _, folder, file = original
    mine = shutil.copytree(folder, tmp_path / "my copy")
    (mine / "b.txt").write_text(SENTENCES[6])
    (mine / "c.txt").unlink()
    (mine / "e.txt").write_text(SENTENCES[7])
    collection.import_(file)
    planned = collection.sync(mine, dry_run=True)
    assert [(c.added, c.replaced, c.removed) for c in (planned, collection.sync(mine))] == [
        (["e.txt"], ["b.txt"], ["c.txt"])
    ] * 2
    assert marked(collection) == ["a.txt"]
    raw(database, MARK.replace("true", "false"), name=collection.name, id="a.txt")
    assert snapshot(database, collection.name) == clean_build(database, mine)


@pytest.mark.parametrize("import_first", [True, False])
def test_adding_and_importing_the_same_files_gives_them_once(
    collection, original, tmp_path, import_first
):
    _, folder, file = original
    mine = shutil.copytree(folder, tmp_path / "mine")
    steps = [lambda: collection.add(mine), lambda: collection.import_(file)]
    steps[import_first]()
    assert len(steps[not import_first]().unchanged) == len(FILES)
    assert (collection.count(), marked(collection)) == (len(FILES), ["a.txt"])


def test_another_folder_neither_replaces_nor_removes_what_was_imported(
    collection, original, tmp_path
):
    _, folder, file = original
    shutil.copy(folder / "a.txt", tmp_path)
    (tmp_path / "b.txt").write_text(SENTENCES[7])
    collection.import_(file)
    changes = collection.sync(tmp_path)
    assert (len(changes.added), changes.replaced, changes.removed) == (1, [], [])
    assert collection.count() == len(FILES) + 1


def test_a_damaged_export_changes_nothing(collection, database):
    whole = FORMAT_1.read_bytes()
    header, first, *rest = whole.splitlines(keepends=True)
    damaged = [whole[:size] for size in range(len(whole) - 1)]
    damaged += [whole + first, header + first + first + rest[0], b"[" * 100_000, b"\xff" + whole]
    damaged += [whole.replace(b"2026-05-02", b"Tuesday"), whole.replace(b"Tarn", b"\\ud800")]
    for content in damaged:
        with pytest.raises(semkg.InvalidInput, match=r"cut short|not a file that"):
            collection.import_(io.BytesIO(content))
    with pytest.raises(semkg.Unavailable, match=r"format 2.*Upgrade"):
        collection.import_(io.BytesIO(whole.replace(b'"format": 1', b'"format": 2')))
    assert snapshot(database, collection.name) == {}
    as_windows_saves_it = b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n") + b"\r\n"
    assert len(collection.import_(io.BytesIO(as_windows_saves_it)).added) == 3


def test_an_export_replaces_an_earlier_one_and_no_other_file(collection, tmp_path):
    with pytest.raises(semkg.NothingFound):
        collection.export(tmp_path / "out.jsonl")
    for document in (article("a", 0), article("b", 1)):
        collection.add(document)
        count = collection.export(tmp_path / "out.jsonl")
        assert len((tmp_path / "out.jsonl").read_text().splitlines()) == count + 1
    (tmp_path / "mine.jsonl").write_text('{"text": "Mine."}')
    for name in ("mine.jsonl", ".", "no/such/folder.jsonl"):
        with pytest.raises(semkg.InvalidInput, match="Choose"):
            collection.export(tmp_path / name)
    assert (tmp_path / "mine.jsonl").read_text() == '{"text": "Mine."}'
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine.jsonl", "out.jsonl"]


def test_graphml_has_every_event_with_its_rank_and_community(flood, tmp_path):
    flood.export(tmp_path / "flood.graphml")
    root = ElementTree.parse(tmp_path / "flood.graphml").getroot()
    nodes = {n.get("id"): {d.get("key"): d.text for d in n} for n in root.iterfind(".//{*}node")}
    edges = [(e.get("source"), e.get("target")) for e in root.iterfind(".//{*}edge")]
    declared = {key.get("id") for key in root.iterfind("{*}key")}
    assert {data.get("key") for data in root.iterfind(".//{*}data")} == declared
    assert len(nodes) == flood.documents()["events"].sum()
    assert sum(float(node["rank"]) for node in nodes.values()) == pytest.approx(1)
    query = """MATCH (a:Event)-[:SIMILAR]->(b) WHERE a.semkg_id STARTS WITH $collection + '/'
               RETURN a.text, b.text"""
    stored = sorted(map(tuple, flood.cypher(query).to_numpy()))
    assert sorted((nodes[a]["label"], nodes[b]["label"]) for a, b in edges) == stored
    first = sorted(node["label"] for node in nodes.values() if node["community"] == "1")
    assert first == sorted(flood.clusters(1)["members"][0])
