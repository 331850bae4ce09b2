import pytest

from monte_rolla import Record
from tests.app.playing import HOST

pytestmark = pytest.mark.anyio


async def test_a_rulings_record_plays_on_and_the_rematch_starts_in_the_pond(app):
    players = [{"colour": "blue", "name": "Léa"}, {"colour": "red", "computer": "greedy"}]
    record = (
        await app.give_ruling(HOST, players, "short", real_die=True, marbles={"blue": (33, 34)}, dice=[4])
    ).record
    assert Record.parse(record).position.dice == (4,)
    view = await app.import_game(HOST, record.encode())
    assert [(seat.name, seat.computer) for seat in view.seats] == [("Léa", None), ("", "greedy")]
    assert (view.real_die, view.to_move, view.moves[0].landing) == (True, "blue", 34)
    await app.act(HOST, view.id, "move", view.seq, origin=33)
    rematch = await app.view_game(HOST, (await app.rematch(HOST, view.id)).rematch)
    assert [seat.marbles for seat in rematch.seats] == [(0, 0), (0, 0)]
