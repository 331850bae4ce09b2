import math
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from monte_rolla import Board
from monte_rolla.drawing.geometry import evenly
from monte_rolla.drawing.layout import ASPECTS, lay_out
from monte_rolla.drawing.scene import scene_of, svg_of
from monte_rolla.drawing.slope import RADIUS, RIVER_HALF_WIDTH
from tests.games import boards

EXTREMES = ["." * 4, "." * 30, "2" * 30, "o" * 24 + "~" * 6, "~" * 4, "o2" * 15]


def on_any_board(examples):
    def decorate(test):
        for slope in EXTREMES:
            test = example(Board("/".join([slope] * 4)), "wide")(test)
            test = example(Board(f"..../{slope}/{slope[::-1]}/oooo"), "tall")(test)
        return settings(max_examples=examples)(given(boards(), st.sampled_from(list(ASPECTS)))(test))

    return decorate


def crossings(curves):
    """How many pairs of segments cross, other than at a shared end."""
    segments = np.array([segment for curve in curves for segment in pairwise(curve)])
    starts, ends = segments[:, 0], segments[:, 1]

    def sides(points):
        along, towards = (ends - starts)[:, None], points[None] - starts[:, None]
        return along[..., 0] * towards[..., 1] - along[..., 1] * towards[..., 0]

    straddles = sides(starts) * sides(ends) < -1e-6
    return np.count_nonzero(straddles & straddles.T) // 2


def test_crossings_are_seen():
    assert crossings([[(0, 0), (2, 2), (2, 0), (0, 2)]]) == 1


@on_any_board(25)
def test_any_board_lays_out_as_a_mountain(board, shape):
    layout = lay_out(board, shape)
    spots, sizes = layout.spots, [layout.half_size(space) for space in range(board.sea + 1)]
    for (x, y), (wide, high) in zip(spots, sizes, strict=True):
        assert wide <= x <= layout.width - wide
        assert high <= y <= layout.height - high
    for a, b in combinations(range(board.sea + 1), 2):
        apart = [(spots[a][axis] - spots[b][axis]) / (sizes[a][axis] + sizes[b][axis]) for axis in (0, 1)]
        assert math.hypot(*apart) >= 1, f"{a} and {b} overlap"
    assert crossings(layout.trails) == 0
    assert crossings([spots]) == 0

    rivers = [evenly(river, 4) for river in layout.rivers]
    for number, slope in enumerate(board.slopes):
        for space in slope:
            gaps = [min(math.dist(spots[space], point) for point in river) for river in rivers]
            if board.kinds[space] in ("stone", "wave"):
                assert gaps.pop(number) < 6
            assert min(gaps) >= RADIUS[board.kinds[space]] + RIVER_HALF_WIDTH
        heights = [-spots[space][1] for space in (slope[::-1] if number % 2 else slope)]
        assert heights == sorted(heights)
        basin = board.basins[slope.start]
        mouth = [(rivers[number][-1][axis] - spots[basin][axis]) / sizes[basin][axis] for axis in (0, 1)]
        assert math.hypot(*mouth) < 1


@on_any_board(10)
def test_the_picture_has_one_element_for_each_space_and_of_its_kind(board, shape):
    found = [e for e in ElementTree.fromstring(svg_of(board, shape)).iter() if "data-space" in e.attrib]
    assert [(int(e.get("data-space")), e.get("data-kind")) for e in found] == list(enumerate(board.kinds))


@on_any_board(10)
def test_a_marble_in_the_river_passes_just_the_stones_that_the_rules_sweep(board, shape):
    places = scene_of(board, shape).places
    for slope in board.slopes:
        for space in slope:
            passed = {s for s in slope if board.kinds[s] == "stone" and places[s].entry > places[space].entry}
            assert passed == set(board.stones_below[space])


def test_eight_marbles_in_a_basin_can_all_be_seen():
    pond = scene_of(Board.parse("standard")).places[0]
    assert len(pond.slots) == 8
    assert min(math.dist(a, b) for a, b in combinations(pond.slots, 2)) > 0.9 * pond.size
