"""An executor of processes on this machine.

`multiprocessing` would either fork, which is unsafe beside threads, or run the caller's script
again. These processes start afresh, and each ends when its input closes, however its parent ended.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from semkg.errors import Unavailable

T = TypeVar("T")

VARIABLE = "SEMKG_WORKERS"
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Processes(Executor):
    """A thread for each process hands it a call and waits for the answer."""

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count, "semkg-worker")
        self._all: list[subprocess.Popen[bytes]] = []
        self._idle = SimpleQueue[subprocess.Popen[bytes]]()
        try:
            for _ in range(count):
                self._all.append(_start())
                self._idle.put(self._all[-1])
        except BaseException:
            self.shutdown()
            raise

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return self._threads.submit(self._call, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """At once: the processes hold nothing that could be lost."""
        for process in self._all:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._all:
            with suppress(OSError), process:  # closes its pipes, and waits for it
                pass

    def _call(self, call: Callable[[], T]) -> T:
        message = pickle.dumps(call)
        process = self._idle.get()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(message)
            process.stdin.flush()
            result: T
            result, error = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as failure:
            process.kill()
            raise _failed(f"ended with status {process.wait()}, perhaps out of memory") from failure
        finally:
            self._idle.put(process)
        if error:
            raise error
        return result


def _start() -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "semkg.workers"],
            env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )
    except OSError as failure:
        raise _failed(f"did not start ({failure.strerror})") from failure


def _failed(how: str) -> Unavailable:
    return Unavailable(
        f"A process that parses documents {how}. Nothing stored is lost. Run the command again, "
        f"if need be with {VARIABLE}=0 to parse without such processes."
    )
