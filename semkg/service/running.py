"""Listening, warming up and stopping."""

import os
import socket
from collections.abc import Callable
from contextlib import closing
from types import FrameType

import uvicorn
from threadpoolctl import threadpool_limits

from semkg import extract
from semkg.errors import Unavailable
from semkg.graph.database import Database
from semkg.service import app
from semkg.service.jobs import Jobs
from semkg.service.settings import TOKEN, Settings

GRACE_SECONDS = 10  # for requests that are under way at a stop


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, jobs: Jobs) -> None:
        super().__init__(config)
        self._jobs = jobs

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._jobs.stop()
        super().handle_exit(sig, frame)


def serve(settings: Settings, ready: Callable[[str], None], warn: Callable[[str], None]) -> None:
    """Run until interrupted. `ready` is given the link to the page."""
    with _listening(settings) as listener, Database() as database, closing(Jobs()) as jobs:
        database.launch()
        extract("The river rose.")  # loads the parser once, before threads could race to
        try:
            database.run("database/ping")
        except Unavailable as error:
            warn(f"{error} Until then the service answers 503.")
        config = uvicorn.Config(
            app.create(settings, database, jobs),
            log_level="warning",
            lifespan="off",
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        # The parser sets this limit and restores it, which is safe in threads only if it stays.
        with threadpool_limits(1, "blas"):
            ready(link(settings, listener.getsockname()[1]))
            _Server(config, jobs).run([listener])


def link(settings: Settings, port: int) -> str:
    """A browser never sends the part after "#". A token of the user's own stays out of logs."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    chosen = settings.token == os.environ.get(TOKEN, "").strip()
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
    return address if chosen else f"{address}#token={settings.token}"


def _listening(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise Unavailable(
            f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}. "
            "Choose another with --port or --host."
        ) from error
    # asyncio sets this only on sockets of its own making. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
