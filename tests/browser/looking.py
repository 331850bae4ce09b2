"""Reading a page, and comparing it with the server."""

import numpy as np

from harness.servers import wait_until
from monte_rolla.languages import words_of
from monte_rolla.languages.script import script_of

CASCADE = "Players: red blue green yellow\nStart: red 0 17, blue 14 20, green 0 15, yellow 11 47\nred 3"
FOUR_MOVES = (
    "Players: red blue green\nBoard: .......22./..../..../....\nStart: red 2 3, blue 8 9, green 8 9\nred 6"
)
PHOTO_FINISH = "Players: red blue\nStart: red 55 69, blue 62 69\nred 3"
GLASS = {"red": (224, 38, 47), "blue": (27, 82, 214), "green": (18, 162, 106), "yellow": (255, 222, 31)}
LINES = script_of("en").lines
_ON_THE_MOUNTAIN = """async (space) => {
  const stage = (await import("/static/board/mountain/stage.js")).sharedStage();
  const { lift } = await import("/static/board/mountain/projection.js");
  const { scene: { places: { [space]: { x, y } } }, heightAt } = stage.toy.plan;
  return stage.pixelOf(lift([x, y], heightAt([x, y])), { width: innerWidth, height: innerHeight });
}"""


def view_of(page):
    return page.evaluate(
        "fetch(location.pathname.replace('/game/', '/api/games/')).then((reply) => reply.json())"
    )


def marbles_of(page):
    shown = page.get_by_test_id("marble").evaluate_all(
        "all => all.map(m => [m.dataset.colour, +m.dataset.space])"
    )
    return {colour: sorted(space for owner, space in shown if owner == colour) for colour, _ in shown}


def assert_in_step(page):
    """The page comes to rest at the server's latest action, and then shows the server's marbles."""
    seen = {}

    def has_caught_up():
        seen.update(view=view_of(page), marbles=marbles_of(page))
        return page.locator(".play").get_attribute("data-seq") == str(seen["view"]["seq"]) and seen[
            "marbles"
        ] == marbles_of(page)

    wait_until(has_caught_up, "the page to catch up")
    assert seen["marbles"] == {seat["colour"]: seat["marbles"] for seat in seen["view"]["seats"]}


def spoken(page):
    return [line["text"] for line in page.evaluate("spoken") if line["text"].strip()]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pixel_of(page, space):
    """The middle of a space. The mountain's comes from its camera, and its pixels are tested against that."""
    if page.get_by_test_id("board").get_attribute("data-view") == "flat":
        return middle(page.locator(f".landscape [data-space='{space}']"))
    return tuple(page.evaluate(_ON_THE_MOUNTAIN, space))


def colour_seen(picture, x, y, radius):
    """The glass that fills a good part of this square, if any does."""
    square = picture[round(y - radius) : round(y + radius), round(x - radius) : round(x + radius)]
    shares = {name: (np.linalg.norm(square - glass, axis=2) < 42).mean() for name, glass in GLASS.items()}
    return [name for name, share in shares.items() if share > 0.13]


def tap_space(page, space):
    page.touchscreen.tap(*pixel_of(page, space))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def animal(colour):
    return words_of("en")[f"animal.{colour}"]


def let_time_pass(page, ms):
    """On the page's installed clock. Whatever that sets off is then answered."""
    page.clock.run_for(ms)
    assert_in_step(page)
