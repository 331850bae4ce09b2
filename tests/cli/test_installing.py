"""The game as users get it: installed somewhere else, with no extra."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from harness.devices import Device
from harness.servers import Server
from tests.games import ROOT

PACKAGE = ROOT / "src" / "monte_rolla"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LOWEST = [requirement.replace(">=", "==") for requirement in PROJECT["dependencies"]]


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


@pytest.mark.skipif(os.name == "nt", reason="it uses a POSIX environment's layout")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_with_its_page_tables_and_migrations(source, tmp_path, home):
    copy, programs = tmp_path / "copy", tmp_path / "venv" / "bin"
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", copy)
        (target,) = (copy / "dist").glob("*.whl")
    else:
        for step in ("init", "add .", "-c user.name=test -c user.email=test@example.org commit -m copy"):
            run("git", *step.split(), cwd=copy)
        target = f"git+{copy.as_uri()}"
    run(sys.executable, "-m", "venv", programs.parent)
    # The wheel gets the lowest version of each library that it allows, and the git copy the latest.
    run(programs / "pip", "install", "--no-compile", target, *(LOWEST if source == "wheel" else ()))
    shutil.rmtree(copy)

    with Server(home, command=[str(programs / "monte-rolla")]) as server, Device(server.url) as device:
        for path in (PACKAGE / "web").rglob("*.*"):
            assert device.get(f"/static/{path.relative_to(PACKAGE / 'web')}").content == path.read_bytes()
        for path in (
            "/",
            "/art/frog.svg",
            "/api/languages/nl",
            "/api/picture",
            "/api/boards/print?board=short",
        ):
            assert device.get(path).status_code == 200
        for levels, exact in ((("best", None), True), (("best", None, None), False)):
            game = device.finish(device.start(*levels, board="short"))
            assert device.call("GET", f"/games/{game['id']}/review")["exact"] == exact
