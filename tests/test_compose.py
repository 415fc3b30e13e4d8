"""docker-compose.yml, as docker-compose itself reads it. No container is started."""

import asyncio
import json
import subprocess
from pathlib import Path

import pytest
import rattler
from filelock import FileLock

from semkg.runtime import folders, process
from semkg.runtime.jars import Release
from semkg.service.settings import Settings

FILE = Path(__file__).parent.parent / "docker-compose.yml"
VERSION = "5.5.1"


async def install(prefix):
    records = await rattler.solve(
        ["conda-forge"],
        [f"docker-compose=={VERSION}"],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, show_progress=False)


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    prefix = folders.cache() / f"docker-compose-{VERSION}"
    prefix.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix / "install.lock"):
        if not (prefix / "installed").exists():
            asyncio.run(install(prefix))
            (prefix / "installed").touch()
    empty = tmp_path_factory.mktemp("compose")  # so that nobody's .env file is read

    def run(**variables):
        command = [prefix / "bin" / "docker-compose", "--project-directory", empty, "-f", FILE]
        return subprocess.run(
            [*command, "config", "--format", "json"],
            env={"HOME": str(empty), **variables},
            capture_output=True,
            text=True,
        )

    return run


@pytest.fixture(scope="module")
def services(config):
    result = config(SEMKG_NEO4J_PASSWORD="correct horse")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["services"]


@pytest.fixture(scope="module")
def service(services):
    return services["neo4j"]


@pytest.mark.parametrize("variables", [{}, {"SEMKG_NEO4J_PASSWORD": ""}])
def test_there_is_no_default_password(config, variables):
    result = config(**variables)
    assert result.returncode != 0
    assert "SEMKG_NEO4J_PASSWORD" in result.stderr


def test_the_image_is_the_version_of_the_local_server(service):
    version = service["image"].removeprefix("neo4j:").removesuffix("-community")
    assert f"org/neo4j/neo4j/{version}/neo4j-{version}.jar" in Release().hashes()
    assert json.loads(service["environment"]["NEO4J_PLUGINS"]) == ["graph-data-science"]


def test_the_service_is_private_durable_and_checked(service):
    assert {port["host_ip"] for port in service["ports"]} == {"127.0.0.1"}
    assert [(each["type"], each["target"]) for each in service["volumes"]] == [("volume", "/data")]
    assert service["environment"]["NEO4J_AUTH"] == "neo4j/correct horse"
    check = service["healthcheck"]["test"][1]
    assert "gds.version()" in check
    assert "correct horse" not in check


def test_each_setting_is_one_that_the_local_server_runs_with(service):
    settings = {
        name.removeprefix("NEO4J_").replace("_", ".").replace("..", "_") + f"={value}"
        for name, value in service["environment"].items()
        if not name.isupper()
    }
    assert "dbms.usage_report.enabled=false" in settings
    assert settings <= set((process.SETTINGS + Release().settings).splitlines())


def test_semkg_waits_for_neo4j_and_is_published_on_loopback_with_no_default_token(services):
    semkg = services["semkg"]
    assert semkg["depends_on"]["neo4j"]["condition"] == "service_healthy"
    assert [(p["host_ip"], p["target"]) for p in semkg["ports"]] == [("127.0.0.1", Settings().port)]
    assert semkg["environment"] == {
        "SEMKG_NEO4J_URI": "bolt://neo4j:7687",
        "SEMKG_NEO4J_PASSWORD": "correct horse",
        "SEMKG_TOKEN": "",
    }
