"""A server that is shared, killed or out of room. These tests have one of their own."""

import multiprocessing
import os
import signal
import time

import psutil
import pytest

import semkg
from semkg import language, updating
from semkg.graph.database import Database
from semkg.runtime.server import LocalServer
from tests.graphs import after_statements, article, clean_build, raw, snapshot

A, B, C = article("a", 0, 1, 2), article("b", 1, 3, 4), article("c", 2, 4, 5, 7)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SEMKG_HOME", str(folder))
        try:
            yield LocalServer(folder)
        finally:
            LocalServer(folder).stop()


def test_four_writers_and_a_reader_on_a_new_server(database, server, monkeypatch):
    monkeypatch.setattr(updating, "STORE", (2, 10_000))  # many transactions, to interleave
    documents = [article(f"d{n}", n % 8, (n // 2 + 1) % 8, (3 * n + 2) % 8) for n in range(20)]
    list(language.analyse([A]))  # the forks need not load the parser
    endpoint = server.start()

    def write(start):
        with Database(endpoint) as own:
            collection = semkg.Collection("shared", own)
            collection.add([article(f"own{start}", 0, 1), article(f"d{start + 6}", 6)])
            collection.add((documents * 2)[start : start + 12][:: 1 if start % 2 else -1])
            collection.remove(f"own{start}")

    context = multiprocessing.get_context("fork")
    writers = [context.Process(target=write, args=[start]) for start in (0, 5, 10, 13)]
    for writer in writers:
        writer.start()
    with semkg.Collection("shared") as reader, Database() as own:
        try:
            while any(writer.is_alive() for writer in writers):
                try:
                    assert reader.summarize().text
                except semkg.NothingFound as error:
                    assert "no collection" in str(error)
                time.sleep(0.2)
        finally:
            for writer in writers:
                writer.join()
        assert [writer.exitcode for writer in writers] == [0] * 4
        assert len(raw(own, "MATCH (c:Collection {name: 'shared'}) RETURN c")) == 1
        assert snapshot(own, "shared") == clean_build(database, documents)


def test_commands_outlast_a_server_that_is_killed_under_them(database, server):
    new_b = article("b", 2, 6, 7)
    with Database() as own:
        collection = semkg.Collection("killed", own)
        collection.add([A, B])
        for statement, action, expected in [
            ("linking/mark_copies", lambda: collection.add(C), [A, B, C]),
            ("documents/create", lambda: collection.add(new_b), [A, new_b, C]),
            ("documents/delete", lambda: collection.remove("a"), [new_b, C]),
        ]:
            victims, marks = [server.status().pid], []

            def kill(name, _, statement=statement, victims=victims, marks=marks):
                if name == statement and victims:
                    os.kill(victims.pop(), signal.SIGKILL)
                elif name == statement:
                    marks.append(own.presences())

            with after_statements(kill):
                action()
            assert marks == [{"writing killed"}]  # it was done again, and still showed itself
            assert snapshot(own, "killed") == clean_build(database, expected)


def test_a_server_that_cannot_write_says_so_and_loses_nothing(database, server):
    with Database() as own:
        collection = semkg.Collection("full", own)
        collection.add([A, B])
        # As on a full disk, every write that would make one of its files longer now fails.
        psutil.Process(server.status().pid).rlimit(psutil.RLIMIT_FSIZE, (1, 1))
        with pytest.raises(semkg.Unavailable, match=r"disk has room.*semkg db stop"):
            collection.add(C)
        server.stop()
        with Database() as next_command:
            assert next_command.launch()  # which leaves time to load the parser
        assert collection.add([A, B, C]).unchanged == ["a", "b"]
        assert snapshot(own, "full") == clean_build(database, [A, B, C])
