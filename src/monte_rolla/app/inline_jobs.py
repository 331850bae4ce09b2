"""The `JobRunner` of a program that has nobody else to serve meanwhile."""

from collections.abc import Callable
from typing import TypeVar

from monte_rolla.app.ports import QueueName

T = TypeVar("T")


class InlineJobs:
    async def run(self, queue: QueueName, job: Callable[..., T], *arguments: object) -> T:
        return job(*arguments)
