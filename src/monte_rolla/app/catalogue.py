"""What the game offers and allows. The page is told all of this, and repeats none of it."""

from dataclasses import dataclass
from typing import get_args

from monte_rolla.app.child import FIRST_MOUNTAIN, STAGES, Help, StageEntry
from monte_rolla.app.gifts import GIFTS, PEARLS_A_SHELL, Gift
from monte_rolla.app.limits import (
    CHILDREN_A_DEVICE,
    FACES,
    MAX_BACKUP,
    MAX_BOARD_NAME,
    MAX_BOARD_TEXT,
    TYPED_NAME,
)
from monte_rolla.app.print_order import Sheet
from monte_rolla.app.screens import PATHS, Screen
from monte_rolla.bots import LEVELS, Level
from monte_rolla.drawing.layout import ASPECTS, Shape
from monte_rolla.drawing.scene import Look
from monte_rolla.drawing.svg import artwork, document
from monte_rolla.languages import words_of
from monte_rolla.languages.rule_cards import SOURCES, RuleCard, changing_option
from monte_rolla.puzzles.chapters import CHAPTERS, Idea
from monte_rolla.puzzles.made import FEWEST_DICE
from monte_rolla.puzzles.puzzle import MOST_DICE
from monte_rolla.record.text_lines import MAX_BYTES
from monte_rolla.rules import COLOURS, NAMED_BOARDS, Colour, Kind
from monte_rolla.rules.board import MAX_SLOPE, MAX_WAVES, MIN_SLOPE, SYMBOLS
from monte_rolla.rules.options import OPTIONS, Source
from monte_rolla.study.board_check import SECONDS_A_TURN, SECONDS_COUNTING, USUAL_MINUTES
from monte_rolla.study.surprise_board import Size


@dataclass(frozen=True)
class OptionEntry:
    name: str
    source: Source
    changes: list[RuleCard]


@dataclass(frozen=True)
class RuleCardEntry:
    name: RuleCard
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class ScreenEntry:
    name: Screen
    path: str


@dataclass(frozen=True)
class ShapeEntry:
    name: Shape
    aspect: float


@dataclass(frozen=True)
class Limits:
    import_bytes: int
    player_name: int
    board_name: int
    board_text: int
    backup_bytes: int
    shortest_slope: int
    longest_slope: int
    most_waves: int
    children: int
    faces: int
    fewest_dice: int
    """In a puzzle that is made on request."""
    most_dice: int


@dataclass(frozen=True)
class Catalogue:
    colours: tuple[Colour, ...]
    levels: tuple[Level, ...]
    helps: tuple[Help, ...]
    stages: list[StageEntry]
    options: list[OptionEntry]
    rule_cards: list[RuleCardEntry]
    boards: list[str]
    """The built-in boards' names."""
    lines: dict[str, str]
    """Each built-in board's line, by its name."""
    minutes: dict[str, dict[int, int]]
    """A usual game on each built-in board, by the number of players."""
    seconds_a_turn: int
    seconds_counting: int
    symbols: list[tuple[str, Kind]]
    """Each character of a board line, and what it stands for."""
    sizes: tuple[Size, ...]
    sheets: tuple[Sheet, ...]
    """What can be printed."""
    ideas: list[Idea]
    """Of the puzzles' chapters, in order."""
    gifts: list[Gift]
    pearls_a_shell: int
    """So many count as one, towards a gift."""
    looks: tuple[Look, ...]
    first_mountain: str
    shapes: list[ShapeEntry]
    screens: list[ScreenEntry]
    limits: Limits
    animals: dict[Colour, str]
    """As SVG, so that the page can move their eyes and limbs."""


def catalogue() -> Catalogue:
    def changed_by(option: str) -> list[RuleCard]:
        return [card for card in SOURCES if changing_option(card, [option], words_of("en"))]

    return Catalogue(
        colours=COLOURS,
        levels=LEVELS,
        helps=get_args(Help),
        stages=STAGES,
        options=[OptionEntry(name, option.source, changed_by(name)) for name, option in OPTIONS.items()],
        rule_cards=[RuleCardEntry(*each) for each in SOURCES.items()],
        boards=list(NAMED_BOARDS),
        lines=NAMED_BOARDS,
        minutes={name: dict(enumerate(minutes, 2)) for name, minutes in USUAL_MINUTES.items()},
        seconds_a_turn=SECONDS_A_TURN,
        seconds_counting=SECONDS_COUNTING,
        symbols=list(SYMBOLS.items()),
        sizes=get_args(Size),
        sheets=get_args(Sheet),
        ideas=[chapter.idea for chapter in CHAPTERS],
        gifts=GIFTS,
        pearls_a_shell=PEARLS_A_SHELL,
        looks=get_args(Look),
        first_mountain=FIRST_MOUNTAIN,
        shapes=[ShapeEntry(*each) for each in ASPECTS.items()],
        screens=[ScreenEntry(*each) for each in PATHS.items()],
        limits=Limits(
            MAX_BYTES,
            TYPED_NAME,
            MAX_BOARD_NAME,
            MAX_BOARD_TEXT,
            MAX_BACKUP,
            MIN_SLOPE,
            MAX_SLOPE,
            MAX_WAVES,
            CHILDREN_A_DEVICE,
            FACES,
            FEWEST_DICE,
            MOST_DICE,
        ),
        animals={colour: document(artwork(f"{colour}-animal"), 100, 100, (-50, -50)) for colour in COLOURS},
    )
