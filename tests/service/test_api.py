"""The routes give what the facade and the command line give."""

import dataclasses
import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import semkg
from semkg.queries.tables import records
from semkg.rendering import plain
from semkg.summary import Options

BRIDGE = {
    "id": "news/a#1",
    "text": "Floods 🌊 destroyed the bridge on Monday.\r\nEngineers closed the road.",
    "date": "2026-03-02",
    "title": "Bridge lost",
    "source": "Wire",
}


def post(service, collection, documents, **query):
    path = f"/collections/{collection.name}/documents"
    return service("POST", path, json=documents, params=query)


def finished(service, job):
    while job["state"] == "running":
        time.sleep(0.05)
        job = service.get(f"/jobs/{job['id']}").json()
    return job


def uploads(folder):
    return [("files", (path.name, path.read_bytes())) for path in sorted(folder.iterdir())]


def test_a_document_is_stored_replaced_read_and_removed(service, collection):
    home = f"/collections/{collection.name}"
    address = f"{home}/documents/{quote(BRIDGE['id'], safe='')}"
    assert post(service, collection, [BRIDGE]).json()["added"] == [BRIDGE["id"]]
    assert service.get(address).json() == BRIDGE
    source = service.get(f"{home}/summary").json()["sentences"][0]["sources"][0]
    assert BRIDGE["text"][source["start"] : source["end"]] == source["text"]
    changes = post(service, collection, [{**BRIDGE, "title": "New"}, {"text": ""}]).json()
    assert changes["replaced"] == [BRIDGE["id"]]
    assert [set(item) for item in changes["skipped"]] == [{"name", "reason"}]
    assert service("DELETE", f"{home}/documents/..").status_code == 404  # not the collection
    assert service("DELETE", address).json()["removed"] == [BRIDGE["id"]]
    assert service.get(address).status_code == 404
    assert service("DELETE", home).status_code == 204
    assert service.get(f"{home}/summary").status_code == 404


def test_the_summary_is_the_command_lines(service, flood, run):
    printed = run("summarize", "-c", flood.name, "--words", 60, "--format", "json").stdout
    assert service.get(f"/collections/{flood.name}/summary", words=60).json() == json.loads(printed)


@pytest.mark.parametrize(
    ("table", "options"),
    [
        ("documents", {}),
        ("events", {"verb": "destroy", "since": "2026-03-02", "limit": 3}),
        ("entities", {"kind": "PERSON", "limit": 3}),
        ("entities", {"name": "Veldane Hydro", "limit": 3}),
        ("stories", {}),
        ("clusters", {"limit": 3}),
        ("timeline", {"limit": 4}),
    ],
)
def test_a_table_is_the_facades(service, flood, table, options):
    expected = plain.data(records(getattr(flood, table)(**options)))
    path = f"/collections/{flood.name}/{table}"
    assert expected and service.get(path, **options).json() == json.loads(json.dumps(expected))
    assert service.get(path, **options, format="csv").text.startswith(",".join(expected[0]))


def test_a_tables_notes_come_in_a_header(service, collection):
    post(service, collection, [BRIDGE, {"text": "Rain flooded the valley."}])
    answer = service.get(f"/collections/{collection.name}/events", since="2026-01-01")
    assert json.loads(answer.headers["Semkg-Notes"]) == ["Left out 1 undated document."]


def test_every_option_is_offered_and_only_a_post_marks_as_read(service, collection):
    operations = service.get("/openapi.json").json()["paths"]["/collections/{collection}/summary"]
    offered = {parameter["name"] for parameter in operations["post"]["parameters"]}
    assert offered >= {field.name for field in dataclasses.fields(Options)}
    post(service, collection, [BRIDGE])
    path = f"/collections/{collection.name}/summary"
    refused = service.get(path, mark_read=True)
    assert refused.status_code == 422 and "POST" in refused.json()["detail"]
    assert service.get(path, new=True).status_code == 200
    assert service("POST", path, params={"mark_read": True}).status_code == 200
    assert service.get(path, new=True).status_code == 404


def test_uploads_give_the_summary_of_the_same_files(service, collection, flood, flood_folder):
    home, expected = f"/collections/{collection.name}", flood.summarize().text
    started = service("POST", f"{home}/files?wait=false", files=uploads(flood_folder))
    assert started.status_code == 202
    job = finished(service, service.get(started.headers["Location"]).json())
    assert sorted(job["result"]["added"]) == sorted(path.name for path in flood_folder.iterdir())
    assert service.get(f"{home}/summary", format="text").text == expected
    assert (
        service("POST", "/summary/files?format=text", files=uploads(flood_folder)).text == expected
    )


def test_a_one_off_summary_cites_its_documents(service):
    found = service("POST", "/summary?verbatim=true&words=8", json=[BRIDGE]).json()
    assert 0 < len(found["text"].split()) <= 8
    assert found["sentences"][0]["sources"][0]["document"] == BRIDGE["id"]


def test_an_add_that_fails_says_why_in_its_job(service, collection):
    job = finished(service, post(service, collection, [{"text": " "}], wait=False).json())
    assert (job["state"], job["status"]) == ("failed", 422)
    assert "no sentences" in job["detail"]


def test_a_long_add_reports_progress_while_readers_are_answered(service, collection, flood_folder):
    post(service, collection, [BRIDGE])
    texts = [path.read_text("utf-8") for path in flood_folder.iterdir()]
    many = [{"id": str(i), "text": f"{texts[i % 8]}\n\nCrew {i} rested."} for i in range(48)]
    job, seen = post(service, collection, many, wait=False).json(), []
    while job["state"] == "running":
        assert service.get(f"/collections/{collection.name}/events", limit=1).json()
        job = service.get(f"/jobs/{job['id']}").json()
        seen.append((job["stage"], job["total"]))
    assert ("Parsing", 48) in seen
    assert len(job["result"]["added"]) == 48


def test_adds_at_the_same_time_store_what_one_add_does(service, collection, flood, flood_folder):
    def add(file):
        return service("POST", f"/collections/{collection.name}/files", files=[file]).status_code

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(add, uploads(flood_folder))) == {200}
    assert records(collection.events()) == records(flood.events())
    assert collection.summarize().sentences == flood.summarize().sentences


def test_a_path_on_the_server_means_nothing(service, collection, tmp_path):
    file = tmp_path / "kept.txt"
    file.write_text("The mayor opened the library.")
    collection.add(file)
    home = f"/collections/{collection.name}"
    assert post(service, collection, [{"text": "A.", "origin": str(file)}]).status_code == 422
    assert post(service, collection, [str(file)]).status_code == 422
    assert service("DELETE", f"{home}/documents", params={"document": file}).status_code == 404
    assert service.get(f"{home}/documents/{quote(str(file), safe='')}").status_code == 404
    for path in ("documents", "documents/kept.txt", "summary", "graph", "summary?format=html"):
        answer = service.get(f"{home}/{path}")
        assert "kept.txt" in answer.text and str(tmp_path) not in answer.text
    named = [("files", (str(tmp_path / "sent.txt"), b"Rain flooded the valley."))]
    assert service("POST", f"{home}/files", files=named).json()["added"] == ["sent.txt"]


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("summary?word=5", 422, "word"),
        ("summary?words=0", 422, "words"),
        ("summary?words=5&bytes=50", 422, "not both"),
        ("summary?since=86400", 422, "2026-03-02"),
        ("summary?method=best", 422, "khan"),
        ("summary?threshold=nan", 422, "threshold"),
        ("summary?about=penguins", 404, "penguins"),
        ("graph?expand=none", 404, "none"),
    ],
)
def test_a_bad_question_is_told_its_fault(service, flood, query, status, cause):
    answer = service.get(f"/collections/{flood.name}/{query}")
    assert answer.status_code == status and cause in answer.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b"", b"[", b"[]", b"{}", b"\xff", b"[" * 9999, b'[{"text": "\\ud800"}]', b'[{"\\ud800": 1}]'],
    ids=lambda body: repr(body[:20]),
)
def test_a_bad_body_is_refused_and_makes_no_collection(service, collection, body):
    path, kind = f"/collections/{collection.name}/documents", {"Content-Type": "application/json"}
    answer = service("POST", path, kind, data=body)
    assert answer.status_code in (400, 422) and answer.json()["detail"]
    with pytest.raises(semkg.NothingFound):
        collection.count()


@given(
    st.sampled_from(
        ["events?text", "events?verb", "entities?name", "documents/", "summary?entity"]
    ),
    st.text(max_size=12),
)
def test_any_text_is_only_text(service, flood, start, text):
    joint = "=" * ("?" in start)
    answer = service.get(f"/collections/{flood.name}/{start}{joint}{quote(text, safe='')}")
    assert answer.status_code in (200, 404, 422)
