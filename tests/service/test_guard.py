"""Who may use the service, and how it fails."""

import re
import socket

import psutil
import pytest

NO_TOKEN = {"Authorization": None}


def test_by_default_it_listens_on_loopback_with_a_long_token(service):
    connections = psutil.Process(service.process.pid).net_connections()
    assert {c.laddr.ip for c in connections if c.status == "LISTEN"} == {"127.0.0.1"}
    assert len(service.token) >= 32


def test_every_route_but_health_needs_the_token(service, flood):
    paths = service.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths for method in paths[path] if path != "/health"]
    routes += [("get", "/openapi.json"), ("get", "/page/{collection}/summary")]
    assert len(routes) > 15
    for method, path in routes:
        for wrong in (None, "Bearer", f"Bearer {service.token}x", f"Basic {service.token}", "é"):
            answer = service(method, re.sub(r"\{\w+\}", flood.name, path), {"Authorization": wrong})
            assert answer.status_code == 401, (method, path, wrong)
    assert service("GET", f"/collections?token={service.token}", NO_TOKEN).status_code == 401
    assert service("GET", "/health", NO_TOKEN).json() == {"status": "ok"}


def test_the_public_page_holds_no_secret_and_may_load_nothing_from_elsewhere(service, flood):
    answer = service("GET", "/", NO_TOKEN)
    assert answer.status_code == 200
    assert service.token not in answer.text and flood.name not in answer.text
    policy = answer.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert set(re.findall(r" ([^ ;]+)(?:;|$)", policy)) == {"'none'", "'self'"}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("Desk.example", 200),
        ("other.example", 403),
        ("localhost.other.example", 403),
        ("127.0.0.1.other.example", 403),
        ("localhost@other.example", 403),
    ],
)
def test_only_its_own_names_are_served(service, host, status):
    assert service("GET", "/collections", {"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1"])
def test_a_page_elsewhere_can_neither_read_nor_change(service, collection, origin):
    collection.add("The river rose on Monday.")
    for method in ("GET", "DELETE", "OPTIONS"):
        answer = service(method, f"/collections/{collection.name}", {"Origin": origin})
        assert answer.status_code == 403
        assert "Access-Control-Allow-Origin" not in answer.headers
    assert collection.count() == 1
    assert service("GET", "/collections", {"Origin": service.address}).status_code == 200


@pytest.mark.parametrize("declared", [True, False])
def test_a_body_past_the_limit_gives_413(service, collection, declared):
    body = b'[{"text": "' + b"Rain fell. " * 100_000 + b'"}]'
    answer = service(
        "POST",
        f"/collections/{collection.name}/documents",
        {"Content-Type": "application/json"},
        data=body if declared else iter([body]),
    )
    assert answer.status_code == 413
    assert "1,000,000 bytes" in answer.json()["detail"]


def test_too_many_files_give_413(service, collection):
    files = [("files", (f"{i}.txt", b"Rain fell.")) for i in range(1001)]
    assert service("POST", f"/collections/{collection.name}/files", files=files).status_code == 413


def test_a_database_that_is_down_gives_503(serve):
    with socket.socket() as unused:  # bound, so that the port is ours, but not listening
        unused.bind(("127.0.0.1", 0))
        port = str(unused.getsockname()[1])
        with serve(SEMKG_NEO4J_URI=f"bolt://127.0.0.1:{port}", SEMKG_TOKEN="our-own") as down:
            assert "our-own" not in down.link
            health = down("GET", "/health", NO_TOKEN)
            assert health.status_code == 503 and port not in health.text
            asked = down.get("/collections/a/summary")
            assert asked.status_code == 503 and "SEMKG_NEO4J_URI" in asked.json()["detail"]
            added = down("POST", "/collections/a/documents", json=[{"text": "Rain fell."}])
            assert added.status_code == 503


def test_a_port_that_is_taken_is_named(service, run):
    port = service.address.rpartition(":")[2]
    result = run("serve", "--port", port)
    assert result.returncode == 1
    assert f"port {port}" in result.stderr and "Traceback" not in result.stderr
