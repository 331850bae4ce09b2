"""A game's state, worked out from its actions."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from monte_rolla.play.actions import (
    Action,
    ActionKind,
    Moved,
    RematchStarted,
    Replaced,
    Rolled,
    SeatGiven,
    SeatOffered,
    Setup,
    UndoAgreed,
    UndoAsked,
    Undone,
    UndoRefused,
    UndoWithdrawn,
    parse_action,
)
from monte_rolla.record import Record
from monte_rolla.record.record import Bookmark
from monte_rolla.rules import Colour, Event, MonteRollaError, Position

STARTER = "starter"
"""The holder that stands for the device that started the game. Other holders are devices' digests."""


class DamagedError(MonteRollaError):
    """A stored game whose set-up or actions cannot be read."""


@dataclass(frozen=True, slots=True)
class Offer:
    """An invitation to a seat."""

    digest: str
    """Of its ticket."""
    seq: int
    """The action that made it."""
    game: str | None = None
    """The earlier game in which it was made, if not in this one."""


@dataclass(frozen=True, slots=True)
class Step:
    """The latest action, as a page needs it to show what changed."""

    kind: ActionKind
    colour: Colour | None
    events: tuple[Event, ...] = ()


@dataclass
class UndoPoint:
    bookmark: Bookmark
    earlier: "UndoPoint | None" = None
    rolls_since: list[tuple[Colour, int]] = field(default_factory=list)

    @property
    def colour(self) -> Colour:
        position = self.bookmark.position
        return position.players[position.seat]

    def within_turn(self, turns: int) -> "UndoPoint | None":
        """This point and the earlier ones, as far back as the turn that follows `turns` others."""
        if self.bookmark.turns != turns:
            return None
        return replace(self, earlier=self.earlier and self.earlier.within_turn(turns))


class Game:
    def __init__(self, setup: Setup) -> None:
        self.record = Record.parse(setup.headers)
        self.real_die, self.has_head_starts = setup.real_die, setup.has_head_starts
        self.computers = dict(setup.computers)
        self.holders = {c: STARTER for c in self.position.players if c not in self.computers}
        self.offers: dict[Colour, Offer] = {}
        self.taken_offers: dict[Colour, Offer] = {}
        """The invitations by which guests came to the seats that they hold."""
        self.seq = 0
        self.last: Step | None = None
        self.undo_point: UndoPoint | None = None
        self.undo_awaits: set[str] = set()
        """The holders who have yet to agree to an undo."""
        self.undo_asked_at = 0
        self.kept_rolls: dict[Colour, list[int]] = {colour: [] for colour in self.position.players}
        """Rolls that an undo took off the table. They come again, so undo never buys a new one."""
        self.rematch: str | None = None
        self.replaced: Replaced | None = None
        """Until somebody plays on in this game after all."""

    @classmethod
    def from_stored(cls, setup: str, actions: Iterable[str]) -> "Game":
        with _reading():
            game = cls(Setup.from_json(setup))
        for body in actions:
            game.apply_stored(body)
        return game

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def successor(self) -> str | None:
        """The game in which its players went on."""
        return self.replaced.game if self.replaced else self.rematch

    def takes_part(self, holder: str) -> bool:
        return holder == STARTER or holder in self.holders.values()

    def apply_stored(self, body: str) -> None:
        with _reading():
            self.apply(parse_action(body))

    def apply(self, action: Action) -> None:
        """Add an action that `permissions` has passed."""
        colour, events = self.position.to_move, tuple[Event, ...]()
        awaited, self.undo_awaits = self.undo_awaits, set()
        match action:
            case Rolled() if colour:
                self._roll(colour, action)
                self.replaced = None
            case Moved():
                events, self.replaced = self._move(colour, action), None
            case Undone() if self.undo_point:
                self._undo(self.undo_point)
            case UndoAsked(holder):
                self.undo_awaits = set(self.holders.values()) - {holder}
                self.undo_asked_at = self.seq + 1
            case UndoAgreed(holder):
                self.undo_awaits = awaited - {holder}
            case UndoRefused() | UndoWithdrawn():
                pass
            case SeatOffered(offered, digest, made_in, made_at):
                self.offers[offered] = Offer(digest, made_at or self.seq + 1, made_in)
            case SeatGiven():
                self._seat(action)
            case RematchStarted(game):
                self.rematch, self.replaced, self.undo_point = game, None, None
            case Replaced():
                self.replaced = action
            case _:
                raise ValueError(f"action {self.seq + 1} does not fit the game")
        self.last = Step(action.kind, colour, events)
        self.seq += 1

    def _roll(self, colour: Colour, roll: Rolled) -> None:
        if roll.by_hand:
            # A mistapped face can be put right. The die on the table is the family's own business.
            self.undo_point = UndoPoint(self.record.bookmark(), self.undo_point)
        else:
            del self.kept_rolls[colour][:1]
            if self.undo_point and self.undo_point.colour == colour:
                self.undo_point = None
            elif self.undo_point:
                self.undo_point.rolls_since.append((colour, roll.face))
        self.record.roll(roll.face)

    def _move(self, colour: Colour | None, move: Moved) -> tuple[Event, ...]:
        if colour not in self.computers:
            # The faces tapped for a real die stay undoable behind the move.
            bookmark = self.record.bookmark()
            self.undo_point = UndoPoint(
                bookmark, self.undo_point and self.undo_point.within_turn(bookmark.turns)
            )
        return self.record.play(self.position.find_move(move.origin, move.victim))

    def _undo(self, point: UndoPoint) -> None:
        for colour, face in reversed(point.rolls_since):
            self.kept_rolls[colour].insert(0, face)
        self.record.go_back(point.bookmark)
        self.undo_point = point.earlier

    def _seat(self, given: SeatGiven) -> None:
        colour = given.colour
        offer = self.offers.pop(colour, None)
        for by_colour in (self.taken_offers, self.holders, self.computers):
            by_colour.pop(colour, None)
        if offer and given.holder:
            self.taken_offers[colour] = offer
        if given.computer:
            self.computers[colour], self.undo_point = given.computer, None
        else:
            self.holders[colour] = given.holder or STARTER


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (MonteRollaError, ValueError, TypeError, KeyError) as error:
        raise DamagedError("game-damaged", "a saved game is damaged, and was left as it is") from error
