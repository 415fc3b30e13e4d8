import os
import signal
import subprocess
import sys
import uuid
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

import semkg
from semkg.graph.database import Database
from semkg.runtime.server import LocalServer

settings.register_profile("semkg", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("semkg")

# A background job ignores Ctrl-C, and so would the commands that these tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """A throwaway home, whose server starts when a test first needs it.

    SEMKG_TEST_HOME names one to keep instead, which saves that start from run to run.
    """
    kept = os.environ.get("SEMKG_TEST_HOME")
    folder = Path(kept) if kept else tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("SEMKG_NEO4J_")]:
            patch.delenv(name)
        patch.setenv("SEMKG_HOME", str(folder))
        yield folder
    if not kept:
        LocalServer(folder).stop()


@pytest.fixture(scope="session")
def database(home):
    with Database() as opened:
        yield opened


@pytest.fixture(scope="session")
def flood_folder():
    return Path(__file__).parent.parent / "examples" / "flood"


@pytest.fixture
def collection(database):
    """An empty collection of the test's own."""
    opened = semkg.Collection(f"test-{uuid.uuid4().hex}", database)
    yield opened
    with suppress(semkg.NothingFound):
        opened.drop()


@pytest.fixture(scope="session")
def flood(database, flood_folder):
    """The example, stored once. Tests only read it."""
    opened = semkg.Collection(f"flood-{uuid.uuid4().hex}", database)
    opened.add(flood_folder)
    yield opened
    opened.drop()


@pytest.fixture(scope="session")
def run(home):
    """Runs the command in a process of its own."""

    def command(*arguments, env=None, **options):
        return subprocess.run(
            [sys.executable, "-m", "semkg", *map(str, arguments)],
            env=os.environ | (env or {}),
            capture_output=True,
            text=True,
            timeout=300,
            **options,
        )

    return command
