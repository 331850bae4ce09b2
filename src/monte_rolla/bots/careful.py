"""The judge behind `careful`: greedy's lead, less what a capture could cost before the next turn."""

from dataclasses import dataclass

from monte_rolla.bots.lone_marble_figures import reach_of
from monte_rolla.rules import Board, Rules
from monte_rolla.rules.marbles import Marbles


@dataclass(frozen=True)
class CarefulJudge:
    board: Board
    rules: Rules
    sixes: int = 0

    def chances(self, marbles: Marbles, seat: int) -> list[float]:
        """Scores in the order of good and bad, not true chances."""
        board, reach = self.board, reach_of(self.rules)
        worth = []
        for owner, pair in enumerate(marbles):
            total = float(pair[0] + pair[1])
            for space in pair:
                if board.capacity[space] == 1 and owner != seat:
                    behind = (y for other, p in enumerate(marbles) if other != owner for y in p if y < space)
                    total -= sum(reach[space - y] for y in behind) * max(0, space - board.basins[space])
            worth.append(total)
        mean = sum(worth) / len(worth)
        return [0.5 + (each - mean) / (8 * board.sea) for each in worth]
