import io
import os
import sys
from pathlib import Path

import pytest

from semkg.errors import InvalidInput
from semkg.model import Skipped
from semkg.reading import read, read_bytes


@pytest.fixture
def folder(tmp_path):
    names = "b.txt a.txt sub/c.txt [x].txt .hidden.txt .git/d.txt ~$a.docx Thumbs.db"
    for name in names.split():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"This is {name}.")
    return tmp_path


def names(*paths):
    return [item.name for item in read(paths)]


def test_a_folder_is_sorted_and_its_clutter_passed_over(folder):
    assert names(folder) == ["[x].txt", "a.txt", "b.txt", "c.txt"]
    assert names(folder / ".hidden.txt") == [".hidden.txt"]


def test_a_saved_page_leaves_out_its_scripts(tmp_path):
    (tmp_path / "story_files").mkdir()
    (tmp_path / "story_files/menu.js").write_text("open()")
    (tmp_path / "story.html").write_text("<p>It rained.</p>")
    assert names(tmp_path) == ["story.html"]


def test_a_file_met_twice_is_read_once(folder):
    (folder / "sub/loop").symlink_to(folder)
    (folder / "0-link.txt").symlink_to(folder / "b.txt")
    found = names(folder / "a.txt", folder, folder / "sub/../b.txt")
    assert found == ["a.txt", "b.txt", "[x].txt", "c.txt"]


def test_a_link_has_the_identity_of_its_file(folder):
    (folder / "link.txt").symlink_to(folder / "b.txt")
    assert list(read([folder / "link.txt"])) == list(read([folder / "b.txt"]))


def test_globs_apply_only_where_no_such_file_exists(folder):
    assert names(folder / "[ab].txt") == ["a.txt", "b.txt"]
    assert names(folder / "**/c.*") == ["c.txt"]
    assert names(folder / "[x].txt") == ["[x].txt"]


@pytest.mark.parametrize("missing", ["no.txt", "*.pdf", "x" * 5000])
def test_a_missing_path_stops_everything(folder, missing):
    with pytest.raises(InvalidInput, match="No file or folder"):
        read([folder, folder / missing])


def test_a_pipe_or_broken_link_in_a_folder_is_skipped(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to(tmp_path / "link")
    assert [type(item) for item in read([tmp_path])] == [Skipped, Skipped]


def test_a_name_that_is_not_utf8(tmp_path):
    (tmp_path / os.fsdecode(b"caf\xe9.txt")).write_text("It rained.")
    assert names(tmp_path) == ["caf\\xe9.txt"]


def test_one_stream_never_replaces_another(monkeypatch):
    def key(data):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        [document] = read([Path("-")])
        return document.key

    assert key(b"It rained.") == key(b"It rained.") != key(b"It snowed.")
    rain, snow = b'{"id": 1, "text": "It rained."}', b'{"id": 1, "text": "It snowed."}'
    assert key(rain) == key(rain) != key(snow)


def test_rows_of_uploads_carry_the_name():
    [document] = read_bytes("a.csv", b"id,text\n1,It rained.")
    assert (document.id, document.origin) == ("a.csv#1", None)
