"""The game as users get it: installed somewhere else, with no extra."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib

import pytest

from harness.devices import Device
from harness.servers import COMMAND, Server
from tests.games import ROOT

PACKAGE = ROOT / "src" / "monte_rolla"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LOWEST = [requirement.replace(">=", "==") for requirement in PROJECT["dependencies"]]


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


def copy_project(folder):
    """Without what the build fetches."""
    copy = folder / "copy"
    for name in ("src", "vendor"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__", "vendor"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


def names_in(site):
    return sorted(path.name for path in site.rglob("*") if path.is_file())


def without_node(folder):
    (programs := folder / "programs").mkdir()
    for name in ("sh", "env"):
        (programs / name).symlink_to(shutil.which(name))
    return {**os.environ, "PATH": str(programs)}


@pytest.mark.skipif(os.name == "nt", reason="its npm is a shell script")
def test_if_three_js_cannot_be_fetched_the_game_is_built_and_says_what_it_lacks(tmp_path, home, cli):
    copy, environment = copy_project(tmp_path), without_node(tmp_path)
    (npm := tmp_path / "programs" / "npm").write_text("#!/bin/sh\necho no network >&2; exit 1")
    npm.chmod(0o755)
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", copy, env=environment)
    shutil.unpack_archive(next((copy / "dist").glob("*.whl")), tmp_path / "installed", "zip")
    command = ("env", f"PYTHONPATH={tmp_path / 'installed'}", *COMMAND)
    with (
        Server(home, command=command) as server,
        Device(server.url) as device,
    ):
        assert [device.get(f"/static/{path}").status_code for path in ("main.js", "vendor/three.js")] == [
            200,
            404,
        ]
    assert "the mountain, could not be fetched" in " ".join(server.log.read_text().split())
    assert "could not fetch Pyodide" in cli("site", "site", status=1, command=command).stderr


@pytest.mark.skipif(os.name == "nt", reason="it uses a POSIX environment's layout")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_with_its_page_tables_and_migrations_and_writes_the_site(
    source, tmp_path, home, written_site
):
    copy, programs = copy_project(tmp_path), tmp_path / "venv" / "bin"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", copy, env=without_node(tmp_path))
        (target,) = (copy / "dist").glob("*.whl")
    else:
        for step in ("init", "add .", "-c user.name=test -c user.email=test@example.org commit -m copy"):
            run("git", *step.split(), cwd=copy)
        target = f"git+{copy.as_uri()}"
    run(sys.executable, "-m", "venv", programs.parent)
    # The wheel gets the lowest version of each library that it allows. The git copy borrows ours.
    if source == "git":
        (next(programs.parent.glob("lib/*/site-packages")) / "ours.pth").write_text(
            sysconfig.get_path("purelib")
        )
    libraries = LOWEST if source == "wheel" else ("--no-deps", "--ignore-installed")
    run(programs / "pip", "install", "--no-compile", target, *libraries)
    shutil.rmtree(copy)

    run(programs / "monte-rolla", "site", "site", cwd=tmp_path)
    assert names_in(tmp_path / "site") == names_in(written_site)
    with Server(home, command=[str(programs / "monte-rolla")]) as server, Device(server.url) as device:
        assert "three.js authors" in device.get("/static/vendor/three.LICENSE.txt").text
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
