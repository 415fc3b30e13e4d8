import os
import subprocess
import sys

import pytest

from semkg.errors import InvalidInput, Unavailable
from semkg.runtime import pipeline

# An installed copy of the pipeline would make `locate` skip the download, so this asks for it.
FETCH = "from semkg.runtime import folders, pipeline as p; p._fetch(folders.cache() / p.DEFAULT)"


def test_two_processes_finish_an_interrupted_download(tmp_path, monkeypatch):
    leftover = tmp_path / f"{pipeline.DEFAULT}.partial" / "site-packages"
    leftover.mkdir(parents=True)
    (leftover / "half").write_text("of a file")
    environment = {**os.environ, "SEMKG_CACHE": str(tmp_path)}
    processes = [subprocess.Popen([sys.executable, "-c", FETCH], env=environment) for _ in "ab"]
    assert [process.wait() for process in processes] == [0, 0]
    folder = tmp_path / pipeline.DEFAULT
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == [folder]

    monkeypatch.setenv("SEMKG_PIPELINE", str(folder))
    assert (pipeline.name(), pipeline.locate()) == (pipeline.DEFAULT, folder)


def test_a_cache_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Unavailable, match="SEMKG_PIPELINE"):
        pipeline._fetch(tmp_path / "file" / pipeline.DEFAULT)


def test_an_unknown_pipeline_is_named(monkeypatch):
    monkeypatch.setenv("SEMKG_PIPELINE", "en_core_web_none")
    with pytest.raises(InvalidInput, match="en_core_web_none"):
        pipeline.name()
