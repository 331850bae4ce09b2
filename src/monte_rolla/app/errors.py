"""Refusals that come from `app` itself. The rules, the record and the referee have their own."""

from monte_rolla.rules import MonteRollaError


class MissingError(MonteRollaError):
    """No such game or board."""


class LimitError(MonteRollaError):
    """A stated limit has been reached."""


def no_such_game() -> MissingError:
    return MissingError("no-such-game", "there is no game at this address; it may have been deleted")
