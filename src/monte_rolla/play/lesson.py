"""The lesson: prepared positions and rolls, played out by the real rules."""

from dataclasses import dataclass, replace
from typing import Literal

from monte_rolla.play.actions import Action, Moved, Rolled, Setup
from monte_rolla.play.game import STARTER, Game
from monte_rolla.play.view import View, view_of

Topic = Literal[
    "move", "wave", "capture", "goal", "six", "stop", "stone", "downhill", "spare", "double", "lake"
]
"""Each is a rule of the script. The first four are enough for a first game."""

_BOARD = "...~.o../2.../.~../...."


@dataclass(frozen=True)
class _Script:
    """`taps` are the rolls, and last the origin of the move. A decision also has `other` taps to end with."""

    topic: Topic
    start: str
    taps: tuple[int, ...]
    other: tuple[int, ...] = ()
    rules: str = "always-reroll"
    shows_other: bool = False


_SCRIPTS = (
    _Script("move", "red 0 0", (3, 0)),
    _Script("wave", "red 1 2", (2, 1), (2,), shows_other=True),
    _Script("capture", "red 0 0, blue 0 3", (3, 0)),
    _Script("goal", "red 20 22, blue 13 14", (2, 20)),
    _Script("six", "red 0 0", (6, 2, 0)),
    _Script("stop", "red 10 22, blue 0 16", (6, 10), (1, 10), "none"),
    _Script("stone", "red 5 22, blue 6 8", (3, 5)),
    _Script("downhill", "red 9 22, blue 0 10", (1, 9)),
    _Script("spare", "red 0 18, blue 0 19", (1, 0), (18,), shows_other=True),
    _Script("double", "red 7 22, blue 0 9", (2, 7)),
    _Script("lake", "red 11 22, blue 13 13", (2, 11)),
)


@dataclass(frozen=True)
class LessonStep:
    views: list[View]
    """The opening view, then the view after each of the learner's taps."""
    topic: Topic
    origin: int
    """Of the move that the step teaches."""
    detour: list[View]
    """The views that take the last one's place, if the learner decides otherwise."""
    shown: list[View]
    """What the owl acts out first, with nothing to tap. For a danger, that is the way to avoid."""


def lesson() -> list[LessonStep]:
    return [_step(script) for script in _SCRIPTS]


def _step(script: _Script) -> LessonStep:
    views = _views(script, script.taps)
    detour = _views(script, script.taps[:-1] + script.other)[len(script.taps) :] if script.other else []
    acted = [*views[:-1], *detour] if script.shows_other else views
    shown = [replace(view, can_roll=False, can_undo=False, moves=[]) for view in acted]
    return LessonStep(views, script.topic, script.taps[-1], detour, shown)


def _views(script: _Script, taps: tuple[int, ...]) -> list[View]:
    game = Game(
        Setup(f"Players: red blue\nBoard: {_BOARD}\nRules: {script.rules}\nStart: {script.start}", {})
    )
    views = [view_of(script.topic, game, STARTER, set())]
    actions: list[Action] = [*map(Rolled, taps[:-1]), Moved(taps[-1])]
    for action in actions:
        game.apply(action)
        views.append(view_of(script.topic, game, STARTER, set()))
    return [*views[:-1], replace(views[-1], to_move="red", can_roll=False, can_undo=False)]
