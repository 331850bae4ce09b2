"""The processor time that the static site takes to load a backup of 1,000 games, in Chromium.

Give the folder of another build of the site to compare with it.
"""

import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from shutil import copytree

import psutil
from playwright.sync_api import Playwright, sync_playwright

from harness.browsers import UNLOCKED, launch_with_profile
from harness.hosts import FileHost
from monte_rolla import Position, Record
from monte_rolla.app.backup_file import BackupWriter, GameLine, GameRow
from monte_rolla.browser.site import write_site
from monte_rolla.play.actions import format_action
from monte_rolla.play.die import Die
from monte_rolla.play.records import split_record

GAMES = 1000


def backup() -> bytes:
    """Of whole games for three, on the standard board."""
    writer, die = BackupWriter(), Die(1)
    lines = [writer.opening]
    for number in range(GAMES):
        record = Record(Position.start("red blue green"))
        while not record.position.winner:
            record.roll(die.roll())
            record.play(record.position.legal_moves()[-1])
        setup, actions = split_record(record)
        log = [(format_action(action), number) for action in actions]
        lines.append(writer.line(GameLine(GameRow(f"game{number}", setup.to_json(), number, None), log, [])))
    return b"".join([*lines, writer.seal()])


def processor_seconds() -> float:
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:2])
    return total


def measure(driver: Playwright, site: Path, file: Path) -> float:
    with (
        tempfile.TemporaryDirectory() as root,
        FileHost(Path(root) / "www") as host,
        launch_with_profile(driver, Path(root) / "profile", locale="en-GB") as context,
    ):
        copytree(site, host.folder)
        context.set_default_timeout(1_200_000)
        context.add_init_script(UNLOCKED)
        page = context.pages[0]
        page.goto(f"{host.url}?view=flat")
        page.get_by_test_id("offline").wait_for()
        page.goto(f"{host.url}?screen=grown-ups")
        page.wait_for_timeout(10_000)
        began, before = time.perf_counter(), processor_seconds()
        page.locator("input[type=file]").set_input_files(file)
        page.get_by_text(f"Games added: {GAMES}.").wait_for()
        taken = processor_seconds() - before
        print(f"{site}: {taken:.1f} s of processor time, {time.perf_counter() - began:.1f} s by the clock")
        return taken


def main() -> None:
    with tempfile.TemporaryDirectory() as root, sync_playwright() as driver:
        (file := Path(root) / "backup.jsonl").write_bytes(backup())
        print(f"{GAMES:,} games, {file.stat().st_size / 1e6:.1f} MB")
        write_site(site := Path(root) / "site")
        own = measure(driver, site, file)
        for other in sys.argv[1:]:
            print(f"this build is {measure(driver, Path(other), file) / own:.1f} times as fast")


if __name__ == "__main__":
    main()
