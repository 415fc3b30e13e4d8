"""The benchmark's own arithmetic: what it calls a median, a failure and a target met."""

import sys

import pytest

from benchmarks.report import Report
from benchmarks.timing import Result, in_turn, process


def replay(*seconds):
    left = iter(seconds)
    return lambda watch: Result(next(left), memory=7 * watch)


def test_a_median_leaves_out_the_warm_up_and_a_long_run_is_not_repeated():
    assert in_turn(replay(5, 1, 3, 2), replay(60), runs=3) == [Result(2, 7), Result(60, 7)]


def test_a_process_that_fails_gives_its_cause_and_one_that_hangs_is_stopped():
    assert process(sys.executable, "-c", "exit('no disk')", limit=60)(True).failure == (
        "exit status 1: no disk"
    )
    assert process(sys.executable, "-c", "import signal; signal.pause()", limit=0.1)(True).stopped


def test_memory_counts_a_worker_in_a_session_of_its_own():
    worker = [sys.executable, "-c", "import time; held = b'x' * 10**8; time.sleep(1)"]
    parent = f"import subprocess; subprocess.run({worker}, start_new_session=True)"
    assert process(sys.executable, "-c", parent, limit=60)(True).memory > 10**8


@pytest.mark.parametrize(
    ("ours", "theirs", "ratio", "met"),
    [
        (Result(1), Result(2), "2.00x as fast", "yes"),
        (Result(1), Result(1.9), "1.90x as fast", "no"),
        (Result(1), Result(2.2, stopped=True), "over 2.20x as fast", "yes"),
        (Result(1, stopped=True), Result(3), "under 3.00x as fast", "no"),
        (Result(failure="no disk"), Result(3), "", "no"),
    ],
)
def test_a_target_is_met_only_by_what_was_measured(tmp_path, ours, theirs, ratio, met):
    report = Report(tmp_path / "results.md")
    report.faster("work", ours, "peer", theirs, 2)
    row = (tmp_path / "results.md").read_text().splitlines()[2].split("|")
    assert (row[4].strip(), row[6].strip()) == (ratio, met)
    assert report.failed == bool(ours.failure)
