"""What each release wrote down with `scripts/keep_release.py`. These files never change."""

import json

import pytest

from tests.games import FIXTURES

each_release = pytest.mark.parametrize("release", sorted(FIXTURES.glob("release-*")), ids=lambda f: f.name)


def kept(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))
