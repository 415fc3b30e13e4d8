from semkg.model import Endpoint
from semkg.runtime import folders
from semkg.runtime.endpoint import external


def test_an_empty_uri_means_the_local_server(monkeypatch):
    monkeypatch.setenv("SEMKG_NEO4J_URI", " ")
    assert external() is None


def test_an_external_server_is_read_from_the_environment(monkeypatch):
    values = {"URI": "neo4j+s://db.example", "USER": "", "PASSWORD": " p w", "DATABASE": "news"}
    for name, value in values.items():
        monkeypatch.setenv(f"SEMKG_NEO4J_{name}", value)
    assert external() == Endpoint("neo4j+s://db.example", "neo4j", " p w", "news")


def test_folders_are_absolute_and_not_created(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SEMKG_HOME", "data")
    monkeypatch.setenv("SEMKG_CACHE", "~/cache")
    assert (folders.home(), folders.cache()) == (tmp_path / "data", tmp_path / "cache")
    assert not list(tmp_path.iterdir())
