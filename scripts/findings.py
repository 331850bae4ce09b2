"""What perfect two-player play shows, from games played by the solved table.

python scripts/findings.py [--board B] [--games N]
"""

import argparse
from collections import Counter
from statistics import mean, quantiles

from monte_rolla import Move, Position, analyse
from monte_rolla.bots.lookahead import Thinker
from monte_rolla.play.die import Die
from monte_rolla.study.advice import thinker_for
from monte_rolla.tables import installed_tables


class Notes:
    """For each kind of decision: how often it came, how often it was best, and what it gained."""

    def __init__(self) -> None:
        self.gains: dict[str, list[float]] = {}

    def add(self, kind: str, gain: float) -> None:
        self.gains.setdefault(kind, []).append(gain)

    def show(self) -> None:
        for kind, gains in sorted(self.gains.items()):
            better = mean(gain > 0 for gain in gains)
            points = 100 * mean(gains)
            print(f"{kind:44} {len(gains):7,} times, better in {better:6.1%}, mean {points:+5.1f} points")


def describe(position: Position, move: Move) -> str:
    board = position.board
    forwards = board.basins[move.landing] > move.landing
    if move.victim:
        return "capture on a descent" if forwards else "capture on a climb"
    if board.kinds[move.landing] == "wave":
        return "wave on a descent" if forwards else "wave on a climb"
    return "anything else"


def decide(thinker: Thinker, position: Position, notes: Notes) -> Move | None:
    chances = {c and position.from_raw(c): v[position.seat] for c, v in thinker.weigh(position).items()}
    moves = {move: chance for move, chance in chances.items() if move}
    best = max(moves, key=moves.__getitem__)
    if None in chances and not position.play(best)[0].winner:
        notes.add("stop on a 6: all", moves[best] - chances[None])
        notes.add(f"stop on a 6: {describe(position, best)}", moves[best] - chances[None])
    captures, quiet = ([move for move in moves if bool(move.victim) == wanted] for wanted in (True, False))
    if captures and quiet:
        slope = next(n for n, spaces in enumerate(position.board.slopes, 1) if captures[0].landing in spaces)
        notes.add(f"capture, against the other move: slope {slope}", moves[captures[0]] - moves[quiet[0]])
    return max(chances, key=chances.__getitem__)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", default="standard")
    parser.add_argument("--games", type=int, default=20_000)
    chosen = parser.parse_args()
    start = Position.start("red blue", chosen.board)
    if not analyse(start).exact:
        parser.error("this board has no table; run monte-rolla solve first")
    thinker, die, notes, lengths = thinker_for(start, installed_tables()), Die(1), Notes(), Counter[int]()
    for game in range(chosen.games):
        position = start
        while not position.winner:
            move = decide(thinker, position, notes) if position.can_move else None
            position = position.play(move)[0] if move else position.roll(die.roll())
            lengths[game] += bool(move)
    print(f"first player wins {analyse(start).win_chance['red']:.2%}")
    cuts = quantiles(lengths.values(), n=100)
    ends = ", ".join(f"{share}% by {cuts[share - 1]:.0f}" for share in (10, 50, 90, 99))
    print(f"turns: mean {mean(lengths.values()):.1f}; {ends}")
    notes.show()


if __name__ == "__main__":
    main()
