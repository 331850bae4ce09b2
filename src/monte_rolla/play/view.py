"""A game as one device sees it: all that a page needs, so that it holds no rules, and no secret."""

from collections.abc import Set
from dataclasses import dataclass

from monte_rolla.bots import Level
from monte_rolla.play.game import STARTER, Game, Step
from monte_rolla.play.permissions import has_undo_point, may_undo, waiting_computer
from monte_rolla.rules import Colour, Event, Position


@dataclass(frozen=True, slots=True)
class Seat:
    colour: Colour
    name: str
    marbles: tuple[int, int]
    computer: Level | None
    mine: bool
    connected: bool
    offered: bool


@dataclass(frozen=True, slots=True)
class MovePreview:
    """A legal move, and what it would cause."""

    origin: int
    landing: int
    victim: Colour | None
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class PendingUndo:
    colour: Colour
    awaits_me: bool
    mine: bool
    """Whether this device asked."""


@dataclass(frozen=True, slots=True)
class View:
    id: str
    seq: int
    board: str
    rules: tuple[str, ...]
    real_die: bool
    has_head_starts: bool
    seats: list[Seat]
    to_move: Colour | None
    dice: tuple[int, ...]
    turns: int
    winner: Colour | None
    photo_finish: bool
    last: Step | None
    can_roll: bool
    moves: list[MovePreview]
    can_advance: bool
    """A computer is to act, and does so when a device that takes part asks."""
    can_undo: bool
    undo_request: PendingUndo | None
    starter: bool
    watching: bool
    rematch: str | None
    replaced: bool
    """The marbles were put right, and play went on in another game."""


def previews_of(position: Position) -> list[MovePreview]:
    return [MovePreview(m.origin, m.landing, m.victim, position.play(m)[1]) for m in position.legal_moves()]


def view_of(game_id: str, game: Game, holder: str, connected: Set[str]) -> View:
    position = game.position
    seats = [
        Seat(
            colour=colour,
            name=game.record.names.get(colour, ""),
            marbles=pair,
            computer=game.computers.get(colour),
            mine=game.holders.get(colour) == holder,
            connected=game.holders.get(colour, holder) in (holder, *connected),
            offered=colour in game.offers,
        )
        for colour, pair in position.marbles.items()
    ]
    my_turn = position.winner is None and seats[position.seat].mine
    asked = game.undo_point.colour if game.undo_point and game.undo_awaits else None
    return View(
        id=game_id,
        seq=game.seq,
        board=position.board.line,
        rules=position.rules.words,
        real_die=game.real_die,
        has_head_starts=game.has_head_starts,
        seats=seats,
        to_move=position.to_move,
        dice=position.dice,
        turns=len(game.record.turns),
        winner=position.winner,
        photo_finish=position.photo_finish,
        last=game.last,
        can_roll=my_turn and position.can_roll,
        moves=previews_of(position) if my_turn else [],
        can_advance=waiting_computer(game) is not None and game.takes_part(holder),
        can_undo=may_undo(game, holder),
        undo_request=asked and PendingUndo(asked, holder in game.undo_awaits, has_undo_point(game, holder)),
        starter=holder == STARTER,
        watching=not game.takes_part(holder),
        rematch=game.rematch,
        replaced=game.replaced is not None,
    )
