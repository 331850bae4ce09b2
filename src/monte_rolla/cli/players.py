"""Reading `--players`: levels, and a programmer's own bots as MODULE:FUNCTION."""

import importlib
import importlib.machinery
import importlib.util
import sys
from functools import cache, reduce
from pathlib import Path
from types import ModuleType

from monte_rolla.bots import Level, parse_level
from monte_rolla.library.simulating import own_bot
from monte_rolla.rules import MonteRollaError, SetupError, quoted
from monte_rolla.rules.normalising import plain
from monte_rolla.rules.spelling import suggestion
from monte_rolla.study.own_bots import OwnBot, told

OWN_BOTS = "MODULE:FUNCTION is your own bot, looked for in this folder first."


def words_of(players: str) -> list[str]:
    """Python's names keep their capitals."""
    return [word if ":" in word else plain(word) for word in players.replace(",", " ").split()]


def computer(word: str) -> Level | OwnBot:
    if ":" not in word:
        try:
            return parse_level(word)
        except SetupError as error:
            raise SetupError(error.code, f"{error}, or MODULE:FUNCTION for your own bot") from None
    module_name, _, name = word.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part and not {"/", "\\"} & set(part) for part in [*module_name.split("."), name]):
        raise SetupError("bad-bot", f"{quoted(word)} is not MODULE:FUNCTION; for bots.py, write bots:my_bot")
    try:
        module = _imported(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            message = f"there is no module {quoted(module_name)}, in this folder or installed"
            raise SetupError("bad-bot", message) from None
        raise MonteRollaError("bad-bot", f"loading the bot {word} raised {told(error)}") from error
    try:
        return own_bot(word, reduce(getattr, name.split("."), module))
    except AttributeError:
        message = f"{module_name} has no function {quoted(name)}{suggestion(name, dir(module))}"
        raise SetupError("bad-bot", message) from None


@cache
def _imported(name: str) -> ModuleType:
    folder = str(Path.cwd())
    here = None if "." in name else importlib.machinery.PathFinder.find_spec(name, [folder])
    # Last, so that a bot finds its neighbours, and a file like `random.py` hides nothing from the game.
    sys.path.append(folder)
    if here and here.loader:
        module = importlib.util.module_from_spec(here)
        sys.modules.setdefault(name, module)
        here.loader.exec_module(module)
        return module
    sys.path.insert(0, folder)
    try:
        return importlib.import_module(name)
    finally:
        sys.path.remove(folder)
