"""Colour blindness at full severity, by the matrices of Machado, Oliveira and Fernandes (2009)."""

import re
from itertools import combinations

import numpy as np
import pytest

from monte_rolla.drawing.svg import DEEP_WATER, WATER, artwork
from monte_rolla.rules import COLOURS

SIGHTS = {
    "usual": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def xyz(colour, sight):
    stored = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(stored < 0.04045, stored / 12.92, ((stored + 0.055) / 1.055) ** 2.4)
    return TO_XYZ @ np.clip(SIGHTS[sight] @ linear, 0, 1) / TO_XYZ.sum(axis=1)


def lab(colour, sight):
    x, y, z = np.cbrt(np.maximum(xyz(colour, sight), 0.008856))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_marbles_differ_clearly_in_colour(sight):
    bodies = [re.findall(r'stop-color="(#\w+)"', artwork(f"{colour}-marble"))[1] for colour in COLOURS]
    assert min(np.linalg.norm(lab(a, sight) - lab(b, sight)) for a, b in combinations(bodies, 2)) > 25


@pytest.mark.parametrize("sight", SIGHTS)
def test_outlines_stand_out_from_grass_and_water(sight):
    names = ["meadow", "double", "stone", "wave", *(f"{colour}-marble" for colour in COLOURS)]
    for outline in [DEEP_WATER, *(re.search(r'stroke="(#\w+)"', artwork(name))[1] for name in names)]:
        for ground in (WATER, "#b4dd7f", "#8cc56c"):
            assert (xyz(ground, sight)[1] + 0.05) / (xyz(outline, sight)[1] + 0.05) >= 3
