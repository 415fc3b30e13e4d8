"""Progress on standard error: bars on a terminal, and a line for each slow stage elsewhere."""

import sys
import time
from typing import ClassVar, Self

lazy from rich import progress
lazy from rich.console import Console

QUIET_SECONDS = 1.0  # a command that is done sooner shows nothing


class Bars:
    _showing: ClassVar[progress.Progress | None] = None

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._tasks: dict[str, progress.TaskID | None] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    @classmethod
    def clear(cls) -> None:
        """Take the bars off the screen, before anything else is printed."""
        if cls._showing:
            cls._showing.stop()
            cls._showing = None

    def report(self, stage: str, done: int, total: int | None) -> None:
        waiting = done == 0  # the start of a stage that may say nothing more until it ends
        if not waiting and time.monotonic() - self._began < QUIET_SECONDS:
            return
        if sys.stderr.isatty():
            self._draw(stage, done, total)
        elif waiting and stage not in self._tasks:
            self._tasks[stage] = None
            print(f"{stage}...", file=sys.stderr)

    def _draw(self, stage: str, done: int, total: int | None) -> None:
        if not Bars._showing:
            self._tasks.clear()
            Bars._showing = progress.Progress(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.TextColumn("{task.fields[count]}"),
                progress.TimeElapsedColumn(),
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
            )
            Bars._showing.start()
        if (task := self._tasks.get(stage)) is None:
            task = self._tasks[stage] = Bars._showing.add_task(stage, total=total, count="")
        count = f"{done / total:.0%}" if total else str(done or "")
        Bars._showing.update(task, completed=done, total=total, count=count)
