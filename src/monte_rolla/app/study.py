"""Learning the game and learning from one: the lesson, hints, rulings, a game's turns and its review."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from monte_rolla.app.games import NewPlayer
from monte_rolla.app.ports import World
from monte_rolla.app.rooms import Rooms
from monte_rolla.play.lesson import LessonStep, lesson
from monte_rolla.play.records import with_seats
from monte_rolla.play.referee import RefusedError
from monte_rolla.record import Record
from monte_rolla.rules import Colour, Event, Position, SetupError
from monte_rolla.study.head_start import HeadStart, even_head_start
from monte_rolla.study.hints import Hint, hint_for
from monte_rolla.study.review import Review, review_of
from monte_rolla.study.ruling import Ruling, allowed_moves, forbidden_moves


@dataclass(frozen=True)
class PlayedTurn:
    colour: Colour
    dice: tuple[int, ...]
    events: tuple[Event, ...]
    marbles: dict[Colour, tuple[int, int]]


@dataclass(frozen=True)
class History:
    start: dict[Colour, tuple[int, int]]
    turns: list[PlayedTurn]


class Study:
    def __init__(self, world: World, rooms: Rooms) -> None:
        self._world, self._rooms = world, rooms

    def lesson(self) -> list[LessonStep]:
        return lesson()

    async def hint(self, game_id: str, seq: int) -> Hint:
        """The best choice for whoever is to act, at the action number that the device saw."""
        async with self._rooms.acting(game_id, seq) as room:
            position = room.game.position
        if position.winner:
            raise RefusedError("game-over", "the game is over")
        return await self._world.jobs.run("turns", hint_for, position, self._world.tables)

    async def head_start(
        self,
        players: Sequence[NewPlayer],
        helped: Collection[Colour],
        board: str = "standard",
        rules: str = "none",
    ) -> HeadStart:
        """Where the helped children should start, for an even race. `players` are in turn order."""
        position = Position.start([player.colour for player in players], board, rules)
        computers = {player.colour: player.computer for player in players if player.computer}
        children = [colour for colour in position.players if colour in helped and colour not in computers]
        if not children:
            raise SetupError("bad-request", "a head start is for a person who plays")
        return await self._world.jobs.run(
            "checks", even_head_start, position, computers, children, self._world.tables
        )

    def ruling(
        self,
        players: Sequence[NewPlayer],
        marbles: Mapping[str, Sequence[int]],
        dice: Sequence[int] = (),
        board: str = "standard",
        rules: str = "none",
        real_die: bool = False,
    ) -> Ruling:
        """For a position on a real board. `players` are in turn order, from the one whose turn it is."""
        start = Position.start([player.colour for player in players], board, rules, marbles)
        record = Record(start, {player.colour: player.name for player in players})
        for face in dice:
            record.roll(face)
        computers = {player.colour: player.computer for player in players if player.computer}
        position, text = record.position, str(with_seats(record, computers, real_die))
        return Ruling(position.can_roll, allowed_moves(position), forbidden_moves(position), text)

    async def history(self, game_id: str) -> History:
        return await self._world.jobs.run("replays", _history, await self._record(game_id))

    async def review(self, game_id: str) -> Review:
        return await self._world.jobs.run(
            "studies", review_of, await self._record(game_id), self._world.tables
        )

    async def _record(self, game_id: str) -> Record:
        """A copy, for slow work while the game goes on."""
        return (await self._rooms.current(game_id)).game.record.copy()


def _history(record: Record) -> History:
    turns = [PlayedTurn(t.colour, t.dice, events, after.marbles) for _, t, events, after in record.replay()]
    return History(record.start.marbles, turns)
