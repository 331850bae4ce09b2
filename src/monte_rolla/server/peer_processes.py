"""Keeps the processes on one PostgreSQL database in step: new actions, and who is connected."""

import asyncio
import threading
import time
from contextlib import suppress

from monte_rolla.app.errors import MissingError
from monte_rolla.app.game_room import Room
from monte_rolla.app.game_rooms import Rooms
from monte_rolla.play.game import DamagedError
from monte_rolla.storage.errors import StorageError
from monte_rolla.storage.notifications import Message, Notifications

_BEAT_SECONDS = 2.0
_SILENCE_SECONDS = 7.0


class Peers:
    def __init__(self, rooms: Rooms, notifications: Notifications) -> None:
        self._rooms, self._notifications = rooms, notifications
        rooms.on_presence = self.report
        self._last_heard: dict[str, float] = {}
        self._to_report: dict[str, bool] = {}
        """Games whose connected holders are to be reported, and whether the others should answer."""
        self._wake = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    def report(self, room: Room, ask: bool = False) -> None:
        self._to_report[room.id] = ask or self._to_report.get(room.id, False)
        self._wake.set()

    async def run(self) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear(message: Message) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(self._hear, message)

        threading.Thread(target=self._notifications.listen, args=(stop, hear), daemon=True).start()
        try:
            while True:
                await self._send_reports()
                self._drop_silent()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), _BEAT_SECONDS)
        finally:
            stop.set()

    async def _send_reports(self) -> None:
        self._wake.clear()
        due, self._to_report = self._to_report, {}
        messages: list[Message] = [{"alive": True}]
        for game_id, ask in due.items():
            room = self._rooms.open.get(game_id)
            messages.append(
                {"game": game_id, "here": sorted(room.holders_here()) if room else [], "ask": ask}
            )
        try:
            await asyncio.to_thread(self._notifications.send, messages)
        except StorageError:
            self._to_report = due | self._to_report

    def _hear(self, message: Message) -> None:
        if message.get("gap"):
            for game_id in list(self._rooms.open):
                self._refresh(game_id)
            for room in self._listened_to():
                self.report(room, ask=True)
            return
        process = message["from"]
        if process not in self._last_heard:
            # It may have been given up for dead, and its devices with it.
            for room in self._listened_to():
                self.report(room, ask=True)
        self._last_heard[process] = time.monotonic()
        for game_id in message.get("changed", ()):
            self._refresh(game_id)
        if known := self._rooms.open.get(message.get("game", "")):
            if known.elsewhere.get(process, []) != message["here"]:
                known.elsewhere[process] = message["here"]
                known.show()
            if message["ask"]:
                self.report(known)

    def _listened_to(self) -> list[Room]:
        return [room for room in self._rooms.open.values() if room.listeners or room.pollers]

    def _refresh(self, game_id: str) -> None:
        room = self._rooms.open.get(game_id)
        if room:
            room.is_behind = True
        if room and room.listeners:
            task = asyncio.create_task(self._catch_up(room))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _catch_up(self, room: Room) -> None:
        while room.listeners:
            try:
                with suppress(MissingError, DamagedError):
                    await self._rooms.current(room.id)
                return
            except StorageError:
                await asyncio.sleep(1)

    def _drop_silent(self) -> None:
        for process, heard in list(self._last_heard.items()):
            if time.monotonic() - heard > _SILENCE_SECONDS:
                del self._last_heard[process]
                for room in list(self._rooms.open.values()):
                    if room.elsewhere.pop(process, None):
                        room.show()
