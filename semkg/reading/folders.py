"""Which files a list of paths means."""

import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from semkg.errors import InvalidInput
from semkg.model import Skipped

STDIN = Path("-")

# Hidden files, Office's lock files, and what Windows and macOS leave in folders.
_HIDDEN_PREFIXES = (".", "~$")
_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx", "icon\r"}


def expand(paths: Iterable[Path]) -> list[Path]:
    """The paths with their globs expanded. All of them exist."""
    found = []
    for path in paths:
        if path == STDIN or os.path.exists(path):  # noqa: PTH110 (Path.exists raises on long names)
            found.append(path)
            continue
        # Path.glob takes no absolute pattern.
        matches = sorted(map(Path, glob.glob(str(path), recursive=True)))  # noqa: PTH207
        matches = [match for match in matches if not _passed_over(match)]
        if not matches:
            raise InvalidInput(f"No file or folder matches {str(path)!r}. Check the path.")
        found += matches
    return found


def walk(paths: Iterable[Path]) -> Iterator[Path | Skipped]:
    """Every file in or under the paths, once, in sorted order within each folder."""
    seen: set[str] = set()
    waiting = [(path, True) for path in paths][::-1]
    while waiting:
        path, named = waiting.pop()
        real = os.path.realpath(path)
        if real in seen:
            continue
        seen.add(real)
        try:
            if path != STDIN and path.is_dir():
                inside = sorted(path.absolute().iterdir(), reverse=True)  # "./-" is no stream
                waiting += [(child, False) for child in inside if not _passed_over(child)]
            elif named or path.is_file():
                yield path
            else:  # opening a pipe that nobody named could wait for ever
                name, origin = identify(path)
                yield Skipped(name, "it is a broken link or not a regular file", origin)
        except OSError as error:
            yield unreadable(path, error)


def identify(path: Path) -> tuple[str, str]:
    """A file's name and origin: the same through any link, and always valid Unicode."""
    origin = os.fsencode(os.path.realpath(path)).decode(errors="backslashreplace")
    return Path(origin).name, origin


def unreadable(path: Path, error: OSError) -> Skipped:
    name, origin = identify(path)
    return Skipped(name, f"it cannot be read ({error.strerror})", origin)


def _passed_over(path: Path) -> bool:
    if path.name.startswith(_HIDDEN_PREFIXES) or path.name.lower() in _CLUTTER:
        return True
    # A browser saves a page's scripts and images in "story_files", beside "story.html".
    page = path.name.removesuffix("_files")
    return page != path.name and any(
        path.with_name(page + suffix).exists() for suffix in (".html", ".htm")
    )
