import json
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from harness.devices import Device, hear
from harness.servers import Server
from monte_rolla.server.addresses import is_known_host
from monte_rolla.server.limits import RateLimit
from monte_rolla.server.settings import Settings


def raw(server, request):
    line = socket.create_connection(("127.0.0.1", server.port), timeout=15)
    line.sendall(request.encode())
    return line


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.test"}, 400),
        ({"Host": "localhost.other.test"}, 400),
        ({"Host": "tablet.test:80"}, 200),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_unknown_hosts_and_foreign_origins_are_refused(device, headers, status):
    assert device.get("/api/games", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("host", "origin", "status"), [("other.test", None, 400), ("localhost", "http://a.test", 403)]
)
def test_sockets_are_guarded_too(server, device, host, origin, status):
    with pytest.raises(InvalidStatus) as refusal:
        connect(f"ws://{host}/api/games/{device.start()['id']}/live", sock=raw(server, ""), origin=origin)
    assert refusal.value.response.status_code == status


def test_home_addresses_are_known_only_on_the_home_network():
    assert is_known_host("192.168.1.20", Settings(lan=True))
    assert not is_known_host("192.168.1.20", Settings())
    assert not is_known_host("192.168.1.20.other.test", Settings(lan=True))


def test_a_browser_may_keep_artwork_but_must_ask_after_code(home):
    # The shared server lets it keep both.
    with Server(home) as server, Device(server.url) as device:
        assert device.get("/static/main.js").headers["cache-control"] == "private, no-cache"
        assert "max-age" in device.get("/art/frog.svg").headers["cache-control"]


def test_the_page_has_a_strict_policy_and_an_unreadable_cookie(server):
    headers = httpx.get(server.url, trust_env=False).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert "HttpOnly" in headers["set-cookie"]
    assert "Secure" not in headers["set-cookie"]


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        *(
            (path, {})
            for path in ("/art/frog.svg", "/static/main.js", "/apple-touch-icon.png", "/favicon.ico")
        ),
        *((f"/api/{path}", {}) for path in ("picture.svg", "rule-pictures/six", "games/none/record")),
        ("/", {"Accept": "image/*"}),
        ("/", {"Sec-Fetch-Dest": "script"}),
        ("/art/frog.svg", {"Accept": "text/html"}),
    ],
)
def test_a_picture_asked_for_without_the_cookie_sets_no_new_one(server, path, headers):
    assert "set-cookie" not in httpx.get(server.url + path, headers=headers, trust_env=False).headers


def test_behind_a_proxy_with_tls_links_and_cookies_are_secure(server):
    headers = {"Host": "tablet.test", "X-Forwarded-Proto": "https", "Origin": "https://tablet.test"}
    reply = httpx.get(f"{server.url}/api/link?path=/", headers=headers, trust_env=False)
    assert (reply.json()["url"], "Secure" in reply.headers["set-cookie"]) == ("https://tablet.test/", True)


@pytest.mark.parametrize("path", ["/api/games", "/api/games/import"])
def test_a_large_body_is_refused_from_its_declared_length(server, path):
    with raw(
        server, f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n"
    ) as line:
        assert line.recv(99).startswith(b"HTTP/1.1 413")


def test_an_undeclared_body_is_cut_off(device):
    assert device.post("/api/games", content=iter([b" " * 20_000])).json()["code"] == "too-large"


def test_a_large_message_closes_its_socket(device):
    with device.listen(device.start()) as line:
        line.send("x" * 2000)
        with pytest.raises(ConnectionClosed) as closed:
            hear(line, 1)
    assert closed.value.rcvd.code == 1009


def test_silent_and_slow_clients_hold_up_nobody(server, device):
    game = device.start(board="short")
    half = f"POST /api/games/{game['id']}/actions HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{{"
    with ExitStack() as open_lines:
        for request in ["", "GET / HT", half] * 30:
            open_lines.enter_context(raw(server, request))
        assert device.finish(game)["winner"]


def test_limits_on_games_sockets_and_rate(home):
    flags = ("--max-games", "1", "--max-sockets", "5", "--max-rate", "3")
    with Server(home, *flags) as server, Device(server.url) as device:
        game = device.start()
        assert (
            device.post("/api/games/import", content="Players: red blue").json()["code"] == "too-many-games"
        )
        with device.listen(game), pytest.raises(InvalidStatus) as refusal:
            device.listen(game)
        assert json.loads(refusal.value.response.body)["code"] == "too-many-sockets"
        refused = next(reply for reply in (device.get("/healthz") for _ in range(500)) if reply.is_error)
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")


def test_the_rate_limit_refills_for_each_address():
    now = [0.0]
    limit = RateLimit(2, lambda: now[0])
    assert [limit.spend("a") for _ in range(21)] == [0] * 20 + [1]
    assert limit.spend("b") == 0
    now[0] = 0.5
    assert [limit.spend("a"), limit.spend("a")] == [0, 1]


def test_schemathesis_finds_no_server_error_and_no_undescribed_reply(server, device, tmp_path):
    # A real game's id, so that it gets past "no such game".
    game = device.start(None, "best", board="short")
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ngame_id = "{game["id"]}"\n')
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
    command += [f"{server.url}/openapi.json", f"--checks={checks}", "--phases=coverage,fuzzing", "--seed=1"]
    command += ["--max-examples=5", f"--header=Cookie: {device.headers['Cookie']}", "--request-timeout=60"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
