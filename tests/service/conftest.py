import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests


class Service:
    """A running `semkg serve`, and requests to it that carry its token."""

    def __init__(self, process, link, token):
        self.process, self.link = process, link
        self.address = link.partition("/#")[0].rstrip("/")
        self.token = token or link.partition("#token=")[2]

    def __call__(self, method, path, headers=None, **options):
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        with requests.Session() as session:
            session.trust_env = False
            return session.request(
                method, self.address + path, headers=headers, timeout=120, **options
            )

    def get(self, path, **query):
        return self("GET", path, params=query)


@pytest.fixture(scope="session")
def serve(home):
    @contextmanager
    def serving(*arguments, **variables):
        with subprocess.Popen(
            [sys.executable, "-m", "semkg", "serve", "--port", "0", *arguments],
            env=os.environ | {"SEMKG_TOKEN": ""} | variables,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                link = re.search(r"http://\S+", process.stdout.readline())
                assert link, "the service did not start"
                yield Service(process, link[0], variables.get("SEMKG_TOKEN"))
            finally:
                process.terminate()

    return serving


@pytest.fixture(scope="session")
def service(serve):
    with serve("--max-megabytes", "1", "--allow-host", "desk.example") as started:
        yield started
