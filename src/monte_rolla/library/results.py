"""Results that read like the commands' JSON: `result.games`, or `result["games"]`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from monte_rolla.study.losses import Loss


@dataclass(frozen=True)
class _Result(Mapping[str, Any]):
    def __iter__(self) -> Iterator[str]:
        return (each.name for each in fields(self))

    def __len__(self) -> int:
        return len(fields(self))

    def __getitem__(self, key: str) -> Any:
        return vars(self)[key]


@dataclass(frozen=True)
class Simulation(_Result):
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
class Solved(_Result):
    positions: int
    first_player_wins: float
    residual: float
    seconds: float
    table: str
    """The file that holds it."""
