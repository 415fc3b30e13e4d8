"""The process that keeps one Neo4j running while it is wanted, and no longer."""

import json
import signal
import sys
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

import psutil
from filelock import Timeout

from semkg.errors import Unavailable
from semkg.runtime import archive, java, process
from semkg.runtime.jars import Release
from semkg.runtime.state import ServerFolder, State

MAX_CRASHES = 3
CRASH_WINDOW_SECONDS = 120
LOCK_SECONDS = 5  # longer than any look at the lock; beyond it, there is another supervisor
POLL_SECONDS = 0.25
STARTING_POLL_SECONDS = 0.03


class Supervisor:
    """Starts Neo4j, or adopts the one that a killed supervisor left, and watches it."""

    def __init__(self, folder: ServerFolder, release: Release) -> None:
        self._folder = folder
        self._release = release
        self._state = folder.read()
        self._neo4j: psutil.Process | None = None
        self._crashes: list[float] = []
        self._stamp = 0
        self._used = time.monotonic()

    def run(self) -> list[bytes]:
        """Return the classes that the server loaded, once it is unwanted or beyond repair."""
        # The control lock, if an idle stop takes it, outlasts the other: a command that comes
        # meanwhile then finds no supervisor, and launches a new one.
        with ExitStack() as stopping, self._folder.supervision().acquire(LOCK_SECONDS):
            try:
                self._neo4j = process.find(self._folder)
                while self._wanted(stopping):
                    self._tend()
                    time.sleep(POLL_SECONDS if self._state.ready else STARTING_POLL_SECONDS)
            except (Unavailable, OSError) as error:
                with suppress(OSError):
                    self._publish(replace(self._state, ready=False, error=str(error)))
            finally:
                if self._neo4j:
                    process.end(self._neo4j)
            return archive.loaded(self._folder)

    def _wanted(self, stopping: ExitStack) -> bool:
        try:
            if not self._idle():
                return True
            with ExitStack() as deciding, suppress(Timeout):
                deciding.enter_context(self._folder.control().acquire(blocking=False))
                if self._folder.held():
                    self._used = time.monotonic()
                elif self._idle():
                    stopping.push(deciding.pop_all())
                    return False
        except FileNotFoundError:  # the lease was removed, or the whole folder
            return False
        return True

    def _idle(self) -> bool:
        stamp = self._folder.lease.stat().st_mtime_ns
        if stamp != self._stamp or not self._state.ready or self._folder.keep.exists():
            self._stamp, self._used = stamp, time.monotonic()
        return time.monotonic() - self._used > self._state.idle_seconds

    def _tend(self) -> None:
        # After one failed write Neo4j refuses all work until restarted, so stop it before that.
        self._folder.require_space()
        if self._neo4j and not process.alive(self._neo4j):
            self._neo4j = None
            self._count_crash()
        if not self._neo4j:
            port = process.free_port(self._state.port)
            self._publish(replace(self._state, port=port, ready=False))
            self._neo4j = process.spawn(self._folder, self._release, port)
        elif not self._state.ready and process.started(self._folder):
            self._folder.confirm_password()
            self._publish(replace(self._state, ready=True))

    def _count_crash(self) -> None:
        now = time.monotonic()
        self._crashes = [then for then in self._crashes if now - then < CRASH_WINDOW_SECONDS]
        self._crashes.append(now)
        log = self._folder.log
        if len(self._crashes) >= MAX_CRASHES:
            raise Unavailable(
                f"Neo4j ended {MAX_CRASHES} times in a row: {java.cause(log)}. See {log}, "
                "mend the cause and run the command again."
            )
        log.replace(log.with_suffix(".crashed.log"))

    def _publish(self, state: State) -> None:
        self._folder.publish(state)
        self._state = state


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    folder, release = ServerFolder(Path(sys.argv[1])), Release(**json.loads(sys.argv[2]))
    archive.build(release, Supervisor(folder, release).run())


if __name__ == "__main__":
    main()
