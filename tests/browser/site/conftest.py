import shutil

import pytest

from harness.browsers import SCREENS, UNLOCKED, launch_with_profile
from harness.hosts import FileHost


@pytest.fixture
def host(written_site, tmp_path):
    with FileHost(tmp_path / "www") as running:
        shutil.copytree(written_site, running.folder)
        yield running


@pytest.fixture(scope="package")
def opened_once(playwright, written_site, tmp_path_factory):
    """The profile of a browser that has opened the site once, and its host, which has since been stopped."""
    root = tmp_path_factory.mktemp("opened-once")
    with FileHost(root / "www") as host, launch_with_profile(playwright, root / "profile") as context:
        shutil.copytree(written_site, host.folder)
        context.pages[0].goto(f"{host.url}?view=flat")
        context.pages[0].get_by_test_id("offline").wait_for(timeout=120_000)
    return root / "profile", host


@pytest.fixture
def tablet(playwright, opened_once, watch_errors, tmp_path):
    """Gives the function that starts that browser, with no network, and opens the site."""
    profile, host = opened_once
    shutil.copytree(profile, tmp_path / "profile")
    contexts = []

    def switch_on(url=host.url):
        options = {"viewport": SCREENS["tablet-wide"], "locale": "en-GB", "reduced_motion": "reduce"}
        context = launch_with_profile(playwright, tmp_path / "profile", has_touch=True, **options)
        contexts.append(context)
        context.set_default_timeout(60_000)
        # Or else the robots would wait for the voice.
        context.add_init_script(f"{UNLOCKED}; delete window.AudioContext")
        watch_errors(context)
        context.pages[0].goto(url)
        return context.pages[0]

    yield switch_on
    for context in contexts:
        context.close()


@pytest.fixture
def visitor(browser):
    """Gives a page of a browser that has never seen the site."""
    contexts = []

    def new_visitor(**options):
        options = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": True, **options}
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(60_000)
        contexts[-1].add_init_script(UNLOCKED)
        return contexts[-1].new_page()

    yield new_visitor
    for context in contexts:
        context.close()
