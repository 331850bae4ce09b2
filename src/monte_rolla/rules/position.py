"""A moment in a game, and the rolls and moves that lead on from it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from numbers import Number

from monte_rolla.rules.arguments import described, is_whole, wrong_type
from monte_rolla.rules.board import STANDARD, Board
from monte_rolla.rules.colours import Colour, parse_colour, parse_players
from monte_rolla.rules.errors import AmbiguousMoveError, IllegalMoveError, SetupError
from monte_rolla.rules.events import Event, events_of
from monte_rolla.rules.marbles import NOBODY, Marbles, RawMove, raw_moves, settle
from monte_rolla.rules.options import PLAIN_RULES, Rules, may_roll

MAX_DICE = 100


@dataclass(frozen=True, slots=True)
class Move:
    """A marble goes from `origin` to `landing`, before any river carries it, and throws `victim`."""

    origin: int
    landing: int
    victim: Colour | None = None


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable, hashable value. Make one with `Position.start`."""

    board: Board
    rules: Rules
    players: tuple[Colour, ...]
    pairs: Marbles
    seat: int = 0
    dice: tuple[int, ...] = ()
    winner: Colour | None = None

    @classmethod
    def start(
        cls,
        players: str | Iterable[str],
        board: Board | str = STANDARD,
        rules: Rules | str = PLAIN_RULES,
        marbles: Mapping[str, Sequence[int]] | None = None,
    ) -> "Position":
        """The first player is to roll. A player left out of `marbles` is in the pond."""
        colours = parse_players(players)
        board = board if isinstance(board, Board) else Board.parse(board)
        rules = rules if isinstance(rules, Rules) else Rules.parse(rules)
        board = rules.applied_to(board)
        return cls(board, rules, colours, _standing(board, colours, marbles))

    @property
    def marbles(self) -> dict[Colour, tuple[int, int]]:
        return dict(zip(self.players, self.pairs, strict=True))

    @property
    def to_move(self) -> Colour | None:
        return None if self.winner else self.players[self.seat]

    @property
    def can_roll(self) -> bool:
        return self.winner is None and may_roll(sum(self.dice))

    @property
    def can_move(self) -> bool:
        return self.rules.may_stop(sum(self.dice))

    @property
    def photo_finish(self) -> bool:
        """Whether the last move brought more than one player home."""
        return self.pairs.count((self.board.sea, self.board.sea)) > 1

    def roll(self, face: int) -> "Position":
        """The position after the die shows `face`."""
        self._check_not_over()
        if not is_whole(face) or not 1 <= face <= 6:
            raise IllegalMoveError("bad-dice", f"a die shows 1 to 6, not {face!r}")
        if not self.can_roll:
            raise IllegalMoveError("cannot-roll", f"only a 6 allows another roll, not a {self.dice[-1]}")
        if len(self.dice) >= MAX_DICE:
            raise IllegalMoveError("too-many-dice", f"a turn has at most {MAX_DICE} dice")
        return Position(self.board, self.rules, self.players, self.pairs, self.seat, (*self.dice, int(face)))

    def legal_moves(self) -> list[Move]:
        """The moves for the dice rolled so far; none while the player has yet to roll."""
        if not self.can_move:
            return []
        found = raw_moves(self.board, self.rules.own_capture, self.pairs, self.seat, sum(self.dice))
        return [self.from_raw(raw) for raw in found]

    def find_move(self, origin: int, victim: str | None = None) -> Move:
        """The legal move from `origin`, or an error that says why there is none."""
        self._check_not_over()
        mover = self.players[self.seat]
        if not self.can_move:
            reason = "again after a 6 under always-reroll" if self.dice else "before moving"
            raise IllegalMoveError("must-roll", f"{mover} must roll {reason}")
        if not (type(origin) is int or isinstance(origin, Number)) or origin not in self.pairs[self.seat]:
            where = origin if is_whole(origin) else f"{described(origin)}: a space is a whole number"
            raise IllegalMoveError("no-such-marble", f"{mover} has no marble on {where}")
        if origin == self.board.sea:
            raise IllegalMoveError("marble-is-home", "a marble in the sea never moves")
        moves = [move for move in self.legal_moves() if move.origin == origin]
        if not moves or (victim == mover and not self.rules.own_capture):
            raise IllegalMoveError("own-capture", f"{mover} may not capture {mover}'s own marble")
        landing = moves[0].landing
        moves = [move for move in moves if victim in (None, move.victim)]
        if not moves:
            raise IllegalMoveError("wrong-victim", f"landing on {landing} captures no {victim} marble")
        if len(moves) > 1:
            options = " or ".join(f"'x {move.victim}'" for move in moves)
            raise AmbiguousMoveError("ambiguous-victim", f"say who is thrown from {landing}: {options}")
        return moves[0]

    def play(self, move: Move) -> tuple["Position", tuple[Event, ...]]:
        """The position after `move`, and what happened on the way, in order."""
        try:
            origin, landing, victim = move.origin, move.landing, move.victim
        except AttributeError:
            raise wrong_type("move", "a Move, from legal_moves() or find_move()", move) from None
        legal = self.find_move(origin, victim)
        if legal.landing != landing:
            raise IllegalMoveError(
                "wrong-landing",
                f"{sum(self.dice)} from {origin} lands on {legal.landing}, not {landing!r}",
            )
        raw = self.to_raw(legal)
        pairs, winner, carried = settle(self.board, self.pairs, self.seat, raw)
        next_seat = (self.seat + 1) % len(self.players)
        after = Position(self.board, self.rules, self.players, pairs, next_seat, (), self._colour(winner))
        return after, events_of(self.board, self.players, self.seat, raw, carried, winner)

    def from_raw(self, raw: RawMove) -> Move:
        return Move(raw[0], raw[1], self._colour(raw[2]))

    def to_raw(self, move: Move) -> RawMove:
        return move.origin, move.landing, self.players.index(move.victim) if move.victim else NOBODY

    def _repr_svg_(self) -> str:
        from monte_rolla.drawing.notebook_pictures import position_diagram

        return position_diagram(self)

    def _colour(self, seat: int) -> Colour | None:
        return None if seat == NOBODY else self.players[seat]

    def _check_not_over(self) -> None:
        if self.winner:
            raise IllegalMoveError("game-over", f"the game is over: {self.winner} has won")


def as_position(given: object) -> Position:
    if not isinstance(given, Position):
        raise wrong_type(
            "position", "a Position, such as Position.start('red blue') or record.position", given
        )
    return given


def _standing(
    board: Board, players: tuple[Colour, ...], marbles: Mapping[str, Sequence[int]] | None
) -> Marbles:
    """The one place where an unchecked set-up becomes legal."""
    if marbles is None or (isinstance(marbles, Sized) and not len(marbles)):
        marbles = {}
    if not hasattr(marbles, "items"):
        raise wrong_type("marbles", "like {'red': (0, 14)}", marbles)
    pairs = dict.fromkeys(players, (0, 0))
    for word, spaces in marbles.items():
        colour = parse_colour(word)
        if colour not in players:
            raise SetupError("bad-start", f"{colour} is not playing")
        if not isinstance(spaces, Sized):
            raise wrong_type(f"{colour}'s marbles", "two spaces, like (0, 14)", spaces)
        if len(spaces) != 2:
            raise SetupError("bad-start", f"{colour} needs two spaces, not {len(spaces)}")
        for space in spaces:
            if not is_whole(space) or not 0 <= space <= board.sea:
                raise SetupError("bad-start", f"there is no space {space!r}: the sea is {board.sea}")
        if min(spaces) == board.sea:
            raise SetupError("bad-start", f"{colour} has already won").detailed(fault="won")
        pairs[colour] = (int(min(spaces)), int(max(spaces)))
    for space, count in Counter(space for pair in pairs.values() for space in pair).items():
        if not board.capacity[space]:
            message = f"no marble can rest on the wave on {space}"
            raise SetupError("bad-start", message).detailed(fault="wave", space=space)
        if count > board.capacity[space]:
            message = f"the {board.kinds[space]} on {space} cannot hold {count} marbles"
            raise SetupError("bad-start", message).detailed(fault="full", space=space, count=count)
    return tuple(pairs.values())
