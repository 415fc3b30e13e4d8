import datetime
import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pandas as pd
import pytest

import semkg
from semkg import language, progress, updating
from semkg.graph import store
from semkg.language import analysis
from tests.graphs import SENTENCES, after_statements, article, clean_build, nodes_of, raw, snapshot

A, B, C = article("a", 0, 1, 2), article("b", 1, 3, 4, day=3), article("c", 4, 5, 7, day=4)


def names(collection):
    return sorted(collection.documents()["document"])


@pytest.fixture
def parsed(monkeypatch, database):
    """The names of the documents that go through the parser."""
    database.presences()  # while a server starts, the parser warms up on a text of its own
    seen, real = [], analysis.analyse_one
    monkeypatch.setattr(analysis, "analyse_one", lambda d: seen.append(d.name) or real(d))
    return seen


def test_adding_again_parses_nothing_and_changes_nothing(collection, database, parsed):
    assert collection.add([A, B]).added == ["a", "b"]
    before = snapshot(database, collection.name)
    assert collection.add([B, A]) == updating.Changes(unchanged=["b", "a"])
    assert parsed == ["a", "b"]
    assert snapshot(database, collection.name) == before


def test_the_report_names_each_outcome(collection):
    collection.add([A, B])
    empty, twice = semkg.Document(" ", "empty"), article("a", 6)
    changes = collection.add([A, replace(B, source="Wire"), replace(C, date=None), empty, twice])
    assert (changes.added, changes.replaced, changes.unchanged) == (["c"], ["b"], ["a"])
    assert changes.undated == ["c"]
    assert sorted(item.name for item in changes.skipped) == ["a", "empty"]


def test_progress_has_a_total_of_what_must_be_parsed(collection, monkeypatch):
    collection.add(A)
    reports = []
    with progress.listening(lambda *report: reports.append(report)):
        collection.add([A, B, C])
        monkeypatch.setattr(updating, "READ_AHEAD", (2, 10_000))
        collection.add(article(name, 6) for name in "def")
    steps = [report[1:] for report in reports if report[0] == "Parsing"]
    assert steps == [(1, 2), (2, 2), (1, None), (2, None), (3, 3)]


@pytest.mark.parametrize("date", ["2026-03-04", datetime.datetime(2026, 3, 4, 5)])
def test_a_date_for_files_is_stored_as_a_day(collection, tmp_path, date):
    (tmp_path / "news.txt").write_text(A.text)
    for wrong in ({"date": "Tuesday"}, {"source": 3}):
        with pytest.raises(semkg.InvalidInput):
            collection.add(tmp_path, **wrong)
    collection.add(tmp_path, date=date)
    assert list(collection.documents()["date"]) == [datetime.date(2026, 3, 4)]


def test_a_changed_file_replaces_its_old_version_unless_it_is_unusable(
    collection, database, tmp_path
):
    file = tmp_path / "2026-05-02-news.txt"
    file.write_text(A.text)
    collection.add(file)
    file.write_text(B.text)
    assert collection.add(tmp_path).replaced == [file.name]
    expected = clean_build(database, file)
    assert list(collection.documents()["date"]) == [datetime.date(2026, 5, 2)]
    file.write_text("")
    assert len(collection.add(file).skipped) == 1
    assert snapshot(database, collection.name) == expected


def test_two_files_of_one_name_are_two_documents(collection, tmp_path):
    for folder, document in (("mon", A), ("tue", B)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "news.txt").write_text(document.text)
    assert collection.add(tmp_path).added == ["mon/news.txt", "tue/news.txt"]
    assert collection.add(tmp_path / "tue" / ".." / "mon").unchanged == ["mon/news.txt"]
    with pytest.raises(semkg.InvalidInput, match=r"mon/news\.txt, tue/news\.txt"):
        collection.remove("news.txt")
    collection.add(article("mon/news.txt", 6))
    assert len(set(names(collection))) == 3
    collection.remove(tmp_path / "mon" / "news.txt")
    assert names(collection) == ["mon/news.txt", "news.txt"]


def test_a_row_is_known_by_its_file_and_its_id_or_else_its_text(collection, tmp_path):
    def write(name, *rows):
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return collection.add(tmp_path / name)

    write("one.jsonl", {"id": "1", "text": A.text}, {"text": B.text})
    assert write("two.jsonl", {"id": "1", "text": C.text}).added == ["two.jsonl#1"]
    changes = write("one.jsonl", {"text": B.text}, {"id": "1", "text": SENTENCES[6]})
    assert (changes.replaced, changes.unchanged) == (["one.jsonl#1"], [B.hash[:12]])
    assert len(collection.remove(tmp_path / "one.jsonl").removed) == 2
    assert names(collection) == ["1"]


@pytest.mark.parametrize("failing", ["documents/create", "linking/link_events"])
def test_a_replacement_that_fails_midway_leaves_the_old_version(collection, database, failing):
    collection.add([A, B])
    before = snapshot(database, collection.name)

    def fail(name, _):
        if name == failing:
            raise MemoryError

    with after_statements(fail), pytest.raises(MemoryError):
        collection.add([article("a", 6), C])
    assert snapshot(database, collection.name) == before


def test_a_removed_document_leaves_no_text_and_a_drop_leaves_no_node(
    collection, database, monkeypatch
):
    monkeypatch.setattr(store, "DELETED_EVENTS", 1)
    secret = semkg.Document("Ida Brandt paid Zoltan Quagmire. Quagmire fled Eskby.", "secret")
    collection.add([A, secret, B, C])
    collection.remove("secret", C)
    query = "MATCH (n {collection: $name}) RETURN properties(n), [(n)-[r]-() | properties(r)]"
    everything = repr(raw(database, query, name=collection.name)).lower()
    assert "brandt" in everything
    assert "quagmire" not in everything and "inquiry" not in everything
    collection.drop()
    assert nodes_of(database, collection.name) == 0
    with pytest.raises(semkg.NothingFound, match="no collection"):
        collection.drop()


def test_removing_names_the_copies_that_remain_and_is_all_or_nothing(collection):
    collection.add([A, replace(A, id="same"), article("longer", 0, 1, 2, 6), C])
    with pytest.raises(semkg.NothingFound, match="'nope'"):
        collection.remove("a", "nope")
    assert collection.remove("a").copies == ["longer", "same"]
    assert collection.remove("c").copies == []


def test_asking_never_creates_a_collection(collection, database):
    for ask in (collection.summarize, collection.documents, lambda: collection.remove("a")):
        with pytest.raises(semkg.NothingFound, match="no collection"):
            ask()
    assert len(collection.add(" ").skipped) == 1
    assert snapshot(database, collection.name) == {}


def test_a_new_analysis_is_derived_from_the_stored_text(collection, database, monkeypatch, parsed):
    collection.add([A, B, C])
    query = "MATCH (d:Document {semkg_id: $id}) SET d.read = true"
    raw(database, query, id=f"{collection.name}/{B.key}")
    real = analysis.analyse_one
    monkeypatch.setattr(language, "version", lambda: "next")
    monkeypatch.setattr(
        analysis, "analyse_one", lambda d: replace(a := real(d), sentences=a.sentences[:2])
    )
    parsed.clear()
    assert list(collection.documents()["read"]) == [False, True, False]
    assert collection.summarize().signature["analysis"] == "next"
    assert sorted(parsed) == ["a", "b", "c"]
    raw(database, query.replace("true", "false"), id=f"{collection.name}/{B.key}")
    assert snapshot(database, collection.name) == clean_build(database, [A, B, C])


def test_readers_that_come_together_analyse_each_document_once(collection, monkeypatch, parsed):
    collection.add([A, B, C])
    monkeypatch.setattr(language, "version", lambda: "next")
    parsed.clear()
    with ThreadPoolExecutor(4) as pool:
        tables = [pool.submit(collection.documents) for _ in range(4)]
    assert [len(table.result()) for table in tables] == [3] * 4
    assert sorted(parsed) == ["a", "b", "c"]


def test_other_programs_nodes_are_never_read_or_touched(collection, database, tmp_path):
    tag = uuid.uuid4().hex
    others = """
    UNWIND [$name, '~dead'] AS name
    WITH {tag: $tag, collection: name, name: name, key: $key, id: 'a', text: 'Theirs.', events: 9,
      format: 99, pending: 'link', removed: true, owner: 'neo4j', document: $key, index: 0} AS p
    CREATE (c:Collection), (d:Document)-[:HAS_SENTENCE]->(s:Sentence)-[:STATES]->(e:Event),
      (e)-[:SIMILAR {weight: 1.0}]->(e), (d)-[:MENTIONS]->(n:Entity), (d)-[:RELATED]->(d)
    SET c = p, d = p, s = p, e = p, n = p
    """
    theirs = """
    MATCH (n:Collection|Document|Sentence|Event|Entity {tag: $tag})
    RETURN properties(n), COUNT { (n)--({tag: $tag}) } ORDER BY elementId(n)
    """
    attach = """
    MATCH (d:Document {tag: $tag}), (ours:Document {semkg_id: $id})-[:MENTIONS]->(n)
    MERGE (d)-[:RELATED]->(ours) MERGE (d)-[:MENTIONS {name: 'Theirs'}]->(n)
    """
    raw(database, others, name=collection.name, tag=tag, key=A.key)
    try:
        before = raw(database, theirs, tag=tag)
        assert collection.name not in set(semkg.collections(database)["name"])
        assert collection.add([A, B]).added == ["a", "b"]
        raw(database, attach, tag=tag, id=f"{collection.name}/{A.key}")
        collection.add(C)
        assert collection.summarize() == semkg.summarize([A, B, C], database=database)
        assert collection.export(tmp_path / "all.jsonl") == 3
        collection.remove("a")
        assert snapshot(database, collection.name) == clean_build(database, [B, C])
        collection.drop()
        assert raw(database, theirs, tag=tag) == before
    finally:
        raw(database, theirs.split("RETURN")[0] + "DETACH DELETE n", tag=tag)


def test_a_collection_whose_name_begins_with_anothers_is_apart(collection, database):
    longer = semkg.Collection(f"{collection.name} é.2", database)
    collection.add(A)
    longer.add([A, B])
    listed = semkg.collections(database).set_index("name")["documents"]
    assert (listed[collection.name], listed[longer.name]) == (1, 2)
    collection.drop()
    assert names(longer) == ["a", "b"]
    longer.drop()


@pytest.mark.parametrize("name", ["", "a/b", "~x", "x' OR 1=1", "a\n", "x" * 101, None])
def test_an_unusable_name_is_refused(name):
    with pytest.raises(semkg.InvalidInput, match="cannot name a collection"):
        semkg.Collection(name)


@pytest.mark.parametrize(
    "given",
    [
        None,
        [A, 3],
        b"Rain fell.",
        {"text": "Rain fell."},
        pd.DataFrame({"text": ["Rain fell."]}),
        semkg.Document("Rain fell.", id=1),
        semkg.Document("Rain fell.", date="2026-05-02"),
        semkg.Document("Rain fell.", date=pd.NaT),
    ],
)
def test_what_is_no_document_is_refused_and_nothing_is_stored(collection, database, given):
    with pytest.raises(semkg.InvalidInput):
        collection.add(given)
    assert snapshot(database, collection.name) == {}
