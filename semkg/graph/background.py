"""Letting the server work while this process does something else."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_begun: ContextVar[list[Future[Any]]] = ContextVar("begun")


def begin[T](work: Callable[[], T]) -> Future[T]:
    """Do `work` in a thread. An executor's thread would hold up the exit after Ctrl-C."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as failure:
            future.set_exception(failure)

    threading.Thread(target=run, daemon=True).start()
    _begun.get([]).append(future)
    return future


@contextmanager
def joined() -> Iterator[None]:
    """Wait at the end, unless by Ctrl-C, for all that this thread began, wanted or not.

    The database may then be closed.
    """
    begun: list[Future[Any]] = []
    token = _begun.set(begun)
    try:
        yield
    except KeyboardInterrupt:
        begun.clear()
        raise
    finally:
        _begun.reset(token)
        wait(begun)
