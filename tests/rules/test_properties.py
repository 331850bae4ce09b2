from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tests.games import random_game, starts


@given(starts, st.integers())
def test_every_position_of_a_game_can_stand(start, seed):
    for *_, after in random_game(start, seed).replay():
        assert [len(pair) for pair in after.pairs] == [2] * len(start.players)
        for space, count in Counter(space for pair in after.pairs for space in pair).items():
            room = {"meadow": 1, "stone": 1, "double": 2, "wave": int(start.rules.calm_waves)}
            assert count <= room.get(start.board.kinds[space], 8)


@given(starts, st.integers(), st.integers(0, 3), st.integers(1, 5))
def test_there_is_always_a_move(start, seed, sixes, last):
    for position, *_ in random_game(start, seed, 60).replay():
        for face in [6] * sixes + [last]:
            position = position.roll(face)
        assert position.legal_moves()


@given(starts, st.integers())
def test_events_alone_account_for_every_marble(start, seed):
    for before, _, events, after in random_game(start, seed).replay():
        marbles = {colour: list(pair) for colour, pair in before.marbles.items()}
        for event in events:
            if event.kind in ("stepped", "fell-in", "swept"):
                marbles[event.colour].remove(event.space)
                marbles[event.colour].append(event.to)
        assert {colour: tuple(sorted(pair)) for colour, pair in marbles.items()} == after.marbles
