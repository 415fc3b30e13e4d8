"""The rows that compare semkg with sumy, pytextrank and spaCy."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks import peers
from benchmarks.bench import Bench
from benchmarks.timing import Result, Task, call, in_turn

MARGIN = 1.05  # a peer is stopped once it has run this much longer than the target needs
CHANGE = {"id": "change", "text": "Floods destroyed the bridge."}


def start_up(bench: Bench) -> None:
    tasks = bench.ask("--help"), bench.peer("spacy", "-c", "import spacy")
    ours, theirs = in_turn(*tasks, runs=bench.plan.runs)
    bench.report.within("`--help`", ours, "`import spacy`", theirs, 0.3)


def stored(bench: Bench) -> None:
    small, medium, _ = bench.plan.raw
    runs, report = bench.plan.runs, bench.report
    with bench.collection("small", bench.raw(small)), bench.service("small") as (client, pid):
        summary = call(lambda: client.send("GET", "/summary"), pid)

        def after_change(task: Task) -> Task:
            """With no projection to use again. The documents end as they were."""

            def run(watch: bool) -> Result:
                client.send("POST", "/documents", json=[CHANGE])
                client.send("DELETE", "/documents/change")
                return task(watch)

            return run

        def compare(work: str, ours: Task, peer: str, theirs: Task, times: int, warm: int) -> None:
            first, again, sumy = in_turn(after_change(ours), ours, theirs, runs=runs, warm=warm)
            report.faster(work, again, peer, sumy, times)
            report.faster(f"{work}, the first after a change", first, peer, sumy, times)

        work = f"`summarize` {small} stored"
        with _loaded_sumy(bench, small) as loaded:
            compare(f"{work}, through the service", summary, "sumy, loaded", loaded, 2, 2 * runs)
        compare(work, bench.ask("summarize", "-c", "small"), "sumy", bench.sumy(small), 1, 1)
    with bench.collection("medium", bench.raw(medium)):
        summary = bench.ask("summarize", "-c", "medium")
        first = summary(True)
        (ours,) = in_turn(summary, runs=runs)
        work = f"`summarize` {medium} stored"
        report.faster(work, ours, "sumy", bench.sumy_on_medium, 20)
        report.faster(
            f"{work}, the first after their `add`", first, "sumy", bench.sumy_on_medium, 20
        )


@contextmanager
def _loaded_sumy(bench: Bench, size: int) -> Iterator[Task]:
    program = [peers.PROGRAMS / "lexrank.py", bench.raw(size), "--loaded"]
    command = [peers.python(bench.work, "sumy"), *program]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sumy:

        def summarize() -> None:
            sumy.stdin.write(b"\n")
            sumy.stdin.flush()
            if not sumy.stdout.readline().strip():
                raise RuntimeError("sumy gave no summary")

        yield call(summarize, sumy.pid)


def raw(bench: Bench) -> None:
    small, medium, _ = bench.plan.raw
    textrank = bench.parser("pytextrank", "textrank.py", bench.raw(small))
    runs = min(3, bench.plan.runs)
    ours, theirs = in_turn(bench.semkg("summarize", bench.raw(small)), textrank, runs=runs)
    bench.report.faster(f"`summarize` {small} raw files", ours, "pytextrank", theirs, 1)
    (ours,) = in_turn(bench.semkg("summarize", bench.raw(medium)), runs=runs)
    bench.report.faster(f"`summarize` {medium} raw files", ours, "sumy", bench.sumy_on_medium, 3)


def raw_large(bench: Bench) -> None:
    size = bench.plan.raw[2]
    ours = bench.semkg("summarize", bench.raw(size))(True)
    bench.settle()
    theirs = Result() if ours.failure else bench.sumy(size, MARGIN * 10 * ours.seconds)(True)
    bench.report.faster(f"`summarize` {size} raw files", ours, "sumy", theirs, 10)


def bbc(bench: Bench) -> None:
    file = bench.head(bench.data / "bbc.jsonl", bench.plan.bbc)
    work = f"`add` {len(file.read_bytes().splitlines()):,} BBC articles"
    ours = bench.semkg("add", file, "-c", "bbc")(True)
    bench.settle()
    pipe = bench.parser("spacy", "pipe.py", file, limit=MARGIN * 1.5 * ours.seconds)
    bench.report.faster(work, ours, "`nlp.pipe`", Result() if ours.failure else pipe(True), 1.5)
    bench.do("drop", "--yes", "-c", "bbc")
