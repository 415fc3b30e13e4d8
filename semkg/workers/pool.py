"""Choosing who parses, and keeping them busy while the caller stores what is ready."""

import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from itertools import chain
from typing import Self

from semkg.errors import InvalidInput
from semkg.graph.store import batches
from semkg.model import Document, Skipped
from semkg.runtime import pipeline
from semkg.workers import task
from semkg.workers.cluster import Cluster
from semkg.workers.processes import VARIABLE, Processes

WORTHWHILE = 200_000  # characters, which take twice as long to parse as a process takes to start
MOST = 3  # processes by default, which keeps all of them together under 1.5 GB
TASK = 4, 16_000  # documents or characters, whichever is reached first
AHEAD = 8  # tasks for each worker, enough to last while the caller writes

_turn = threading.Lock()  # threads that add at the same time do not each get processes


class Workers:
    """Local processes start once there is enough to parse."""

    def __init__(self, scheduler: str | None = None) -> None:
        self._count, self._resources = _count(), ExitStack()
        self._executor: Executor | None = None
        self._cluster = None if scheduler is None else Cluster(scheduler)
        if self._cluster:
            self._executor = self._cluster.executor
            self._resources.callback(self._cluster.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._executor = self._cluster = None
        self._resources.close()

    def warm_up(self, items: Iterable[Document | Skipped]) -> Iterator[Document | Skipped]:
        """Begin to load the parser wherever these will be parsed, and give them back."""
        rest = iter(items)
        first = next(batches(rest, WORTHWHILE, _length, WORTHWHILE), [])
        if not self._engage(first) and any(map(_length, first)):
            task.load()
        return chain(first, rest)

    def prepare(self, documents: Sequence[Document], lean: bool = False) -> Iterator[task.Prepared]:
        """One result a document, in order. Only so many are ever waiting to be taken."""
        if not (executor := self._engage(documents)):
            for document in documents:
                yield from task.prepare([document], lean)
            return
        waiting, identity = deque[Future[list[task.Prepared]]](), task.identity()
        result = self._cluster.result if self._cluster else Future.result
        for batch in batches(documents, TASK[0], _length, TASK[1]):
            waiting.append(executor.submit(task.prepare_as, identity, batch, lean))
            while len(waiting) > AHEAD * (self._cluster.size if self._cluster else self._count):
                yield from result(waiting.popleft())
        while waiting:
            yield from result(waiting.popleft())

    def _engage(self, items: Sequence[Document | Skipped]) -> Executor | None:
        wanted = not self._executor and self._count and sum(map(_length, items)) >= WORTHWHILE
        if wanted and _turn.acquire(blocking=False):
            self._resources.callback(_turn.release)
            pipeline.locate()  # a download shows its progress here
            self._executor = self._resources.enter_context(Processes(self._count))
        return self._executor


def _count() -> int:
    if chosen := os.environ.get(VARIABLE):
        if not (chosen.isdecimal() and len(chosen) < 4):
            raise InvalidInput(f"{VARIABLE} is {chosen!r}. Set it to a number from 0 to 999.")
        return int(chosen)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores, MOST) if cores and cores > 1 else 0


def _length(item: Document | Skipped) -> int:
    return len(item.text) if isinstance(item, Document) else 0
