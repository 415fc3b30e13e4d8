"""Real servers. Starts are slow, so each test takes one server through several situations."""

import os
import shutil
import signal
import socket
import stat
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

import neo4j
import psutil
import pytest
from typer.testing import CliRunner

from semkg.cli.db import app
from semkg.errors import InvalidInput, Unavailable
from semkg.runtime import jars, process, state, supervisor
from semkg.runtime.jars import Release
from semkg.runtime.server import LocalServer

HOLDER = """
import sys
from semkg.runtime.server import LocalServer
with LocalServer().hold():
    print(LocalServer().start().uri, flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("SEMKG_HOME", str(tmp_path / "Zoë's données"))
    monkeypatch.delenv("SEMKG_IDLE_SECONDS", raising=False)
    server = LocalServer()
    yield server
    server.stop()


@contextmanager
def command(**variables):
    """Another process that starts and holds the server, in a terminal of its own."""
    with subprocess.Popen(
        [sys.executable, "-c", HOLDER],
        env=os.environ | variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as child:
        try:
            yield child
        finally:
            child.kill()


def ask(endpoint, statement):
    with neo4j.GraphDatabase.driver(endpoint.uri, auth=(endpoint.user, endpoint.password)) as db:
        return db.execute_query(statement).records[0][0]


def db(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def eventually(condition, pause=0.1):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(pause)


def kill(victim):
    victim.kill()
    eventually(lambda: not process.alive(victim))


def port(endpoint):
    return int(endpoint.uri.rpartition(":")[2])


def test_two_commands_share_one_private_server_until_nobody_holds_it(server):
    variables = {"SEMKG_IDLE_SECONDS": "1", "LC_ALL": "C", "JAVA_TOOL_OPTIONS": "-XX:+UseG1GC"}
    with command(**variables) as first, command(**variables) as second:
        uris = {first.stdout.readline().strip(), second.stdout.readline().strip()}
        status = server.status()
        endpoint, java = status.endpoint, psutil.Process(status.pid)
        assert uris == {endpoint.uri}
        assert java.parent().children() == [java]
        assert ask(endpoint, "RETURN gds.version()") == "2.26.0"

        sockets = java.net_connections()
        assert [each.laddr.port for each in sockets if each.status == "LISTEN"] == [port(endpoint)]
        assert all(each.laddr.ip.endswith("127.0.0.1") for each in sockets)
        assert stat.S_IMODE(status.folder.stat().st_mode) == 0o700
        assert stat.S_IMODE(status.folder.parent.stat().st_mode) == 0o700
        assert endpoint.password not in str([java.cmdline(), java.parent().cmdline(), status])
        files = [path for path in status.folder.rglob("*") if path.is_file()]
        telling = [path.name for path in files if endpoint.password.encode() in path.read_bytes()]
        assert telling == ["password"]
        reporting = "SHOW SETTINGS 'dbms.usage_report.enabled' YIELD value"
        assert ask(endpoint, reporting) == "false"
        assert endpoint.password not in db("status")
        assert endpoint.password in db("status", "--password")

        os.killpg(first.pid, signal.SIGINT)  # Ctrl-C
        first.wait()
        time.sleep(2.5)
        assert server.status().pid == java.pid
        second.kill()
        eventually(lambda: server.status().state == "stopped")
        assert not process.alive(java)


def test_the_server_recovers_with_its_data(server, monkeypatch):
    monkeypatch.setenv("SEMKG_IDLE_SECONDS", "1")

    # A first start that is killed while it creates the store.
    server.launch()
    eventually((server.status().folder / "data/databases/system/neostore").exists, pause=0.005)
    kill(psutil.Process(server.status().pid))
    assert "at `semkg db stop`" in db("start", "--keep")
    endpoint = server.start()
    assert ask(endpoint, "CREATE (n:Kept {n: 7}) RETURN n.n") == 7

    # A killed supervisor: the next command's supervisor adopts the server.
    java = psutil.Process(server.status().pid)
    kill(java.parent())
    assert server.start() == endpoint
    time.sleep(2)
    assert server.status().pid == java.pid

    # A crash: the server comes back unasked, on the same port.
    kill(java)
    eventually(lambda: server.status().running)
    assert server.start() == endpoint

    # Both killed, as by a power cut, and another program now has the port.
    java = psutil.Process(server.status().pid)
    kill(java.parent())
    kill(java)
    assert server.status().state == "stopped"
    monkeypatch.delenv("SEMKG_IDLE_SECONDS")
    with socket.create_server(("127.0.0.1", port(endpoint))):
        moved = server.start()
    assert moved.uri != endpoint.uri
    assert ask(moved, "MATCH (n:Kept) RETURN collect(n.n)") == [7]
    assert "after 900 s without use" in db("status")

    # A stop ends a server that has lost its supervisor, too.
    java = psutil.Process(server.status().pid)
    kill(java.parent())
    assert "stopped" in db("stop")
    assert not process.alive(java)

    (server.status().folder / "password").unlink()
    with pytest.raises(Unavailable, match=r"password file .* is missing"):
        server.start()
    assert (server.status().folder / "data/databases/neo4j/neostore").exists()


def test_a_server_that_cannot_start_is_given_up_with_the_cause(server):
    with pytest.raises(Unavailable, match=r"3 times in a row.*no\.such\.Main.*console\.log"):
        LocalServer(release=Release(main="no.such.Main")).start()
    assert server.status().state == "stopped"


def test_a_full_disk_stops_the_server_and_refuses_a_start(server, monkeypatch):
    folder = state.ServerFolder(server.status().folder)
    folder.create()
    folder.lease.touch()
    folder.publish(state.State(idle_seconds=60))
    watching = threading.Thread(target=supervisor.Supervisor(folder, Release()).run)
    jars.fetch(Release())
    watching.start()
    eventually(lambda: process.find(folder))
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
        watching.join()
        assert process.find(folder) is None
        with pytest.raises(Unavailable, match="is full: 1 MB"):
            server.start()


def test_stop_spares_a_program_that_only_looks_like_the_server(server):
    """Process ids are not stored, so a stale one cannot mislead; a command line must match."""
    folder = server.status().folder
    waiting = [sys.executable, "-c", "input()", "@server.args", f"--home-dir={folder}"]
    with server.hold(), subprocess.Popen(waiting, stdin=subprocess.PIPE) as other:
        assert server.status().state == "stopped"
        server.stop()
        assert other.poll() is None
        other.kill()


def test_status_and_stop_create_nothing(server):
    assert "stopped" in db("stop")
    assert not server.status().folder.parent.exists()


def test_a_home_that_is_a_file_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Unavailable, match="SEMKG_HOME"):
        LocalServer(tmp_path / "file").start()


@pytest.mark.parametrize("value", ["0", "-5", "soon", "nan"])
def test_a_bad_idle_time_is_refused(server, monkeypatch, value):
    monkeypatch.setenv("SEMKG_IDLE_SECONDS", value)
    with pytest.raises(InvalidInput, match=f"SEMKG_IDLE_SECONDS is '{value}'"):
        server.start()
