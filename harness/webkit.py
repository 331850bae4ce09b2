"""WebKitGTK, which has the iPad's engine, on a virtual screen."""

import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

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


@contextmanager
def webkit() -> Iterator[Remote]:
    port = free_port()
    driver = subprocess.Popen(
        [*SCREEN, "WebKitWebDriver", f"--port={port}"], stderr=subprocess.DEVNULL, start_new_session=True
    )
    try:
        wait_until(lambda: is_connectable(port, "127.0.0.1"), "WebKit's driver")
        with Remote(f"http://127.0.0.1:{port}", options=WebKitGTKOptions()) as browser:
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
