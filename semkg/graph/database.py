"""The connection to Neo4j: finding the server, running statements, and explaining failures."""

import asyncio
import logging
import random
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from typing import Any, Self
from urllib.parse import urlsplit

import neo4j
from neo4j import exceptions as failures
from neo4j.time import Date

from semkg.errors import Error, LimitExceeded, Unavailable
from semkg.graph.statements import statement
from semkg.model import Endpoint
from semkg.runtime.endpoint import external
from semkg.runtime.server import LocalServer

Row = dict[str, Any]

ATTEMPTS = 6
INDEX_SECONDS = 60
INDEXES = ("collection", "document", "event", "entity")
FAILURES = (failures.Neo4jError, failures.DriverError)
_LOST = (failures.ServiceUnavailable, failures.SessionExpired, failures.DatabaseUnavailable)

# The driver logs each failure that it also raises, which would reach the terminal.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class Transaction:
    """Runs statements of cypher/ by name."""

    def __init__(self, inner: neo4j.Transaction | neo4j.Session) -> None:
        self.inner = inner

    def run(self, name: str, /, **parameters: Any) -> list[Row]:
        return [
            {k: v.to_native() if isinstance(v, Date) else v for k, v in dict(record).items()}
            for record in self.inner.run(statement(name), parameters)
        ]


class Database:
    """The server of `endpoint` or of SEMKG_NEO4J_URI, else the local one. Threads may share it.

    It connects at its first use. While it is open, the local server does not stop for being idle.
    """

    def __init__(self, endpoint: Endpoint | None = None) -> None:
        self._external = endpoint or external()
        self._local = LocalServer()
        self._connection: tuple[neo4j.Driver, Endpoint] | None = None
        self._connecting = threading.RLock()
        self._resources = ExitStack()
        self._marks: dict[object, tuple[str, neo4j.Session]] = {}
        if not self._external:
            self._resources.enter_context(self._local.hold())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection = None
        self._resources.close()

    @property
    def user(self) -> str:
        return self._external.user if self._external else "neo4j"

    def launch(self) -> bool:
        """Let the local server begin to start. True if there is time to do something else."""
        if self._external or self._connection:
            return False
        self._local.launch()
        return not self._local.status().running

    def run(self, name: str, /, **parameters: Any) -> list[Row]:
        """One statement in a transaction of its own, and in one round trip."""

        def attempt() -> list[Row]:
            with _closing(self._session(read_only=False)) as session:
                return Transaction(session).run(name, **parameters)

        return self._persist(attempt)

    def transact[T](
        self,
        work: Callable[[Transaction], T],
        *,
        read_only: bool = False,
        seconds: float | None = None,
    ) -> T:
        """Do `work` whole or not at all. After a deadlock or a crash it is done again."""

        def attempt() -> T:
            with _closing(self._session(read_only)) as session:
                inner = session.begin_transaction(timeout=seconds)
                result = work(Transaction(inner))
                inner.commit()
                return result

        return self._persist(attempt)

    def _persist[T](self, action: Callable[[], T]) -> T:
        attempt = 1
        while True:
            try:
                return action()
            except FAILURES as failure:
                lost = isinstance(failure, _LOST)
                unreachable = lost and self._external and not self._connection
                if attempt == ATTEMPTS or unreachable or not (lost or _passing(failure)):
                    raise self._explain(failure) from failure
                if lost:
                    self._connection = None
            time.sleep(random.uniform(0, 0.05 * 2**attempt))
            attempt += 1

    @contextmanager
    def presence(self, mark: str) -> Iterator[None]:
        """Show `mark` to every client of the server for as long as this process lives.

        It is the metadata of an open transaction, which ends with the connection. Unlike a
        process id, that means the same on every machine. After a restart it is shown again.
        """
        token = object()
        self._marks[token] = mark, self._persist(lambda: _marked(self._session(False), mark))
        try:
            yield
        finally:
            with self._connecting:
                _, session = self._marks.pop(token)
            with suppress(*FAILURES):  # the server has gone, and the mark with it
                session.close()

    @contextmanager
    def turn(self, task: str) -> Iterator[None]:
        """Wait until no live client is at `task`, and keep the others waiting meanwhile."""
        mine = f"{task}/{uuid.uuid4().hex}"

        def taken() -> bool:
            return any(mark.rpartition("/")[0] == task for mark in self.presences() - {mine})

        while True:
            if not taken():
                with self.presence(mine):
                    if not taken():  # two that came together both step back
                        yield
                        return
            time.sleep(random.uniform(0.05, 0.5))

    def presences(self) -> set[str]:
        return {row["mark"] for row in self.run("database/presences")}

    def _session(self, read_only: bool) -> neo4j.Session:
        with self._connecting:
            driver, endpoint = self._connection = self._connection or self._connect()
        mode = neo4j.READ_ACCESS if read_only else neo4j.WRITE_ACCESS
        return driver.session(database=endpoint.database, default_access_mode=mode)

    def _connect(self) -> tuple[neo4j.Driver, Endpoint]:
        endpoint = self._external or self._local.start()
        try:
            if urlsplit(endpoint.uri).scheme.startswith("http"):  # the address of Neo4j Browser
                raise ValueError("semkg speaks Bolt")
            driver = neo4j.GraphDatabase.driver(
                endpoint.uri,
                auth=(endpoint.user, endpoint.password),
                connection_timeout=10,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
            try:
                with _closing(driver.session(database=endpoint.database)) as session:
                    _prepare(session)
            except BaseException:
                driver.close()  # a service tries again at every request
                raise
            self._resources.callback(driver.close)
            for token, (mark, old) in list(self._marks.items()):
                self._marks[token] = mark, _marked(driver.session(database=endpoint.database), mark)
                _cut(old)
        except (ValueError, failures.ConfigurationError) as failure:
            raise Unavailable(
                "SEMKG_NEO4J_URI does not name a server. Write it as bolt://HOST:7687, with the "
                "user and password in SEMKG_NEO4J_USER and SEMKG_NEO4J_PASSWORD."
            ) from failure
        return driver, endpoint

    def _explain(self, failure: Exception) -> Error:
        cause = getattr(failure, "message", None) or str(failure)
        code = getattr(failure, "code", None) or ""
        if "OutOfMemory" in code:
            return LimitExceeded(f"Neo4j has too little memory for this. Ask for less. {cause}")
        if not self._external:
            return Unavailable(
                f"The local database failed: {cause.rstrip('.')}. Check that the disk has room, "
                "run `semkg db stop`, and try again."
            )
        server = f"Neo4j at {urlsplit(self._external.uri).netloc}"
        if isinstance(failure, failures.AuthError) or code.endswith("AuthenticationRateLimit"):
            return Unavailable(
                f"{server} refused the password of {self.user!r}. "
                "Set SEMKG_NEO4J_USER and SEMKG_NEO4J_PASSWORD to an account that it knows."
            )
        if isinstance(failure, _LOST):
            return Unavailable(
                f"Cannot reach {server}. Start it, correct SEMKG_NEO4J_URI, or unset that "
                "variable to use semkg's own server."
            )
        if code.endswith("DatabaseNotFound"):
            return Unavailable(f"{server} has no such database. Correct SEMKG_NEO4J_DATABASE.")
        return Unavailable(f"{server} failed: {cause}")


def opened(database: Database | None) -> AbstractContextManager[Database]:
    """The caller's database, which stays open, or else one for the length of a `with` block."""
    return nullcontext(database) if database else Database()


def _prepare(session: neo4j.Session) -> None:
    try:
        session.run(statement("database/gds_version")).consume()
    except failures.CypherSyntaxError as failure:
        raise Unavailable(
            "This Neo4j server has no Graph Data Science (GDS) plugin. Install it there, or unset "
            "SEMKG_NEO4J_URI to use semkg's own server."
        ) from failure
    # Nothing may be written before the constraints stand, even if another process is making them.
    deadline = time.monotonic() + INDEX_SECONDS
    while True:
        present = session.run(statement("database/indexes")).value()
        missing = [index for index in INDEXES if f"semkg_{index}" not in present]
        if not missing:
            return
        if time.monotonic() > deadline:
            raise Unavailable(
                f"Neo4j has not made the constraint semkg_{missing[0]}. If the server has an index "
                "of that name, or another constraint on the property semkg_id, drop it."
            )
        try:
            for index in missing:
                session.run(statement(f"database/index_{index}")).consume()
        except failures.Neo4jError as failure:
            if ".Schema." not in (failure.code or "") and not failure.is_retryable():
                raise
        time.sleep(random.uniform(0, 0.2))


def _passing(failure: failures.Neo4jError | failures.DriverError) -> bool:
    """A deadlock, a node deleted while it was read, or a projection that two clients dropped."""
    deleted = str(getattr(failure, "code", "")).endswith("EntityNotFound")
    dropped = "`gds.graph.drop`" in str(failure) and "NullPointerException" in str(failure)
    return failure.is_retryable() or deleted or dropped


def _marked(session: neo4j.Session, mark: str) -> neo4j.Session:
    try:
        Transaction(session.begin_transaction({"semkg": mark}, 0)).run("database/ping")
    except BaseException:
        _cut(session)
        raise
    return session


@contextmanager
def _closing(session: neo4j.Session) -> Iterator[neo4j.Session]:
    """After Ctrl-C the connection may be in mid-message or waiting for a long query, so cut it."""
    try:
        yield session
    except KeyboardInterrupt:
        _cut(session)
        raise
    finally:
        session.close()


def _cut(session: neo4j.Session) -> None:
    """The server rolls back. The blocking driver drops a connection only for this exception."""
    session.__exit__(asyncio.CancelledError, None, None)  # type: ignore[no-untyped-call]
