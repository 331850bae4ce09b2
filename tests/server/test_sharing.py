import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from harness.devices import Device, hear
from monte_rolla.play.permissions import digest


def test_a_watcher_sees_everything_and_can_do_nothing(device, guest):
    game = device.start()
    path = f"/api/games/{game['id']}"
    with guest.listen(game) as socket:
        rolled = device.step(game)
        seen = hear(socket, 1)
    assert (seen["dice"], seen["watching"], seen["moves"], seen["can_roll"]) == (
        rolled["dice"],
        True,
        [],
        False,
    )
    attempts = [
        guest.ask(rolled, "move", origin=0),
        guest.ask(rolled, "undo"),
        guest.delete(path),
        guest.post(f"{path}/seats/red/offer"),
        guest.post(f"{path}/rematch"),
        guest.post(f"{path}/claim", json={"ticket": "guess"}),
        guest.put(f"{path}/seats/red", json={"computer": "random"}),
    ]
    assert {reply.status_code for reply in attempts} == {403}
    assert guest.call("GET", "/games")["games"] == []


def test_an_offered_seat_goes_to_one_device_and_can_be_taken_back(server, device, guest):
    game = device.start()
    path = f"/games/{game['id']}"
    ticket = {"ticket": device.call("POST", f"{path}/seats/red/offer")["url"].partition("#")[2]}
    seated = guest.call("POST", f"{path}/claim", ticket)
    with Device(server.url) as late:
        assert late.post(f"/api{path}/claim", json=ticket).json()["code"] == "bad-ticket"
    assert device.ask(seated, "roll").json()["code"] == "not-your-turn"
    assert [saved["id"] for saved in guest.call("GET", "/games")["games"]] == [game["id"]]
    rolled = guest.step(seated)
    taken = device.call("PUT", f"{path}/seats/red", {"computer": None})
    assert (taken["dice"], guest.ask(taken, "move", origin=0).status_code) == (rolled["dice"], 403)
    assert device.call("PUT", f"{path}/seats/red", {"computer": "careful"})["can_advance"]


def test_secrets_and_names_stay_out_of_views_records_logs_and_the_database(server, device, guest):
    game = device.load("Players: red blue\nRed name: Philippine")
    ticket = device.call("POST", f"/games/{game['id']}/seats/blue/offer")["url"].partition("#")[2]
    shown = [guest.view(game), guest.call("POST", f"/games/{game['id']}/claim", {"ticket": ticket})]
    shown += [
        device.view(game),
        device.call("GET", "/games"),
        device.get(f"/api/games/{game['id']}/record").text,
    ]
    stored = b"".join(file.read_bytes() for file in server.home.glob("games.sqlite*"))
    assert b"Philippine" in stored
    for secret in (device.secret, guest.secret, ticket):
        assert secret.encode() not in stored
        assert secret not in json.dumps(shown)
        assert digest(secret) not in json.dumps(shown)
    assert not any(
        text in server.log.read_text() for text in ("Philippine", game["id"], ticket, device.secret)
    )


def test_each_device_sees_who_is_connected(device, guest):
    game = device.start()
    device.give_seat(game, "blue", guest)
    with device.listen(game) as socket:

        def blue_is_connected():
            return hear(socket, 0)["seats"][1]["connected"]

        assert not blue_is_connected()
        with guest.listen(game):
            assert blue_is_connected()
        assert not blue_is_connected()
        socket.send("ping")
        assert socket.recv(timeout=20) == "pong"


def test_a_rematch_is_started_once_and_keeps_the_seats(device, guest):
    game = device.load("Players: red blue\nStart: red 68 69\nred 1 68")
    device.give_seat(game, "blue", guest)
    ids = {each.call("POST", f"/games/{game['id']}/rematch")["rematch"] for each in (guest, device)}
    assert len(ids) == 1
    assert [seat["mine"] for seat in guest.view({"id": ids.pop()})["seats"]] == [False, True]


def test_an_invitation_is_spent_only_by_a_guest_who_claims_it(server, device, guest):
    path = f"/games/{device.start()['id']}"
    link = device.call("POST", f"{path}/seats/blue/offer")
    ticket = {"ticket": link["url"].partition("#")[2]}
    assert link["url"][-32:].isalnum()
    assert device.call("POST", f"{path}/invitation", ticket) == {
        "colour": "blue",
        "state": "own",
        "game": path.rpartition("/")[2],
    }
    assert device.call("POST", f"{path}/claim", ticket)["seats"][1]["offered"]
    assert guest.call("POST", f"{path}/invitation", ticket)["state"] == "open"
    assert (device.call("GET", f"{path}/offers"), guest.call("GET", f"{path}/offers")) == ({"blue": link}, {})

    assert guest.call("POST", f"{path}/claim", ticket) == guest.call("POST", f"{path}/claim", ticket)
    assert guest.call("POST", f"{path}/invitation", ticket)["state"] == "mine"
    assert device.call("GET", f"{path}/offers") == {}
    device.call("PUT", f"{path}/seats/blue", {"computer": None})
    assert guest.post(f"/api{path}/claim", json=ticket).json()["code"] == "bad-ticket"


def test_two_answers_at_once_both_count(server, device, guest):
    game = device.load("Players: red blue green\nred 3 0")
    with Device(server.url) as third, ThreadPoolExecutor(2) as pool:
        device.give_seat(game, "blue", guest)
        device.give_seat(game, "green", third)
        asked = device.ask(device.view(game), "undo").json()
        assert list(pool.map(lambda each: each.ask(asked, "agree").status_code, (guest, third))) == [
            200,
            200,
        ]
    assert device.view(game)["turns"] == 0


def test_a_guest_leaves_and_the_starter_plays_on(device, guest):
    game = device.start()
    device.give_seat(game, "red", guest)
    guest.post(f"/api/games/{game['id']}/leave").raise_for_status()
    assert (guest.call("GET", "/games")["games"], device.view(game)["can_roll"]) == ([], True)


def test_listeners_hear_of_a_deletion(device, guest):
    game = device.start()
    with guest.listen(game) as socket:
        hear(socket, 0)
        device.delete(f"/api/games/{game['id']}")
        with pytest.raises(ConnectionClosed) as closed:
            hear(socket, 1)
    assert closed.value.rcvd.code == 4404
