import json
import shutil

import pytest

import semkg
from tests.graphs import SENTENCES, article, clean_build, snapshot


@pytest.fixture
def folder(tmp_path, collection):
    """A folder that the collection mirrors."""
    folder = tmp_path / "news"
    (folder / "later").mkdir(parents=True)
    for number, name in enumerate(["a.txt", "b.txt", "later/c.txt"]):
        (folder / name).write_text(SENTENCES[number])
    assert collection.sync(folder).added == ["a.txt", "b.txt", "c.txt"]
    return folder


def write_rows(path, *rows):
    path.write_text("".join(json.dumps({"text": SENTENCES[row]}) + "\n" for row in rows))


def test_a_dry_run_tells_what_sync_then_does(collection, database, folder):
    write_rows(folder / "rows.jsonl", 5, 6)
    collection.sync(folder)
    (folder / "a.txt").write_text(SENTENCES[3])
    shutil.rmtree(folder / "later")
    (folder / "d.txt").write_text(SENTENCES[4])
    write_rows(folder / "rows.jsonl", 6)
    before = snapshot(database, collection.name)
    planned = collection.sync(folder, dry_run=True)
    assert snapshot(database, collection.name) == before
    assert (planned.added, planned.replaced, len(planned.removed)) == (["d.txt"], ["a.txt"], 2)
    assert collection.sync(str(folder)) == planned
    assert snapshot(database, collection.name) == clean_build(database, folder)


def test_a_dry_run_creates_no_collection(collection, database, flood_folder):
    assert len(collection.sync(flood_folder, dry_run=True).added) == 8
    assert snapshot(database, collection.name) == {}


def test_add_never_removes(collection, folder):
    (folder / "a.txt").unlink()
    assert collection.add(folder).removed == []
    assert collection.count() == 3


def test_only_what_came_from_the_folder_and_has_left_it_is_removed(collection, folder, tmp_path):
    (tmp_path / "news-2").mkdir()
    others = [tmp_path / "news-2" / "x.txt", folder / ".hidden.txt"]
    for path in others:
        path.write_text(SENTENCES[5])
    collection.add([*others, article("typed", 6)])
    others[0].unlink()
    (folder / "a.txt").unlink()
    assert collection.sync(folder / "later").removed == []
    (tmp_path / "link").symlink_to(folder)
    changes = collection.sync(tmp_path / "link")
    assert (changes.removed, changes.added) == (["a.txt"], [])


def test_a_missing_or_empty_folder_removes_nothing(collection, folder):
    with pytest.raises(semkg.InvalidInput, match="not a folder"):
        collection.sync(folder / "a.txt")
    shutil.rmtree(folder)
    with pytest.raises(semkg.InvalidInput, match="not a folder"):
        collection.sync(folder)
    folder.mkdir()
    with pytest.raises(semkg.NothingFound, match="Nothing was removed"):
        collection.sync(folder)
    (folder / "stray.bin").write_bytes(bytes(range(256)))
    assert collection.sync(folder).removed == []
    assert collection.count() == 3


def test_a_file_that_fails_to_read_keeps_its_documents(collection, folder):
    rows = folder / "rows.jsonl"
    write_rows(rows, 5, 6)
    collection.sync(folder)
    rows.write_bytes(rows.read_bytes()[:-20])
    (folder / "a.txt").write_bytes(bytes(range(256)))
    (folder / "b.txt").write_text("")
    changes = collection.sync(folder)
    assert (len(changes.skipped), changes.removed) == (3, [])
    assert collection.count() == 5
