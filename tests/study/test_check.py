import pytest

from monte_rolla import Board
from monte_rolla.study.board_check import check_of
from monte_rolla.study.matches import interval
from monte_rolla.study.surprise_board import surprise_board

STEEP = "oooooo~~~~~~"


@pytest.mark.parametrize(
    ("line", "warnings"),
    [
        ("standard", []),
        ("short", []),
        ("2222/~~~~/2222/~~~~", ["unfair"]),
        ("..../~~~~/..../~~~~", ["unfair"]),
        (f"{'.' * 12}{STEEP}/..../{'.' * 12}{STEEP}/....", ["drags"]),
    ],
)
def test_warnings(line, warnings):
    assert check_of(Board.parse(line)).warnings == warnings


def test_a_board_whose_games_hardly_end_gets_that_answer():
    check = check_of(Board(f"{'o' * 18}{STEEP}/..../{'o' * 18}{STEEP}/...."))
    assert check.warnings == ["endless"]
    assert check.trials[-1].unfinished > 0
    assert check.trials[-1].seat_chances is None


def test_figures_for_two_three_and_four_players():
    two, three, four = check_of(Board.parse("standard")).trials
    assert 55 < two.usual_turns < two.long_turns < three.usual_turns < four.usual_turns
    assert [len(trial.seat_chances) for trial in (two, three, four)] == [2, 3, 4]
    assert two.seat_chances[0] == pytest.approx(0.52, abs=two.margin)
    assert two.chooser_wins == pytest.approx(0.88, abs=two.margin)
    assert four.rides_a_game > four.cascades_a_game > 0


def test_no_stones_means_no_cascades():
    assert check_of(Board("..~../..../..~../....")).trials[2].cascades_a_game == 0


def test_surprises_grow_with_their_size_and_pass_the_check():
    short, medium, long = (surprise_board(size, 1) for size in ("short", "medium", "long"))
    assert short.sea < medium.sea < long.sea
    assert not check_of(long).warnings
    assert short == surprise_board("short", 1) != surprise_board("short", 2)


def test_wilsons_interval():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
