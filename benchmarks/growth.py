"""One collection, grown to three sizes and measured at each."""

import shutil
from pathlib import Path

from benchmarks import size
from benchmarks.bench import Bench
from benchmarks.features import STORY_TOPIC
from benchmarks.timing import Result, in_turn

COMMANDS = "Command"
COUNT = "MATCH (event:Event {lemma: 'destroy'}) RETURN count(event)"


def growth(bench: Bench, commands: bool) -> None:
    small, medium, large = bench.plan.stored
    report = bench.report
    added, timed = {}, {}
    for before, count in zip((0, small, medium), bench.plan.stored, strict=True):
        file = bench.head(bench.corpus / "mixed.jsonl", count)
        added[count] = result = bench.semkg("add", file)(True)
        report.time("Growth", f"`add`, from {before:,} to {count:,}", "Time and memory", result)
        if result.failure or result.stopped:
            return
        bench.settle()
        timed[count] = _targets(bench, count, questions=count != small)
        if count == large:
            for work, result in timed[large].items():
                base, times = (small, 2) if work in timed[small] else (medium, 3)
                earlier = f"{base:,} stored", timed[base][work]
                report.within(f"{work}, {large:,} stored", result, *earlier, times)
            report.flat(f"`add`, up to {large:,}", added[large], f"to {medium:,}", added[medium])
        if commands and count != small:
            _commands(bench, count, file)
    size.measure(bench, large)
    _cold(bench, large)
    if commands:
        report.time(COMMANDS, "`drop`", f"{large:,} stored", bench.semkg("drop", "--yes")(True))


def _targets(bench: Bench, count: int, questions: bool) -> dict[str, Result]:
    """Each round of questions follows a change, so none finds a projection to use again."""
    plan, one = bench.plan, bench.corpus / "one.txt"
    changes = {"`add` one": bench.semkg("add", one), "`remove` one": bench.semkg("remove", one)}
    asked = {
        "`summarize --about`": bench.ask("summarize", "--about", plan.topic),
        "`events --verb`": bench.ask("events", "--verb", plan.verb),
        "`events --entity`": bench.ask("events", "--entity", plan.entity),
    }
    results = {}
    for tasks in (changes, changes | asked) if questions else (changes,):
        found = in_turn(*tasks.values(), runs=plan.runs, paired=True)
        results = dict(zip(tasks, found, strict=True)) | results
    for work, result in results.items():
        bench.report.time(COMMANDS, work, f"{count:,} stored", result)
    return results


def _commands(bench: Bench, count: int, file: Path) -> None:
    """One run of each. Those that rank the whole collection come last, as they may be stopped."""
    plan, export = bench.plan, bench.scratch / "export.jsonl"
    (folder := bench.scratch / "folder").mkdir(exist_ok=True)
    one = shutil.copy(bench.corpus / "one.txt", folder)
    about = ["--about", plan.topic]
    rows = {
        "`add` the same file again": ["add", file],
        "`sync` a folder with one new file": ["sync", folder],
        "`remove` that file": ["remove", one],
        "`collections`": ["collections"],
        "`documents`": ["documents"],
        "`events`": ["events"],
        "`events --text`": ["events", "--text", plan.topic.split()[0]],
        "`entities`": ["entities"],
        "`entities NAME`": ["entities", plan.entity],
        "`stories`": ["stories"],
        "`timeline --about`": ["timeline", *about],
        "`explain --about`": ["explain", *about],
        "`summarize --entity`": ["summarize", "--entity", plan.entity],
        "`cypher`, counting one verb's events": ["cypher", COUNT],
        "`export`": ["export", export],
        "`import` that export, which changes nothing": ["import", export],
        "`summarize --about` the largest story": ["summarize", "--about", STORY_TOPIC],
        "`summarize`": ["summarize"],
        "`clusters`": ["clusters"],
    }
    for work, arguments in rows.items():
        run = bench.semkg if arguments[0] in ("add", "sync", "remove", "import") else bench.ask
        result = run(*arguments)(True)
        bench.report.time(COMMANDS, work, f"{count:,} stored", result)
        if result.stopped:
            bench.settle()


def _cold(bench: Bench, count: int) -> None:
    rows = {
        "`summarize --about`": ["summarize", "--about", bench.plan.topic],
        f"`summarize` {bench.plan.raw[0]} raw files": ["summarize", bench.raw(bench.plan.raw[0])],
    }
    for work, arguments in rows.items():
        bench.do("db", "stop")
        bench.settle()
        result = bench.semkg(*arguments)(True)
        table = f"First command after the server has stopped, {count:,} stored"
        bench.report.time(table, work, "Time and memory", result)
