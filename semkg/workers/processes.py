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
from typing import Any

from semkg.errors import Unavailable

VARIABLE = "SEMKG_WORKERS"
LIFETIME = 2_800_000  # bytes of calls, after which a process is replaced: spaCy forgets no word
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Processes(Executor):
    """A thread for each process hands it a call and waits for the answer."""

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count, "semkg-worker")
        self._sent: dict[subprocess.Popen[bytes], int] = {}  # the bytes sent to each process
        self._idle = SimpleQueue[subprocess.Popen[bytes]]()
        try:
            for _ in range(count):
                self._idle.put(self._started())
        except BaseException:
            self.shutdown()
            raise

    def submit[T](self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return self._threads.submit(self._call, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """At once: the processes hold nothing that could be lost."""
        for process in list(self._sent):
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._sent:
            _end(process)

    def _started(self) -> subprocess.Popen[bytes]:
        self._sent[process := _start()] = 0
        return process

    def _call[T](self, call: Callable[[], T]) -> T:
        message = pickle.dumps(call)
        process = self._idle.get()
        try:
            if self._sent[process] >= LIFETIME:
                worn, process = process, self._started()
                _end(worn)
            self._sent[process] += len(message)
            assert process.stdin and process.stdout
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


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # closes its pipes, and waits for it
        process.kill()


def _failed(how: str) -> Unavailable:
    return Unavailable(
        f"A process that parses documents {how}. Nothing stored is lost. Run the command again, "
        f"if need be with {VARIABLE}=0 to parse without such processes."
    )
