"""Every request's input is checked in one place, before its handler sees it."""

import pytest

from monte_rolla import MonteRollaError
from monte_rolla.app.requests import REQUESTS
from monte_rolla.record.text_lines import MAX_BYTES
from tests.app.playing import HOST, PEOPLE, listed_ids, refused

pytestmark = pytest.mark.anyio


async def test_a_field_that_does_not_fit_is_named_and_nothing_is_stored(app):
    for fields, fault in (
        (
            {"seats": [PEOPLE[0], {"colour": "blue", "computer": "nonsense"}]},
            "seats.1.computer must be one of random",
        ),
        ({"seats": [PEOPLE[0], {"colour": ["blue"]}]}, "seats.1.colour must be one of red"),
        ({"seats": [PEOPLE[0], {"colour": "blue", "nmae": "Léa"}]}, "seats.1.'nmae' is no field"),
        (
            {"seats": [PEOPLE[0], {"colour": "blue", "head_start": [0, True]}]},
            "head_start.1 must be a whole number",
        ),
        (
            {"seats": [PEOPLE[0], {"colour": "blue", "name": "n" * 101}]},
            "name must have a length of 0 to 100",
        ),
        ({"seats": [PEOPLE[0], "blue"]}, "seats.1 must be an object"),
        ({"seats": [PEOPLE[0], {}]}, "seats.1.colour is missing"),
        ({"seats": PEOPLE[:1]}, "seats must have a length of 2 to 4"),
        ({"seats": PEOPLE, "real_die": "no"}, "real_die must be true or false"),
        ({"seats": PEOPLE, "board": None}, "board must be text"),
        ({}, "seats is missing"),
    ):
        with pytest.raises(MonteRollaError, match=fault) as refusal:
            await app.start_game(HOST, **fields)
        assert refusal.value.code == "bad-request"
    for name, fields in (
        ("view_game", ["../x"]),
        ("list_games", [-1]),
        ("import_game", ["Players: red blue"]),
    ):
        with refused("bad-request"):
            await getattr(app, name)(HOST, *fields)
    with refused("too-large"):
        await app.import_game(HOST, bytes(MAX_BYTES + 1))
    assert await listed_ids(app, HOST) == []


async def test_no_request_takes_a_field_of_the_wrong_type(app):
    for name, request in REQUESTS.items():
        for field in request.fields:
            with pytest.raises(MonteRollaError, match=f"^{field} must"):
                getattr(app, name)(HOST, **{field: 0.5})
