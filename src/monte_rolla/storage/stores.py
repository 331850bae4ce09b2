"""The stores that `app` asks for, on SQL. Each query runs in a thread, so that no game waits for it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec, TypeVar

from monte_rolla.storage.boards import SqlBoards
from monte_rolla.storage.database import Database
from monte_rolla.storage.families import SqlFamilies
from monte_rolla.storage.games import SqlGames
from monte_rolla.storage.group_commit import Writer
from monte_rolla.storage.handovers import SqlHandovers

P = ParamSpec("P")
T = TypeVar("T")


def _in_thread(query: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    return lambda *arguments, **named: asyncio.to_thread(query, *arguments, **named)


class ThreadedGames:
    def __init__(self, database: Database) -> None:
        sql = SqlGames(database)
        self.notifications = sql.notifications
        self.writer = Writer(sql)
        self.append = self.writer.append
        self.create = _in_thread(sql.create)
        self.find = _in_thread(sql.find)
        self.load = _in_thread(sql.load)
        self.changes = _in_thread(sql.changes)
        self.listed = _in_thread(sql.listed)
        self.joined_by = _in_thread(sql.joined_by)
        self.count = _in_thread(sql.count)
        self.remove_guest = _in_thread(sql.remove_guest)
        self.delete = _in_thread(sql.delete)
        self.expire = _in_thread(sql.expire)


class ThreadedBoards:
    def __init__(self, database: Database) -> None:
        sql = SqlBoards(database)
        self.listed = _in_thread(sql.listed)
        self.find = _in_thread(sql.find)
        self.add = _in_thread(sql.add)
        self.change = _in_thread(sql.change)
        self.delete = _in_thread(sql.delete)


class ThreadedFamilies:
    def __init__(self, database: Database) -> None:
        sql = SqlFamilies(database)
        self.listed = _in_thread(sql.listed)
        self.seats_in = _in_thread(sql.seats_in)
        self.count_children = _in_thread(sql.count_children)
        self.add = _in_thread(sql.add)
        self.put = _in_thread(sql.put)
        self.delete = _in_thread(sql.delete)


class ThreadedHandovers:
    def __init__(self, database: Database) -> None:
        sql = SqlHandovers(database)
        self.offer = _in_thread(sql.offer)
        self.find = _in_thread(sql.find)
        self.take = _in_thread(sql.take)
