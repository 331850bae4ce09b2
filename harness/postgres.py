"""A PostgreSQL cluster in a temporary folder."""

import os
import re
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self

import psycopg

from harness.servers import free_port


def find_programs() -> Path | None:
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    return Path(found[0]).resolve().parent if found[0] else None


class Postgres:
    def __init__(self) -> None:
        programs = find_programs()
        if programs is None:
            raise RuntimeError(
                "PostgreSQL is not installed; on Debian or Ubuntu: sudo apt install postgresql"
            )
        self._programs, self._port = programs, free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="monte-rolla-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=game", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "-o", options, "--log", str(self._folder / "log"))

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self) -> str:
        """The URL of an empty database."""
        server, name = f"postgresql://game@127.0.0.1:{self._port}", f"games_{secrets.token_hex(4)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def dump(self, url: str) -> str:
        """A script that puts the database back as it is now, whatever it holds by then."""
        command = [str(self._programs / "pg_dump"), "--clean", "--if-exists", "--no-owner", url]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout

    def load(self, url: str, dump: str) -> None:
        # Only recent versions of psql know these two commands, which guard against a hostile dump.
        script = re.sub(r"(?m)^\\(un)?restrict .*", "", dump)
        command = [str(self._programs / "psql"), "--single-transaction", "--set=ON_ERROR_STOP=1", "-f-", url]
        subprocess.run(command, input=script, check=True, capture_output=True, encoding="utf-8")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "-D", str(self._folder / "data"), *arguments]
        subprocess.run(command, check=True, capture_output=True, user=self._user, cwd=self._folder)
