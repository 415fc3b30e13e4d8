"""The jars of Neo4j and GDS: which they are, and their verified download into the cache."""

import hashlib
import os
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from semkg import progress
from semkg.errors import Unavailable
from semkg.runtime import folders

THREADS = 8
TIMEOUT_SECONDS = 30
STAGE = "Downloading Neo4j and GDS"


@dataclass(frozen=True)
class Release:
    """A pair of Neo4j and GDS. The default is the pair that semkg runs."""

    listing: str = str(Path(__file__).with_name("jars.txt"))  # from scripts/resolve_jars.py
    main: str = "org.neo4j.server.CommunityEntryPoint"
    settings: str = ""  # lines of neo4j.conf that only this release knows

    def hashes(self) -> dict[str, str]:
        """Each jar's path in a Maven repository, with its SHA-256, in class path order."""
        return dict(line.split() for line in Path(self.listing).read_text().splitlines())

    def jars(self) -> list[Path]:
        """The class path. Its files exist once `fetch` has returned."""
        repository = _repository()
        return [repository / name for name in self.hashes()]


def fetch(release: Release) -> None:
    """Check every jar's hash, and download those that are missing or damaged."""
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
    import requests
    from jgo.constants import MAVEN_CENTRAL_URL
    from requests.adapters import HTTPAdapter, Retry

    mirror = (os.environ.get("SEMKG_MAVEN_MIRROR") or MAVEN_CENTRAL_URL).rstrip("/")
    retry = Retry(total=3, backoff_factor=0.3, status_forcelist=(429, 500, 502, 503, 504))
    pool = ThreadPoolExecutor(THREADS)
    with requests.Session() as session:
        session.mount(mirror, HTTPAdapter(max_retries=retry))
        try:
            jobs = [pool.submit(_save, session, mirror, *each) for each in hashes.items()]
            for done, job in enumerate(as_completed(jobs), 1):
                job.result()
                progress.report(STAGE, done, len(jobs))
        except requests.RequestException as error:
            raise Unavailable(
                f"Cannot download Neo4j: {error}. The first run needs a network. Check the "
                "connection, or name a Maven repository in SEMKG_MAVEN_MIRROR."
            ) from error
        finally:
            pool.shutdown(cancel_futures=True)


def _save(session: Any, mirror: str, name: str, digest: str) -> None:
    response = session.get(f"{mirror}/{name}", timeout=TIMEOUT_SECONDS)
    response.raise_for_status()
    if hashlib.sha256(response.content).hexdigest() != digest:
        raise Unavailable(
            f"The download of {name} is damaged: its SHA-256 is not the expected one, so it was "
            "discarded. Try again, or name another Maven repository in SEMKG_MAVEN_MIRROR."
        )
    path = _repository() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    folders.write(path, response.content)
