"""A puzzle, and the steps that play it."""

from dataclasses import dataclass, replace

from monte_rolla.rules import Colour, Event, IllegalMoveError, Position

PLAYERS: tuple[Colour, Colour] = ("red", "blue")
"""The solver, and her rival."""
MOST_DICE = 6


@dataclass(frozen=True)
class PuzzleStep:
    """One die, spent on the marble that is on `origin`."""

    face: int
    origin: int


@dataclass(frozen=True)
class Puzzle:
    """Only red moves. What is left of a puzzle after a step is a puzzle too."""

    position: Position
    dice: tuple[int, ...]
    """Ascending."""

    @classmethod
    def of(cls, board: str, red: list[int], blue: list[int], dice: list[int]) -> "Puzzle":
        return cls(Position.start(PLAYERS, board, marbles={"red": red, "blue": blue}), tuple(sorted(dice)))

    @property
    def is_solved(self) -> bool:
        return self.position.winner == PLAYERS[0]

    @property
    def is_over(self) -> bool:
        """The leading marble can always move, so a die is never left unusable."""
        return bool(self.position.winner) or not self.dice

    def after(self, step: PuzzleStep) -> tuple["Puzzle", tuple[Event, ...]]:
        if step.face not in self.dice:
            raise IllegalMoveError("no-such-die", f"no die that is left shows {step.face}")
        rolled = self.position.roll(step.face)
        position, events = rolled.play(rolled.find_move(step.origin))
        return Puzzle(replace(position, seat=0), without(self.dice, step.face)), events


def without(dice: tuple[int, ...], face: int) -> tuple[int, ...]:
    place = dice.index(face)
    return dice[:place] + dice[place + 1 :]
