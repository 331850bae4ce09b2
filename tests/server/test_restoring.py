"""The database changes under a running server, and saved work moves to another browser."""

import json
import re
from contextlib import closing

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

from harness.devices import Device, hear, next_request
from harness.servers import Server
from monte_rolla.storage.database import Database
from tests.games import FIXTURES


def played(device, view, actions):
    for _ in range(actions):
        view = device.step(view)
    return view


@pytest.fixture
def host(database_url, home, monkeypatch):
    monkeypatch.setenv("MONTE_ROLLA_DATABASE", database_url)
    with Server(home, "--database", database_url) as server, Device(server.url) as device:
        device.server = server
        yield device


def test_play_goes_on_from_a_shorter_log(host, cli):
    early = played(host, host.start(), 4)
    cli("backup", "early.jsonl")
    late = played(host, early, 7)
    cli("forget", early["id"])
    cli("restore", "early.jsonl")
    assert host.post(f"/api/games/{late['id']}/actions", json=next_request(late)).json()["code"] == "stale"
    assert host.view(early) == early
    last = played(host, early, 6)
    host.server.kill()
    host.server.start()
    assert (last["seq"], host.view(last)) == (10, last)


def test_a_longer_log_with_another_history_is_not_taken_for_the_rest_of_this_one(host, cli):
    def turn(view, face):
        return host.step(host.ask(view, "roll", face=face).json())

    start = host.start(real_die=True)
    cli("backup", "start.jsonl")
    first = turn(turn(start, 1), 2)
    cli("backup", "first.jsonl")
    cli("forget", start["id"])
    cli("restore", "start.jsonl")
    second = turn(host.view(start), 3)
    cli("forget", start["id"])
    cli("restore", "first.jsonl")
    assert host.ask(second, "roll", face=4).json()["code"] == "stale"
    assert host.view(start) == first


def test_a_reloaded_dump_is_noticed_and_its_listeners_start_again(postgres, home):
    url = postgres.new_database()
    with Server(home, "--database", url) as server, Device(server.url) as device:
        early = played(device, device.start(), 4)
        dump = postgres.dump(url)
        late = played(device, early, 7)
        with device.listen(late) as socket:
            hear(socket, 11)
            postgres.load(url, dump)
            assert device.post(f"/api/games/{late['id']}/actions", json=next_request(late)).status_code == 409
            assert hear(socket, 0)["seq"] == 4
            with pytest.raises(ConnectionClosed) as closed:
                hear(socket, 0)
        assert (closed.value.rcvd.code, played(device, early, 6)["seq"]) == (4408, 10)


def test_the_releases_dump_can_be_reloaded_over_a_migrated_database(postgres):
    url, dump = postgres.new_database(), (FIXTURES / "release-1.0.0" / "postgresql.sql").read_text("utf-8")
    for _ in range(2):
        postgres.load(url, dump)
        with closing(Database(url)) as database:
            assert database.version > "0002"


def test_a_damaged_game_is_named_left_as_it_is_and_can_be_deleted(host, database_url, cli):
    game = host.step(host.start())
    with closing(Database(database_url)) as database, database.writing() as connection:
        connection.execute(text("UPDATE actions SET body = :body"), {"body": '{"kind":"move","origin":9}'})
    host.server.kill()
    host.server.start()
    reply = host.get(f"/api/games/{game['id']}")
    assert (reply.status_code, reply.json()["code"]) == (503, "game-damaged")
    assert [(each["view"], each["starter"]) for each in host.call("GET", "/games")["games"]] == [(None, True)]
    assert "damaged" in cli("saved").stdout
    host.delete(f"/api/games/{game['id']}").raise_for_status()
    assert host.call("GET", "/games")["games"] == []


def ticket_in(done):
    return {"ticket": re.search(r"/games#(\w+)", done.stdout)[1]}


def test_the_host_lists_saved_work_and_hands_it_to_another_browser(host, cli):
    new, other = Device(host.server.url), Device(host.server.url)
    game = host.load("Players: red blue\nRed name: Léa\nred 3 0")
    host.give_seat(game, "blue", new)
    board = host.call("POST", "/boards", {"name": "Peak", "line": "short"})
    others = other.start()
    assert re.search(rf"game {game['id']} · .* · Léa \(red\), Blue · turn 2", cli("saved").stdout)
    listed = [json.loads(line) for line in cli("saved", "--json").stdout.splitlines()]
    (code,) = {item["device"] for item in listed if item.get("game") != others["id"]}

    ticket = ticket_in(cli("hand-over", code))
    assert other.call("POST", "/handover", ticket) == {"games": 1, "boards": 1, "children": 0}
    new.call("POST", "/handover/claim", ticket)
    assert other.post("/api/handover/claim", json=ticket).json()["code"] == "bad-ticket"
    assert new.call("GET", "/boards")["boards"] == [board]
    (saved,) = new.call("GET", "/games")["games"]
    assert [seat["mine"] for seat in new.step(saved["view"])["seats"]] == [True, True]
    assert (host.view(game)["watching"], other.view(others)["starter"]) == (True, True)

    host.call("POST", "/handover/claim", ticket_in(cli("hand-over", "--all")))
    assert host.step(others)["starter"]


def test_a_hand_over_needs_names_that_exist(cli):
    cli("restore", FIXTURES / "backup-format-1.jsonl")
    assert "is called 'none'" in cli("hand-over", "none", status=1).stderr
    assert "--all" in cli("hand-over", status=2).stderr
    assert "█" in cli("hand-over", "--all", "--address", "tablet.test:8765").stdout


def test_the_host_sees_children_hands_them_over_and_deletes_one(home, cli):
    cli("restore", FIXTURES / "backup-format-2.jsonl")
    assert "child lea · Léa" in cli("saved").stdout
    with Server(home) as server, Device(server.url) as device:
        assert device.call("POST", "/handover/claim", ticket_in(cli("hand-over", "--all")))["children"] == 1
        (child,) = device.call("GET", "/children")["children"]
        assert (child["shells"], child["puzzles"]) == (3, ["ride-2"])
        cli("forget", "lea")
        assert device.call("GET", "/children")["children"] == []
    # Her own mountain has gone with her.
    assert cli("saved").stdout.startswith("Nothing")
