"""What the page is told about itself: the catalogue, its words, the lesson, its pictures and its links."""

from typing import Annotated

from monte_rolla.app.call_context import Call, Link
from monte_rolla.app.catalogue import Catalogue, catalogue
from monte_rolla.app.input_checks import Within
from monte_rolla.app.requests.input_types import BoardText
from monte_rolla.app.requests.request_table import File, request
from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.rule_pictures import vignette
from monte_rolla.drawing.scene import Scene
from monte_rolla.languages import language_names, words_of
from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.languages.script import Script, script_of
from monte_rolla.play.lesson import LessonStep, lesson
from monte_rolla.rules import Board


@request("GET", "/catalogue")
async def read_catalogue(call: Call) -> Catalogue:
    """The levels, options, built-in boards and limits."""
    return catalogue()


@request("GET", "/languages")
async def list_languages(call: Call) -> dict[str, str]:
    """Each language's name for itself, by its code."""
    return language_names()


@request("GET", "/languages/{code}")
async def read_words(call: Call, code: str) -> dict[str, str]:
    return words_of(code)


@request("GET", "/languages/{code}/script")
async def read_script(call: Call, code: str) -> Script:
    return script_of(code)


@request("GET", "/lesson")
async def read_lesson(call: Call) -> list[LessonStep]:
    return lesson()


@request("GET", "/link", "heavy")
async def make_link(call: Call, path: Annotated[str, Within(1, 1200, "/[!-~]*")]) -> Link:
    """One of the page's addresses, as another device can open it."""
    return await call.link(path)


@request("GET", "/picture", "queued")
async def draw_scene(call: Call, board: BoardText = "standard", shape: Shape = "wide") -> Scene:
    return await call.scenes.of(Board.parse(board), shape)


@request("GET", "/picture.svg", "queued", media="image/svg+xml")
async def draw_board(call: Call, board: BoardText = "standard") -> File:
    return File((await draw_scene(call, board)).svg.encode())


@request("GET", "/rule-pictures/{card}", media="image/svg+xml")
async def draw_rule(call: Call, card: RuleCard, option: str | None = None) -> File:
    return File(vignette(card, option).encode())
