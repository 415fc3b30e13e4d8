"""semkg's speed beside its peers, as Markdown tables. docs/speed.md gives the method.

    python -m benchmarks.speed DATA [GROUP...]

It uses a database of its own, and keeps that, the peers and the results in .bench/.
"""

import argparse
import compileall
import os
import shutil
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

from benchmarks import against_peers, corpus, features, growth, peers
from benchmarks.bench import TINY, Bench, Plan
from benchmarks.report import Report

GROUPS: dict[str, Callable[[Bench], None]] = {
    "help": against_peers.start_up,
    "raw": against_peers.raw,
    "stored": against_peers.stored,
    "bbc": against_peers.bbc,
    "raw500": against_peers.raw_large,
    "story": features.story,
    "interfaces": features.interfaces,
    "growth": partial(growth.growth, commands=False),
    "commands": partial(growth.growth, commands=True),  # it includes growth
}


def isolate(home: Path) -> None:
    """Run everything with its defaults, compiled, and away from the user's own database."""
    kept = ("SEMKG_CACHE", "SEMKG_MAVEN_MIRROR")
    for name in list(os.environ):
        tuning = name.startswith("SEMKG_") or name.endswith("_NUM_THREADS")
        if (tuning and name not in kept) or name == "PYTHONDONTWRITEBYTECODE":
            del os.environ[name]
    os.environ["SEMKG_HOME"] = str(home)
    compileall.compile_dir(peers.ROOT / "semkg", quiet=1)


def prepare(bench: Bench) -> None:
    """Fresh documents and an empty database, whose server has done some work."""
    for peer in peers.PACKAGES:
        peers.python(bench.work, peer)
    bench.do("db", "stop")
    for folder in (bench.corpus, bench.scratch, bench.work / "home"):
        shutil.rmtree(folder, ignore_errors=True)
    bench.scratch.mkdir()
    corpus.build(bench.data, bench.corpus)
    bench.do("db", "start", "--keep")
    bench.do("summarize", bench.raw(bench.plan.raw[0]))


def run(bench: Bench, groups: list[str]) -> None:
    for group in groups:
        began = time.monotonic()
        bench.settle()
        try:
            GROUPS[group](bench)
        except Exception:
            traceback.print_exc()
            bench.report.failed = True
        print(f"({group} took {(time.monotonic() - began) / 60:.1f} min)", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, metavar="DATA", help="see benchmarks/corpus.py")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--tiny", action="store_true", help="a few documents, to try every row")
    given = parser.parse_intermixed_args()
    if unknown := sorted(set(given.groups) - set(GROUPS)):
        parser.error(f"There is no group {unknown[0]!r}. Choose from {', '.join(GROUPS)}.")
    if not (given.data / "bbc.jsonl").is_file():
        parser.error(f"{given.data} has no bbc.jsonl. benchmarks/corpus.py says what DATA holds.")
    groups = [group for group in GROUPS if group in given.groups or not given.groups]
    if "commands" in groups:
        groups = [group for group in groups if group != "growth"]

    (work := peers.ROOT.resolve() / ".bench").mkdir(exist_ok=True)
    isolate(work / "home")
    results = work / time.strftime("results-%Y%m%d-%H%M%S.md")
    bench = Bench(TINY if given.tiny else Plan(), given.data.resolve(), work, Report(results))
    memory, load = psutil.virtual_memory().total / 1e9, psutil.getloadavg()[0]
    print(f"{os.cpu_count()} cores, {memory:.0f} GB, load average {load:.1f} beforehand")
    print(f"Each row is saved at once in {results}", flush=True)
    try:
        prepare(bench)
        run(bench, groups)
    finally:
        bench.do("db", "stop")
    print(f"\nAll rows:\n\n{bench.report.text()}")
    sys.exit(bench.report.failed)


if __name__ == "__main__":
    main()
