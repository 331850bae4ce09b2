"""A small picture for each rule, shared by the rule page, the lesson and the printed sheet."""

from collections.abc import Callable
from itertools import pairwise

from monte_rolla.drawing.geometry import Point, heading
from monte_rolla.drawing.svg import (
    DEEP_WATER,
    INK,
    WATER,
    area,
    art,
    box,
    document,
    ellipse,
    group,
    line,
    straight,
)
from monte_rolla.languages.rule_cards import RuleCard

WIDTH, HEIGHT = 400, 170

_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die(face: int, at: Point, scale: float = 1) -> str:
    body = area(
        "M-18 -28H18Q28 -28 28 -18V18Q28 28 18 28H-18Q-28 28 -28 18V-18Q-28 -28 -18 -28", "#ffffff", INK
    )
    pips = (ellipse((14 * (cell % 3 - 1), 14 * (cell // 3 - 1)), (5, 5), INK) for cell in _PIPS[face])
    return group(body + "".join(pips), at, scale)


def arrow(start: Point, end: Point, rise: float = 0, colour: str = INK, width: float = 5) -> str:
    bend = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - rise)
    curve = "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*start, *bend, *end)
    return line(curve, colour, width) + group(
        line("M-12 -9L0 0L-12 9", colour, 5), end, width / 5, heading(bend, end)
    )


def _path(y: float, *spaces: tuple[str, float]) -> str:
    trail = straight([(spaces[0][1], y), (spaces[-1][1], y)])
    return (
        line(trail, "#7a5226", 26)
        + line(trail, "#e3b56c", 20)
        + "".join(art(k, (x, y), 0.72) for k, x in spaces)
    )


def _marble(colour: str, x: float, y: float) -> str:
    return art(f"{colour}-marble", (x, y), 0.52)


def _river(start: Point, pond: Point) -> str:
    """A stream that runs down to the lily pond."""
    data = straight([start, pond])
    banks = line(data, DEEP_WATER, 52) + ellipse(pond, (56, 36), WATER, DEEP_WATER)
    return banks + line(data, WATER, 45) + art("frog", (pond[0] - 30, pond[1] - 30), 0.42)


def _hops(y: float, *stops: float) -> str:
    return "".join(arrow((a + 8, y), (b - 8, y), 44) for a, b in pairwise(stops))


def _move() -> str:
    stops = (124, 202, 280, 358)
    return (
        die(3, (46, 92))
        + _path(112, *(("meadow", x) for x in stops))
        + _marble("red", 124, 112)
        + _hops(72, *stops)
    )


def _six() -> str:
    plus = line("M184 85H216M200 69V101", INK, 9)
    return die(6, (112, 85), 1.7) + plus + die(2, (288, 85), 1.7)


def _capture() -> str:
    scene = _river((200, 128), (336, 126)) + _path(76, ("meadow", 48), ("meadow", 130))
    marbles = _marble("red", 48, 76) + _marble("blue", 130, 76) + art("splash", (206, 124), 0.5)
    return (
        scene + marbles + _hops(38, 48, 130) + arrow((162, 52), (206, 94), 44) + arrow((246, 128), (340, 128))
    )


def _wave() -> str:
    scene = _river((318, 62), (68, 122)) + _path(62, ("wave", 290), ("meadow", 362)) + _marble("red", 362, 62)
    return scene + arrow((352, 28), (296, 24), 30) + arrow((244, 80), (124, 109)) + _marble("red", 80, 124)


def _calm_wave() -> str:
    scene = _river((318, 62), (68, 122)) + _path(62, ("wave", 290), ("meadow", 362))
    return scene + arrow((356, 26), (300, 22), 30) + _marble("red", 290, 62)


def _stone() -> str:
    scene = _river((364, 40), (68, 122)) + art("stone", (226, 80), 0.72) + _marble("blue", 226, 76)
    safe = art("meadow", (300, 134), 0.66) + _marble("green", 300, 134)
    return scene + safe + _marble("red", 352, 43) + arrow((318, 53), (268, 67)) + arrow((184, 90), (84, 119))


def _double() -> str:
    scene = _path(108, ("meadow", 70), ("meadow", 330)) + art("double", (200, 108), 1.15)
    return scene + _marble("red", 169, 108) + _marble("blue", 231, 108) + arrow((76, 70), (160, 58), 50)


def _lake() -> str:
    water = _path(108, ("meadow", 150), ("meadow", 290), ("meadow", 362)) + ellipse(
        (110, 112), (100, 48), WATER, DEEP_WATER
    )
    onwards = art("way-out", (226, 108), 0.55) + _hops(72, 150, 290) + die(1, (340, 38), 0.8)
    return water + art("swan", (56, 104), 0.62) + _marble("red", 150, 112) + onwards


def _sea() -> str:
    water = area("M96 170Q60 64 200 62H400V170", "#fbe7a8") + area(
        "M130 170Q104 84 220 82H400V170", WATER, DEEP_WATER
    )
    marbles = _marble("red", 206, 126) + _marble("red", 268, 126)
    return water + art("flag", (352, 70), 1) + marbles + art("red-animal", (56, 62), 0.85)


_DRAWINGS: dict[RuleCard, Callable[[], str]] = {
    "move": _move,
    "six": _six,
    "capture": _capture,
    "wave": _wave,
    "stone": _stone,
    "double": _double,
    "lake": _lake,
    "sea": _sea,
}
_UNDER_AN_OPTION: dict[tuple[RuleCard, str | None], Callable[[], str]] = {("wave", "calm-waves"): _calm_wave}


def vignette(card: RuleCard, option: str | None = None) -> str:
    draw = _UNDER_AN_OPTION.get((card, option), _DRAWINGS[card])
    return document(area(box(0, 0, WIDTH, HEIGHT), "#dcf0b4") + draw(), WIDTH, HEIGHT)
