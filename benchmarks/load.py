"""The service under load: clients that ask without pause, while another adds documents.

    python benchmarks/load.py examples/flood

It starts `semkg serve` on loopback, and drops the collection that it makes. It fails if any
request does.
"""

import argparse
import itertools
import os
import secrets
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import psutil
import requests

QUESTIONS = ("summary", "events", "entities", "stories", "documents", "timeline", "graph")


class Timing(NamedTuple):
    kind: str
    seconds: float
    failure: str | None


class Client:
    def __init__(self, collection: str, token: str) -> None:
        self._collection, self._session = collection, requests.Session()
        self._session.trust_env = False
        self._session.headers["Authorization"] = f"Bearer {token}"

    def send(self, method: str, path: str, **options: Any) -> None:
        answer = self._session.request(method, self._collection + path, timeout=120, **options)
        if not answer.ok:
            raise requests.HTTPError(f"{answer.status_code} {answer.text}")

    def time(self, kind: str, method: str, path: str, **options: Any) -> Timing:
        began = time.perf_counter()
        try:
            self.send(method, path, **options)
            failure = None
        except requests.RequestException as error:
            failure = repr(error)
        return Timing(kind, time.perf_counter() - began, failure)

    def ask(self, first: int, until: float) -> list[Timing]:
        kinds = itertools.islice(itertools.cycle(QUESTIONS), first, None)
        return [self.time(kind, "GET", f"/{kind}") for kind in _before(until, kinds)]

    def add(self, files: list[Path], until: float) -> list[Timing]:
        """Each file again under a new name, so that each is parsed, stored and linked."""
        return [
            self.time("add", "POST", "/files", files=[_upload(file, f"{i}-")])
            for i, file in _before(until, enumerate(itertools.cycle(files)))
        ]


def _before(until: float, items: Iterator[Any]) -> Iterator[Any]:
    return itertools.takewhile(lambda _: time.monotonic() < until, items)


def _upload(file: Path, prefix: str = "") -> tuple[str, tuple[str, bytes]]:
    return "files", (prefix + file.name, file.read_bytes())


@contextmanager
def serving(token: str) -> Iterator[tuple[str, int]]:
    """The address and process id of a new service."""
    command = [sys.executable, "-m", "semkg", "serve", "--port", "0"]
    environment = os.environ | {"SEMKG_TOKEN": token}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            if not (process.stdout and (line := process.stdout.readline())):
                raise RuntimeError("The service did not start.")
            yield line.split()[-1], process.pid
        finally:
            process.terminate()


def measure(files: list[Path], clients: int, seconds: float) -> list[Timing]:
    token = secrets.token_urlsafe()
    with serving(token) as (address, _), ThreadPoolExecutor(clients + 1) as pool:
        collection = f"{address}collections/load-{secrets.token_hex(4)}"
        writer = Client(collection, token)
        try:
            warm = [writer.time("add", "POST", "/files", files=list(map(_upload, files)))]
            warm += [writer.time(kind, "GET", f"/{kind}") for kind in QUESTIONS]
            until = time.monotonic() + seconds
            runs = [pool.submit(Client(collection, token).ask, i, until) for i in range(clients)]
            runs.append(pool.submit(writer.add, files, until))
            return [t for t in warm if t.failure] + [t for run in runs for t in run.result()]
        finally:
            writer.time("drop", "DELETE", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="files to store, and then to add again")
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=30)
    given = parser.parse_args()
    load = psutil.getloadavg()[0]
    timings = measure(sorted(given.folder.iterdir()), given.clients, given.seconds)
    groups = defaultdict(list)
    for timing in timings:
        groups[timing.kind].append(timing)
    groups["all questions"] = [timing for timing in timings if timing.kind != "add"]
    print(f"{given.clients} clients, {os.cpu_count()} cores, load average {load:.1f} beforehand\n")
    print("| Request | Count | Failed | Median (ms) | 95th percentile (ms) |\n" + "|---" * 5 + "|")
    for kind, group in groups.items():
        median, high = np.percentile([1000 * timing.seconds for timing in group], [50, 95])
        failed = sum(timing.failure is not None for timing in group)
        print(f"| {kind} | {len(group)} | {failed} | {median:,.0f} | {high:,.0f} |")
    if failures := sorted({timing.failure for timing in timings if timing.failure}):
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
