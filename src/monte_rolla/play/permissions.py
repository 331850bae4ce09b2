"""Who may do what. Each function turns a request into an action, or refuses it. None changes the game."""

import hashlib
from typing import Literal

from monte_rolla.bots import Level
from monte_rolla.play.actions import (
    Action,
    Moved,
    Rolled,
    SeatGiven,
    SeatOffered,
    Setup,
    UndoAgreed,
    UndoAsked,
    Undone,
    UndoRefused,
    UndoWithdrawn,
)
from monte_rolla.play.die import Die
from monte_rolla.play.game import STARTER, Game
from monte_rolla.play.requests import (
    AdvanceRequest,
    MoveRequest,
    PlayRequest,
    RollRequest,
    UndoAnswer,
    UndoRequest,
)
from monte_rolla.record import Record
from monte_rolla.rules import MAX_DICE, Colour, MonteRollaError, Move, Position

MAX_ACTIONS = 50_000

OfferState = Literal["open", "mine", "own"]
"""An invitation can be taken, gave this device its seat, or was made by this device."""


class RefusedError(MonteRollaError):
    """An action that does not fit the game as it stands."""


class ForbiddenError(MonteRollaError):
    """An action that is not this device's to take."""


def digest(secret: str) -> str:
    """What is stored in place of a secret."""
    return hashlib.sha256(secret.encode()).hexdigest()


def check_seq(game: Game, seq: int, is_answer: bool = False) -> None:
    """An answer to a request to undo still fits after other devices' answers to it."""
    earliest = game.undo_asked_at if is_answer and game.undo_awaits else game.seq
    if not earliest <= seq <= game.seq:
        raise RefusedError("stale", f"the game is at action {game.seq}, not {seq}")
    if game.seq >= MAX_ACTIONS:
        raise RefusedError("game-too-long", f"a game has at most {MAX_ACTIONS:,} actions")


def action_for(
    game: Game, holder: str, request: PlayRequest, die: Die, decision: Move | None = None
) -> Action:
    """To advance, `decision` is the computer's: a move, or None to roll."""
    match request:
        case RollRequest(face):
            return roll(game, holder, die, face)
        case MoveRequest(origin, victim):
            return move(game, holder, origin, victim)
        case AdvanceRequest():
            computer_to_act(game, holder)
            return computer_action(game, decision, die)
        case UndoRequest():
            return undo(game, holder)
        case UndoAnswer(agrees):
            return answer_undo(game, holder, agrees)


def roll(game: Game, holder: str, die: Die, face: int | None = None) -> Action:
    colour = _own_turn(game, holder)
    if game.real_die != (face is not None):
        reason = "say which face the real die shows" if game.real_die else "the server rolls in this game"
        raise RefusedError("wrong-die", reason)
    if face is None:
        return _thrown(game, colour, die)
    rolled = game.position.roll(face)
    if rolled.can_roll and len(rolled.dice) == MAX_DICE:
        raise RefusedError("too-many-dice", f"a turn has at most {MAX_DICE} dice")
    return Rolled(face, by_hand=True)


def move(game: Game, holder: str, origin: int, victim: Colour | None = None) -> Action:
    _own_turn(game, holder)
    return Moved(origin, victim=game.position.find_move(origin, victim).victim)


def computer_to_act(game: Game, holder: str) -> Level:
    """The level of the computer whose next action `holder` is ready to see."""
    _check_takes_part(game, holder)
    if level := waiting_computer(game):
        return level
    raise RefusedError("no-computer-turn", "no computer is waiting to play")


def waiting_computer(game: Game) -> Level | None:
    colour = game.position.to_move
    return game.computers.get(colour) if colour and not game.undo_awaits else None


def computer_action(game: Game, decision: Move | None, die: Die) -> Action:
    if decision is None:
        return _thrown(game, game.position.players[game.position.seat], die)
    return Moved(decision.origin, victim=decision.victim)


def has_undo_point(game: Game, holder: str) -> bool:
    return bool(game.undo_point and game.holders.get(game.undo_point.colour) == holder)


def may_undo(game: Game, holder: str) -> bool:
    return has_undo_point(game, holder) and not game.undo_awaits


def undo(game: Game, holder: str) -> Action:
    _check_takes_part(game, holder)
    if not may_undo(game, holder):
        raise RefusedError("nothing-to-undo", "this device has no move to take back")
    alone = set(game.holders.values()) == {holder}
    return Undone() if alone else UndoAsked(holder)


def answer_undo(game: Game, holder: str, agrees: bool) -> Action:
    """Another device's answer. The device that asked may say no too, to stop waiting."""
    _check_takes_part(game, holder)
    if not game.undo_awaits or (agrees and holder not in game.undo_awaits):
        raise RefusedError("nothing-to-answer", "no undo is waiting for this device's answer")
    if not agrees:
        return UndoWithdrawn() if has_undo_point(game, holder) else UndoRefused()
    return Undone() if game.undo_awaits == {holder} else UndoAgreed(holder)


def offer(game: Game, holder: str, colour: Colour, secret: str) -> Action:
    _check_seat(game, holder, colour)
    return SeatOffered(colour, ticket=digest(secret))


def invitation(game: Game, holder: str, secret: str) -> tuple[Colour, OfferState]:
    """The seat that a secret stands for, and what it is to this device."""
    for colour, made in game.offers.items():
        if made.digest == digest(secret):
            return colour, "own" if holder == STARTER else "open"
    for colour, taken in game.taken_offers.items():
        if taken.digest == digest(secret) and game.holders[colour] == holder:
            return colour, "mine"
    raise ForbiddenError("bad-ticket", "this invitation has been used or withdrawn")


def claim(game: Game, holder: str, secret: str) -> Action | None:
    """None if nothing changes: the starter cannot spend an invitation, and a guest's own works again."""
    colour, state = invitation(game, holder, secret)
    return SeatGiven(colour, holder=holder) if state == "open" else None


def give_up_seats(game: Game, guest: str) -> list[Action]:
    """A guest's seats go back to the starter."""
    return [SeatGiven(colour) for colour, holder in game.holders.items() if holder == guest]


def reseat(game: Game, holder: str, colour: Colour, computer: Level | None) -> Action:
    """The starter takes a seat back, or gives it to a computer."""
    _check_seat(game, holder, colour)
    return SeatGiven(colour, computer=computer)


def rematch(game: Game, holder: str, first: Colour | None = None) -> Setup:
    """A fresh game, with the same players and head start. `first` moves first."""
    _check_takes_part(game, holder)
    old = game.position
    if old.winner is None:
        raise RefusedError("not-over", "a rematch follows a finished game")
    if first and first not in old.players:
        raise RefusedError("no-such-seat", f"{first} is not playing")
    shift = old.players.index(first) if first else 0
    marbles: dict[str, tuple[int, int]] = (
        dict(game.record.start.marbles.items()) if game.has_head_starts else {}
    )
    start = Position.start(old.players[shift:] + old.players[:shift], old.board, old.rules, marbles)
    record = Record(start, game.record.names)
    return Setup(str(record), dict(game.computers), game.real_die, game.has_head_starts)


def carried_seats(game: Game, game_id: str, setup: Setup) -> list[Action]:
    """The first actions of the game that follows this one: guests keep their seats, and invitations hold."""
    players = Record.parse(setup.headers).start.players
    return [
        *(
            SeatGiven(colour, holder=holder)
            for colour, holder in game.holders.items()
            if holder != STARTER and colour in players and colour not in setup.computers
        ),
        *(
            SeatOffered(colour, made.digest, made.game or game_id, made.seq)
            for colour, made in game.offers.items()
            if colour in players
        ),
    ]


def check_starter(holder: str) -> None:
    if holder != STARTER:
        raise ForbiddenError("not-starter", "only the device that started the game may do this")


def _thrown(game: Game, colour: Colour, die: Die) -> Action:
    game.position.roll(1)  # A refused roll must not use up a throw of a seeded die.
    kept = game.kept_rolls[colour]
    return Rolled(kept[0] if kept else die.roll())


def _own_turn(game: Game, holder: str) -> Colour:
    _check_takes_part(game, holder)
    colour = game.position.to_move
    if colour is None:
        raise RefusedError("game-over", "the game is over")
    if game.holders.get(colour) != holder:
        raise ForbiddenError(
            "not-your-turn", f"it is {colour}'s turn, and this device does not play {colour}"
        )
    return colour


def _check_takes_part(game: Game, holder: str) -> None:
    if not game.takes_part(holder):
        raise ForbiddenError("watching", "this device is watching and has no seat")


def _check_seat(game: Game, holder: str, colour: Colour) -> None:
    check_starter(holder)
    if colour not in game.position.players:
        raise RefusedError("no-such-seat", f"{colour} is not playing")
