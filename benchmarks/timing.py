"""Timing whole processes and calls, with the peak memory of a process and its children."""

import math
import os
import signal
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

LONG_SECONDS = 8  # a run this long is not repeated
MB = 10**6


@dataclass(frozen=True)
class Result:
    seconds: float = math.nan
    memory: int = 0  # bytes; 0 if it was not watched
    stopped: bool = False  # at its limit, so the real time is longer
    failure: str | None = None


# A task is told whether to watch memory, which takes a little of the processor.
Task = Callable[[bool], Result]


def process(*command: str | Path, limit: float) -> Task:
    def run(watch: bool) -> Result:
        with tempfile.TemporaryFile() as errors:
            began = time.perf_counter()
            child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                start_new_session=True,
            )
            timer = threading.Timer(limit, _kill, [child.pid])
            timer.start()
            try:
                with _watching(child.pid if watch else None) as peaks:
                    status = child.wait()
                    seconds = time.perf_counter() - began
            finally:
                timer.cancel()
                _kill(child.pid)
            if seconds >= limit or not status:
                return Result(seconds, max(peaks), stopped=bool(status))
            errors.seek(0)
            last = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            return Result(failure=f"exit status {status}: {last}")

    return run


def call(action: Callable[[], object], pid: int | None = None) -> Task:
    """An action of this process. The memory is that of `pid`, which does the work."""

    def run(watch: bool) -> Result:
        try:
            with _watching(pid if watch else None) as peaks:
                began = time.perf_counter()
                action()
                seconds = time.perf_counter() - began
        except Exception as error:
            return Result(failure=repr(error))
        return Result(seconds, max(peaks))

    return run


def in_turn(*tasks: Task, runs: int, warm: int = 1, paired: bool = False) -> list[Result]:
    """Each task's median of `runs`, after `warm` runs that are not counted.

    The first run gives the memory. It gives the time too if it is long, unless the tasks are
    `paired`, as an add is with the remove that undoes it.
    """
    results = [task(True) for task in tasks]
    times: list[list[float]] = [[] for _ in tasks]
    for number in range(1, warm + runs):
        for i, task in enumerate(tasks):
            long = results[i].seconds >= LONG_SECONDS and not paired
            if long or results[i].stopped or results[i].failure:
                continue
            again = task(False)
            if again.failure or again.stopped:
                results[i], times[i] = again, []
            elif number >= warm:
                times[i].append(again.seconds)
    return [
        replace(result, seconds=statistics.median(seconds)) if seconds else result
        for result, seconds in zip(results, times, strict=True)
    ]


def settle(limit: float) -> None:
    """Wait until the machine is quiet, as the server may still be working."""
    until = time.monotonic() + limit
    while time.monotonic() < until and sum(psutil.cpu_percent(0.5, percpu=True)) > 30:
        pass


def _kill(group: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)


def _memory(root: psutil.Process) -> int:
    """With its workers, but not the database server that it may have started."""
    if "semkg.runtime.supervisor" in root.cmdline():
        return 0
    return root.memory_info().rss + sum(map(_memory, root.children()))


@contextmanager
def _watching(pid: int | None) -> Iterator[list[int]]:
    """Readings of resident memory, further apart as time passes."""
    readings, done, began = [0], threading.Event(), time.monotonic()

    def watch(pid: int) -> None:
        while not done.wait(min(0.01 + (time.monotonic() - began) / 30, 0.5)):
            with suppress(psutil.Error):
                readings.append(_memory(psutil.Process(pid)))

    if pid:
        threading.Thread(target=watch, args=[pid], daemon=True).start()
    try:
        yield readings
    finally:
        done.set()
