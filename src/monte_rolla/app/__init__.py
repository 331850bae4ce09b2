"""Everything that a user can ask for, behind whichever door: the server, or a browser's own worker.

It needs only the standard library, and is handed all that touches the outside as a `World`.
"""

from monte_rolla.app.backups import Backups
from monte_rolla.app.boards import Boards
from monte_rolla.app.catalogue import Catalogue, catalogue
from monte_rolla.app.games import Games
from monte_rolla.app.pictures import Pictures
from monte_rolla.app.ports import World
from monte_rolla.app.rooms import Rooms
from monte_rolla.app.seats import Seats
from monte_rolla.app.study import Study
from monte_rolla.languages import language_names, words_of


class App:
    def __init__(self, world: World) -> None:
        self.rooms = Rooms(world)
        self.games = Games(world, self.rooms)
        self.seats = Seats(world, self.rooms)
        self.study = Study(world, self.rooms)
        self.boards = Boards(world)
        self.backups = Backups(world, self.rooms, self.boards)
        self.pictures = Pictures(world)

    def catalogue(self) -> Catalogue:
        return catalogue()

    def languages(self) -> dict[str, str]:
        return language_names()

    def words(self, language: str) -> dict[str, str]:
        return words_of(language)
