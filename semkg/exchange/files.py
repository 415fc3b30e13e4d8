"""Saving an export: whole or not at all, and never over a file of another kind."""

import os
import shutil
import uuid
from collections.abc import Iterable
from pathlib import Path

from semkg.errors import InvalidInput


def save(path: Path, lines: Iterable[str], start: bytes) -> None:
    """An existing file is replaced only if it is empty or begins with `start`."""
    target = Path(os.path.realpath(path))
    partial = target.parent / f".semkg-{uuid.uuid4().hex}.part"
    try:
        if target.exists() and not (target.is_file() and _begins(target, start)):
            raise InvalidInput(
                f"{str(path)!r} exists and is not an earlier export in this format. "
                "Choose another name."
            )
        file = partial.open("x", encoding="utf-8", newline="")
        try:
            with file:
                if target.exists():
                    shutil.copymode(target, partial)
                file.writelines(lines)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InvalidInput(
            f"Cannot write {str(path)!r}: {error.strerror}. Choose a folder that you can write "
            "to, on a disk with free space."
        ) from error


def _begins(path: Path, start: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(start)) in (start, b"")
