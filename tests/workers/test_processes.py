import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

import semkg
from semkg import progress
from semkg.workers import pool, processes
from semkg.workers.processes import Processes
from tests.graphs import snapshot

# It has no `if __name__ == "__main__"`, and stops with its workers at work.
SCRIPT = """
import sys, time, semkg
from semkg import progress
print("began", flush=True)
def pause(stage, done, total):
    if (stage, done) == ("Parsing", 1):
        print("parsing", flush=True)
        time.sleep(200)
with progress.listening(pause), semkg.Collection(sys.argv[1]) as collection:
    collection.add(f"The river rose by {n} feet. " * 40 for n in range(400))
"""


def workers(parent=None):
    children = psutil.Process(parent).children()
    return [c for c in children if c.status() != "zombie" and "semkg.workers" in c.cmdline()]


@pytest.fixture
def eager(monkeypatch, expected):
    monkeypatch.setenv("SEMKG_WORKERS", "2")
    monkeypatch.setattr(pool, "WORTHWHILE", 1)


def test_a_dead_worker_is_an_error_and_the_next_add_gives_the_same_graph(
    collection, database, documents, expected, eager
):
    def kill(stage, done, total):
        if (stage, done) == ("Parsing", 6):
            workers()[0].kill()

    with progress.listening(kill), pytest.raises(semkg.Unavailable, match="status -9"):
        collection.add(documents)
    assert workers() == []
    changes = collection.add(documents)
    assert changes.unchanged and changes.added
    assert [item.name for item in changes.skipped] == ["empty"]
    assert snapshot(database, collection.name) == expected
    assert workers() == []


def test_a_process_that_has_done_its_share_is_replaced(monkeypatch):
    monkeypatch.setattr(processes, "LIFETIME", 1000)
    with Processes(1) as executor:
        first = executor.submit(os.getpid).result()
        assert executor.submit(os.getpid).result() == first
        assert executor.submit(len, "x" * 1000).result() == 1000
        second = executor.submit(os.getpid).result()
        assert [worker.pid for worker in workers()] == [second] != [first]
    assert workers() == []


def test_only_so_much_work_is_ever_waiting(documents, eager, monkeypatch):
    sent, real = [], Processes.submit
    monkeypatch.setattr(Processes, "submit", lambda *call: sent.extend(call[3]) or real(*call))
    with pool.Workers() as first, pool.Workers() as second:
        ahead = [len(sent) - taken for taken, _ in enumerate(first.prepare(documents))]
        assert len(list(second.prepare(documents[:2]))) == 2
        assert len(workers()) == 2  # one set at a time
    assert sent == documents
    assert max(ahead) == 10


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_workers_end_with_their_script_and_never_run_it_again(collection, tmp_path, sent):
    (tmp_path / "script.py").write_text(SCRIPT)
    with subprocess.Popen(
        [sys.executable, tmp_path / "script.py", collection.name],
        env=os.environ | {"SEMKG_WORKERS": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as script:
        assert [script.stdout.readline() for _ in "ab"] == ["began\n", "parsing\n"]
        (worker,) = workers(script.pid)
        os.killpg(script.pid, sent)  # as a terminal does
        printed, errors = script.communicate(timeout=60)  # the worker too holds standard error
    deadline = time.monotonic() + 60
    assert printed == "" and errors.count("Traceback") == (sent == signal.SIGINT)
    with suppress(psutil.NoSuchProcess):  # a container may have nobody who collects the dead
        while worker.status() != "zombie":
            assert time.monotonic() < deadline


def test_a_little_text_starts_no_process(collection, documents, monkeypatch):
    monkeypatch.setenv("SEMKG_WORKERS", "2")
    seen = []
    with progress.listening(lambda *_: seen.extend(workers())):
        assert len(collection.add(documents[1:4]).added) == 3
    assert seen == []


def test_a_workers_error_reaches_the_caller(collection, documents, eager, tmp_path, monkeypatch):
    (tmp_path / "meta.json").write_text('{"lang": "en", "name": "broken", "version": "1"}')
    monkeypatch.setenv("SEMKG_PIPELINE", str(tmp_path))
    monkeypatch.setenv("SEMKG_WORKERS", "1")
    with pytest.raises(semkg.Unavailable, match="does not load"):
        collection.add(documents)


@pytest.mark.parametrize("count", ["many", "-1", "1.5"])
def test_a_bad_count_is_named(collection, monkeypatch, count):
    monkeypatch.setenv("SEMKG_WORKERS", count)
    with pytest.raises(semkg.InvalidInput, match=f"SEMKG_WORKERS is '{count}'"):
        collection.add("The river rose.")
