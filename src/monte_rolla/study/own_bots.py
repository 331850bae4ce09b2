"""A programmer's own bot: any function from a position to a move."""

import sysconfig
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from monte_rolla.bots.simple import Chance
from monte_rolla.record.record import record_from
from monte_rolla.rules import COLOURS, Board, MonteRollaError, Move, Position, Rules
from monte_rolla.rules.arguments import described
from monte_rolla.rules.marbles import Marbles, RawMove

Bot = Callable[[Position], Move | None]


class BotError(MonteRollaError):
    """A bot has raised, or its answer is not allowed. `record` is the position's text."""

    def __init__(self, code: str, cause: str, position: Position) -> None:
        self.cause, self.position, self.record = cause, position, str(record_from(position))
        super().__init__(code, f"{cause}. The position, as a record:\n\n{self.record}")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.cause, self.position)


@dataclass(frozen=True)
class OwnBot:
    name: str
    function: Bot

    def decide(self, position: Position) -> Move | None:
        """Its legal move, or None to roll. It is asked only if it may move."""
        if not position.can_move:
            return None
        try:
            answer = self.function(position)
        except (Exception, SystemExit) as error:
            raise BotError("bot-raised", f"the bot {self.name} raised {told(error)}", position) from error
        if answer is None:
            if position.can_roll:
                return None
            fault = f"None, which rolls on, but only a 6 allows that, not a {position.dice[-1]}"
        elif not isinstance(answer, Move):
            fault = f"{described(answer)}, which is not a Move or None"
        else:
            try:
                position.play(answer)
            except MonteRollaError as error:
                fault = f"{answer}, which is illegal: {error}"
            else:
                return position.find_move(answer.origin, answer.victim)
        raise BotError("bot-illegal", f"the bot {self.name} answered {fault}", position)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class OwnPlayer:
    """A bot as a `Player`, for matches."""

    bot: OwnBot
    board: Board
    rules: Rules

    def choose(
        self, marbles: Marbles, seat: int, total: int, moves: list[RawMove], chance: Chance
    ) -> RawMove | None:
        position = position_of(self.board, self.rules, marbles, seat, total)
        move = self.bot.decide(position)
        return position.to_raw(move) if move else None


def position_of(board: Board, rules: Rules, marbles: Marbles, seat: int, total: int) -> Position:
    """A moment of a match, whose seats take the colours in order."""
    sixes, last = divmod(total - 1, 6)
    return Position(board, rules, COLOURS[: len(marbles)], marbles, seat, (*[6] * sixes, last + 1))


def told(error: BaseException) -> str:
    """An error of the programmer's, and the deepest line of hers that it came through."""
    libraries = [
        Path(__file__).parent.parent,
        *(Path(sysconfig.get_path(n)) for n in ("stdlib", "purelib", "platlib")),
    ]
    own = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith("<frozen")
        and not any(map(Path(frame.filename).is_relative_to, libraries))
    ]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}{f': {error}' if str(error) else ''}{where}"
