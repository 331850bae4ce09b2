"""Which device has what: a game's seats, and the saved work that the host hands over."""

from contextlib import suppress
from dataclasses import dataclass

from monte_rolla.app.devices import Device
from monte_rolla.app.errors import MissingError
from monte_rolla.app.ports import World
from monte_rolla.app.rooms import Rooms
from monte_rolla.app.stored import Handover
from monte_rolla.bots import Level
from monte_rolla.play import referee
from monte_rolla.play.actions import SeatOffered
from monte_rolla.play.game import DamagedError
from monte_rolla.play.referee import ForbiddenError, OfferState, digest
from monte_rolla.play.view import View
from monte_rolla.rules import Colour


@dataclass(frozen=True)
class Invitation:
    colour: Colour
    state: OfferState
    """`open` can be claimed, `mine` gave this device its seat, and `own` was made by this device."""
    game: str
    """The game that the seat is in now, which may be a later one."""


@dataclass(frozen=True)
class HandoverSize:
    games: int
    boards: int


class Seats:
    def __init__(self, world: World, rooms: Rooms) -> None:
        self._world, self._rooms = world, rooms

    async def offer(self, device: Device, game_id: str, colour: Colour) -> str:
        """A ticket that gives the seat to the first device to claim it. It replaces any earlier one."""
        async with self._rooms.acting(game_id) as room:
            ticket = device.ticket(game_id, room.game.seq + 1)
            await self._rooms.commit(room, referee.offer(room.game, room.holder(device), colour, ticket))
            made = SeatOffered(colour, digest(ticket), game_id, room.game.seq)
        # Another device may have begun the rematch already.
        latest = (await self._rooms.series(game_id))[-1]
        if latest is not room and colour in latest.game.position.players:
            async with self._rooms.acting(latest.id) as following:
                await self._rooms.commit(following, made)
        return ticket

    async def offers(self, device: Device, game_id: str) -> dict[Colour, str]:
        """The tickets that this device has offered and nobody has claimed."""
        offers = (await self._rooms.current(game_id)).game.offers
        tickets = {colour: device.ticket(made.game or game_id, made.seq) for colour, made in offers.items()}
        return {
            colour: ticket for colour, ticket in tickets.items() if digest(ticket) == offers[colour].digest
        }

    async def invitation(self, device: Device, game_id: str, ticket: str) -> Invitation:
        """What a ticket offers, without spending it."""
        *earlier, latest = await self._rooms.series(game_id)
        for room in earlier:
            with suppress(ForbiddenError):
                colour, state = referee.invitation(room.game, room.holder(device), ticket)
                if state == "mine":
                    return Invitation(colour, state, latest.id)
        return Invitation(*referee.invitation(latest.game, latest.holder(device), ticket), latest.id)

    async def claim(self, device: Device, game_id: str, ticket: str) -> View:
        """For the starter, and for the device that has taken the seat, nothing changes."""
        offered = await self.invitation(device, game_id, ticket)
        async with self._rooms.acting(offered.game) as room:
            if offered.state == "open" and (action := referee.claim(room.game, room.holder(device), ticket)):
                await self._rooms.commit(room, action)
                self._rooms.on_presence(room, False)
            return room.view(device)

    async def reseat(self, device: Device, game_id: str, colour: Colour, computer: Level | None) -> View:
        """The starter gives a seat to a computer, or with None, takes it back."""
        async with self._rooms.acting(game_id) as room:
            await self._rooms.commit(room, referee.reseat(room.game, room.holder(device), colour, computer))
            return room.view(device)

    async def leave(self, device: Device, game_id: str) -> None:
        """A guest gives its seats back to the starter, and the game leaves its list."""
        # A game that is gone or damaged has no seat left to play.
        with suppress(MissingError, DamagedError):
            room = await self._rooms.current(game_id)
            async with room.lock:
                for action in referee.give_up_seats(room.game, device.id):
                    await self._rooms.commit(room, action)
        await self._world.games.remove_guest(game_id, device.id)

    async def handover(self, ticket: str) -> HandoverSize:
        """How much the host's ticket offers, without spending it."""
        return _size(_offered(await self._world.handovers.find(digest(ticket), self._world.now())))

    async def claim_handover(self, device: Device, ticket: str) -> HandoverSize:
        """Become the starter of its games and the owner of its boards."""
        handover = _offered(await self._world.handovers.take(digest(ticket), device.id, self._world.now()))
        joined = await self._world.games.joined_by(device.id)
        for game_id in set(handover.games).intersection([*joined, *self._rooms.open]):
            # Open rooms learn of their new starter, and a guest who becomes it keeps its seats as such.
            await self.leave(device, game_id)
        return _size(handover)


def _offered(handover: Handover | None) -> Handover:
    if handover is None:
        raise ForbiddenError("bad-ticket", "this link has been used, or is over a day old")
    return handover


def _size(handover: Handover) -> HandoverSize:
    return HandoverSize(len(handover.games), len(handover.boards))
