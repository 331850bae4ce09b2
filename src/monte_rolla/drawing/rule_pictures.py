"""A small picture for each rule, shared by the rule page, the lesson and the printed sheet."""

from collections.abc import Callable
from itertools import pairwise

from monte_rolla.drawing.geometry import Point, heading
from monte_rolla.drawing.svg import (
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
_WOOD_EDGE, _SIGN, _BANK = "#b9753a", "#6a2fe0", "#fbe7a8"

_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die(face: int, at: Point, scale: float = 1) -> str:
    outline = "M-16 -28H16Q28 -28 28 -16V16Q28 28 16 28H-16Q-28 28 -28 16V-16Q-28 -28 -16 -28"
    body = group(area(outline, "#cf9554", _WOOD_EDGE, 2), (0, 4)) + area(outline, "#fdeccb", _WOOD_EDGE, 2)
    pips = (ellipse((14 * (cell % 3 - 1), 14 * (cell // 3 - 1)), (5, 5), "#4a2a1c") for cell in _PIPS[face])
    return group(body + "".join(pips), at, scale)


def arrow(
    start: Point, end: Point, rise: float = 0, colour: str = INK, width: float = 5, head: float = 1
) -> str:
    bend = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - rise)
    curve = "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*start, *bend, *end)
    return line(curve, colour, width) + group(
        line("M-12 -9L0 0L-12 9", colour, width / head), end, head, heading(bend, end)
    )


def _sign(start: Point, end: Point, rise: float = 0) -> str:
    """An arrow as a move is marked on the mountain."""
    return arrow(start, end, rise, "#ffffff", 11) + arrow(start, end, rise, _SIGN, 6)


def _path(y: float, *spaces: tuple[str, float]) -> str:
    trail = straight([(spaces[0][1], y), (spaces[-1][1], y)])
    return (
        line(trail, "#a85c2a", 30)
        + line(trail, "#e8924e", 25)
        + "".join(art(k, (x, y), 0.72) for k, x in spaces)
    )


def _marble(colour: str, x: float, y: float) -> str:
    return art(f"{colour}-marble", (x, y), 0.52)


def _river(start: Point, pond: Point) -> str:
    """A stream that runs down to the lily pond."""
    data = straight([start, pond])
    banks = line(data, _BANK, 56) + ellipse(pond, (58, 38), WATER, _BANK, 6)
    return banks + line(data, WATER, 45) + art("frog", (pond[0] - 30, pond[1] - 30), 0.42)


def _hops(y: float, *stops: float) -> str:
    return "".join(_sign((a + 8, y), (b - 8, y), 44) for a, b in pairwise(stops))


def _move() -> str:
    stops = (124, 202, 280, 358)
    return (
        die(3, (46, 92))
        + _path(112, *(("meadow", x) for x in stops))
        + _marble("red", 124, 112)
        + _hops(72, *stops)
    )


def _six() -> str:
    plus = line("M184 85H216M200 69V101", _SIGN, 11)
    return die(6, (112, 85), 1.7) + plus + die(2, (288, 85), 1.7)


def _capture() -> str:
    scene = _river((200, 128), (336, 126)) + _path(76, ("meadow", 48), ("meadow", 130))
    marbles = _marble("red", 48, 76) + _marble("blue", 130, 76) + art("splash", (206, 124), 0.5)
    return (
        scene + marbles + _hops(38, 48, 130) + _sign((162, 52), (206, 94), 44) + _sign((246, 128), (340, 128))
    )


def _wave() -> str:
    scene = _river((318, 62), (68, 122)) + _path(62, ("wave", 290), ("meadow", 362)) + _marble("red", 362, 62)
    return scene + _sign((352, 28), (296, 24), 30) + _sign((244, 80), (124, 109)) + _marble("red", 80, 124)


def _calm_wave() -> str:
    scene = _river((318, 62), (68, 122)) + _path(62, ("wave", 290), ("meadow", 362))
    return scene + _sign((356, 26), (300, 22), 30) + _marble("red", 290, 62)


def _stone() -> str:
    scene = _river((364, 40), (68, 122)) + art("stone", (226, 80), 0.72) + _marble("blue", 226, 76)
    safe = _path(138, ("meadow", 266), ("meadow", 346)) + _marble("green", 346, 138)
    return scene + safe + _marble("red", 352, 43) + _sign((318, 53), (268, 67)) + _sign((184, 90), (84, 119))


def _double() -> str:
    scene = _path(108, ("meadow", 70), ("meadow", 330)) + art("double", (200, 108), 1.15)
    return scene + _marble("red", 169, 108) + _marble("blue", 231, 108) + _sign((76, 70), (160, 58), 50)


def _lake() -> str:
    water = _path(108, ("meadow", 150), ("meadow", 290), ("meadow", 362)) + ellipse(
        (110, 112), (100, 48), WATER, _BANK, 6
    )
    onwards = art("way-out", (226, 108), 0.55) + _hops(72, 150, 290) + die(1, (340, 38), 0.8)
    return water + art("swan", (56, 104), 0.62) + _marble("red", 150, 112) + onwards


def _sea() -> str:
    water = area("M226 170Q206 74 300 72H400V170", _BANK) + area("M246 170Q230 90 310 88H400V170", WATER)
    path = _path(122, ("meadow", 118), ("meadow", 196)) + _marble("red", 118, 122)
    hops = _hops(82, 118, 196) + _sign((204, 82), (290, 100), 60) + art("splash", (306, 132), 0.6)
    return water + die(5, (46, 92)) + path + art("flag", (362, 56), 0.8) + hops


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
    meadow = area(box(0, 0, WIDTH, HEIGHT), "#c4e888") + area("M0 0H400V28Q300 60 200 30T0 44", "#d6f0a0")
    return document(meadow + draw(), WIDTH, HEIGHT)
