"""Markdown tables that are printed, and saved, a row at a time."""

from pathlib import Path

from benchmarks.timing import MB, Result

TARGETS = "Targets"


class Report:
    def __init__(self, path: Path) -> None:
        self.failed = False
        self._path = path
        self._tables: dict[str, dict[str, dict[str, str]]] = {}
        self._printed: list[str] = []

    def put(self, table: str, row: str, cells: dict[str, str]) -> None:
        """Add cells to a row, which may have others already."""
        self._tables.setdefault(table, {}).setdefault(row, {}).update(cells)
        if (header := _header(table, list(cells))) != self._printed:
            print("", *header, sep="\n")
            self._printed = header
        print(_line([row, *cells.values()]), flush=True)
        self._path.write_text(self.text(), encoding="utf-8")

    def text(self) -> str:
        lines = []
        for table, rows in self._tables.items():
            columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
            lines += _header(table, columns)
            lines += [_line([row, *(c.get(key, "") for key in columns)]) for row, c in rows.items()]
            lines.append("")
        return "\n".join(lines)

    def time(self, table: str, row: str, column: str, result: Result) -> None:
        memory = f", {_megabytes(result)} MB" if result.memory else ""
        self.put(table, row, {column: self._seconds(result) + memory})

    def faster(self, work: str, ours: Result, peer: str, theirs: Result, times: float) -> None:
        """A row whose target is to be so many times as fast as a peer."""
        ratio = theirs.seconds / ours.seconds
        bound = "over " if theirs.stopped else "under " if ours.stopped else ""
        shown = f"{bound}{ratio:.2f}x as fast"
        self._compare(work, ours, peer, theirs, shown, f"{times:g}x or more", ratio >= times)

    def within(self, work: str, ours: Result, other: str, theirs: Result, times: float) -> None:
        """A row whose target is to take at most so many times as long as something else."""
        ratio = ours.seconds / theirs.seconds
        shown = f"{'over ' if ours.stopped else ''}{ratio:.2f}x as long"
        met = ratio <= times and not theirs.stopped
        self._compare(work, ours, other, theirs, shown, f"{times:g}x or less", met)

    def flat(self, work: str, ours: Result, other: str, theirs: Result) -> None:
        """A row whose target is on memory."""
        ratio = ours.memory / (theirs.memory or 1)
        met = ratio <= 1.2 and ours.memory < 1500 * MB
        target = "1.2x or less, under 1.5 GB"
        self._compare(work, ours, other, theirs, f"{ratio:.2f}x the memory", target, met)

    def _compare(
        self, work: str, ours: Result, other: str, theirs: Result, ratio: str, aim: str, met: bool
    ) -> None:
        failed = ours.failure or theirs.failure
        cells = {
            "semkg": self._seconds(ours),
            "Compared with": f"{other}: {self._seconds(theirs)}",
            "Ratio": "" if failed else ratio,
            "Target": aim,
            "Met": "yes" if met and not failed and not ours.stopped else "no",
            "Peak MB, each": f"{_megabytes(ours)} / {_megabytes(theirs)}",
        }
        self.put(TARGETS, work, cells)

    def _seconds(self, result: Result) -> str:
        if result.failure:
            self.failed = True
            return f"failed ({result.failure:.200})"
        digits = 0 if result.seconds >= 20 else 1 if result.seconds >= 3 else 2
        return f"{'over ' if result.stopped else ''}{result.seconds:.{digits}f} s"


def _megabytes(result: Result) -> str:
    return f"{result.memory / MB:,.0f}" if result.memory else "-"


def _header(table: str, columns: list[str]) -> list[str]:
    return [_line([table, *columns]), "|---" * (1 + len(columns)) + "|"]


def _line(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
