import pytest
from playwright.sync_api import expect, sync_playwright

from harness.browsers import SCREENS, TEST_NAME, UNLOCKED, launch
from harness.servers import Server
from harness.voices import device_voice

expect.set_options(timeout=20_000)

# With no Web Audio, the device's voice says every line, and here in no time.
VOICES = f"{device_voice(None)} delete window.AudioContext;"


@pytest.fixture(scope="package")
def playwright():
    """Not for the session: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, may_be_bare=True)


@pytest.fixture
def watch_errors():
    """Gives the function that makes any error in a context fail the test."""
    errors = []

    def note(message):
        if message.type == "error" and not message.text.startswith(
            ("Failed to load resource", "WebSocket conn")
        ):
            errors.append(message.text)

    def watch(context):
        context.on("console", note)
        context.on("weberror", lambda error: errors.append(error.error.stack))

    yield watch
    assert not errors, "\n".join(errors)


@pytest.fixture
def own_server(home):
    """For a test that kills its server, or runs commands on its database."""
    with Server(home, "--allow-host", TEST_NAME, "--seed", "2") as running:
        yield running


@pytest.fixture
def new_page(browser, server, watch_errors):
    """Opens the first screen on a new device. The flat board is the faster."""
    contexts = []

    def open_page(
        screen="tablet-wide",
        moving=False,
        url=server.url,
        script=VOICES,
        view="flat",
        locked=False,
        **options,
    ):
        motion = "no-preference" if moving else "reduce"
        options = {"viewport": SCREENS[screen], "locale": "en-GB", **options}
        contexts.append(browser.new_context(base_url=url, has_touch=True, reduced_motion=motion, **options))
        contexts[-1].add_init_script(script if locked else f"{UNLOCKED};{script}")
        watch_errors(contexts[-1])
        page = contexts[-1].new_page()
        page.goto(f"/?view={view}")
        page.get_by_test_id("start").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
