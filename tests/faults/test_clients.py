"""Commands that are killed, interrupted or cannot write. The server stays up."""

import io
import multiprocessing
import os
import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import semkg
from semkg.graph import store
from semkg.graph.database import Database
from semkg.runtime.server import LocalServer
from tests.graphs import (
    after_statements,
    article,
    clean_build,
    nodes_of,
    projections,
    raw,
    snapshot,
)

A, B, C = article("a", 0, 1, 2), article("b", 1, 3, 4), article("c", 2, 4, 5, 7)
NEW_B = article("b", 2, 6, 7)
SEMKG = [sys.executable, "-m", "semkg"]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def killed(action, statement):
    """Do `action(database)` in a process that dies at a statement.

    Gives the latest value of each parameter that is text.
    """
    endpoint, context = LocalServer().start(), multiprocessing.get_context("fork")
    last, seen = context.SimpleQueue(), {}

    def die(name, parameters):
        seen.update({key: value for key, value in parameters.items() if isinstance(value, str)})
        if name == statement:
            last.put(seen)
            os.kill(os.getpid(), signal.SIGKILL)

    def work():
        with after_statements(die):
            action(Database(endpoint))

    child = context.Process(target=work)  # forked, so the parser is loaded already
    child.start()
    child.join()
    assert child.exitcode == -signal.SIGKILL
    return last.get()


@pytest.mark.parametrize(
    ("given", "statement", "stored"),
    [
        (C, "documents/create", False),
        (C, "linking/set_neighbours", True),
        (C, "linking/mark_copies", True),
        (NEW_B, "documents/delete", False),
        (NEW_B, "linking/link_events", False),
        (NEW_B, "linking/unrelate", True),
    ],
)
def test_a_killed_add_is_whole_or_absent_and_can_be_repeated(
    collection, database, given, statement, stored
):
    collection.add([A, B])
    before = snapshot(database, collection.name)
    killed(lambda own: semkg.Collection(collection.name, own).add(given), statement)
    assert stored or snapshot(database, collection.name) == before
    assert bool(collection.add(given).unchanged) == stored
    expected = [A, B, C] if given is C else [A, NEW_B]
    assert snapshot(database, collection.name) == clean_build(database, expected)


@pytest.mark.parametrize(
    "statement", ["documents/mark_removed", "documents/delete", "linking/set_neighbours"]
)
def test_a_killed_remove_can_be_repeated(collection, database, monkeypatch, statement):
    monkeypatch.setattr(store, "DELETED_EVENTS", 1)  # one document a transaction
    collection.add([A, B, C, article("d", 2, 6)])
    killed(lambda own: semkg.Collection(collection.name, own).remove("b", "d"), statement)
    wait_for(lambda: f"writing {collection.name}" not in database.presences())
    if statement == "documents/mark_removed":
        assert collection.remove("b", "d").removed == ["b", "d"]
    else:
        with pytest.raises(semkg.NothingFound, match="no document 'b'"):
            collection.remove("b", "d")
    assert snapshot(database, collection.name) == clean_build(database, [A, C])


@pytest.mark.parametrize("method", ["graph", "khan"])
def test_the_next_summary_sweeps_up_after_a_killed_one(database, method):
    semkg.summarize(A, database=database)
    left = killed(
        lambda own: semkg.summarize([A, B], database=own, method=method), "ranking/project"
    )
    assert left["graph"] in projections(database)
    wait_for(lambda: database.presences().isdisjoint(left.values()))
    semkg.summarize(A, database=database)
    assert nodes_of(database, left["collection"]) == 0
    assert left["graph"] not in projections(database)


def started(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*SEMKG, *map(str, arguments)], **pipes | options)


def test_ctrl_c_ends_a_query_at_once_on_the_server_too(database, collection):
    query = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN max(a + b)"
    query += f" // {collection.name}"
    running = "SHOW TRANSACTIONS YIELD currentQuery WHERE currentQuery = $query RETURN 1"
    with started("cypher", query, "--timeout", 150) as command:
        wait_for(lambda: raw(database, running, query=query))
        command.send_signal(signal.SIGINT)
        assert command.communicate(timeout=60) == ("", "")
    assert command.returncode == 130
    wait_for(lambda: not raw(database, running, query=query))


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_one_off_summary_cleans_up(database, collection, tmp_path, sent):
    for number in range(400):
        (tmp_path / f"{collection.name}-{number}.txt").write_text(
            f"{A.text} {B.text} It cost {number}."
        )
    find = "MATCH (d:Document) WHERE d.semkg_id STARTS WITH '~' AND d.id STARTS WITH $id RETURN d"
    with started("summarize", tmp_path) as command:
        found = wait_for(lambda: raw(database, f"{find}.collection AS name", id=collection.name))
        command.send_signal(sent)
        _, errors = command.communicate(timeout=60)
    assert command.returncode == 130 and "Traceback" not in errors
    assert nodes_of(database, found[0]["name"]) == 0


def test_a_closed_pipe_ends_the_command_quietly(flood):
    for arguments in (["export"], ["documents"]):
        with started(*arguments, "-c", flood.name) as command:
            command.stdout.close()
            assert command.stderr.read() == ""
        assert command.returncode == 1


@pytest.mark.parametrize("name", ["out.jsonl", "-"])
def test_no_room_for_an_export_is_one_message_and_keeps_the_earlier_file(flood, tmp_path, name):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    flood.export(tmp_path / "out.jsonl")
    earlier = (tmp_path / "out.jsonl").read_bytes()
    with (tmp_path / "stdout").open("w") as stdout:
        options = {"cwd": tmp_path, "stdout": stdout, "preexec_fn": limit}
        with started("export", name, "-c", flood.name, **options) as command:
            (message,) = command.stderr.read().splitlines()
    assert command.returncode == 1 and "File too large" in message
    assert (tmp_path / "out.jsonl").read_bytes() == earlier
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.jsonl", "stdout"]


def test_threads_that_add_read_and_drop_at_once_leave_a_sound_graph(collection, database):
    collection.add([A, B])

    def repeat(action):
        for _ in range(4):
            with suppress(semkg.NothingFound):
                action()

    actions = [collection.drop, collection.documents, lambda: collection.export(io.StringIO())]
    actions += [lambda: collection.add([A, B]), lambda: collection.add([NEW_B, C])]
    with ThreadPoolExecutor(len(actions)) as pool:
        list(pool.map(repeat, actions))
    collection.add([A, B, C])
    assert snapshot(database, collection.name) == clean_build(database, [A, B, C])
