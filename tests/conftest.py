import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from harness import fresh_dice
from harness.browsers import TEST_NAME
from harness.devices import Device
from harness.postgres import Postgres, find_programs
from harness.servers import COMMAND, Server
from monte_rolla.browser.site import write_site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SLOW = (
    "tests/browser/",
    "tests/cli/test_commands.py",
    "tests/cli/test_installing.py",
    "tests/cli/test_mishaps.py",
    "tests/cli/test_site.py",
    "tests/compatibility/test_stored_work.py",
    "tests/drawing/test_layout.py",
    "tests/drawing/test_printing.py",
    "tests/library/test_own_bots.py",
    "tests/server/test_backups.py",
    "tests/server/test_guards.py::test_schemathesis",
    "tests/server/test_hosting.py",
    "tests/server/test_restoring.py",
    "tests/solver/",
    "tests/storage/test_backup.py",
    "tests/storage/test_files.py",
    "tests/study/test_check.py",
    "tests/study/test_head_start.py",
    "tests/test_calm_waves.py",
    "tests/test_envs.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games or tables."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MONTE_ROLLA_HOME", str(folder))
    monkeypatch.delenv("MONTE_ROLLA_DATABASE", raising=False)
    return folder


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    flags = ("--allow-host", TEST_NAME, "--max-rate", "100000", "--seed", "1")
    with Server(tmp_path_factory.mktemp("server"), *flags, command=fresh_dice.COMMAND) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def server(shared_server, request):
    """For the tests that need no flags of their own. Each has its own devices, games and seeded die."""
    (shared_server.home / fresh_dice.SIGNAL_FILE).write_text(request.node.nodeid)
    return shared_server


@pytest.fixture
def device(server):
    with Device(server.url) as client:
        yield client


@pytest.fixture
def guest(server):
    with Device(server.url) as client:
        yield client


@pytest.fixture(scope="session")
def written_site(tmp_path_factory):
    write_site(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="session")
def postgres():
    if not find_programs() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/games.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def cli(tmp_path):
    """Runs the real command, and checks its exit status and that it shows no traceback."""

    def run(*arguments, status=0, typed="", command=COMMAND):
        done = subprocess.run(
            [*command, *map(str, arguments)],
            input=typed,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            timeout=200,
        )
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run
