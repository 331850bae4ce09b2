import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from harness.devices import Device, next_request
from harness.servers import Server
from monte_rolla import Record
from monte_rolla.bots import LEVELS
from tests.games import FIXTURES


def test_a_game_of_all_four_levels_ends_and_its_record_replays(device):
    view = device.finish(device.start(*LEVELS, board="short", rules="own-capture,always-reroll"))
    record = Record.parse(device.get(f"/api/games/{view['id']}/record").content)
    assert record.position.winner == view["winner"]
    turns = device.call("GET", f"/games/{view['id']}/turns")["turns"]
    assert list(turns[-1]["marbles"].values()) == [seat["marbles"] for seat in view["seats"]]
    assert len(device.call("GET", f"/games/{view['id']}/review")["chances"]) == len(turns) + 1


def test_taps_that_race_count_once(device):
    view = device.start()
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: device.ask(view, "roll"), range(6)))
    assert sorted(reply.json().get("code", "") for reply in replies) == ["", *["stale"] * 5]
    assert device.view(view)["seq"] == 1


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"kind": "roll", "face": 6}, 409, "wrong-die"),
        ({"kind": "move", "origin": 0}, 409, "must-roll"),
        ({"kind": "advance"}, 409, "no-computer-turn"),
        ({"kind": "undo"}, 409, "nothing-to-undo"),
        ({"kind": "win"}, 422, "bad-request"),
    ],
)
def test_the_server_checks_every_request(device, body, status, code):
    view = device.start()
    reply = device.ask(view, **body)
    assert (reply.status_code, reply.json()["code"], device.view(view)["seq"]) == (status, code, 0)


def test_an_imported_record_is_exported_unchanged(device):
    text = (FIXTURES / "record-format-1.txt").read_text("utf-8")
    view = device.load(text.encode("utf-16"))
    assert (view["to_move"], view["dice"]) == ("green", [6])
    assert device.get(f"/api/games/{view['id']}/record").text == text


def test_export_then_import_keeps_computers_and_the_real_die(device):
    replies = [
        device.get(f"/api/games/{device.start(None, 'best', real_die=True)['id']}/record") for _ in "ab"
    ]
    view = device.load(replies[0].content)
    assert ([seat["computer"] for seat in view["seats"]], view["real_die"]) == ([None, "best"], True)
    assert len({reply.headers["content-disposition"] for reply in replies}) == 2


def test_a_bad_board_comes_with_the_facts_to_say_it_in_any_language(device):
    reply = device.get("/api/boards/line?board=..../.00./..../....").json()
    assert reply["details"] == {"fault": "symbol", "slope": 2, "symbol": "0"}


def test_a_bad_import_gives_its_line(device):
    reply = device.post("/api/games/import", content="Players: red blue\nred 3 7")
    assert reply.json() == {"error": "red has no marble on 7", "code": "no-such-marble", "line": 2}


def test_an_import_has_a_limit_on_turns(device):
    record = "Players: red blue\n" + "red 5 0\nblue 5 0\n" * 5000
    assert device.load(record)["turns"] == 10_000
    assert device.post("/api/games/import", content=record + "red 5 0").json()["code"] == "too-many-turns"


def test_a_name_adds_no_header(device):
    seats = [{"colour": "red", "name": "Léa\nRules: own-capture\x1b[2J\0"}, {"colour": "blue"}]
    view = device.call("POST", "/games", {"seats": seats})
    assert (view["rules"], view["seats"][0]["name"]) == ([], "Léa Rules: own-capture [2J")


def test_games_are_listed_in_pages_and_deleted(device):
    started = {device.start()["id"] for _ in range(14)}
    device.delete(f"/api/games/{started.pop()}").raise_for_status()
    first = device.call("GET", "/games")
    second = device.call("GET", f"/games?skip={first['next']}")
    assert ({game["id"] for game in first["games"] + second["games"]}, second["next"]) == (started, None)


def test_a_board_can_change_or_go_without_touching_its_games(device):
    board = device.call("POST", "/boards", {"name": " Léa's\nhill ", "line": "…o/…./…./…."})
    assert (board["name"], board["line"]) == ("Léa's hill", "...o/..../..../....")
    game = device.start(board=board["line"])
    device.call("PUT", f"/boards/{board['id']}", {"name": "other", "line": "short"})
    device.delete(f"/api/boards/{board['id']}").raise_for_status()
    assert (device.view(game)["board"], device.call("GET", "/boards")["boards"]) == (board["line"], [])


def test_a_killed_server_goes_on_with_the_same_dice_even_on_a_computers_turn(home):
    with Server(home) as server, Device(server.url) as device:
        rolled = device.step(device.start("greedy", None))
        server.kill()
        server.start()
        assert device.view(rolled) == rolled
        assert device.finish(rolled)["winner"]


def test_a_seed_repeats_the_dice(tmp_path):
    def record(folder):
        with Server(tmp_path / folder, "--seed", "9") as server, Device(server.url) as device:
            view = device.finish(device.start("random", None, board="short"))
            return device.get(f"/api/games/{view['id']}/record").text

    assert record("a") == record("b")


@pytest.mark.skipif(sys.platform != "linux", reason="it sets another process's limits")
def test_an_action_that_cannot_be_stored_is_not_shown(home):
    with Server(home) as server, Device(server.url) as device:
        view, process = device.start(), server.family()[0]
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (2000, usual[1]))
        reply = device.post(f"/api/games/{view['id']}/actions", json=next_request(view))
        assert (reply.status_code, reply.json()["code"]) == (503, "database-unwritable")
        assert device.view(view) == view
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert device.step(view)["seq"] == 1
