import io
from contextlib import contextmanager

import pytest

from monte_rolla import MonteRollaError
from monte_rolla.app.devices import Device
from monte_rolla.app.games import NewPlayer
from monte_rolla.play.requests import AdvanceRequest, MoveRequest, RollRequest

HOST, GUEST, STRANGER = Device("host"), Device("guest"), Device("stranger")
PEOPLE = [NewPlayer("red"), NewPlayer("blue")]
WON = b"Players: red blue\nBoard: short\nStart: red 33 34\nred 1 33"


@contextmanager
def refused(code):
    with pytest.raises(MonteRollaError) as refusal:
        yield
    assert refusal.value.code == code


async def step(app, device, view):
    if view.moves:
        request = MoveRequest(view.moves[-1].origin, view.moves[-1].victim)
    else:
        request = RollRequest() if view.can_roll else AdvanceRequest()
    return await app.games.act(device, view.id, view.seq, request)


async def finish(app, device, view):
    while not view.winner:
        view = await step(app, device, view)
    return view


async def seat(app, game, colour, guest=GUEST):
    return await app.seats.claim(guest, game.id, await app.seats.offer(HOST, game.id, colour))


async def listed_ids(app, device):
    return [game.id for game in (await app.games.listed(device)).games]


async def saved(app, device):
    return b"".join([piece async for piece in app.backups.save(device)])


async def load(app, device, backup):
    """The final count."""
    return [count async for count in app.backups.load(device, io.BytesIO(backup))][-1]
