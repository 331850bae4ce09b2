"""A tap means what is drawn under it, on either board, and its second half does no harm."""

import pytest
from playwright.sync_api import expect

from harness.browsers import at_rest, open_record, set_family
from tests.browser.looking import button, marbles_of, middle, pixel_of, spoken, tap_space, view_of

either_view = pytest.mark.parametrize("view", ["flat", "3d"])
FROZEN = "performance.now = () => 1000"
"""Every second tap is then a quick one, however slow the machine."""


def marble(page, colour, space):
    return page.locator(f"[data-testid=marble][data-colour={colour}][data-space='{space}']")


def counted(page):
    return page.locator(".tally .counted")


@either_view
def test_anothers_marble_beside_ones_own_plays_nothing(new_page, view):
    page = new_page("phone-tall", view=view)
    open_record(page, "Players: red blue\nStart: red 3 30, blue 0 4\nred 5")
    page.touchscreen.tap(*middle(marble(page, "blue", 4)))
    expect(page.locator(".nudging")).to_have_count(1)
    assert view_of(page)["turns"] == 0
    page.touchscreen.tap(*middle(marble(page, "red", 3)))
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page)["red"] == [8, 30]


@either_view
def test_counting_takes_only_the_next_space_and_all_of_the_lake(new_page, view):
    page = new_page("phone-tall", view=view)
    set_family(page, helps=["counting"])
    open_record(page, "Players: red blue green\nStart: red 33 69, blue 0 38\nred 5")
    page.get_by_test_id("move").tap()
    for space in (35, 33):
        tap_space(page, space)
    assert (counted(page).count(), spoken(page).count("Nearly! This one is next.")) == (0, 2)
    for space in (34, 35, 36):
        tap_space(page, space)
    # Under the river's mouth, which is far from the lake's middle.
    page.touchscreen.tap(pixel_of(page, 34)[0], pixel_of(page, 37)[1])
    expect(counted(page)).to_have_count(4)
    page.touchscreen.tap(*middle(marble(page, "blue", 38)))
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page)["red"] == [38, 69]


def test_in_counting_a_victim_can_be_picked_and_a_waking_tab_keeps_the_count(page):
    sockets = []
    page.route_web_socket("**/live", lambda socket: (socket.connect_to_server(), sockets.append(socket)))
    set_family(page, helps=["counting"])
    open_record(page, "Players: red blue green\nStart: red 8 69, blue 0 11, green 0 11\nred 3")
    page.touchscreen.tap(*middle(marble(page, "green", 11)))
    tap_space(page, 9)
    before = len(sockets)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => document.querySelector('.play').dataset.seq")
    while len(sockets) == before:
        page.wait_for_timeout(50)
    expect(page.locator(".next-space")).to_have_accessible_name("Next space: 2 of 3")
    assert marbles_of(page)["red"] == [9, 69]
    for space in (10, 11):
        tap_space(page, space)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page) == {"red": [11, 69], "blue": [0, 11], "green": [0, 0]}


def test_a_double_tap_does_not_cancel_a_pick(new_page):
    page = new_page("phone-tall", script=FROZEN)
    set_family(page, helps=["counting"])
    open_record(page, "Players: red blue\nStart: red 1 7\nred 2")
    # Choose again comes up under the finger that has picked the move.
    page.get_by_test_id("move").last.evaluate("""(move) => {
      move.click();
      const { x, y, width, height } = document.querySelector(".moves button").getBoundingClientRect();
      document.elementFromPoint(x + width / 2, y + height / 2).closest("button")?.click();
    }""")
    expect(button(page, "Choose again")).to_be_visible()
    expect(page.locator(".next-space")).to_be_visible()


def test_the_die_tumbles_before_the_roll_is_known_and_a_flick_throws_it(new_page):
    page, held = new_page(moving=True), []
    open_record(page, "Players: red blue\nRules: always-reroll")
    page.route("**/actions", lambda route: held.append(route), times=1)
    x, y = middle(page.get_by_test_id("roll"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 200, y - 150)
    page.mouse.up()
    outline = page.locator(".cube .body")
    for _ in range(2):
        expect(outline).not_to_have_attribute("d", outline.get_attribute("d"))
    assert view_of(page)["dice"] == []
    page.evaluate("""() => new MutationObserver(([{ target }]) => {
      const size = (face) => face.getBoundingClientRect().width * face.getBoundingClientRect().height;
      const [front] = [...target.querySelectorAll("g g")].sort((a, b) => size(b) - size(a));
      if (target.dataset.face) window.pips ??= front.querySelectorAll("circle").length;
    }).observe(document.querySelector(".cube"), { attributeFilter: ["data-face"] })""")
    held[0].continue_()
    at_rest(page)
    assert view_of(page)["dice"] == [page.evaluate("pips")]


def test_touching_or_focusing_a_move_lights_it_alone(page):
    open_record(page, "Players: red blue\nStart: red 1 7\nred 2")
    expect(page.locator(".mark.dimmed")).to_have_count(0)
    page.keyboard.press("Tab")
    expect(page.locator(".mark.dimmed")).to_contain_class("move-0")
    page.get_by_test_id("move").first.hover()
    expect(page.locator(".mark.dimmed")).to_contain_class("move-1")
