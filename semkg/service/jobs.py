"""Work that parses documents. It has threads of its own, so readers never wait for one."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from semkg import progress
from semkg.errors import Error, NothingFound, Unavailable
from semkg.rendering import plain
from semkg.service import failures
from semkg.service.shapes import JobState

WORKERS = 4  # so that a short add need not wait for a long one
MOST_WAITING = 64  # each holds its documents in memory
KEPT = 200  # finished jobs that can still be asked about


class Job:
    def __init__(self, pool: ThreadPoolExecutor, work: Callable[[], Any]) -> None:
        self.id = secrets.token_hex(8)
        self.stopped = False
        self._progress: tuple[str, int, int | None] = "Waiting", 0, None
        self.future: Future[Any] = pool.submit(self._run, work)

    async def result(self) -> Any:
        """The work goes on if the client leaves."""
        return await asyncio.shield(asyncio.wrap_future(self.future))

    def state(self) -> JobState:
        if not self.future.done():
            return JobState(self.id, "running", *self._progress)
        if error := self.future.exception():
            cause = failures.detail(error)
            return JobState(self.id, "failed", status=failures.status(error), detail=cause)
        return JobState(self.id, "done", result=plain.data(self.future.result()))

    def _run(self, work: Callable[[], Any]) -> Any:
        try:
            with progress.listening(self._report):
                progress.report("Starting")
                return work()
        except Exception as error:
            if not isinstance(error, Error):
                logging.getLogger(__name__).exception("A job failed")
            raise

    def _report(self, stage: str, done: int, total: int | None) -> None:
        if self.stopped:
            raise Unavailable("The service is stopping. Send the documents again once it is back.")
        self._progress = stage, done, total


class Jobs:
    """Only the event loop's thread uses it."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(WORKERS, "semkg-job")
        self._jobs: dict[str, Job] = {}

    def start(self, work: Callable[[], Any]) -> Job:
        finished = [job for job in self._jobs.values() if job.future.done()]
        if len(self._jobs) - len(finished) >= MOST_WAITING:
            raise failures.Busy(f"{MOST_WAITING} requests are being parsed or waiting. Try later.")
        for old in finished[:-KEPT]:
            del self._jobs[old.id]
        job = Job(self._pool, work)
        self._jobs[job.id] = job
        return job

    async def run(self, work: Callable[[], Any]) -> Any:
        """A job that the client waits for. It is not kept, and so takes no other's place."""
        job = self.start(work)
        try:
            return await job.result()
        finally:
            self._jobs.pop(job.id, None)

    def find(self, id: str) -> Job:
        if id not in self._jobs:
            raise NothingFound(f"There is no job {id!r}. The last {KEPT} are kept until a restart.")
        return self._jobs[id]

    def stop(self) -> None:
        """Each ends at its next document. What it has stored stays."""
        for job in self._jobs.values():
            job.stopped = True

    def close(self) -> None:
        self.stop()
        self._pool.shutdown()
