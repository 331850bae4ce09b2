"""A record's first fault."""

from monte_rolla.rules import MonteRollaError


class RecordError(MonteRollaError):
    """`line` counts from 1, and is None for a fault of the file as a whole."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(code, message)
        self.line = line

    @classmethod
    def at(cls, line: int, cause: MonteRollaError) -> "RecordError":
        return cls(cause.code, str(cause), line).detailed(**cause.details)
