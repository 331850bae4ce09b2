"""The lesson: prepared positions and rolls, played out by the real rules."""

from dataclasses import dataclass, replace
from typing import Literal

from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.play.actions import Action, Moved, Rolled, Setup
from monte_rolla.play.game import STARTER, Game
from monte_rolla.play.view import View, view_of

Topic = Literal[
    "goal", "move", "wave", "which", "six", "stop", "capture", "stone", "gift", "spare", "double", "lake"
]

_BOARD = "...~.o../2.../.~../...."


@dataclass(frozen=True)
class _Script:
    """`taps` are the rolls, and last the origin of the move. A decision also has `other` taps to end with."""

    topic: Topic
    card: RuleCard
    start: str
    taps: tuple[int, ...]
    other: tuple[int, ...] = ()
    rules: str = "always-reroll"


_SCRIPTS = (
    _Script("goal", "sea", "red 20 22, blue 13 14", (2, 20)),
    _Script("move", "move", "red 0 0", (3, 0)),
    _Script("wave", "wave", "red 0 0", (4, 0)),
    _Script("which", "wave", "red 1 2", (2, 1), (2,)),
    _Script("six", "six", "red 0 0", (6, 2, 0)),
    _Script("capture", "capture", "red 0 0, blue 0 3", (3, 0)),
    _Script("stop", "capture", "red 10 22, blue 0 16", (6, 10), (1, 10), "none"),
    _Script("stone", "stone", "red 0 0, blue 6 8", (6, 2, 0)),
    _Script("gift", "sea", "red 18 22, blue 0 19", (1, 18)),
    _Script("spare", "sea", "red 0 18, blue 0 19", (1, 0), (18,)),
    _Script("double", "double", "red 7 22, blue 0 9", (2, 7)),
    _Script("lake", "lake", "red 13 13, blue 0 9", (1, 13)),
)


@dataclass(frozen=True)
class LessonStep:
    card: RuleCard
    views: list[View]
    """The opening view, then the view after each of the learner's taps."""
    topic: Topic
    origin: int
    """Of the move that the step teaches."""
    detour: list[View]
    """The views that take the last one's place, if the learner decides otherwise."""


def lesson() -> list[LessonStep]:
    return [_step(script) for script in _SCRIPTS]


def _step(script: _Script) -> LessonStep:
    views = _views(script, script.taps)
    detour = _views(script, script.taps[:-1] + script.other)[len(script.taps) :] if script.other else []
    return LessonStep(script.card, views, script.topic, script.taps[-1], detour)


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
