"""Finding spaCy's English pipeline, and fetching it on first use. Nothing here imports spaCy."""

import json
import os
import shutil
from pathlib import Path
lazy import asyncio
lazy from concurrent.futures import ThreadPoolExecutor
lazy from importlib import metadata

lazy from filelock import FileLock
lazy from rattler import Channel, Client
lazy from rattler.package_streaming import download_and_extract

from semkg import progress
from semkg.errors import InvalidInput, Unavailable
from semkg.runtime import folders

VARIABLE = "SEMKG_PIPELINE"
_NAME, _VERSION = "en_core_web_sm", "3.8.0"
DEFAULT = f"{_NAME}-{_VERSION}"
_ARCHIVE = f"noarch/spacy-model-{DEFAULT}-pyhd8ed1ab_0.conda"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


def name() -> str:
    """The name and version of the pipeline in use. Nothing is downloaded or loaded."""
    chosen = os.environ.get(VARIABLE)
    if not chosen or chosen == _NAME:
        return DEFAULT
    if version := _installed(chosen):
        return f"{chosen}-{version}"
    try:
        meta = json.loads((Path(chosen).expanduser() / "meta.json").read_bytes())
        return f"{meta['lang']}_{meta['name']}-{meta['version']}"
    except (OSError, ValueError, KeyError) as error:
        raise InvalidInput(
            f"{VARIABLE} is {chosen!r}, which is neither an installed spaCy pipeline nor a folder "
            f"that holds one. Install it, or unset {VARIABLE} to use {_NAME}."
        ) from error


def locate() -> str | Path:
    """What `spacy.load` needs: an installed package's name, or a folder."""
    if name() != DEFAULT or os.environ.get(VARIABLE, "") not in ("", _NAME):
        chosen = os.environ[VARIABLE]
        return chosen if _installed(chosen) else Path(chosen).expanduser()
    if _installed(_NAME) == _VERSION:
        return _NAME
    folder = folders.cache() / DEFAULT
    if not folder.is_dir():
        _fetch(folder)
    return folder


def _installed(package: str) -> str | None:
    try:
        return metadata.version(package) if package.isidentifier() else None
    except metadata.PackageNotFoundError:
        return None


def _fetch(folder: Path) -> None:
    """Unpack beside the folder and rename, so that the folder is either whole or absent."""
    partial = folder.with_name(f"{folder.name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            if folder.is_dir():
                return
            progress.report("Downloading the English pipeline (13 MB)")
            shutil.rmtree(partial, ignore_errors=True)
            with ThreadPoolExecutor(1) as pool:  # a notebook's own thread already runs a loop
                pool.submit(_unpack, partial).result()
            (partial / "site-packages" / _NAME / DEFAULT).rename(folder)
            shutil.rmtree(partial, ignore_errors=True)
    except Exception as error:  # rattler's errors share no narrower class
        raise Unavailable(
            f"Could not download spaCy's {_NAME} into {folder.parent}: {error}. Check the network "
            f"and the free space, or set {VARIABLE} to a folder that holds the pipeline."
        ) from error


def _unpack(target: Path) -> None:
    url = Channel("conda-forge").base_url + _ARCHIVE
    asyncio.run(download_and_extract(Client.default_client(), url, target, bytes.fromhex(_SHA256)))
