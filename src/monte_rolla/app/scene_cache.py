"""Boards' scenes. Devices that ask for the same one share one drawing of it."""

import asyncio
from collections import OrderedDict

from monte_rolla.app.ports import JobRunner
from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.scene import Scene, scene_of
from monte_rolla.rules import Board

_SCENES_KEPT = 100


class Scenes:
    def __init__(self, jobs: JobRunner) -> None:
        self._jobs = jobs
        self._drawings: OrderedDict[tuple[str, Shape], asyncio.Task[Scene]] = OrderedDict()

    async def of(self, board: Board, shape: Shape) -> Scene:
        drawing = self._drawings.pop((board.line, shape), None)
        if drawing is None or (drawing.done() and drawing.exception()):
            drawing = asyncio.create_task(self._jobs.run("pictures", scene_of, board, shape))
        self._drawings[board.line, shape] = drawing
        if len(self._drawings) > _SCENES_KEPT:
            self._drawings.popitem(last=False)
        return await asyncio.shield(drawing)
