import hashlib
import random
import shutil
from pathlib import Path

import pytest

from monte_rolla import Board, Position, Rules, SetupError, analyse, tables
from monte_rolla.bots import table as table_format
from monte_rolla.bots.table import Table
from monte_rolla.tables import installed_tables, table_path
from tests.games import FIXTURES, one_step

SHIPPED = Path(tables.__file__).parent
TINY = Board("..~./.o../2.../.~o.")


@pytest.mark.parametrize(
    ("name", "opening"),
    [("standard", 0.520680), ("short", 0.541152), ("waterfall", 0.538924), ("glacier", 0.544993)],
)
def test_a_shipped_table_agrees_with_one_step_of_the_plain_rules(name, opening):
    board, chance = Board.parse(name), random.Random(name)
    table, checked = installed_tables().find(board, Rules()), 0
    assert table.chances(((0, 0), (0, 0)), 0)[0] == pytest.approx(opening, abs=2e-5)
    while checked < 400:
        marbles = {colour: [chance.randint(0, board.sea) for _ in range(2)] for colour in ("red", "blue")}
        try:
            position = Position.start("red blue", board, marbles=marbles)
        except SetupError:
            continue
        stepped = one_step(position, lambda after: table.chances(after.pairs, after.seat)[after.seat])
        assert table.chances(position.pairs, 0)[0] == pytest.approx(stepped, abs=2e-5)
        checked += 1


def test_the_shipped_tables_are_under_6_5_mb():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.glob("*.table")) < 6_500_000


def test_a_table_of_format_1_opens():
    table = Table((FIXTURES / "table-format-1.table").read_bytes(), TINY, Rules())
    assert table.chances(((0, 0), (0, 0)), 0)[0] == pytest.approx(0.56508, abs=2e-5)


def own_table(board, rules=Rules()):  # noqa: B008
    path = table_path(board, rules)
    path.parent.mkdir(parents=True)
    return Path(shutil.copy(FIXTURES / "table-format-1.table", path))


def test_only_the_very_game_is_exact():
    own_table(TINY)
    assert analyse(Position.start("red blue", TINY)).exact
    assert not analyse(Position.start("red blue green", TINY)).exact
    assert not analyse(Position.start("red blue", TINY, "own-capture")).exact


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-1], lambda data: data[:900] + b"\0" + data[901:], lambda data: b""]
)
def test_a_damaged_table_is_not_used_and_the_user_is_told(spoil, caplog):
    path = own_table(TINY)
    path.write_bytes(spoil(path.read_bytes()))
    assert not analyse(Position.start("red blue", TINY)).exact
    assert "it is damaged" in caplog.text


def test_a_mismatched_table_gives_way_to_the_shipped_one(caplog):
    own_table(Board.parse("short"))
    standing = analyse(Position.start("red blue", "short"))
    assert (standing.exact, standing.win_chance["red"]) == (True, pytest.approx(0.541152, abs=2e-5))
    assert "another board or other rules" in caplog.text


def test_a_newer_table_is_refused_as_such(monkeypatch, caplog):
    with monkeypatch.context() as future:
        future.setattr(table_format, "FORMAT", 2)
        own_table(TINY).write_bytes(table_format.table_bytes(TINY, Rules(), 0, []))
    assert installed_tables().find(TINY, Rules()) is None
    assert "newer" in caplog.text


def test_a_table_that_was_solved_before_its_board_had_a_name_is_still_found(tmp_path):
    board = Board.parse("waterfall")
    digest = hashlib.sha256(board.line.encode()).hexdigest()[:16]
    shutil.copy(SHIPPED / "waterfall.table", tmp_path / f"{digest}.table")
    assert tables.TableFolders((tmp_path,)).find(board, Rules())
