import csv
import io
import json
import re
import subprocess
import sys

import pytest
import typer

import semkg
from semkg import cli
from tests.graphs import SENTENCES


@pytest.fixture
def call(monkeypatch, capsys, collection):
    """Runs the command on the test's collection, in this process: status, output and errors."""
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)

    def command(name, *arguments, stdin=""):
        line = ["semkg", name, "-c", collection.name, *map(str, arguments)]
        monkeypatch.setattr(sys, "argv", line)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code or 0, *capsys.readouterr()

    return command


def test_a_folder_is_kept_current(call, tmp_path):
    for name, number in (("2026-05-02.txt", 0), ("copy.txt", 0), ("old.txt", 1)):
        (tmp_path / name).write_text(SENTENCES[number])
    status, out, err = call("add", tmp_path)
    assert (status, out) == (0, "3 added, 2 undated.\n")
    assert "copy.txt, old.txt" in err
    (tmp_path / "old.txt").rename(tmp_path / "2026-05-03.txt")
    assert call("sync", tmp_path, "--dry-run")[1].splitlines() == [
        "Would add 2026-05-03.txt",
        "Would remove old.txt",
        "Dry run: 1 added, 2 unchanged, 1 removed.",
    ]
    (tmp_path / "empty.txt").touch()
    status, out, err = call("sync", tmp_path)
    assert (status, out) == (1, "Removed old.txt\n1 added, 2 unchanged, 1 removed, 1 skipped.\n")
    assert "Skipped empty.txt" in err
    assert call("remove", "2026-05-02.txt")[:2] == (0, "1 removed.\nCopies remain: copy.txt\n")


def test_export_and_import_through_pipes_and_drop_asks(call, collection):
    call("add", "-", stdin=SENTENCES[0])
    _, export, _ = call("export")
    for answer in ("n\n", "\n", ""):
        status, _, err = call("drop", stdin=answer)
        assert status == 1 and "with its 1 document?" in err
    assert collection.count() == 1
    assert call("drop", stdin="y\n")[0] == 0
    assert call("drop", "--yes")[0] == 1
    assert call("import", "-", stdin=export)[:2] == (0, "1 added, 1 undated.\n")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["add", "no-such-file"], 1),
        (["sync", "no-such-folder"], 1),
        (["import", "no-such-file"], 1),
        (["export"], 1),
        (["remove", "a"], 1),
        (["documents"], 1),
        (["summarize"], 1),
        (["cypher", "CREATE ()"], 1),
        (["add"], 2),
        (["documents", "-c", "a/b"], 2),
        (["summarize", "--about", " "], 2),
        (["cypher", "RETURN 1", "--timeout", "0"], 2),
        (["add", "-", "--date", "Tuesday"], 2),
        (["export", "--format", "xml"], 2),
        (["summarize", "--words", "0"], 2),
        (["cypher", "RETURN 1", "-p", "x"], 2),
    ],
)
def test_a_failure_has_its_status_and_a_message_on_standard_error(call, arguments, expected):
    status, out, err = call(*arguments)
    assert (status, out) == (expected, "")
    assert err.strip()


def test_control_characters_and_formulas_stay_inert(call, collection):
    name, source = "a\x1b[2J\x07", "\x9b31m\u202e"
    text = "The \x1b]0;x\x07bridge collapsed in Eskby.\x00 Divers searched the harbour."
    collection.add(semkg.Document(text, name, title="=1+1", source=source))
    printed = [
        call(*arguments)
        for arguments in (
            ["documents"],
            ["summarize", "--format", "markdown"],
            ["export"],
            ["export", "--format", "graphml"],
            ["cypher", "RETURN $x AS x", "-p", f"x={name}"],
            ["documents", "--format", "json"],
            ["documents", "--format", "csv"],
            ["remove", name],
        )
    ]
    for status, out, err in printed:
        assert status == 0
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", out + err)
    assert json.loads(printed[-3][1])[0]["document"] == name
    assert next(csv.DictReader(io.StringIO(printed[-2][1])))["title"] == "'=1+1"


def test_output_is_utf_8_in_any_locale(run):
    env = {"PYTHONIOENCODING": "cp1252"}
    done = run("cypher", "RETURN 'Łódź' AS x", "--format", "json", env=env, encoding="utf-8")
    assert json.loads(done.stdout) == [{"x": "Łódź"}]


def test_every_command_has_help_and_it_loads_nothing_heavy(tmp_path, monkeypatch):
    commands = typer.main.get_command(cli.app).commands
    assert all(command.help for command in commands.values())
    script = f"""
import sys
from semkg.cli import app
for command in [[]] + [[name] for name in {list(commands)}]:
    app([*command, "--help"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
    monkeypatch.setenv("SEMKG_HOME", str(tmp_path / "home"))
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    heavy = {"fastapi", "neo4j", "nltk", "numpy", "pandas", "scipy", "spacy", "wordfreq"}
    assert heavy.isdisjoint(done.stderr.split())
    assert not (tmp_path / "home").exists()
