import hashlib
import http.server
import re
import resource
import shutil
import subprocess
import sys
import threading
from functools import partial

import pytest

from semkg import progress
from semkg.errors import InvalidInput, Unavailable
from semkg.runtime import jars

CONTENTS = {f"group/part/{n}/part-{n}.jar": bytes([n]) * 100_000 for n in range(20)}
FIRST = next(iter(CONTENTS))


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A Maven repository on loopback, with a cache of its own."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_request(self, *_):
            server.asked.append(self.path.lstrip("/"))

    root = tmp_path / "mirror"
    for name, content in CONTENTS.items():
        (root / name).parent.mkdir(parents=True)
        (root / name).write_bytes(content)
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(Handler, directory=root)
    ) as server:
        server.asked, server.root = [], root
        monkeypatch.setenv(
            "SEMKG_MAVEN_MIRROR", f"http://me:secret@127.0.0.1:{server.server_port}/"
        )
        monkeypatch.setenv("SEMKG_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def release(tmp_path):
    lines = [f"{name} {hashlib.sha256(data).hexdigest()}" for name, data in CONTENTS.items()]
    (tmp_path / "jars.txt").write_text("\n".join(lines))
    return jars.Release(str(tmp_path / "jars.txt"))


def cached(release):
    return [jar.read_bytes() for jar in release.jars()]


def test_every_jar_of_the_server_has_a_hash_and_no_address():
    hashes = jars.Release().hashes()
    assert any(name.startswith("org/neo4j/gds/proc/") for name in hashes)
    for name, digest in hashes.items():
        assert re.fullmatch(r"[\w./-]+\.jar", name)
        assert re.fullmatch(r"[0-9a-f]{64}", digest)


def test_jars_are_downloaded_once_with_progress(mirror, release):
    reports = []
    with progress.listening(lambda *report: reports.append(report)):
        jars.fetch(release)
    assert cached(release) == list(CONTENTS.values())
    assert reports[-1] == (jars.STAGE, 20, 20)
    jars.fetch(release)
    assert sorted(mirror.asked) == sorted(CONTENTS)


def test_a_jar_damaged_in_the_cache_is_replaced(mirror, release):
    jars.fetch(release)
    release.jars()[0].write_bytes(b"x" * 100_000)
    mirror.asked.clear()
    jars.fetch(release)
    assert mirror.asked == [FIRST]
    assert cached(release) == list(CONTENTS.values())


def test_a_damaged_download_is_not_kept(mirror, release):
    (mirror.root / FIRST).write_bytes(b"<html>Sign in to this network</html>")
    with pytest.raises(Unavailable, match=r"part-0\.jar is damaged"):
        jars.fetch(release)
    assert not release.jars()[0].exists()


def test_an_interrupted_download_resumes(mirror, release):
    def interrupt(stage, done, total):
        if done == 3:
            raise KeyboardInterrupt

    with progress.listening(interrupt), pytest.raises(KeyboardInterrupt):
        jars.fetch(release)
    mirror.asked.clear()
    jars.fetch(release)
    assert len(mirror.asked) <= 17
    assert cached(release) == list(CONTENTS.values())


def test_a_failed_write_leaves_no_piece_of_a_jar(mirror, release, tmp_path):
    code = "import sys; from semkg.runtime.jars import *; fetch(Release(sys.argv[1]))"
    result = subprocess.run(
        [sys.executable, "-B", "-c", code, release.listing],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
        capture_output=True,
    )
    assert b"File too large" in result.stderr
    assert not list((tmp_path / "cache").rglob("*.jar*"))


def test_a_mirror_without_the_jars_is_explained_without_its_password(mirror, release):
    shutil.rmtree(mirror.root)
    with pytest.raises(Unavailable, match=r"answered 404.*SEMKG_MAVEN_MIRROR") as caught:
        jars.fetch(release)
    assert "secret" not in str(caught.value)


def test_only_the_first_run_needs_a_network(mirror, release):
    jars.fetch(release)
    mirror.shutdown()
    mirror.server_close()
    jars.fetch(release)
    release.jars()[0].unlink()
    with pytest.raises(Unavailable, match="needs a network") as caught:
        jars.fetch(release)
    assert "secret" not in str(caught.value)


def test_a_cache_that_cannot_be_on_a_class_path_is_refused(release, tmp_path, monkeypatch):
    monkeypatch.setenv("SEMKG_CACHE", str(tmp_path / "a:b"))
    with pytest.raises(InvalidInput, match="SEMKG_CACHE"):
        jars.fetch(release)
