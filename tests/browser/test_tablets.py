"""What a tablet asks of the page. Stand-ins take the place of the parts that only a tablet has."""

import re

import pytest
from playwright.sync_api import expect

from harness.browsers import answer, at_rest, open_record, open_settings, press, tap_on
from harness.voices import device_voice
from monte_rolla import Record

GAME = "Players: red blue\nred 3 0"
AUDIO = """window.contexts = [];
navigator.audioSession = { type: "auto" };
window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
window.setHidden = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};"""
WAKE_LOCK = """window.locks = [];
(navigator.wakeLock ?? {}).request = async () => {
  if (!["pointerup", "click"].includes(window.event?.type)) throw new DOMException("", "NotAllowedError");
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};"""
SHARE_SHEET = """window.shared = [];
window.refusals = [];
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  const refusal = window.event?.type === "click" ? refusals.shift() : "NotAllowedError";
  if (refusal) throw new DOMException("", refusal);
  shared.push(await file.text());
};"""
INSTALLED = """const ownMatch = matchMedia;
window.matchMedia = (query) => ownMatch(query.replace("standalone", "browser"));"""
SHADERS = """window.shaders = [];
const { shaderSource } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
  shaders.push(source);
  shaderSource.call(this, shader, source);
};"""


def until(page, condition):
    """The page's policy forbids what Playwright's own `wait_for_function` does with an expression."""
    page.wait_for_function(f"() => {condition}")


def test_no_audio_is_held_while_muted_or_hidden(new_page):
    page = new_page(script=device_voice(None) + AUDIO)

    def reach(state, session):
        until(page, f"contexts[0]?.state === '{state}' && navigator.audioSession.type === '{session}'")

    press(page, "Sound off")
    page.get_by_test_id("start").tap()
    tap_on(page)
    assert page.evaluate("[contexts.length, navigator.audioSession.type, spoken]") == [0, "auto", []]

    press(page, "Sound off")
    reach("running", "playback")
    page.evaluate("setHidden(true)")
    reach("suspended", "auto")
    page.evaluate("setHidden(false)")
    reach("running", "playback")
    press(page, "Sound off")
    page.evaluate("setHidden(true), setHidden(false)")
    page.touchscreen.tap(5, 5)
    reach("suspended", "auto")


def test_a_refused_wake_lock_is_asked_for_at_each_tap_until_it_is_held(new_page):
    page = new_page(script=WAKE_LOCK)
    open_record(page, GAME)
    for _ in range(3):
        tap_on(page)
    assert page.evaluate("locks.map((lock) => lock.released)") == [False]
    page.evaluate("locks[0].release()")
    open_settings(page)
    assert page.evaluate("locks.map((lock) => lock.released)") == [True, False]
    for name in ("Close", "Leave the game"):
        press(page, name)
    answer(page, "Go home")
    page.get_by_test_id("start").wait_for()
    assert page.evaluate("locks.map((lock) => lock.released)") == [True, True]


def export(new_page, script):
    page = new_page(script=SHARE_SHEET + script)
    open_record(page, GAME)
    open_settings(page)
    return page, page.get_by_role("dialog", name="Your file is ready")


def test_apples_home_screen_app_shares_a_file_on_a_fresh_tap(new_page):
    page, dialog = export(new_page, "navigator.standalone = true; refusals.push('AbortError');")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    press(page, "Export")
    # The first time, the sheet is closed with nothing chosen.
    press(page, "Keep it or send it")
    until(page, "!refusals.length")
    expect(dialog.get_by_role("alert")).to_be_empty()
    press(page, "Keep it or send it")
    expect(dialog).to_have_count(0)
    (text,) = page.evaluate("shared")
    assert (Record.parse(text).position.marbles["red"], downloads) == ((0, 3), [])


@pytest.mark.parametrize(
    ("script", "button"),
    [
        ("", None),
        (INSTALLED, "Export"),
        (f"{INSTALLED} refusals.push('NotAllowedError');", "Keep it or send it"),
    ],
    ids=["in a tab", "chosen", "sharing refused"],
)
def test_elsewhere_a_file_can_still_be_downloaded(new_page, script, button):
    page, dialog = export(new_page, script)
    with page.expect_download() as saving:
        press(page, "Export")
        if button:
            dialog.get_by_role("button", name=button).tap()
    assert Record.parse(saving.value.path().read_bytes()).position.marbles["red"] == (0, 3)
    expect(dialog).to_have_count(0)


def test_no_shader_has_an_array_constructor(new_page):
    page = new_page(script=SHADERS, view="3d")
    open_record(page, GAME)
    until(page, "shaders.some((source) => source.includes('float pattern('))")
    at_rest(page)
    assert re.findall(r"\w+\s*\[\s*\w*\s*\]\s*\(", "\n".join(page.evaluate("shaders"))) == []


def test_a_servers_address_may_have_a_doubled_slash(page, server):
    game = open_record(page, GAME)
    for path in ("", f"game/{game}?view=flat"):
        page.goto(f"{server.url}//{path}")
        expect(page).to_have_url(f"{server.url}/{path}")
    at_rest(page)
