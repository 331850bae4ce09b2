from playwright.sync_api import expect

from harness.browsers import (
    answer,
    at_rest,
    be_grown_up,
    open_record,
    tap_on,
)
from tests.browser.looking import (
    CASCADE,
    PHOTO_FINISH,
    assert_in_step,
    button,
    marbles_of,
    middle,
    tap_space,
    view_of,
)


def test_one_press_starts_a_game_in_which_a_person_moves_first(page):
    page.get_by_test_id("start").dblclick()
    at_rest(page)
    assert [seat["computer"] for seat in view_of(page)["seats"]] == [None, "friendly"]
    assert len(page.request.get("/api/games").json()["games"]) == 1


def test_the_only_move_waits_for_its_tap_and_a_reload_keeps_the_dice(page):
    open_record(page, "Players: red blue\nred 4")
    page.reload()
    expect(page.get_by_test_id("move")).to_have_count(1)
    expect(page.get_by_test_id("roll")).to_be_disabled()
    expect(page.locator(".die [data-face]")).to_have_attribute("data-face", "4")
    assert view_of(page)["turns"] == 0


def test_after_a_six_both_choices_are_open_and_each_roll_has_its_die(page):
    open_record(page, "Players: red blue\nred 6+6")
    expect(page.get_by_test_id("roll")).to_be_enabled()
    expect(page.get_by_test_id("move")).to_have_count(1)
    page.get_by_test_id("roll").tap()
    expect(page.locator(".dice [data-face]")).to_have_count(3)


def test_a_double_tap_on_the_die_rolls_once_even_on_a_six(page):
    # The page's clock stands still, so the second tap is a quick one however slow the machine.
    page.add_init_script("performance.now = () => 1000")
    for _ in range(80):
        open_record(page, "Players: red blue")
        place = middle(page.get_by_test_id("roll"))
        page.touchscreen.tap(*place)
        page.locator(".dice [data-face]").wait_for()
        page.touchscreen.tap(*place)
        expect(page.get_by_test_id("roll")).to_be_disabled()
        if (view := view_of(page))["dice"][0] == 6:
            break
    assert (view["dice"], view["turns"]) == ([6], 0)


def test_a_marble_its_landing_or_its_victim_plays_the_move(page):
    open_record(page, "Players: red blue\nStart: red 1 7\nred 2")
    page.locator("[data-testid=marble][data-space='7']").tap()
    expect(button(page, "Take the move back")).to_be_enabled()
    at_rest(page)
    assert marbles_of(page)["red"] == [1, 9]
    button(page, "Take the move back").tap()
    expect(page.get_by_test_id("move")).to_have_count(2)
    tap_space(page, 3)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page)["red"] == [3, 7]

    open_record(page, "Players: red blue green\nStart: red 10 69, blue 0 11, green 0 11\nred 1")
    page.locator("[data-testid=marble][data-space='10']").tap()
    expect(page.get_by_test_id("move")).to_have_count(2)
    page.locator("[data-testid=marble][data-space='11'][data-colour=green]").tap()
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page) == {"red": [11, 69], "blue": [0, 11], "green": [0, 0]}


def test_a_cascade_is_previewed_then_explained_and_can_be_undone(page):
    open_record(page, CASCADE)
    before = marbles_of(page)
    ghosts = page.locator(".mark.move-1 .ghost").evaluate_all("all => all.map(g => g.getAttribute('href'))")
    assert ghosts == [f"/art/{colour}-marble.svg" for colour in ("blue", "green", "blue")]
    tap_on(page)
    expect(page.locator(".mark.trace .ghost")).to_have_count(3)
    expect(page.get_by_role("log")).to_contain_text(
        "Fish’s marble rolls to the lily pond. Turtle’s marble is swept along."
    )
    button(page, "Take the move back").tap()
    expect(page.get_by_test_id("move")).to_have_count(2)
    assert marbles_of(page) == before


def test_marbles_hop_space_by_space_and_are_knocked_off_in_turn(new_page):
    page = new_page(moving=True)
    open_record(page, CASCADE)
    page.evaluate("""() => {
      window.seen = [];
      new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
        if (target.dataset.colour === "red") seen.push(target.dataset.space);
        for (const node of addedNodes) if (node.matches(".knock")) seen.push("knock");
      })).observe(document.querySelector(".pieces"),
        { subtree: true, childList: true, attributeFilter: ["data-space"] });
    }""")
    tap_on(page)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert page.evaluate("seen") == ["18", "19", "20", "knock", "knock", "knock"]
    assert_in_step(page)
    expect(page.locator(".effect")).to_have_count(0)


def test_marbles_are_seen_on_their_way_between_spaces_and_down_the_river(new_page):
    page = new_page(moving=True)
    open_record(page, CASCADE)
    page.evaluate("""() => {
      const marbles = [17, 20, 14].map((at) => document.querySelector(`.marble[data-space='${at}']`));
      window.places = marbles.map(() => new Set());
      (function look() {
        marbles.forEach((marble, index) => places[index].add(JSON.stringify(marble.getBoundingClientRect())));
        requestAnimationFrame(look);
      })();
    }""")
    tap_on(page)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    # Without motion the mover would be seen in four places, and the thrown and the swept in two each.
    mover, thrown, swept = page.evaluate("places.map((seen) => seen.size)")
    assert (mover > 8, thrown > 8, swept > 5) == (True, True, True), (mover, thrown, swept)


def test_turning_the_tablet_in_mid_cascade_does_no_harm(new_page):
    page = new_page(moving=True)
    open_record(page, CASCADE)
    tap_on(page)
    page.locator(".ripple").first.wait_for()
    page.set_viewport_size({"width": 500, "height": 1000})
    expect(page.get_by_test_id("roll")).to_be_enabled()
    marble, space = (page.locator(f"{kind} [data-space='20']") for kind in (".pieces", ".landscape"))
    assert [round(a - b, -1) for a, b in zip(middle(marble), middle(space), strict=True)] == [0, 0]


def test_a_photo_finish_is_explained(page):
    open_record(page, PHOTO_FINISH)
    tap_on(page)
    expect(page.get_by_test_id("winner")).to_contain_text("A photo finish")
    expect(page.get_by_role("log")).to_contain_text("Fish reaches the sea first")
    assert marbles_of(page) == {"red": [69, 69], "blue": [69, 69]}


def test_a_stale_tab_changes_nothing_and_catches_up(page):
    game = open_record(page, "Players: red blue\nred 4")
    stale, is_deaf = page.context.new_page(), []

    def relay(socket):
        is_first = not is_deaf
        socket.connect_to_server().on_message(lambda text: (is_first and is_deaf) or socket.send(text))

    stale.route_web_socket("**/live", relay)
    stale.goto(f"/game/{game}")
    at_rest(stale)
    is_deaf.append(True)
    tap_on(page)
    at_rest(page)
    stale.get_by_test_id("move").tap()
    expect(stale.get_by_test_id("roll")).to_be_enabled()
    assert (view_of(page)["turns"], marbles_of(stale)) == (1, {"red": [0, 4], "blue": [0, 0]})


def test_saved_games_go_on_export_import_step_and_delete(page, tmp_path):
    open_record(page, "Players: red blue\nred 4 0\nblue 2 0")
    button(page, "Leave the game").tap()
    answer(page, "Go home")
    page.get_by_role("link", name="Go on").tap()
    at_rest(page)
    assert marbles_of(page) == {"red": [0, 4], "blue": [0, 2]}

    page.goto("/games")
    with page.expect_download() as download:
        button(page, "Export").tap()
    (tmp_path / "bad.txt").write_text("Players: red blue\nred 3 7")
    page.locator("input[type=file]").set_input_files(tmp_path / "bad.txt")
    expect(page.get_by_role("alert")).to_contain_text("Line 2: red has no marble on 7")
    page.locator("input[type=file]").set_input_files(download.value.path())
    at_rest(page)

    page.goto("/games")
    page.get_by_role("link", name="Turn by turn").first.tap()
    expect(page.locator(".story")).to_contain_text("Turn 0 of 2")
    button(page, "One turn on").tap()
    assert marbles_of(page) == {"red": [0, 4], "blue": [0, 0]}

    page.goto("/games")
    button(page, "Delete").first.tap()
    page.keyboard.press("Escape")
    button(page, "Delete").first.tap()
    be_grown_up(page)
    expect(page.locator(".entry")).to_have_count(1)


def test_a_missing_game_says_so(page):
    page.goto("/game/none")
    expect(page.get_by_role("main")).to_contain_text("There is no game at this address")


def test_a_failed_save_is_told_and_the_move_can_be_made_again(page):
    open_record(page, "Players: red blue\nred 4")
    page.route("**/actions", lambda route: route.fulfill(status=503, json={"code": "disk-full"}), times=1)
    tap_on(page)
    expect(page.get_by_role("alert")).to_contain_text("The disk is full")
    assert marbles_of(page)["red"] == [0, 0]
    tap_on(page)
    expect(page.get_by_role("alert")).to_be_empty()
    assert_in_step(page)


def test_the_animals_take_their_marbles_place_in_the_sea_until_the_win_is_taken_back(page):
    open_record(page, "Players: red blue\nStart: red 68 69, blue 50 69\nred 1")
    tap_on(page)
    expect(page.locator(".marble.sunk[data-space='69']")).to_have_count(3)
    page.reload()
    expect(page.locator(".marble.sunk")).to_have_count(3)
    button(page, "Take the move back").tap()
    page.get_by_test_id("move").wait_for()
    expect(page.locator(".marble.sunk")).to_have_count(0)


def test_with_reduced_motion_nothing_moves_at_the_ending(page):
    open_record(page, "Players: red blue\nStart: red 68 69\nred 1")
    tap_on(page)
    page.locator(".triumph").wait_for()
    assert page.evaluate("document.getAnimations().map((each) => each.animationName)") == []
