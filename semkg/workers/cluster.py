"""The workers of a Dask cluster. Dask itself repeats the work of one that dies."""

import time
from collections.abc import Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager

from semkg.errors import Error, Unavailable, WrongUsage
from semkg.workers import task

CONNECT_SECONDS = 10
EMPTY_SECONDS = 60.0  # for which the cluster may be without a worker
LOOK_SECONDS = 1.0


class Cluster:
    def __init__(self, address: str) -> None:
        if not isinstance(address, str) or not address.strip():
            raise WrongUsage(f"{address!r} names no scheduler. Write it as tcp://HOST:8786.")
        try:
            import distributed
        except ImportError as failure:
            raise Unavailable(
                "A scheduler needs Dask. Install it with `pip install 'semkg[dask]'`."
            ) from failure
        self._address = address
        try:
            self._client = distributed.Client(
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except Exception as failure:  # OSError, ValueError or worse, by what is wrong with it
            raise Unavailable(
                f"Cannot reach a Dask scheduler at {address!r}. Start one with `dask scheduler`, "
                "or give its address as tcp://HOST:8786."
            ) from failure
        try:
            with self._explained():
                self.size = self._count()
                self._client.run(task.require, task.identity())
        except BaseException:
            self.close()
            raise
        self.executor: Executor = self._client.get_executor(pure=False)

    def result[T](self, future: Future[T]) -> T:
        """Unlike Dask, it does not wait for ever once all workers have gone."""
        with self._explained():
            while not wait([future], LOOK_SECONDS).done:
                self.size = self._count()
            return future.result()

    def close(self) -> None:
        """The scheduler then forgets the work that is left."""
        self._client.close()

    def _count(self) -> int:
        deadline = time.monotonic() + EMPTY_SECONDS
        while not (workers := self._client.nthreads()):
            if time.monotonic() > deadline:
                raise Unavailable(
                    f"The Dask scheduler at {self._address!r} has no workers. Start some with "
                    "`dask worker`, and run the command again. Nothing stored is lost."
                )
            time.sleep(LOOK_SECONDS)
        return len(workers)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Error:
            raise
        except Exception as failure:  # whatever a worker or the scheduler met
            cause = str(failure).strip().partition("\n")[0].rstrip(".") or type(failure).__name__
            raise Unavailable(
                f"The Dask cluster at {self._address!r} failed: {cause}. Check that its scheduler "
                f"and workers run and have {task.identity()}, and run the command again. Nothing "
                "stored is lost."
            ) from failure
