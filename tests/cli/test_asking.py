import csv
import io
import json
from importlib import metadata

import pytest


def test_the_version_is_the_installed_one(run):
    assert run("--version").stdout == f"semkg {metadata.version('semkg')}\n"


def test_extract_tells_files_of_one_name_apart(run, tmp_path):
    for day in ("mon", "tue"):
        (tmp_path / day).mkdir()
        (tmp_path / day / "news.txt").write_text("Floods destroyed the bridge on Monday.")
    done = run("extract", tmp_path, "--date", "2026-03-04", "--format", "csv")
    first, second = csv.DictReader(io.StringIO(done.stdout))
    assert (first["document"], second["document"]) == ("mon/news.txt", "tue/news.txt")
    assert first["arguments"] == "A0: Floods; A1: the bridge; TMP: on Monday"
    assert first["date"] == "2026-03-02"


def test_a_table_that_is_cut_says_so(run, flood):
    done = run("clusters", "-c", flood.name, "--limit", 2, "--format", "json")
    assert len(json.loads(done.stdout)) == 2 and "first 2" in done.stderr


def test_an_explanation_as_json(run, flood):
    done = run("explain", "-c", flood.name, "--format", "json")
    assert json.loads(done.stdout)["text"] == flood.summarize().text


@pytest.mark.parametrize(
    "arguments",
    [
        ("entities", "--kind", "animal"),
        ("events", "--since", "2026-03-05", "--until", "2026-03-02"),
    ],
)
def test_an_impossible_filter_is_wrong_usage(run, flood, arguments):
    done = run(*arguments, "-c", flood.name)
    assert (done.returncode, done.stdout) == (2, "") and done.stderr


def test_an_event_shows_where_words_are_left_out(flood):
    assert "The Skellin Dam … destroying the Tanners Bridge" in set(flood.events()["event"])


def test_a_new_figure_is_not_dated_by_a_report_of_the_old_one(flood):
    lines = flood.timeline(limit=None)
    assert set(map(str, lines[lines["event"].str.contains("30 million")]["date"])) == {"2026-03-06"}


def imports(run, *arguments):
    """The modules that a command loads. It must print something."""
    done = run(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.stdout
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_parsing_loads_none_of_spacys_commands(run, flood_folder):
    loaded = imports(run, "extract", min(flood_folder.iterdir()))
    assert "spacy.language" in loaded
    assert "spacy.cli" not in loaded


def test_a_stored_summary_loads_no_parser_and_no_frames(run, flood):
    loaded = imports(run, "summarize", "-c", flood.name)
    assert "neo4j" in loaded
    assert not loaded & {"pandas.core", "rich", "scipy", "spacy", "wordfreq"}


def test_a_python_caller_may_still_give_the_driver_frames(flood):
    import pandas as pd

    found = flood.cypher("RETURN size($rows) AS rows", {"rows": pd.Series([1, 2, 3])})
    assert found["rows"].tolist() == [3]
