"""Refusals that come from `app` itself. The rules, the record and a game have their own."""

from dataclasses import dataclass, field

from monte_rolla.record import RecordError
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import MonteRollaError


class MissingError(MonteRollaError):
    """No such game or board."""


class LimitError(MonteRollaError):
    """A stated limit has been reached."""


def no_such_game() -> MissingError:
    return MissingError("no-such-game", "there is no game at this address; it may have been deleted")


@dataclass(frozen=True)
class Problem:
    """A refusal, as a device is told it."""

    error: str
    code: str
    line: int | None = None
    details: dict[str, str | int] = field(default_factory=dict)
    """The facts in the message, where it has any."""


def problem_of(error: MonteRollaError) -> Problem:
    line = error.line if isinstance(error, RecordError) else None
    return Problem(one_line(str(error)), error.code, line, error.details)
