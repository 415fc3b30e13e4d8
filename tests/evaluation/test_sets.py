import datetime
import json

import pytest

import semkg
from semkg.evaluation import sets

LINE = {"id": "a", "documents": [{"text": "A café flooded."}], "references": ["It was a café."]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_lines_as_editors_save_them(tmp_path, encoding):
    rows = [
        {"id": 1, "text": "One\u2028two.", "date": "2026-03-02"},
        {"id": 1, "text": "Two."},
        "3",
    ]
    lines = [json.dumps(x, ensure_ascii=False) for x in (LINE, LINE | {"id": 2, "documents": rows})]
    (tmp_path / "set.jsonl").write_bytes("\r\n\r\n".join(lines).encode(encoding))
    first, second = sets.read(tmp_path / "set.jsonl")
    assert (first.references, second.id) == (("It was a café.",), "2")
    assert second.documents[0].date == datetime.date(2026, 3, 2)
    assert len({document.key for document in second.documents}) == 3


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("{", "line 2"),
        ({"references": []}, "line 2.*references"),
        ({"references": [" "]}, "'b' is missing or empty"),
        ({"documents": [{"text": "x", "date": "Monday"}]}, "line 2.*date"),
        ({"scus": [{"label": "x", "weight": 0}]}, "line 2.*less than 1"),
        ({"id": "a"}, "Two clusters are called 'a'"),
    ],
)
def test_a_faulty_line_is_named(tmp_path, second, message):
    text = second if isinstance(second, str) else json.dumps(LINE | {"id": "b"} | second)
    (tmp_path / "set.jsonl").write_text(f"{json.dumps(LINE)}\n{text}")
    with pytest.raises(semkg.InvalidInput, match=message):
        sets.read(tmp_path / "set.jsonl")


def test_folders(tmp_path, pyr):
    for name in ("b", "a"):
        for part in ("documents", "references"):
            (tmp_path / name / part).mkdir(parents=True)
            (tmp_path / name / part / "1.txt").write_bytes("The café’s shut.".encode("cp1252"))
            (tmp_path / name / part / ".DS_Store").write_bytes(b"\0")
    (tmp_path / "a" / "query.txt").write_text("cafés\n", encoding="utf-8")
    (tmp_path / "a" / "a.pyr").write_text(pyr)
    a, b = sets.read(tmp_path)
    assert (a.id, a.references, a.query, a.pyramid.models) == (
        "a",
        ("The café’s shut.",),
        "cafés",
        3,
    )
    assert (b.query, b.pyramid) == (None, None)
    assert sets.read(tmp_path / "b") == [b]


def test_what_is_no_set(tmp_path, flood_folder):
    (tmp_path / "empty.jsonl").touch()
    for path in (tmp_path / "absent", tmp_path / "empty.jsonl", flood_folder):
        with pytest.raises(semkg.InvalidInput, match="Give a JSON Lines file"):
            sets.read(path)
