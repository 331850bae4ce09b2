"""The site keeps the clips of the language that is chosen, and no other's."""

import re

from playwright.sync_api import expect

from harness.browsers import press
from harness.voices import FOLLOW_LINES, NO_DEVICE_VOICE
from monte_rolla.languages.script import clips_needed


def test_a_languages_clips_are_stored_before_the_aeroplane_shows_and_speak_with_no_network(host, visitor):
    def fetched(language):
        return {hit[1] for path in host.asked if (hit := re.search(rf"/clips/{language}/(.*)\.mp3", path))}

    page = visitor()
    page.add_init_script(NO_DEVICE_VOICE + FOLLOW_LINES)
    page.goto(f"{host.url}?view=flat")
    page.get_by_test_id("offline").wait_for()
    assert (fetched("en"), fetched("fr")) == (set(clips_needed("en")), set())
    press(page, "Language")
    press(page, "Français")
    expect(page.get_by_test_id("start")).to_have_text("Jouer")
    page.get_by_test_id("offline").wait_for()
    assert fetched("fr") == set(clips_needed("fr"))
    host.is_cut = lambda path: True
    page.reload()
    page.get_by_test_id("start").tap()
    page.wait_for_function("() => lines.some(({ key, fate }) => key === 'rule.yours' && fate === 'heard')")


def test_trying_another_language_with_no_network_leaves_the_first_one_packed(host, visitor):
    page = visitor()
    page.goto(f"{host.url}?view=flat")
    page.get_by_test_id("offline").wait_for()
    host.is_cut = lambda path: True
    for button, language in (("Language", "Français"), ("Langue", "English")):
        press(page, button)
        press(page, language)
    page.reload()
    page.get_by_test_id("offline").wait_for()
