"""Where semkg keeps its files. Neither folder is created here."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder of the local database, which holds the user's data."""
    return _chosen("SEMKG_HOME") or platformdirs.user_data_path("semkg", appauthor=False)


def cache() -> Path:
    """The folder of downloads. Everything in it can be fetched or built again."""
    return _chosen("SEMKG_CACHE") or platformdirs.user_cache_path("semkg", appauthor=False)


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().resolve() if value else None


def write(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that no reader sees half of it. One writer at a time."""
    partial = path.with_name(f"{path.name}.part")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
