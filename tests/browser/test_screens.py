"""Every screen fits, can be tapped, and is open to a keyboard and a screen reader."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.browsers import SCREENS, at_rest, open_record
from monte_rolla.languages import all_words
from monte_rolla.languages.script import script_of
from monte_rolla.rules import COLOURS
from tests.browser.looking import CASCADE, FOUR_MOVES, assert_in_step, button
from tests.browser.tour import tour

SIZES = {"phone-notched": {"width": 844, "height": 390}, **SCREENS}
MISFITS = """([big, mayScroll]) => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth || scope.scrollWidth > scope.clientWidth + 14)
    faults.push("scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight) faults.push("scrolls");
  const parts = "button:enabled, a, input, select, .stage, .seat, .finish, .tray";
  for (const part of scope.querySelectorAll(parts)) {
    const box = part.getBoundingClientRect(), name = part.ariaLabel ?? part.className;
    if (!part.checkVisibility({ visibilityProperty: true })) continue;
    const isBig = part.matches(".die, .move, .face"), isControl = part.matches("button, a, input, select");
    if (isControl && Math.min(box.width, box.height) < (isBig ? big : 44) - 0.5)
      faults.push(`${name} is small`);
    if (mayScroll) continue;
    const edges = [box.left, box.top, innerWidth - box.right, innerHeight - 12 * isControl - box.bottom];
    if (Math.min(...edges) < -1) faults.push(`${name} is off screen`);
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (isControl && !part.contains(onTop)) faults.push(`${name} is covered`);
  }
  return faults;
}"""


UNDER_THE_NOTCH = """(inset) => [...([...document.querySelectorAll("dialog[open]")].pop() ?? document.body)
  .querySelectorAll("button, a, input, .stage, .seat, h1:not(.unseen)")]
  .filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    return part.checkVisibility() && (left < inset - 1 || right > innerWidth - inset + 1);
  })
  .map((part) => `${part.outerHTML.slice(0, 60)} is under the notch`)"""
AXE = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


def turned(page, *screens):
    """Gives each screen's name once the page has that size. One tour serves them all."""
    for screen in screens:
        page.set_viewport_size(SIZES[screen])
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        yield screen


def test_every_screen_fits_clear_of_a_notch_has_room_for_fingers_and_passes_axe(page):
    session, faults = page.context.new_cdp_session(page), []
    for name, may_scroll in tour(page):
        for screen in turned(page, *SIZES):
            inset = 47 * (screen == "phone-notched")
            session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": inset, "right": inset}})
            found = page.evaluate(MISFITS, [64 if "phone" in screen else 96, may_scroll])
            found += page.evaluate(UNDER_THE_NOTCH, inset) if inset else []
            if screen == "phone-tall" or (screen == "tablet-wide" and not may_scroll):
                violations = Axe().run(page, options=AXE).response["violations"]
                found += [(each["id"], each["nodes"][0]["html"]) for each in violations]
            faults += [(name, screen, fault) for fault in found]
    assert faults == []


def test_the_flat_board_gets_about_half_of_the_screen_or_more(page):
    open_record(page, CASCADE)
    fills = """(share) => {
      const box = document.querySelector(".stage").getBoundingClientRect();
      return box.width * box.height > share * innerWidth * innerHeight;
    }"""
    for screen in turned(page, *SCREENS):
        # On a phone on its side, the caption's strip comes out of the board's height.
        page.wait_for_function(fills, arg=0.45 if screen == "phone-wide" else 0.5)


def test_a_splash_does_not_restyle_the_whole_page(page):
    """One rule like `a:has(b) :focus` makes Chromium restyle all that lies under any rule's `:has`."""
    open_record(page, CASCADE)
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.locator(".pieces").evaluate("""(pieces) => {
      pieces.insertAdjacentHTML("beforeend", "<div class='piece effect drop'></div>");
      return pieces.offsetWidth;
    }""")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [
        event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree"
    ]
    assert 0 < max(restyled) < page.locator("*").count() / 10


def test_a_whole_game_by_keyboard_with_a_live_account(page):
    page.keyboard.press("Tab")
    for selector in (".mountain", ".offer:nth-child(3)", "[data-testid=start]"):
        for _ in range(20):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                break
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_have_count(int(selector == ".mountain"))
    for _ in range(500):
        at_rest(page)
        if page.get_by_test_id("winner").count():
            break
        page.keyboard.press("Enter")
    assert_in_step(page)
    expect(button(page, "Play again")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("wins!")
    position = page.get_by_role("list", name="Players and their marbles")
    expect(position).to_contain_text("one marble in the sea, and one in the sea")


NARROW, SHORT = {"width": 277, "height": 560}, {"width": 960, "height": 600}
OVERLAPS = """(selectors) => {
  const [a, b] = selectors.map((selector) => document.querySelector(selector).getBoundingClientRect());
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
}"""


@pytest.mark.parametrize(
    ("size", "big"), [(NARROW, 64), (SHORT, 96), (SCREENS["phone-tall"], 64), (SCREENS["phone-wide"], 64)]
)
def test_the_fullest_trays_fit(new_page, size, big):
    page = new_page(viewport=size)
    open_record(page, FOUR_MOVES)
    assert page.evaluate(MISFITS, [big, False]) == []
    seats = [{"colour": colour} for colour in COLOURS]
    view = page.request.post("/api/games", data={"seats": seats, "real_die": True}).json()
    turns = [request for face in (1, 2, 3, 4) for request in ({"face": face}, {"origin": 0})]
    for seq, request in enumerate([*turns, {"face": 6}]):
        kind = "roll" if "face" in request else "move"
        page.request.post(f"/api/games/{view['id']}/actions", data={**request, "kind": kind, "seq": seq})
    page.goto(f"/game/{view['id']}")
    expect(page.get_by_test_id("move")).to_have_count(2)
    assert page.evaluate(MISFITS, [big, False]) == []
    assert not page.evaluate(OVERLAPS, [".tray", ".seats"])


def test_a_rolled_six_leaves_the_caption_clear(page):
    open_record(page, "Players: red blue\nStart: red 3 8, blue 0 12\nred 6")
    assert [each for each in turned(page, *SCREENS) if page.evaluate(OVERLAPS, [".chain", ".caption"])] == []


@pytest.mark.parametrize("screen", SCREENS)
def test_no_hint_or_caption_covers_anything_or_is_cut_off(new_page, screen):
    page, name = new_page(screen, locale="de"), "Maximiliane-Wilhelmine W"
    names = f"Red name: {name}\nBlue name: {name[::-1]}"
    open_record(page, f"Players: red blue\n{names}\nStart: red 38 55, blue 57 69\nred 2")
    button(page, all_words()["de"]["hint"]).tap()
    page.locator(".hint").wait_for()
    assert page.locator(".hint").bounding_box()["y"] >= 0
    assert [page.evaluate(OVERLAPS, [".hint", other]) for other in (".board", ".tray")] == [False, False]
    longest = max(
        (
            text.format(name=name, colour="", number=0)
            for code in all_words()
            for text in script_of(code).lines.values()
        ),
        key=len,
    )
    for address, neighbours in (
        (page.url, ".board .tray .seats"),
        ("/lesson", ".board .tray .owl"),
        ("/", ".mountain .members .launch"),
    ):
        page.goto(address)
        words = page.get_by_test_id("caption").locator("span:not(:empty)")
        page.locator(".move, .die:enabled, .launch").first.wait_for()
        assert [other for other in neighbours.split() if page.evaluate(OVERLAPS, [".caption", other])] == []
        words.evaluate(
            "(span, text) => Object.assign(span, { textContent: text }).removeAttribute('style')", longest
        )
        page.wait_for_function(
            "(words) => words.offsetHeight <= words.parentElement.clientHeight", arg=words.element_handle()
        )
        expect(words).to_be_in_viewport(ratio=1)


def test_on_a_phone_each_animals_groove_keeps_to_its_seat(page):
    open_record(page, CASCADE)
    spare = "(seat) => seat.offsetWidth - parseFloat(getComputedStyle(seat, '::before').width)"
    for screen in turned(page, "phone-tall", "phone-wide"):
        assert min(seat.evaluate(spare) for seat in page.locator(".seat").all()) > 3, screen
