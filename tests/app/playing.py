import io
from contextlib import contextmanager

import pytest

from monte_rolla import MonteRollaError
from monte_rolla.app import backup_loading
from monte_rolla.app.backup_file import BackupWriter
from monte_rolla.app.devices import Device

HOST, GUEST, STRANGER = Device("host"), Device("guest"), Device("stranger")
LOCAL = Device("the server's own machine", is_local=True)
PEOPLE = [{"colour": "red"}, {"colour": "blue"}]
WON = b"Players: red blue\nBoard: short\nStart: red 33 34\nred 1 33"


@contextmanager
def refused(code):
    with pytest.raises(MonteRollaError) as refusal:
        yield
    assert refusal.value.code == code


async def step(app, device, view):
    if view.moves:
        move = view.moves[-1]
        return await app.act(device, view.id, "move", view.seq, origin=move.origin, victim=move.victim)
    return await app.act(device, view.id, "roll" if view.can_roll else "advance", view.seq)


async def finish(app, device, view):
    while not view.winner:
        view = await step(app, device, view)
    return view


def ticket_in(link):
    return link.url.partition("#")[2]


async def offer(app, game_id, colour):
    return ticket_in(await app.offer_seat(HOST, game_id, colour))


async def seat(app, game, colour, guest=GUEST):
    return await app.claim_seat(guest, game.id, await offer(app, game.id, colour))


async def listed_ids(app, device):
    return [game.id for game in (await app.list_games(device)).games]


async def boards_of(app, device):
    return (await app.list_boards(device)).boards


async def prizes_of(app, device):
    return {child.id: (child.shells, child.medals) for child in (await app.list_children(device)).children}


def file_of(*lines):
    writer = BackupWriter()
    return b"".join([writer.opening, *map(writer.line, lines), writer.seal()])


async def saved(app, device):
    return b"".join([piece async for piece in (await app.save_backup(device)).pieces()])


async def load(app, device, backup):
    """The final count. With no device, as `restore` loads it."""
    restoring = backup_loading.load(app.app.world, app.rooms, None, io.BytesIO(backup))
    return [count async for count in (app.load_backup(device, backup) if device else restoring)][-1]
