import threading
import webbrowser
from typing import Annotated

import typer

from monte_rolla.cli.options import DatabaseOption, SeedOption
from monte_rolla.cli.output import console, print_qr_code
from monte_rolla.rules import SetupError, quoted
from monte_rolla.server.settings import DEFAULT_PORT, Settings

_EVERY_ADDRESS = ("0.0.0.0", "::")
_NO_MOUNTAIN = (
    "The board will be flat: three.js, which draws the mountain, could not be fetched from npm when the game "
    "was installed. To get it, install again with a network: delete .venv and run `python3 run.py`, or run "
    "`pip install --force-reinstall --no-cache-dir` with the same source."
)


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The port.", show_default="8765, or the next free one"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    seed: SeedOption = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let tablets and phones on the home network join.")
    ] = False,
    database: DatabaseOption = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Answer to this host name too. May repeat.")
    ] = None,
    keep_days: Annotated[
        float | None, typer.Option(help="Delete games that nobody has played for this many days.")
    ] = None,
    max_rate: Annotated[
        int, typer.Option(min=1, help="Requests a second from one address.")
    ] = Settings.max_rate,
    max_sockets: Annotated[int, typer.Option(min=1, help="Connected devices.")] = Settings.max_sockets,
    max_games: Annotated[int, typer.Option(min=1, help="Saved games.")] = Settings.max_games,
) -> None:
    """Run the game, and open it in a browser."""
    from monte_rolla.server import addresses, pages, running
    from monte_rolla.server.web_app import create_web_app
    from monte_rolla.storage.database import Database

    # Elsewhere 0 often means "for ever". Here it would delete every game.
    if keep_days is not None and not 0 < keep_days < 100_000:
        raise SetupError("bad-days", "--keep-days is a number above 0; leave it out to keep games for ever")
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    names = [host.lower()]
    for name in allow_host or []:
        if not (bare := addresses.host_name(name)):
            raise SetupError("bad-host", f"{quoted(name)} is not a host name like games.example.org")
        names.append(bare)
    listener = running.listen(host, port)
    bound = listener.getsockname()[1]
    is_shared = not addresses.is_loopback(host)
    reachable = addresses.home_addresses() if host in _EVERY_ADDRESS else [host] * is_shared
    urls = [_url(address, bound) for address in reachable]
    own_url = _url("127.0.0.1" if host in _EVERY_ADDRESS else host, bound)
    settings = Settings(
        seed, is_shared, next(iter(urls), None), tuple(names), keep_days, max_rate, max_sockets, max_games
    )
    opened = Database(database)
    opened.keep_to_one_server(bound)

    def announce() -> None:
        if port is None and bound != DEFAULT_PORT:
            console.print(f"Port {DEFAULT_PORT} is taken, so this game uses port {bound}.")
        console.print(f"Monte Rolla is ready at {own_url}", style="bold")
        if not pages.has_mountain():
            console.print(_NO_MOUNTAIN)
        if is_shared:
            _show_home_network(urls)
        console.print(f"Games are saved in {opened.where}. Press Ctrl+C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(own_url,), daemon=True).start()

    running.run(create_web_app(opened, settings), listener, announce)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _show_home_network(urls: list[str]) -> None:
    if not urls:
        console.print("This machine is on no network, so no other device can join.")
        return
    console.print(f"On a tablet or phone, scan this code or open {' or '.join(urls)}")
    print_qr_code(urls[0])
