"""What `simulate` and `solve` give."""

from dataclasses import dataclass, field

from monte_rolla.study.decision_losses import Loss
from monte_rolla.study.dict_like import Keyed


@dataclass(frozen=True)
class Simulation(Keyed):
    """Each list follows the order of the players."""

    players: list[str]
    games: int
    wins: list[int]
    intervals: list[tuple[float, float]]
    """For each share of the wins, at 95%."""
    losses: list[Loss] | None
    """Only for two players, where there is a solved table."""
    turns: int
    seconds: float = field(compare=False)
    seed: int
    engine: str


@dataclass(frozen=True)
class Solved(Keyed):
    positions: int
    first_player_wins: float
    residual: float
    seconds: float
    table: str
    """The file that holds it."""
