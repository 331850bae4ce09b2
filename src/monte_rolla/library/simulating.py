"""Levels and a programmer's bots, playing each other."""

import inspect
import reprlib
import secrets
from collections.abc import Callable, Iterable, Mapping, Set
from functools import partial

from monte_rolla.bots import Level, parse_level
from monte_rolla.bots.levels import best_thinker
from monte_rolla.library.results import Simulation
from monte_rolla.rules import COLOURS, Board, Position, Rules, SetupError
from monte_rolla.rules.arguments import is_whole, wrong_type
from monte_rolla.rules.colours import check_player_count
from monte_rolla.rules.normalising import listed
from monte_rolla.study.decision_losses import Decisions
from monte_rolla.study.matches import Batch, Match, interval, plain_batch
from monte_rolla.study.own_bots import Bot, OwnBot
from monte_rolla.study.simulation import play_out
from monte_rolla.tables import installed_tables

# Weighing takes far longer than playing. The levels are far apart, and two versions of a bot may be close.
_WEIGHED_GAMES, _WEIGHED_WITH_BOTS = 200, 1000


def simulate(
    players: Iterable[str | Bot],
    games: int,
    seed: int | None = None,
    board: Board | str = "standard",
    rules: Rules | str = "none",
) -> Simulation:
    """Play `games` games, and rotate the seats from each to the next. A player is a level's name or a bot."""
    if not isinstance(players, Iterable) or isinstance(players, Mapping | Set):
        raise wrong_type("players", "a list of levels' names and bots, like [my_bot, 'greedy']", players)
    if not is_whole(games):
        raise wrong_type("games", "a whole number", games)
    if seed is not None and not is_whole(seed):
        raise wrong_type("seed", "a whole number or None", seed)
    if games < 1:
        raise SetupError("bad-games", f"a match has at least 1 game, not {games}")
    seated = [_player(each) for each in (listed(players) if isinstance(players, str) else players)]
    return run_match(match_of(seated, new_seed() if seed is None else int(seed), board, rules), int(games))


def new_seed() -> int:
    return secrets.randbelow(10**9)


def match_of(players: list[Level | OwnBot], seed: int, board: Board | str, rules: Rules | str) -> Match:
    check_player_count(len(players))
    start = Position.start(COLOURS[: len(players)], board, rules)
    return Match(start.board, start.rules, tuple(players), seed, installed_tables())


def run_match(
    match: Match,
    games: int,
    threads: int | None = None,
    plain: bool = False,
    progress: Callable[[int], None] = lambda _: None,
) -> Simulation:
    table = match.tables.find(match.board, match.rules) if len(match.players) == 2 else None
    has_bots = len(match.levels) < len(match.players)
    weighed = min(games, _WEIGHED_WITH_BOTS if has_bots else _WEIGHED_GAMES)
    decisions = Decisions(weighed)
    in_python = plain_batch(match, decisions.watch if table else None)
    kernel = None if plain or has_bots else _kernel(match)
    batch, all_threads = kernel or (in_python, 1)
    tally = play_out(batch, games, threads if threads and kernel else all_threads, progress)
    if kernel and table:
        # The kernel notes nothing, but plain Python plays the very same games.
        in_python(0, weighed)
    return Simulation(
        players=list(map(str, match.players)),
        games=games,
        wins=tally.wins,
        intervals=[interval(wins, games) for wins in tally.wins],
        losses=decisions.losses(best_thinker(match.board, match.rules, 2, table)) if table else None,
        turns=tally.turns,
        seconds=tally.seconds,
        seed=match.seed,
        engine="numba" if kernel else "python",
    )


def own_bot(name: str, function: object) -> OwnBot:
    """Refuses what cannot be called with a position alone."""
    if not callable(function) or inspect.isclass(function) or inspect.iscoroutinefunction(function):
        raise wrong_type(name, "a plain function from a Position to a Move", function)
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        raise wrong_type(name, "a function of one argument, the Position", function) from None
    except ValueError:
        pass  # Compiled functions may have no signature.
    return OwnBot(name, function)


def _player(given: object) -> Level | OwnBot:
    if isinstance(given, str):
        return parse_level(given)
    if not callable(given):
        raise wrong_type("a player", "a level's name or a function", given)
    return own_bot(_name_of(given), given)


def _name_of(bot: object) -> str:
    if isinstance(bot, partial):
        given = [*map(reprlib.repr, bot.args), *(f"{k}={reprlib.repr(v)}" for k, v in bot.keywords.items())]
        return f"{_name_of(bot.func)}({', '.join(given)})"
    return getattr(bot, "__name__", type(bot).__name__)


def _kernel(match: Match) -> tuple[Batch, int] | None:
    try:
        from monte_rolla.solver.compiling import THREADS
        from monte_rolla.solver.numba_games import kernel_batch
    except ImportError:
        return None
    return kernel_batch(match), THREADS
