"""The site's door onto `app`: one method for each request of the page, as the server has one route."""

from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any

from monte_rolla.app import App
from monte_rolla.app.backups import Loaded
from monte_rolla.app.devices import Device
from monte_rolla.app.errors import no_such_game
from monte_rolla.app.games import Export, NewPlayer, SavedGames, Tidied
from monte_rolla.app.ports import World
from monte_rolla.app.stored import SavedBoard
from monte_rolla.app.study import History
from monte_rolla.bots import Level
from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.scene import Scene
from monte_rolla.links import Link, link_with_code
from monte_rolla.play.requests import PLAIN_REQUESTS, MoveRequest, RollRequest
from monte_rolla.play.view import View
from monte_rolla.printing import PrintNotes, PrintOrder, print_and_play, print_notes
from monte_rolla.rules import Board, Colour, MonteRollaError, Rules
from monte_rolla.study.check import Check
from monte_rolla.study.head_start import HeadStart
from monte_rolla.study.hints import Hint
from monte_rolla.study.review import Review
from monte_rolla.study.ruling import Ruling
from monte_rolla.study.surprise import Size

Json = dict[str, Any]

DEVICE = Device("this browser")
"""Nobody else can reach its storage, so its secret is none. Stored games name it: it must never change."""


@dataclass(frozen=True)
class File:
    name: str
    type: str
    content: bytes


class Door:
    def __init__(self, world: World) -> None:
        self._app, self._jobs = App(world), world.jobs

    async def start_game(self, new: Json) -> View:
        return await self._app.games.start(
            DEVICE, _players(new), **_given(new, "board", "rules", "real_die", "reuse")
        )

    async def head_start(self, new: Json) -> HeadStart:
        return await self._app.study.head_start(_players(new), new["helped"], **_given(new, "board", "rules"))

    async def import_game(self, record: IO[bytes]) -> View:
        return await self._app.games.import_record(DEVICE, record.read())

    async def correct_game(self, game_id: str, record: IO[bytes]) -> View:
        return await self._app.games.correct(DEVICE, game_id, record.read())

    async def latest_game(self, game_id: str) -> View:
        return await self._app.games.latest(DEVICE, game_id)

    async def export_game(self, game_id: str) -> File:
        return _text_file(await self._app.games.export_record(game_id))

    async def list_games(self, skip: int) -> SavedGames:
        return await self._app.games.listed(DEVICE, skip)

    async def view_game(self, game_id: str) -> View:
        return await self._app.games.view(DEVICE, game_id)

    async def watch_game(self, game_id: str) -> AsyncGenerator[View, None]:
        """It ends if the page is out of step, and should watch anew."""
        async with self._app.games.listen(DEVICE, game_id) as listener:
            while not isinstance(news := await listener.outbox.get(), str):
                yield news
        if news == "gone":
            raise no_such_game()

    async def catch_up(self, game_id: str) -> None:
        """Another tab has changed this game. Its watchers hear what has become of it."""
        if game_id in self._app.rooms.open:
            with suppress(MonteRollaError):
                await self._app.rooms.current(game_id)

    async def act(self, game_id: str, request: Json, seq: int) -> View:
        kind = request.pop("kind")
        asked = PLAIN_REQUESTS.get(kind) or {"roll": RollRequest, "move": MoveRequest}[kind](**request)
        return await self._app.games.act(DEVICE, game_id, seq, asked)

    async def rematch(self, game_id: str, first: Colour) -> View:
        return await self._app.games.rematch(DEVICE, game_id, first)

    async def delete_game(self, game_id: str) -> None:
        await self._app.games.delete(DEVICE, game_id)

    def delete_finished(self, days: int) -> AsyncGenerator[Tidied, None]:
        return self._app.games.delete_finished(DEVICE, days)

    async def reseat(self, game_id: str, colour: Colour, computer: Level | None) -> View:
        return await self._app.seats.reseat(DEVICE, game_id, colour, computer)

    async def save_backup(self) -> AsyncGenerator[Export, None]:
        """In pieces, which the page joins."""
        async for piece in self._app.backups.save(DEVICE):
            yield Export(self._app.backups.file_name(), piece.decode())

    def load_backup(self, backup: IO[bytes]) -> AsyncGenerator[Loaded, None]:
        return self._app.backups.load(DEVICE, backup)

    async def hint(self, game_id: str, seq: int) -> Hint:
        return await self._app.study.hint(game_id, seq)

    async def ruling(self, asked: Json) -> Ruling:
        given = _given(asked, "marbles", "dice", "board", "rules", "real_die")
        return self._app.study.ruling(_players(asked), **given)

    async def history(self, game_id: str) -> History:
        return await self._app.study.history(game_id)

    async def review(self, game_id: str) -> Review:
        return await self._app.study.review(game_id)

    async def list_boards(self) -> list[SavedBoard]:
        return await self._app.boards.listed(DEVICE)

    async def save_board(self, board: Json) -> SavedBoard:
        return await self._app.boards.save(DEVICE, board["name"], board["line"])

    async def change_board(self, board_id: str, board: Json) -> SavedBoard:
        return await self._app.boards.change(DEVICE, board_id, board["name"], board["line"])

    async def delete_board(self, board_id: str) -> None:
        await self._app.boards.delete(DEVICE, board_id)

    async def read_board(self, typed: str) -> str:
        return self._app.boards.line(typed)

    async def check_board(self, board: str, rules: str) -> Check:
        return await self._app.boards.check(board, rules)

    async def surprise_board(self, size: Size) -> str:
        return await self._app.boards.surprise(size)

    async def scene(self, board: str, shape: Shape) -> Scene:
        return await self._app.pictures.scene(board, shape)

    async def link(self, url: str, reachable: bool) -> Link:
        return link_with_code(url, reachable)

    async def print_notes(self, order: Json) -> PrintNotes:
        return await self._jobs.run("prints", print_notes, _print_order(order))

    async def print(self, order: Json) -> File:
        parsed = _print_order(order)
        return File(
            parsed.file_name, "application/pdf", await self._jobs.run("prints", print_and_play, parsed)
        )


def _players(new: Json) -> list[NewPlayer]:
    return [NewPlayer(**seat) for seat in new["seats"]]


def _given(fields: Json, *names: str) -> Json:
    return {name: fields[name] for name in names if name in fields}


def _text_file(export: Export) -> File:
    return File(export.file_name, "text/plain", export.text.encode())


def _print_order(order: Json) -> PrintOrder:
    board, rules = Board.parse(order["board"]), Rules.parse(order["rules"])
    tiled, numbers = (order[name] == "true" for name in ("tiled", "numbers"))
    return PrintOrder(
        board, order["paper"], order["language"], tiled, order["name"], rules, order["sheet"], numbers
    )
