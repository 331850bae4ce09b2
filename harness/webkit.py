"""WebKitGTK, which has the iPad's engine, on a virtual screen."""

import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from selenium.common import InvalidSessionIdException, WebDriverException
from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.utils import is_connectable

from harness.servers import free_port, wait_until

PROGRAMS = ("WebKitWebDriver", "xvfb-run")
SCREEN = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24")


class BrowserDiedError(Exception):
    pass


def is_installed() -> bool:
    return all(map(shutil.which, PROGRAMS))


def browser_program() -> Path:
    return next(
        path for folder in ("lib/*", "lib*") for path in Path("/usr").glob(f"{folder}/webkit*/MiniBrowser")
    )


@contextmanager
def webkit(console: IO[bytes] | None = None) -> Iterator[Remote]:
    """Each page's console goes to `console`, from its first script on."""
    port, options = free_port(), WebKitGTKOptions()
    options.binary_location = str(browser_program())
    for flag in ("--automation", "--enable-write-console-messages-to-stdout=true"):
        options.add_argument(flag)
    driver = subprocess.Popen(
        [*SCREEN, "WebKitWebDriver", f"--port={port}"],
        stdout=console or subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        wait_until(lambda: is_connectable(port, "127.0.0.1"), "WebKit's driver")
        with Remote(f"http://127.0.0.1:{port}", options=options) as browser:
            browser.set_window_size(1024, 768)
            try:
                yield browser
            except WebDriverException as error:
                if _has_died(browser):
                    raise BrowserDiedError("WebKit's process for the page has died") from error
                raise
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


def _has_died(browser: Remote) -> bool:
    try:
        browser.execute_script("return 1")
    except InvalidSessionIdException:
        return True
    return False
