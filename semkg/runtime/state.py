"""The files through which commands and the supervisor of one server talk.

Who is alive is told by file locks, which the system releases when a process dies. No decision
rests on a stored process id, which may since have passed to another program.
"""

import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from semkg.errors import Unavailable
from semkg.runtime import folders

MIN_FREE_MB = 64


@dataclass(frozen=True)
class State:
    """What the supervisor last published."""

    port: int = 0
    ready: bool = False
    idle_seconds: float = 0
    error: str = ""  # why it gave up


class ServerFolder:
    """The private folder of one server: Neo4j's own home, and semkg's files in it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.password = path / "password"
        self.new_password = path / "password.new"  # until the first start has succeeded
        self.log = path / "logs" / "console.log"
        self.supervisor_log = path / "logs" / "supervisor.log"
        self.run = path / "run"
        self.lease = self.run / "lease"  # touched at each use; removed to ask for a stop
        self.keep = self.run / "keep"  # while it exists, being idle is no reason to stop
        self.classes = self.run / "classes"  # those that the latest server loaded
        self._state = self.run / "state.json"
        self._holders = self.run / "holders"

    def create(self) -> None:
        """Make the folder, for its owner alone."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.mkdir(mode=0o700, exist_ok=True)
        self.path.chmod(0o700)
        self._holders.mkdir(parents=True, exist_ok=True)
        self.log.parent.mkdir(exist_ok=True)

    def confirm_password(self) -> None:
        """Record, in a way that survives a power cut, that the store is whole and may hold data."""
        if self.password.exists():
            return
        with self.new_password.open("ab") as file:
            os.fsync(file.fileno())
        self.new_password.replace(self.password)
        if os.name == "posix":
            descriptor = os.open(self.path, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def require_space(self) -> None:
        """Refuse a disk so full that Neo4j's next write might fail."""
        free = shutil.disk_usage(self.path).free // 2**20
        if free < MIN_FREE_MB:
            raise Unavailable(
                f"The disk of {self.path} is full: {free} MB are free, and Neo4j needs at least "
                f"{MIN_FREE_MB}. Free some space and run the command again."
            )

    def read(self) -> State:
        """The published state. It describes the present only while `supervised`."""
        try:
            return State(**json.loads(self._state.read_bytes()))
        except OSError, ValueError, TypeError:
            return State()

    def publish(self, state: State) -> None:
        folders.write(self._state, json.dumps(asdict(state)).encode())

    def control(self) -> BaseFileLock:
        """The lock under which the server is launched, stopped or taken into use."""
        return FileLock(self.run / "control.lock")

    def supervision(self) -> BaseFileLock:
        """The lock that the supervisor has for as long as it looks after the server."""
        return FileLock(self.run / "supervisor.lock")

    def supervised(self) -> bool:
        """Whether a supervisor is alive. Ask under `control`, since asking takes its lock."""
        return _taken(self.supervision())

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Count this process as a user of the server."""
        path = self._holders / uuid.uuid4().hex
        lock = FileLock(path, thread_local=False)
        with self.control():
            lock.acquire()
        try:
            yield
        finally:
            self.renew()
            lock.release()
            with suppress(OSError):
                path.unlink()

    def held(self) -> bool:
        """Whether any live process is `holding`. Ask under `control`."""
        for path in self._holders.iterdir():
            if _taken(FileLock(path)):
                return True
            path.unlink(missing_ok=True)
        return False

    def renew(self) -> None:
        """Restart the idle time, without bringing back a lease that a stop has removed."""
        with suppress(OSError):
            os.utime(self.lease)


def _taken(lock: BaseFileLock) -> bool:
    try:
        with lock.acquire(blocking=False):
            return False
    except Timeout:
        return True
