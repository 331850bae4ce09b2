"""A child builds her own mountain, and her shells open gifts."""

import re

from playwright.sync_api import expect

from harness.browsers import at_rest, open_builder, open_record, set_family, tap_on
from harness.servers import wait_until
from monte_rolla.app.child import FIRST_MOUNTAIN
from tests.browser.looking import LINES, button, marbles_of, middle, pixel_of, spoken, tap_space, view_of

DECOR = """async () => {
  const { scene, props } = (await import("/static/board/mountain/stage.js")).sharedStage().toy.plan;
  const stands = (gift) => props.some(({ kind }) => kind === gift);
  return [scene.look, ["duck", "toadstools", "rabbit"].filter(stands)];
}"""


def child(name, shells=0):
    return {"who": "person", "name": name, "shells": shells, "medals": []}


def use(page, tool, space, line=None):
    page.locator(f"[data-tool={tool}]").tap()
    tap_space(page, space)
    if line:
        expect(page.locator(".builder")).to_have_attribute("data-line", line)


def saved(page):
    return {each["name"]: each["line"] for each in page.request.get("/api/boards").json()["boards"]}


def test_she_builds_with_no_padlock_and_plays_on_it_in_her_look_with_her_gifts(new_page):
    page = new_page(view="3d", locked=True)
    set_family(page, members=[child("Léa", 4)])
    open_builder(page)
    use(page, "double", 1, "2o.o~./.~o.o./..2.o./.~.oo.")
    use(page, "shorter", 12, "2o.o~./.~o.o/..2.o./.~.oo.")
    page.locator("[data-tool=longer]").tap()
    page.mouse.dblclick(*pixel_of(page, 13))
    line = "2o.o~./.~o.o/...2.o./.~.oo."
    expect(page.locator(".builder")).to_have_attribute("data-line", line)
    button(page, "Another look").tap()
    wait_until(lambda: saved(page) == {"Léa’s mountain": line}, "it to be saved")
    page.reload()
    page.locator(f".builder[data-line='{line}']:not(.ignoring-taps)").wait_for()
    button(page, "Play on it").tap()
    at_rest(page)
    assert (view_of(page)["board"], page.evaluate(DECOR)) == (line, ["autumn", ["duck", "toadstools"]])
    page.goto("/")
    expect(page.locator(".mountain img.toy")).to_have_attribute("src", re.compile("^data:image/png"))


def test_a_cascade_can_be_set_up_and_watched_again_and_again(page):
    open_builder(page)
    use(page, "marble", 2)
    use(page, "marble", 23)
    before = marbles_of(page)
    assert sorted(space for pair in before.values() for space in pair) == [0, 0, 0, 0, 4, 9, 11, 23]
    for _ in range(2):
        use(page, "drop", 8)
        expect(page.locator("[data-testid=marble][data-space='13']")).to_have_count(3)
        wait_until(lambda: marbles_of(page) == before, "the marbles to go back")
    use(page, "wave", 4, ".o.~~./.~o.o./..2.o./.~.oo.")
    expect(page.locator("[data-testid=marble][data-space='0']")).to_have_count(5)
    button(page, "Undo").tap()
    expect(page.locator(".builder")).to_have_attribute("data-line", FIRST_MOUNTAIN)


def test_each_child_has_her_own_which_two_tabs_share_and_a_cut_network_does_not_lose(page):
    set_family(page, members=[child("Léa"), child("Noor")])
    open_builder(page, 1)
    other = page.context.new_page()
    other.goto(page.url)
    other.locator(".builder[data-line]").wait_for()
    page.context.route("**/api/children/**", lambda route: route.abort())
    line = FIRST_MOUNTAIN.replace(".", "o", 1)
    use(page, "stone", 1, line)
    expect(other.locator(".builder")).to_have_attribute("data-line", line)
    other.close()
    page.context.unroute("**/api/children/**")
    page.goto("/")
    open_builder(page, 0)
    expect(page.locator(".builder")).to_have_attribute("data-line", FIRST_MOUNTAIN)
    assert saved(page) == {"Noor’s mountain": line}


def test_the_owl_points_at_a_hopeless_climb_which_a_keyboard_can_mend(page):
    page.request.post("/api/children", data={"id": "lea", "face": 0})
    page.request.put(
        "/api/children/lea/mountain", data={"name": "Steep", "line": f"..../..../{'o' * 24}~~~~~~/...."}
    )
    set_family(page, "person", "greedy", "greedy", "greedy")
    page.goto("/build?child=lea")
    page.locator(".builder[data-line]:not(.ignoring-taps)").wait_for()
    use(page, "longer", 10)
    button(page, "Play on it").tap()
    expect(page.locator(".blamed")).to_have_count(6)
    assert {LINES["build.cannot"], LINES["build.mend"]} <= set(spoken(page))
    spaces = page.get_by_role("slider")
    for _ in range(33):
        spaces.press("ArrowRight")
    expect(spaces).to_have_attribute("aria-valuetext", "35: Wave")
    spaces.press("Enter")
    expect(page.locator(".builder")).to_have_attribute("data-line", f"..../..../{'o' * 24}~.~~~~/....")
    expect(page.locator(".blamed")).to_have_count(0)


def test_her_first_game_opens_a_hat_which_she_can_take_off_and_the_next_gift_is_in_sight(page):
    expect(page.locator(".won:visible")).to_have_count(0)
    open_record(page, "Players: red blue\nX-Blue computer: careful\nStart: red 68 69\nred 1")
    tap_on(page)
    page.locator(".prizes").wait_for()
    won = page.locator(".prizes img").evaluate_all("all => all.map(({ src }) => src.split('/').pop())")
    assert won == ["shell.svg", "medal-careful.svg", "party.svg"]
    page.goto("/")
    expect(page.locator(".member .hat")).to_have_attribute("data-hat", "party")
    button(page, "Ladybird’s treasures").tap()
    page.locator("dialog:not(.ignoring-taps)").wait_for()
    expect(page.locator(".keepsake[data-state=next]")).to_have_accessible_name("Duck. Shells still needed: 1")
    expect(page.locator(".medals [data-state=open]")).to_have_accessible_name("Medal: Careful robot")
    page.mouse.dblclick(*middle(button(page, "Party hat")))
    expect(page.locator(".hat")).to_have_count(0)
    page.reload()
    expect(page.get_by_test_id("member").first).to_have_attribute("data-shells", "1")
    expect(page.locator(".hat")).to_have_count(0)
