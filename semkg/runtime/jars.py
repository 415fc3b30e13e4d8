"""The jars of Neo4j and GDS: which they are, and their verified download into the cache."""

import hashlib
import os
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
lazy import requests
lazy from jgo.constants import MAVEN_CENTRAL_URL
lazy from requests.adapters import HTTPAdapter
lazy from urllib3 import Retry

from semkg import progress
from semkg.errors import InvalidInput, Unavailable
from semkg.runtime import folders

THREADS = 8
TIMEOUT_SECONDS = 30
STAGE = "Downloading Neo4j and GDS"


@dataclass(frozen=True)
class Release:
    """A pair of Neo4j and GDS. The default is the pair that semkg runs."""

    listing: str = str(Path(__file__).with_name("jars.txt"))  # from scripts/resolve_jars.py
    main: str = "org.neo4j.server.Neo4jCommunity"
    settings: str = "dbms.fleet_manager.enabled=false\n"  # lines that other releases refuse
    archived: bool = True  # whether it uses the cache's one class-data archive

    def hashes(self) -> dict[str, str]:
        """Each jar's path in a Maven repository, with its SHA-256, in class path order."""
        return dict(line.split() for line in Path(self.listing).read_text().splitlines())

    def jars(self) -> list[Path]:
        """The class path. Its files exist once `fetch` has returned."""
        repository = _repository()
        return [repository / name for name in self.hashes()]


def fetch(release: Release) -> None:
    """Check every jar's hash, and download those that are missing or damaged."""
    if os.pathsep in str(_repository()):
        raise InvalidInput(
            f"Java cannot load code from {folders.cache()}, which has {os.pathsep!r} in its path. "
            "Set SEMKG_CACHE to another folder."
        )
    if not _lacking(release):
        return
    progress.report(STAGE)
    _repository().mkdir(parents=True, exist_ok=True)
    with FileLock(_repository() / "download.lock"):
        _download(_lacking(release))  # another process may have fetched some meanwhile


def _repository() -> Path:
    return folders.cache() / "jars"


def _lacking(release: Release) -> dict[str, str]:
    repository = _repository()
    return {
        name: digest
        for name, digest in release.hashes().items()
        if _sha256(repository / name) != digest
    }


def _sha256(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _download(hashes: dict[str, str]) -> None:
    mirror = (os.environ.get("SEMKG_MAVEN_MIRROR") or MAVEN_CENTRAL_URL).rstrip("/")
    retry = Retry(total=3, backoff_factor=0.3, status_forcelist=(429, 500, 502, 503, 504))
    pool, ended = ThreadPoolExecutor(THREADS), threading.Event()
    with requests.Session() as session:
        session.mount(mirror, HTTPAdapter(max_retries=retry))
        try:
            jobs = [pool.submit(_save, session, mirror, *each, ended) for each in hashes.items()]
            for done, job in enumerate(as_completed(jobs), 1):
                job.result()
                progress.report(STAGE, done, len(jobs))
        except requests.RequestException as error:
            raise Unavailable(
                f"Cannot download Neo4j: {error}. The first run needs a network. Check the "
                "connection, or name a Maven repository in SEMKG_MAVEN_MIRROR."
            ) from error
        finally:
            ended.set()
            pool.shutdown(cancel_futures=True)


def _save(
    session: requests.Session, mirror: str, name: str, digest: str, ended: threading.Event
) -> None:
    content = bytearray()
    with session.get(f"{mirror}/{name}", timeout=TIMEOUT_SECONDS, stream=True) as response:
        if not response.ok:  # the library's own message would show a password in the address
            raise Unavailable(
                f"Cannot download {name}: the repository answered {response.status_code}. "
                "Try again, or name another Maven repository in SEMKG_MAVEN_MIRROR."
            )
        for chunk in response.iter_content(2**16):
            if ended.is_set():  # after Ctrl-C or another jar's failure
                return
            content += chunk
    if hashlib.sha256(content).hexdigest() != digest:
        raise Unavailable(
            f"The download of {name} is damaged: its SHA-256 is not the expected one, so it was "
            "discarded. Try again, or name another Maven repository in SEMKG_MAVEN_MIRROR."
        )
    path = _repository() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    folders.write(path, bytes(content))
