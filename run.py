#!/usr/bin/env python3
"""Set up Monte Rolla in `.venv`, if need be, and run it.

python3 run.py                          play in the browser
python3 run.py --lan                    any `monte-rolla` command or flag
python3 run.py --with solver solve      install an extra first: solver, envs or postgres
python3 run.py test                     run all tests; pytest's arguments may follow
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = ("solver", "envs", "postgres", "dev", "voice")


def set_up(extras: set[str]) -> None:
    stamp = VENV / "installed.txt"
    recipes = [ROOT / "pyproject.toml", *sorted(ROOT.glob("vendor/*.*"))]
    version = hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in recipes)).hexdigest()
    installed = set(stamp.read_text().split()) if stamp.exists() and PYTHON.exists() else set()
    if {version, *extras} <= installed:
        return
    extras |= installed.intersection(EXTRAS)
    print("Setting up Monte Rolla. This takes a minute, the first time.", file=sys.stderr)
    if not installed and subprocess.call([sys.executable, "-m", "venv", VENV], stdout=sys.stderr):
        sys.exit("Python could not make its environment. On Debian or Ubuntu: sudo apt install python3-venv")
    project = f".[{','.join(sorted(extras))}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed, for the reason above. The first run needs a network.")
    stamp.write_text(" ".join([version, *extras]))


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Monte Rolla needs Python 3.11 or newer: https://www.python.org/downloads/")
    extras = set()
    while arguments[:1] == ["--with"]:
        if len(arguments) < 2 or arguments[1] not in EXTRAS:
            sys.exit(f"--with takes one of: {', '.join(EXTRAS)}")
        extras.add(arguments[1])
        arguments = arguments[2:]
    if arguments[:1] == ["test"]:
        extras.add("dev")
        os.chdir(ROOT)
        # One more than a small machine's cores, since browser tests spend time waiting.
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=3", "--dist=worksteal", *arguments[1:]]
    else:
        # -P: a bot's file called `random.py` must not stand in for Python's own.
        command = [str(PYTHON), "-P", "-m", "monte_rolla", *arguments]
    set_up(extras)
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
