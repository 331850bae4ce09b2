"""How long a decision and a board's check take in plain Python, from cold and once warm."""

import time
from concurrent.futures import ProcessPoolExecutor

from monte_rolla import Board, Position, choose
from monte_rolla.play.die import Die
from monte_rolla.rules import COLOURS
from monte_rolla.study.board_check import check_of

BOARDS = {"standard": "standard", "largest": "/".join(["..o.2....~" * 3] * 4)}


def decisions(board: str, players: int) -> list[float]:
    """Milliseconds for each decision of five games. The first reads the table or surveys the board."""
    die, taken = Die(1), []
    for _ in range(5):
        position = Position.start(COLOURS[:players], board).roll(6)
        while not position.winner:
            began = time.perf_counter()
            move = choose(position, "best")
            taken.append(1000 * (time.perf_counter() - began))
            position = position.play(move)[0] if move else position.roll(die.roll())
    return taken


def main() -> None:
    for name, board in BOARDS.items():
        for players in (2, 3, 4):
            with ProcessPoolExecutor(1) as fresh:
                first, *rest = fresh.submit(decisions, board, players).result()
            print(f"{name}, {players} players: first {first:.0f} ms, then at most {max(rest):.0f} ms")
    for name, board in BOARDS.items():
        began = time.perf_counter()
        check_of(Board.parse(board))
        print(f"{name}: board check {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    main()
