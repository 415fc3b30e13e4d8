"""A real Dask scheduler and real workers, each a process on loopback."""

import io
import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import distributed
import pytest

import semkg
from semkg import language, progress
from semkg.language import analysis
from semkg.workers import cluster
from tests.graphs import nodes_of, snapshot, temporary


@contextmanager
def dask(role, *arguments, folder):
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *loopback, *arguments]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dask")
    with dask("scheduler", "--port", "0", "--scheduler-file", "at.json", folder=folder):
        deadline, file = time.monotonic() + 120, folder / "at.json"
        while not (file.exists() and file.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        yield json.loads(file.read_text())["address"]


@pytest.fixture
def hire(scheduler, tmp_path):
    with ExitStack() as stack:

        def start(count):
            options = ("--no-nanny", "--nthreads", "1", "--local-directory", tmp_path)
            started = [dask("worker", scheduler, *options, folder=tmp_path) for _ in range(count)]
            processes = [stack.enter_context(each) for each in started]
            with distributed.Client(scheduler, set_as_default=False) as client:
                client.wait_for_workers(count, timeout=120)
            return processes

        yield start


def killing(process, at):
    return progress.listening(lambda *report: report[:2] == ("Parsing", at) and process.kill())


def test_a_cluster_gives_the_local_graph_though_a_worker_is_killed(
    collection, database, documents, expected, scheduler, hire, monkeypatch, tmp_path, run
):
    summary = semkg.summarize(documents, database=database)
    monkeypatch.setattr(analysis, "analyse_one", None)  # nothing may be parsed here
    first, last = hire(2)
    with killing(first, at=6):
        changes = collection.add(documents, scheduler=scheduler)
    assert first.wait() == -9 and len(changes.added) == 39
    assert snapshot(database, collection.name) == expected

    assert semkg.summarize(documents, database=database, scheduler=scheduler) == summary
    collection.export(exported := io.StringIO())
    with temporary(database) as other:
        other.import_(io.BytesIO(exported.getvalue().encode()), scheduler=scheduler)
        assert snapshot(database, other.name) == expected
        (tmp_path / "news").mkdir()
        (tmp_path / "news" / "a.txt").write_text(documents[1].text)
        assert other.sync(tmp_path / "news", scheduler=scheduler).added == ["a.txt"]
    done = run("summarize", tmp_path / "news", "--scheduler", scheduler)
    assert (done.returncode, done.stderr) == (0, "") and done.stdout

    with temporary(database) as other, monkeypatch.context() as patch:
        patch.setattr(language, "_CODE", 0)
        with pytest.raises(semkg.Unavailable, match=r"A worker has .* but this is .* analysis 0/"):
            other.add(documents, scheduler=scheduler)
        assert nodes_of(database, other.name) == 0

    monkeypatch.setattr(cluster, "EMPTY_SECONDS", 0)
    with temporary(database) as other:
        with killing(last, at=7), pytest.raises(semkg.Unavailable, match="has no workers"):
            other.add(documents, scheduler=scheduler)
        assert other.count() >= 4
        with pytest.raises(semkg.Unavailable, match="has no workers"):
            other.add(documents, scheduler=scheduler)


def test_an_unreachable_scheduler_is_named(collection, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{unheard.getsockname()[1]}", "nonsense://"):
            with pytest.raises(semkg.Unavailable, match=f"Dask scheduler at '{address}'"):
                collection.add("The river rose.", scheduler=address)


def test_an_empty_address_starts_no_cluster(run, flood_folder):
    done = run("add", flood_folder, "--scheduler", "")
    assert done.returncode == 2 and "names no scheduler" in done.stderr


def test_a_missing_extra_is_named(collection, scheduler, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(semkg.Unavailable, match=r"semkg\[dask\]"):
        collection.add("The river rose.", scheduler=scheduler)
