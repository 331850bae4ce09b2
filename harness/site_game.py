"""A whole game on the static site, with its host stopped, in a browser that is driven by scripts alone."""

from collections.abc import Callable
from typing import Any

from harness.browsers import UNLOCKED
from harness.hosts import FileHost
from harness.servers import wait_until

_PREPARE = """localStorage["monte-rolla"] = JSON.stringify({ view: "flat" });
localStorage["monte-rolla-family"] = JSON.stringify({
  board: "waterfall", members: [{}, { level: "best" }] });"""
# Neither driver can ask for reduced motion.
_START = """Object.defineProperty(MediaQueryList.prototype, "matches", { get: () => true });
document.querySelector("[data-testid=start]").click();"""
_PRESS = """document.querySelector("[data-testid=move], [data-testid=roll]:enabled")?.click();
return document.querySelector(".error, [data-testid=winner]")?.textContent;"""
_REVIEW = f"""{UNLOCKED};
history.pushState(null, "", location.search.replace("screen=game", "screen=review"));
dispatchEvent(new PopStateEvent("popstate"));
return location.href.replace("screen=review", "screen=game");"""


def play_offline(host: FileHost, visit: Callable[[str], object], run: Callable[[str], Any]) -> str:
    """`run` takes a function's body. Gives the winner's colour, as the page shows it after a reload."""

    def wait_for(name: str) -> None:
        wait_until(lambda: run(f"return Boolean(document.querySelector('[data-testid={name}]'))"), name, 120)

    with host:
        visit(f"{host.url}monte-rolla-site.txt")
        run(_PREPARE)
        visit(host.url)
        wait_for("offline")
    # With no reload yet, so that a worker which began before the service worker must find its files too.
    run(_START)
    wait_until(lambda: run(_PRESS), "a winner", 200)
    game = run(_REVIEW)
    wait_until(lambda: run("return document.body.textContent.includes('Exact for')"), "an exact review", 90)
    visit(game)
    wait_for("winner")
    return str(run("return document.querySelector('[data-testid=winner]').dataset.colour"))
