"""The four colours, and who may sit down together."""

from collections.abc import Iterable
from typing import Literal

from monte_rolla.rules.arguments import wrong_type
from monte_rolla.rules.errors import SetupError, quoted
from monte_rolla.rules.normalising import listed
from monte_rolla.rules.spelling import suggestion

Colour = Literal["red", "blue", "green", "yellow"]
COLOURS: tuple[Colour, ...] = ("red", "blue", "green", "yellow")


def parse_colour(word: str) -> Colour:
    if not isinstance(word, str):
        raise wrong_type("a colour", "text like 'red'", word)
    for colour in COLOURS:
        if word.lower() == colour:
            return colour
    hint = suggestion(word, COLOURS) or "; the colours are red, blue, green and yellow"
    raise SetupError("unknown-colour", f"{quoted(word)} is not a colour{hint}")


def parse_players(players: str | Iterable[str]) -> tuple[Colour, ...]:
    """Two to four different colours, in turn order."""
    if not isinstance(players, Iterable):
        raise wrong_type("players", "colours, like 'red blue'", players)
    colours: list[Colour] = []
    for word in listed(players) if isinstance(players, str) else players:
        colour = parse_colour(word)
        if colour in colours:
            raise SetupError("bad-players", f"{colour} is listed twice")
        colours.append(colour)
    check_player_count(len(colours))
    return tuple(colours)


def check_player_count(count: int) -> None:
    if not 2 <= count <= len(COLOURS):
        raise SetupError("bad-players", f"a game needs 2 to 4 players, not {count}")
