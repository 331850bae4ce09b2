"""What the page draws: a board's scene, and the rules' pictures."""

import asyncio
from collections import OrderedDict

from monte_rolla.app.ports import World
from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.scene import Scene, scene_of
from monte_rolla.drawing.vignettes import vignette
from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.rules import Board

_SCENES_KEPT = 100


class Pictures:
    def __init__(self, world: World) -> None:
        self._jobs = world.jobs
        self._scenes: OrderedDict[tuple[str, Shape], asyncio.Task[Scene]] = OrderedDict()

    async def scene(self, board: str, shape: Shape = "wide") -> Scene:
        """Devices that ask for the same scene share one drawing of it."""
        parsed = Board.parse(board)
        drawing = self._scenes.pop((parsed.line, shape), None)
        if drawing is None or (drawing.done() and drawing.exception()):
            drawing = asyncio.create_task(self._jobs.run("pictures", scene_of, parsed, shape))
        self._scenes[parsed.line, shape] = drawing
        if len(self._scenes) > _SCENES_KEPT:
            self._scenes.popitem(last=False)
        return await asyncio.shield(drawing)

    def rule(self, card: RuleCard, option: str | None = None) -> str:
        """As SVG."""
        return vignette(card, option)
