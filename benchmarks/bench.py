"""What the groups of rows share: the documents, semkg and its peers as tasks, and the report."""

import functools
import itertools
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks import load, peers, timing
from benchmarks.report import Report
from benchmarks.timing import Result, Task
from semkg.runtime import pipeline

SEMKG = Path(sys.executable).with_name("semkg")


@dataclass(frozen=True)
class Plan:
    raw: tuple[int, int, int] = (10, 100, 500)
    stored: tuple[int, int, int] = (100, 1_000, 10_000)
    story: int = 1_000
    bbc: int | None = None
    topic: str = "hurricane damage"
    verb: str = "destroy"
    entity: str = "Microsoft"
    runs: int = 5
    patience: float = 180  # seconds that a peer may take, even if its target is settled sooner
    question: float = 90  # seconds that a question may take
    quiet: float = 30  # seconds to wait for a quiet machine


TINY = Plan((2, 3, 4), (8, 10, 20), 5, 5, "crash", "say", "EgyptAir", 1, 5, 40, 0)


@dataclass(frozen=True)
class Bench:
    plan: Plan
    data: Path
    work: Path
    report: Report

    @property
    def corpus(self) -> Path:
        return self.work / "corpus"

    @property
    def scratch(self) -> Path:
        return self.work / "scratch"

    def semkg(self, *arguments: str | Path, limit: float = 1800) -> Task:
        return timing.process(SEMKG, *arguments, limit=limit)

    def ask(self, *arguments: str | Path) -> Task:
        return self.semkg(*arguments, limit=self.plan.question)

    def do(self, *arguments: str | Path) -> str:
        """The output of a command that is not timed."""
        command = [SEMKG, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
        if done.returncode:
            raise RuntimeError(f"semkg {arguments[0]} failed: {done.stderr[-300:]}")
        return done.stdout

    def peer(self, name: str, *arguments: str | Path, limit: float = 0) -> Task:
        python = peers.python(self.work, name)
        return timing.process(python, *arguments, limit=max(limit, self.plan.patience))

    def sumy(self, size: int, limit: float = 0) -> Task:
        return self.peer("sumy", peers.PROGRAMS / "lexrank.py", self.raw(size), limit=limit)

    def parser(self, name: str, program: str, given: Path, limit: float = 0) -> Task:
        return self.peer(name, peers.PROGRAMS / program, given, pipeline.locate(), limit=limit)

    @functools.cached_property
    def sumy_on_medium(self) -> Result:
        """It is slow, and two rows compare with it."""
        return self.sumy(self.plan.raw[1])(True)

    def raw(self, size: int) -> Path:
        """A folder of so many files."""
        if not (folder := self.corpus / f"raw-{size}").exists():
            folder.mkdir()
            for file in sorted((self.corpus / "raw-10").iterdir())[:size]:
                shutil.copy(file, folder)
        return folder

    def head(self, file: Path, lines: int | None) -> Path:
        """The file's first lines, always at the same path, so that a row keeps its identity."""
        copy = self.scratch / file.name
        with file.open("rb") as source:
            copy.write_bytes(b"".join(itertools.islice(source, lines)))
        return copy

    def settle(self) -> None:
        timing.settle(self.plan.quiet)

    @contextmanager
    def collection(self, name: str, documents: Path) -> Iterator[None]:
        self.do("add", documents, "-c", name)
        try:
            yield
        finally:
            self.do("drop", "--yes", "-c", name)

    @contextmanager
    def service(self, collection: str) -> Iterator[tuple[load.Client, int]]:
        """A client of a new `semkg serve`, and the service's process id."""
        token = secrets.token_urlsafe()
        with load.serving(token) as (address, pid):
            yield load.Client(f"{address}collections/{collection}", token), pid
