"""The connection to Neo4j: finding the server, running statements, and explaining failures."""

import logging
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import neo4j
from neo4j import exceptions as failures
from neo4j.time import Date

from semkg.errors import Error, Unavailable
from semkg.graph.statements import statement
from semkg.model import Endpoint
from semkg.runtime.endpoint import external
from semkg.runtime.server import LocalServer

T = TypeVar("T")
Row = dict[str, Any]

ATTEMPTS = 6
INDEXES = ("collection", "document", "event", "entity")
FAILURES = (failures.Neo4jError, failures.DriverError)
_LOST = (failures.ServiceUnavailable, failures.SessionExpired, failures.DatabaseUnavailable)

# The driver logs each failure that it also raises, which would reach the terminal.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class Transaction:
    """Runs statements of cypher/ by name."""

    def __init__(self, inner: neo4j.Transaction) -> None:
        self.inner = inner

    def run(self, name: str, /, **parameters: Any) -> list[Row]:
        return [
            {k: v.to_native() if isinstance(v, Date) else v for k, v in record.items()}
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

    def launch(self) -> None:
        """Let the local server begin to start while the caller does something else."""
        if not self._external and not self._connection:
            self._local.launch()

    def run(self, name: str, /, **parameters: Any) -> list[Row]:
        """One statement in a transaction of its own."""
        return self.transact(lambda transaction: transaction.run(name, **parameters))

    def transact(
        self,
        work: Callable[[Transaction], T],
        *,
        read_only: bool = False,
        seconds: float | None = None,
    ) -> T:
        """Do `work` whole or not at all. After a deadlock or a crash it is done again."""
        attempt = 1
        while True:
            try:
                with self._session(read_only) as s, s.begin_transaction(timeout=seconds) as inner:
                    return work(Transaction(inner))
            except FAILURES as failure:
                lost = isinstance(failure, _LOST)
                unreachable = lost and self._external and not self._connection
                if attempt == ATTEMPTS or unreachable or not (lost or failure.is_retryable()):
                    raise self._explain(failure) from failure
                if lost:
                    self._connection = None
            time.sleep(random.uniform(0, 0.05 * 2**attempt))
            attempt += 1

    @contextmanager
    def presence(self, mark: str) -> Iterator[None]:
        """Show `mark` to every client of the server for as long as this process lives.

        It is the metadata of an open transaction, which ends with the connection. Unlike a
        process id, that means the same on every machine.
        """
        self.run("database/ping")
        with ExitStack() as stack:
            try:
                session = self._session(read_only=False)
                stack.callback(_close_quietly, session)
                Transaction(session.begin_transaction({"semkg": mark}, 0)).run("database/ping")
            except FAILURES as failure:
                raise self._explain(failure) from failure
            yield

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
            driver = neo4j.GraphDatabase.driver(
                endpoint.uri,
                auth=(endpoint.user, endpoint.password),
                connection_timeout=10,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
            self._resources.callback(driver.close)
            with driver.session(database=endpoint.database) as session:
                _prepare(session)
        except (ValueError, failures.ConfigurationError) as failure:
            raise Unavailable(
                "SEMKG_NEO4J_URI does not name a server. Write it as bolt://HOST:7687, with the "
                "user and password in SEMKG_NEO4J_USER and SEMKG_NEO4J_PASSWORD."
            ) from failure
        return driver, endpoint

    def _explain(self, failure: Exception) -> Error:
        cause = getattr(failure, "message", None) or str(failure)
        if not self._external:
            return Unavailable(
                f"The local database failed: {cause}. Check that the disk has room, run "
                "`semkg db stop`, and try again."
            )
        server = f"Neo4j at {urlsplit(self._external.uri).netloc}"
        code = getattr(failure, "code", None) or ""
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


def _prepare(session: neo4j.Session) -> None:
    try:
        session.run(statement("database/gds_version")).consume()
    except failures.CypherSyntaxError as failure:
        raise Unavailable(
            "This Neo4j server has no Graph Data Science (GDS) plugin. Install it there, or unset "
            "SEMKG_NEO4J_URI to use semkg's own server."
        ) from failure
    present = session.run(statement("database/indexes")).value()
    for index in INDEXES:
        if f"semkg_{index}" not in present:
            try:
                session.run(statement(f"database/index_{index}")).consume()
            except failures.ClientError as failure:
                if "AlreadyExists" not in (failure.code or ""):  # another process was quicker
                    raise


def _close_quietly(session: neo4j.Session) -> None:
    with suppress(*FAILURES):  # the server has gone, and the mark with it
        session.close()
