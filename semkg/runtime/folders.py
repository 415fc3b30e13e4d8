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
