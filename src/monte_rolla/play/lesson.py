"""The lesson: prepared positions and rolls, played out by the real rules."""

from dataclasses import dataclass, replace

from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.play.actions import (
    Moved,
    Rolled,
    Setup,
)
from monte_rolla.play.game import STARTER, Game
from monte_rolla.play.view import View, view_of

_BOARD = "...~.o../2.../.~../...."
_PLAYERS = "Players: red blue"

# Each step leaves the learner one legal move, so that it always shows what it is meant to show.
_STEPS: tuple[tuple[RuleCard, str, tuple[int, ...]], ...] = (
    ("move", "red 0 0", (3,)),
    ("six", "red 0 0", (6, 1)),
    ("capture", "red 0 0, blue 0 3", (3,)),
    ("wave", "red 0 0", (4,)),
    ("stone", "red 0 0, blue 6 8", (6, 2)),
    ("double", "red 7 22, blue 0 9", (2,)),
    ("lake", "red 13 13, blue 0 9", (1,)),
    ("sea", "red 20 22, blue 13 14", (5,)),
)


@dataclass(frozen=True)
class LessonStep:
    name: RuleCard
    views: list[View]
    """The opening view, then the view after each of the learner's taps."""


def lesson() -> list[LessonStep]:
    return [_step(name, start, dice) for name, start, dice in _STEPS]


def _step(name: RuleCard, start: str, dice: tuple[int, ...]) -> LessonStep:
    game = Game(Setup(f"{_PLAYERS}\nBoard: {_BOARD}\nRules: always-reroll\nStart: {start}", {}))
    views = [view_of(name, game, STARTER, set())]
    for face in dice:
        game.apply(Rolled(face))
        views.append(view_of(name, game, STARTER, set()))
    (only_move,) = game.position.legal_moves()
    game.apply(Moved(only_move.origin))
    end = view_of(name, game, STARTER, set())
    return LessonStep(name, [*views, replace(end, to_move="red", can_roll=False, can_undo=False)])
