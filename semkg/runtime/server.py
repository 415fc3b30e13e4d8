"""The local Neo4j server with GDS, as commands see it."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from semkg import progress
from semkg.errors import InvalidInput, Unavailable
from semkg.model import Endpoint
from semkg.runtime import folders, jars
from semkg.runtime.state import ServerFolder, State
lazy from semkg.runtime import process

IDLE_SECONDS = 900
START_SECONDS = 300
POLL_SECONDS = 0.03
STAGE = "Starting Neo4j"

# Bolt's magic number and an offer of versions 5.4 to 5.0. A server replies with four bytes.
HANDSHAKE = bytes.fromhex("6060b017 00040405") + bytes(12)

_supervisors: list[subprocess.Popen[bytes]] = []  # children that are meant to outlive us


@dataclass(frozen=True)
class Status:
    """What the local server is doing."""

    state: Literal["stopped", "starting", "running"]
    folder: Path
    endpoint: Endpoint | None = None  # while running
    pid: int | None = None  # of Neo4j itself
    idle_seconds: float | None = None  # None when nothing will stop it

    @property
    def running(self) -> bool:
        return self.state == "running"


class LocalServer:
    """The one server of a home folder. Any number of processes and threads may share it."""

    def __init__(self, home: Path | None = None, release: jars.Release | None = None) -> None:
        self._folder = ServerFolder((home or folders.home()).resolve() / "neo4j")
        self._release = release or jars.Release()

    def launch(self) -> None:
        """Begin to start the server, unless it runs. This waits only for a first download."""
        with self._control():
            self._launch()

    def start(self, keep: bool = False) -> Endpoint:
        """Return once the server answers. With `keep`, it stays up until `stop`."""
        launched = waited = False
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            with self._control():
                if launched and not self._folder.supervised():
                    raise self._failure()
                if self._launch():
                    launched, deadline = True, time.monotonic() + START_SECONDS
                if keep:
                    self._folder.keep.touch()
                endpoint = self._answering()
            if endpoint:
                if waited:
                    progress.report(STAGE, 1, 1)
                return endpoint
            if not waited:
                progress.report(STAGE)
            waited = True
            time.sleep(POLL_SECONDS)
        raise Unavailable(
            f"Neo4j has not answered for {START_SECONDS} seconds. See {self._folder.log}, or run "
            "`semkg db stop` and try again."
        )

    @contextmanager
    def hold(self) -> Iterator[None]:
        """Keep the server from stopping for being idle. This does not start it."""
        with ExitStack() as stack:
            with self._explained():
                self._folder.create()
                stack.enter_context(self._folder.holding())
            yield

    def stop(self) -> None:
        """Stop the server, whoever holds it, and return when it is gone."""
        if not self._folder.path.exists():
            return
        with self._control():
            self._folder.lease.unlink(missing_ok=True)
            self._folder.keep.unlink(missing_ok=True)
            with self._folder.supervision():
                if orphan := process.find(self._folder):
                    process.end(orphan)

    def status(self) -> Status:
        """Look at the server without starting it or counting as a use."""
        folder = self._folder
        if not folder.path.exists():
            return Status("stopped", folder.path)
        with self._control():
            supervised, neo4j = folder.supervised(), process.find(folder)
            if not supervised and not neo4j:
                return Status("stopped", folder.path)
            endpoint = self._answering() if neo4j else None
            timed = supervised and not folder.keep.exists()
            return Status(
                "running" if endpoint else "starting",
                folder.path,
                endpoint,
                neo4j.pid if neo4j else None,
                folder.read().idle_seconds if timed else None,
            )

    def _launch(self) -> bool:
        """See that there is a supervisor, and say whether it is a new one."""
        folder = self._folder
        folder.require_space()
        if folder.supervised():
            folder.renew()
            return False
        idle_seconds = _idle_seconds()
        jars.fetch(self._release)
        folder.publish(State(port=folder.read().port, idle_seconds=idle_seconds))
        folder.lease.touch()
        if folder.keep.exists() and not process.find(folder):
            folder.keep.unlink()  # it was meant for a server that is gone
        child = self._spawn_supervisor()
        while child.poll() is None and not folder.supervised():
            time.sleep(POLL_SECONDS / 3)
        return True

    def _spawn_supervisor(self) -> subprocess.Popen[bytes]:
        arguments = [str(self._folder.path), json.dumps(asdict(self._release))]
        # It runs in another folder, where relative paths would mean something else.
        paths = {
            "SEMKG_CACHE": str(folders.cache()),
            "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
        }
        # Away from the terminal, whose Ctrl-C is meant for the command alone.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        with self._folder.supervisor_log.open("wb") as log:
            child = subprocess.Popen(
                [sys.executable, "-m", "semkg.runtime.supervisor", *arguments],
                cwd=self._folder.path,
                env=os.environ | paths,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                creationflags=flags,
            )
        _supervisors[:] = [each for each in _supervisors if each.poll() is None] + [child]
        return child

    def _answering(self) -> Endpoint | None:
        state = self._folder.read()
        if not state.ready:
            return None
        try:
            with socket.create_connection(("127.0.0.1", state.port), timeout=5) as connection:
                connection.sendall(HANDSHAKE)
                if not connection.recv(4):
                    return None
        except OSError:
            return None
        password = self._folder.password.read_text().strip()
        return Endpoint(f"bolt://127.0.0.1:{state.port}", "neo4j", password, "neo4j")

    def _failure(self) -> Unavailable:
        self._folder.require_space()
        return Unavailable(
            self._folder.read().error
            or "Neo4j was stopped while it was starting. Run the command again; if that fails "
            f"too, see {self._folder.supervisor_log}."
        )

    @contextmanager
    def _control(self) -> Iterator[None]:
        with self._explained():
            self._folder.create()
            with self._folder.control():
                yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Unavailable(
                f"Cannot use the local database: {error}. Check that {self._folder.path.parent} "
                f"(SEMKG_HOME) and {folders.cache()} (SEMKG_CACHE) are folders that you can "
                "write to, on a disk with free space."
            ) from error


def _idle_seconds() -> float:
    value = os.environ.get("SEMKG_IDLE_SECONDS") or str(IDLE_SECONDS)
    if not value.isdecimal() or float(value) < 1:
        raise InvalidInput(
            f"SEMKG_IDLE_SECONDS is {value!r}. Set it to a whole number of seconds, 1 or more."
        )
    return float(value)
