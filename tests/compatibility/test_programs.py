"""A program written against a release keeps working."""

import copy
import json

import pytest

from harness import interface
from tests.compatibility.documented import FIELDS, ROUTES, documented
from tests.compatibility.openapi import breaks
from tests.compatibility.releases import each_release, kept
from tests.games import FIXTURES


@each_release
def test_the_routes_and_fields_that_the_docs_show(release, device):
    assert list(breaks(documented(kept(release, "openapi")), device.get("/openapi.json").json())) == []


def test_each_route_and_field_that_the_docs_show_exists(device):
    now = device.get("/openapi.json").json()
    assert len(ROUTES) > 10
    assert [(method, path) for method, path in ROUTES if method not in now["paths"].get(path, {})] == []
    assert [name for name in FIELDS if f'"{name}"' not in json.dumps(documented(now))] == []


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda paths, _: paths.pop("/api/games/import"), "post /api/games/import is gone"),
        (lambda _, types: types["View"]["properties"].pop("dice"), "200.dice is gone"),
        (lambda _, types: types["View"]["properties"]["seq"].update(type="string"), "seq changed type"),
        (lambda _, types: types["NewGame"]["required"].append("board"), "board is now required"),
        (lambda _, types: types["NewGame"]["properties"]["board"].update(default="short"), "another default"),
        (lambda _, types: types["NewSeat"]["properties"]["name"].update(maxLength=9), "another maxLength"),
        (lambda _, types: types["Other"]["properties"]["kind"]["enum"].pop(), "another list of words"),
    ],
)
def test_the_comparison_of_routes_sees_a_break(spoil, fault):
    old = documented(kept(FIXTURES / "release-1.0.0", "openapi"))
    new = copy.deepcopy(old)
    spoil(new["paths"], new["components"]["schemas"])
    assert any(each.endswith(fault) for each in breaks(old, new))


@each_release
def test_commands_and_flags(release):
    for command, old in kept(release, "interface")["commands"].items():
        unmatched = interface.commands()[command]
        for was in old:
            now = next(
                p
                for p in unmatched
                if set(was["flags"]) <= set(p["flags"]) and (was["flags"] or not p["flags"])
            )
            unmatched.remove(now)
            assert set(was["choices"]) <= set(now["choices"] or was["choices"]), (command, was)
            assert now["required"] <= was["required"], (command, was)
            for key in ("takes_value", "repeats", "default", "variable"):
                assert now[key] == was[key], (command, was)
        assert not [added for added in unmatched if added["required"]], command


@each_release
def test_python_names_and_parameters(release):
    now = interface.python_names()
    for name, old in kept(release, "interface")["python"].items():
        assert name in now
        if old is not None:
            same, added = now[name][: len(old)], now[name][len(old) :]
            assert all(new in (was, f"{was}=") for was, new in zip(old, same, strict=True)), name
            assert all(new.endswith("=") for new in added), name


@each_release
def test_page_addresses_and_names(release, device):
    old, game = kept(release, "interface"), device.start()
    for page in old["pages"]:
        assert device.get(page.format(id=game["id"])).text.startswith("<!doctype html>")
    assert set(old["page_names"]) <= set(interface.page_names())
