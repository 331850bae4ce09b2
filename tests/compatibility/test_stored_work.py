"""What users stored with a release opens whole."""

import sqlite3
from contextlib import closing

import pytest

from harness.devices import Device
from harness.servers import Server
from monte_rolla import Record
from tests.compatibility.releases import each_release, kept


def trimmed(now, was):
    """`now` without the fields that `was` lacks."""
    if isinstance(now, dict) and isinstance(was, dict):
        return {key: trimmed(now[key], was[key]) for key in was if key in now}
    if isinstance(now, list) and isinstance(was, list) and len(now) == len(was):
        return list(map(trimmed, now, was))
    return now


@each_release
@pytest.mark.parametrize("source", ["database", "backup"])
def test_games_seats_and_boards_are_served_as_before_and_play_on(
    release, source, database_url, home, cli, request
):
    if source == "backup":
        cli("restore", release / "backup.jsonl", "--database", database_url)
    elif database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as old:
            old.executescript((release / "sqlite.sql").read_text("utf-8"))
    else:
        request.getfixturevalue("postgres").load(
            database_url, (release / "postgresql.sql").read_text("utf-8")
        )

    with Server(home, "--database", database_url, "--max-rate", "100000") as server:
        devices = [(Device(server.url, secret), was) for secret, was in kept(release, "served").items()]
        for device, was in devices:
            for part in ("games", "boards"):
                assert trimmed(device.call("GET", f"/{part}")[part], was[part][part]) == was[part][part]
            for game, record in was["records"].items():
                lines = device.get(f"/api/games/{game}/record").text.splitlines()
                old_lines = record.splitlines()
                assert [line for line in lines if line in old_lines or line[:2] != "X-"] == old_lines
        for device, was in devices:
            for game in was["games"]["games"]:
                if game["view"]["starter"]:
                    for seat in game["view"]["seats"]:
                        path = f"/games/{game['id']}/seats/{seat['colour']}"
                        view = device.call("PUT", path, {"computer": "greedy"})
                    assert device.finish(view)["winner"]


@each_release
def test_records_read_as_before(release):
    for was in kept(release, "records"):
        record = Record.parse(was["text"])
        assert (record.title, len(record.turns)) == (was["title"], was["turns"])
        assert (record.start.board.name, list(map(list, record.notes))) == ("standard", was["notes"])
