import pytest

from monte_rolla import Record
from monte_rolla.app.games import NewPlayer
from monte_rolla.play.requests import MoveRequest
from tests.app.playing import HOST

pytestmark = pytest.mark.anyio


async def test_a_rulings_record_plays_on_and_the_rematch_starts_in_the_pond(app):
    players = [NewPlayer("blue", "Léa"), NewPlayer("red", "", "greedy")]
    record = app.study.ruling(players, {"blue": (33, 34)}, [4], "short", real_die=True).record
    assert Record.parse(record).position.dice == (4,)
    view = await app.games.import_record(HOST, record.encode())
    assert [(seat.name, seat.computer) for seat in view.seats] == [("Léa", None), ("", "greedy")]
    assert (view.real_die, view.to_move, view.moves[0].landing) == (True, "blue", 34)
    await app.games.act(HOST, view.id, view.seq, MoveRequest(33))
    rematch = await app.games.view(HOST, (await app.games.rematch(HOST, view.id)).rematch)
    assert [seat.marbles for seat in rematch.seats] == [(0, 0), (0, 0)]
