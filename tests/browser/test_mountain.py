"""The wooden mountain, judged by its pixels where that can be done."""

import io
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.browsers import at_rest, open_record, open_settings, play_to_the_end, set_family, tap_on
from harness.servers import wait_until
from harness.webgl import CLAIMING_A_GPU, COUNTING
from monte_rolla import Board
from tests.browser.conftest import VOICES
from tests.browser.looking import (
    CASCADE,
    LINES,
    assert_in_step,
    button,
    colour_seen,
    marbles_of,
    middle,
    pixel_of,
    spoken,
)

KINDS = Board.parse("standard").kinds
TINY = "Board: .o.~/..../..../...."
LOSE = """window.loser = document.querySelector(".window canvas:last-child")
  .getContext("webgl2").getExtension("WEBGL_lose_context"); loser.loseContext()"""


@pytest.fixture
def mountain(new_page):
    def open_game(record, screen="tablet-wide", moving=False, script="", helps=(), voices=VOICES):
        page = new_page(screen, moving, view="3d", script=voices + COUNTING + script)
        if helps:
            set_family(page, helps=helps)
        open_record(page, record)
        assert_view(page, "3d")
        page.wait_for_function("() => gl.frames > 2")
        return page

    return open_game


def assert_view(page, view):
    expect(page.get_by_test_id("board")).to_have_attribute("data-view", view)


def pixels(page):
    return np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB")).astype(int)


def boxes(page, selector="[data-testid=marble]"):
    return [each.bounding_box() for each in page.locator(selector).all()]


def assert_drawn_where_the_rules_say(page):
    """Each marble's box is over its space and holds its glass, and no other space holds any."""
    picture, taken = pixels(page), set()
    for marble in page.get_by_test_id("marble").all():
        space, box = int(marble.get_attribute("data-space")), marble.bounding_box()
        assert colour_seen(picture, *middle(marble), 0.33 * box["width"]) == [
            marble.get_attribute("data-colour")
        ]
        reach = 2.3 if space in (0, 37, 69) else 0.6
        assert np.hypot(*np.subtract(middle(marble), pixel_of(page, space))) < reach * box["width"]
        taken.add(space)
    for space in set(range(70)) - taken - {0, 37, 69}:
        assert colour_seen(picture, *pixel_of(page, space), 5) in ([], ["blue"] * (KINDS[space] == "wave")), (
            space
        )


def test_each_marble_is_drawn_where_the_rules_put_it_before_and_after_a_cascade(mountain):
    page = mountain(CASCADE.removesuffix("red 3"))
    assert_drawn_where_the_rules_say(page)
    open_record(page, f"{CASCADE} 17")
    page.wait_for_function("() => gl.frames > 2")
    assert marbles_of(page) == {"red": [0, 20], "blue": [0, 0], "green": [0, 0], "yellow": [11, 47]}
    assert_drawn_where_the_rules_say(page)


def test_a_cascade_rolls_leans_in_and_moves_the_animals(mountain):
    page = mountain(CASCADE, moving=True)
    page.evaluate("""() => {
      window.seen = { places: new Set(), widths: new Set(), moods: new Set(), captions: new Set() };
      const marble = document.querySelector("[data-testid=marble][data-space='14']");
      (function look() {
        const { y, width } = marble.getBoundingClientRect();
        seen.places.add(Math.round(y));
        seen.widths.add(width);
        requestAnimationFrame(look);
      })();
      new MutationObserver(() => {
        seen.moods.add(document.querySelector(".seat[data-colour=green] .animal").dataset.mood);
        seen.captions.add(document.querySelector(".caption").textContent);
      }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-mood"] });
    }""")
    page.locator("[data-testid=marble][data-space='17']").tap(force=True)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    places, widths, moods, captions = page.evaluate("Object.values(seen).map((set) => [...set])")
    # Without motion it would be seen in four places: on its stone and in the pond, from two framings.
    assert len(places) > 6
    assert max(widths) > 1.2 * widths[0]
    assert moods[:3] == ["calm", "gasp", "shake"]
    assert LINES["rule.capture"] in captions
    assert_in_step(page)


def test_a_short_game_and_its_rematch_need_no_more_of_the_graphics_card(mountain):
    page = mountain(f"Players: red blue\n{TINY}\nStart: red 3 18, blue 2 18", "phone-tall")
    before = page.evaluate("[gl.Buffer, gl.Texture]")
    play_to_the_end(page)
    assert_in_step(page)
    button(page, "Play again").tap()
    expect(page.get_by_test_id("winner")).to_have_count(0)
    at_rest(page)
    assert_view(page, "3d")
    assert page.evaluate("[gl.Buffer, gl.Texture]") == before


def test_a_game_goes_on_through_a_lost_context_whether_it_comes_back_or_not(mountain):
    page = mountain(f"Players: red blue\n{TINY}\nStart: red 3 18, blue 2 18")
    before = pixels(page)[:, :760]
    page.evaluate(LOSE)
    page.wait_for_timeout(200)
    assert abs(pixels(page)[:, :760] - before).max() > 100
    frames = page.evaluate("loser.restoreContext(), gl.frames")
    page.wait_for_function("(frames) => gl.frames > frames", arg=frames)
    assert abs(pixels(page)[:, :760] - before).max() < 8
    tap_on(page)
    at_rest(page)
    page.evaluate(LOSE)
    assert_view(page, "flat")
    play_to_the_end(page)
    assert_in_step(page)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("HTMLCanvasElement.prototype.getContext = () => null;", "needs WebGL 2"),
        ("", "install the game again"),
    ],
)
def test_without_webgl_or_three_js_the_board_is_flat_and_the_settings_say_why(new_page, script, words):
    page = new_page(view="3d", script=script)
    if not script:
        page.route("**/vendor/three.js", lambda route: route.fulfill(status=404))
    open_record(page, "Players: red blue")
    assert_view(page, "flat")
    open_settings(page)
    expect(page.get_by_role("dialog")).to_contain_text(words)


def test_changing_view_in_mid_cascade_or_mid_count_loses_nothing(mountain):
    def prefer(change):
        page.evaluate(
            "(change) => import('/static/device/preferences.js').then((m) => m.prefer(change))", change
        )

    page = mountain(CASCADE, "phone-tall", moving=True, helps=["counting"])
    page.get_by_test_id("move").last.tap()
    page.locator(".next-space").tap()
    open_settings(page)
    page.get_by_label("Flat picture").tap()
    page.keyboard.press("Escape")
    assert_view(page, "flat")
    expect(page.locator(".next-space")).to_have_accessible_name("Next space: 2 of 3")
    assert marbles_of(page)["red"] == [0, 18]
    for _ in range(2):
        page.locator(".next-space").press("Enter")
    page.locator(".ripple").first.wait_for()
    prefer({"view": "3d"})
    assert_view(page, "3d")
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert_in_step(page)


@pytest.mark.parametrize("screen", ["phone-tall", "phone-wide"])
def test_a_phone_frames_the_choice_and_one_button_shows_the_whole(mountain, screen):
    page = mountain("Players: red blue\nStart: red 0 3, blue 40 60\nred 4", screen, moving=True)
    room = page.get_by_test_id("board").bounding_box()

    def is_in_room(space):
        x, y = pixel_of(page, space)
        return 18 < x - room["x"] < room["width"] - 18 and 18 < y - room["y"] < room["height"] - 18

    assert min(box["width"] for box in boxes(page, "[data-testid=marble][data-colour=red]")) >= 36
    assert [is_in_room(space) for space in (0, 3, 4, 7, 60)] == [True] * 4 + [False]
    button(page, "The whole mountain").tap()
    page.wait_for_function("() => !document.querySelector('.board.close')")
    assert all(map(is_in_room, range(70)))


def test_a_still_camera_stays_but_counting_comes_close(mountain):
    page = mountain(CASCADE, "phone-tall")
    before = pixel_of(page, 30)
    tap_on(page)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert pixel_of(page, 30) == before
    set_family(page, helps=["counting"])
    open_record(page, "Players: red blue\nStart: red 35 69\nred 4")
    tap_on(page)
    for space in (36, 37, 38, 39):
        picture, (x, y) = pixels(page), pixel_of(page, space)
        assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('.board')", [x, y])
        assert min(box["width"] for box in boxes(page)) >= 44
        assert colour_seen(picture, x, y, 12) == []
        page.touchscreen.tap(x, y)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page)["red"] == [39, 69]


@pytest.mark.parametrize("view", ["flat", "3d"])
def test_a_marble_counted_into_the_sea_without_motion_lies_in_the_sea(new_page, view):
    page = new_page(view=view)
    set_family(page, helps=["counting"])
    open_record(page, f"Players: red blue\n{TINY}\nStart: red 0 17\nred 1")
    tap_on(page)
    page.locator(".next-space").tap()
    expect(page.get_by_test_id("roll")).to_be_enabled()
    marble = page.locator("[data-testid=marble][data-space='18']")
    assert abs(middle(marble)[1] - pixel_of(page, 18)[1]) < marble.bounding_box()["width"]


def test_water_runs_then_rests_and_a_hidden_tab_draws_nothing(mountain):
    page = mountain(f"Players: red blue\n{TINY}", moving=True)

    def frames_in_a_while():
        first = page.evaluate("gl.frames")
        page.wait_for_timeout(600)
        return page.evaluate("gl.frames") - first

    def set_hidden(is_hidden):
        page.evaluate(f"""
          Object.defineProperty(document, "hidden", {{ value: {is_hidden}, configurable: true }});
          document.dispatchEvent(new Event("visibilitychange"))""")

    x, y = map(round, pixel_of(page, 2))
    below_the_stone = [pixels(page)[y + 25 : y + 70, x - 10 : x + 10] for _ in range(3)]
    assert max(abs(a - b).max() for a, b in combinations(below_the_stone, 2)) > 60
    set_hidden("true")
    assert frames_in_a_while() == 0
    set_hidden("false")
    assert frames_in_a_while() > 0
    page.evaluate(
        "() => { const now = performance.now.bind(performance); performance.now = () => now() + 30000; }"
    )
    frames_in_a_while()
    assert frames_in_a_while() == 0


def test_slow_frames_bring_the_cached_land(mountain):
    # Software that passes for a graphics card, on a clock that makes every frame slow.
    slow = "{ const now = performance.now.bind(performance); performance.now = () => 20 * now(); }"
    page = mountain(f"Players: red blue\n{TINY}", "phone-tall", moving=True, script=CLAIMING_A_GPU + slow)

    def draws_less():
        # On this clock, a tap keeps the toy awake for only a second.
        page.touchscreen.tap(180, 200)
        return page.evaluate("gl.triangles > 0 && gl.triangles < gl.mostTriangles / 2")

    wait_until(draws_less, "the land to be cached")
    assert page.evaluate("gl.mostTriangles") > 20_000


def test_a_poked_frog_answers_and_takes_no_tap_meant_for_play(mountain):
    count = """window.notes = 0; const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };"""
    page = mountain("Players: red blue\nStart: red 0 30\nred 1", script=count, voices="")
    page.touchscreen.tap(400, 20)
    frog = page.evaluate("""async () => {
      const toy = (await import("/static/board/mountain/stage.js")).sharedStage().toy;
      const [{ at }, [pond]] = [toy.plan.props.find(({ kind }) => kind === "frog"), toy.plan.scene.places];
      return [at[0] - pond.x, at[1] - pond.y];
    }""")
    scale = boxes(page, "[data-testid=marble][data-space='30']")[0]["width"] / 96
    page.wait_for_timeout(300)
    page.touchscreen.tap(*np.add(pixel_of(page, 0), np.multiply(frog, scale)))
    page.wait_for_function("() => notes > 0")
    assert marbles_of(page)["red"] == [0, 30]
    page.locator("[data-testid=marble][data-colour=red][data-space='0']").tap()
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page)["red"] == [1, 30]


def test_the_lesson_is_on_the_mountain(new_page):
    page = new_page(view="3d")
    page.goto("/lesson")
    for _ in range(2):
        tap_on(page)
    button(page, "Next").wait_for()
    assert_view(page, "3d")
    assert marbles_of(page)["red"] == [0, 3]
    assert "3!" in spoken(page)
