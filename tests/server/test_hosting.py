"""Several processes on one PostgreSQL, and things dying."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.devices import Device, hear
from harness.kills import kill_under_load
from harness.postgres import Postgres
from harness.servers import Server, wait_until


@pytest.fixture
def cluster(postgres):
    """One of its own, to crash."""
    with Postgres() as own:
        yield own


@pytest.fixture
def pair(cluster, home):
    url = cluster.new_database()
    with Server(home, "--database", url) as one, Server(home, "--database", url) as other:
        yield one, other


def test_processes_share_games_and_presence_and_outlive_a_database_crash(cluster, pair):
    host, tab, guest = Device(pair[0].url), Device(pair[1].url), Device(pair[1].url)
    tab.headers = host.headers
    game = host.start("best", None, None, board="short")
    host.give_seat(game, "green", guest)
    with guest.listen(game) as far, host.listen(game) as near:
        wait_until(lambda: hear(near, 0)["seats"][2]["connected"], "the guest to show")
        view = host.view(game)
        with ThreadPoolExecutor(2) as pool:
            replies = pool.map(lambda each: each.ask(view, "advance").status_code, (host, tab))
        assert sorted(replies) == [200, 409]
        view = host.view(game)
        assert hear(far, view["seq"])["dice"] == view["dice"]

        cluster.crash()
        refused = host.ask(view, "advance")
        assert (refused.status_code, refused.json()["code"]) == (503, "database-unavailable")
        assert host.get("/healthz").status_code == 503
        cluster.start()
        assert host.get("/healthz").status_code == 200
        view = host.step(view)
        assert hear(far, view["seq"])["seats"][0] == view["seats"][0]

        pair[1].kill()
        wait_until(lambda: not hear(near, 0)["seats"][2]["connected"], "the guest to go")
    assert host.finish(host.call("PUT", f"/games/{game['id']}/seats/green", {"computer": "greedy"}))["winner"]


def test_kills_under_load_lose_nothing(database_url, home):
    audit = kill_under_load(home, database_url, 2 if "postgres" in database_url else 1, kills=3)
    assert audit.acknowledged > 20
    assert (audit.lost, audit.doubled, audit.stuck) == (0, 0, 0)


def test_old_games_expire_when_asked(home):
    with Server(home) as server, Device(server.url) as device:
        game = device.start()
    with Server(home, "--keep-days", "0.000001") as server, Device(server.url) as device:
        wait_until(lambda: device.get(f"/api/games/{game['id']}").status_code == 404, "the game to expire")
        assert device.get(f"/api/games/{game['id']}").json()["code"] == "no-such-game"
