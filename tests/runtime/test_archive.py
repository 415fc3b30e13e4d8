import os
import subprocess
import sys
import zipfile

import pytest

from semkg.runtime import archive, java
from semkg.runtime.jars import Release
from semkg.runtime.state import ServerFolder

# In a process of its own, because a build lowers its caller's priority for good.
BUILD = """
import sys
from pathlib import Path
from semkg.runtime import archive
archive.MIN_CLASSES = 1
archive.build(archive.Release(sys.argv[1]), archive.loaded(archive.ServerFolder(Path(sys.argv[2]))))
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    monkeypatch.setenv("SEMKG_CACHE", str(tmp_path / 'ma "caché" \\ #1'))
    (tmp_path / "jars.txt").write_text("empty.jar 0")
    release = Release(str(tmp_path / "jars.txt"))
    release.jars()[0].parent.mkdir(parents=True)
    with zipfile.ZipFile(release.jars()[0], "w") as jar:
        jar.writestr("nothing", "")
    return release


def test_an_archive_is_built_once_used_while_it_fits_and_harmless_if_damaged(release, tmp_path):
    folder = ServerFolder(tmp_path / "server")
    folder.create()

    def shares():
        arguments = [*archive.options(folder, release), "-version"]
        assert java.spawn(folder.path / "args", release.jars(), arguments, folder.log).wait() == 0
        return "sharing" in folder.log.read_text()

    def build():
        subprocess.run([sys.executable, "-c", BUILD, release.listing, folder.path], check=True)
        [file] = tmp_path.rglob("*.jsa")
        return file

    assert not shares()
    with folder.classes.open("a") as classes:
        classes.write("@lambda-proxy " + "x" * 5000 + "\njava/lang/Cut id:")
    file = build()
    built = file.stat().st_mtime_ns
    assert shares()
    assert build().stat().st_mtime_ns == built

    content = file.read_bytes()
    file.unlink()
    file.write_bytes(content[:100_000] + bytes(len(content) - 100_000))
    assert not shares()

    os.utime(release.jars()[0], (0, 0))
    assert build() != file
    assert shares()
