"""WebKitGTK, which has the iPad's engine, on a virtual screen."""

import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium.common import InvalidSessionIdException, WebDriverException
from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.utils import is_connectable

from harness.servers import free_port, wait_until

PROGRAMS = ("WebKitWebDriver", "xvfb-run")
# WebKit keeps no console for a driven browser, so the page notes its own errors, from its very start.
_LISTEN = (
    "{ const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${error};`);"
    "addEventListener('error', (event) => note(event.message));"
    "addEventListener('unhandledrejection', (event) => event.defaultPrevented || note(event.reason));"
    "console.error = note; }"
)
SCREEN = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24")


class BrowserDiedError(Exception):
    pass


def is_installed() -> bool:
    return all(map(shutil.which, PROGRAMS))


@contextmanager
def webkit() -> Iterator[Remote]:
    port, options = free_port(), WebKitGTKOptions()
    driver = subprocess.Popen(
        [*SCREEN, "WebKitWebDriver", f"--port={port}"],
        stdout=subprocess.DEVNULL,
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


def listen_on_site(folder: Path) -> None:
    """Before the page's own policy, which forbids a script inside it."""
    for file in (folder / "index.html", folder / "service-worker.js"):
        file.write_text(
            file.read_text("utf-8").replace("<head>", f"<head><script>{_LISTEN}</script>"), "utf-8"
        )


def open_listening(browser: Remote, path: str) -> None:
    """Loads a server's page into the open document, since nothing can be put inside it."""
    browser.execute_script(
        f"""const path = arguments[0];
        fetch(path).then((reply) => reply.text()).then((html) => {{
          document.open(); {_LISTEN}
          history.replaceState(null, "", path);
          document.write(html);
          document.close();
        }});""",
        path,
    )


def errors_heard(browser: Remote) -> str:
    return str(browser.execute_script("return sessionStorage.errors ?? ''"))


def _has_died(browser: Remote) -> bool:
    try:
        browser.execute_script("return 1")
    except InvalidSessionIdException:
        return True
    return False
