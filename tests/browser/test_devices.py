import os
import re
import signal

import pytest
from playwright.sync_api import expect

from harness.browsers import (
    TEST_NAME,
    at_rest,
    be_grown_up,
    open_record,
    open_settings,
    play_to_the_end,
    set_family,
    start_game,
    tap_on,
)
from harness.devices import next_request
from harness.servers import wait_until
from monte_rolla.languages import words_of
from tests.browser.looking import assert_in_step, button, marbles_of, middle, view_of

WORDS = words_of("en")
ACT = """([id, request]) => fetch(`/api/games/${id}/actions`, {
  method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) })"""


def open_devices(host):
    open_settings(host)
    button(host, "Other devices").tap()


def offer(host, colour):
    open_devices(host)
    host.get_by_role("group", name=colour).get_by_role("button", name="Offer this seat").tap()
    return host.locator(".address input").input_value()


def invite(host, colour, guest):
    guest.goto(offer(host, colour))
    button(guest, f"Play as {colour}").tap()
    expect(host.locator("[data-seat]").filter(has_text=colour)).to_contain_text("Connected on another device")
    button(host, "Close").tap()


def test_three_devices_play_over_plain_http_through_sleep_and_a_restart(new_page, own_server):
    url = f"http://{TEST_NAME}:{own_server.port}"
    pages = {colour: new_page(url=url) for colour in ("red", "blue", "green")}
    host, blue, green = pages.values()
    assert not host.evaluate("isSecureContext")
    set_family(host, "person", "person", "person", "greedy", board="waterfall")
    start_game(host)
    at_rest(host)
    invite(host, "Fish", blue)
    invite(host, "Turtle", green)
    assert blue.url == host.url

    def play(until):
        for _ in range(3000):
            view = view_of(host)
            if view["winner"] or until(view):
                return
            if page := pages.get(view["to_move"]):
                expect(page.locator(".play")).to_have_attribute("data-seq", str(view["seq"]))
                tap_on(page)
                expect(host.locator(".play")).not_to_have_attribute("data-seq", str(view["seq"]))

    play(lambda view: view["turns"] == 1)
    button(host, "Take the move back").tap()
    button(blue, "Yes").tap()
    assert view_of(host)["turns"] == 1
    button(green, "Yes").tap()
    expect(host.get_by_test_id("move")).to_have_count(1)

    play(lambda view: view["turns"] == 6)
    at_rest(green)
    green.context.set_offline(True)
    expect(green.get_by_text("No connection")).to_be_visible()
    expect(green.get_by_test_id("roll")).to_be_disabled()
    green.context.set_offline(False)
    play(lambda view: view["turns"] == 8)
    green.context.set_offline(True)
    play(lambda view: view["turns"] == 10)
    green.context.set_offline(False)
    at_rest(green)
    assert_in_step(green)

    own_server.kill()
    expect(blue.get_by_text("No connection")).to_be_visible()
    own_server.start()
    blue.reload()
    play(lambda view: view["turns"] == 12)
    # The rest is played without taps, for speed. The pages follow it, and play the computer.
    while not (view := view_of(host))["winner"]:
        if (page := pages.get(view["to_move"])) and ((own := view_of(page))["moves"] or own["can_roll"]):
            page.evaluate(ACT, [view["id"], next_request(own)])
    for page in pages.values():
        expect(page.get_by_test_id("winner")).to_have_attribute("data-colour", view_of(host)["winner"])
        assert marbles_of(page) == marbles_of(host)

    finished = host.url
    button(blue, "Play again").tap()
    for colour, page in pages.items():
        expect(page).not_to_have_url(finished)
        assert [seat["colour"] for seat in view_of(page)["seats"] if seat["mine"]] == [colour]


def test_a_watcher_follows_live_sees_the_real_die_and_cannot_play(page, new_page):
    set_family(page, realDie=True)
    start_game(page)
    at_rest(page)
    watcher = new_page()
    watcher.goto(page.url)
    expect(watcher.get_by_text("You are watching. They use a real die.")).to_be_visible()
    button(page, "The die shows 3").tap()
    page.get_by_test_id("move").tap()
    expect(watcher.get_by_role("log")).to_contain_text("Ladybird moves from the lily pond to space 3")
    expect(watcher.locator(".tray button:enabled")).to_have_count(0)


def test_a_socket_that_dies_in_silence_is_replaced(page):
    sockets = []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda text: text == "pong" or socket.send(text))

    page.route_web_socket("**/live", relay)
    page.reload()
    start_game(page)
    at_rest(page)
    wait_until(lambda: page.wait_for_timeout(100) or len(sockets) >= 2, "a second socket")
    tap_on(page)
    assert_in_step(page)


def test_an_invitation_outlives_a_preview_a_check_and_a_reload_and_then_stays_the_guests(page, new_page):
    open_record(page, "Players: red blue")
    link = offer(page, "Fish")
    preview, guest, own_tab = new_page(), new_page(), page.context.new_page()
    preview.goto(link)
    expect(button(preview, "Play as Fish")).to_be_visible()
    own_tab.goto(link)
    expect(own_tab.get_by_role("main")).to_contain_text("is still unused")
    page.reload()
    open_devices(page)
    expect(page.locator(".address input")).to_have_value(link)

    guest.goto(link)
    button(guest, "Play as Fish").dblclick()
    guest.locator(".play[data-seq]").wait_for()
    guest.goto("/")
    guest.goto(link)
    guest.locator(".play[data-seq]").wait_for()
    expect(guest.get_by_role("alert")).to_be_empty()
    assert [seat["mine"] for seat in view_of(guest)["seats"]] == [False, True]
    button(preview, "Play as Fish").tap()
    expect(preview.get_by_role("alert")).to_contain_text("has been used")


def test_a_double_tap_takes_a_seat_back_and_a_computers_level_can_be_chosen(page, new_page):
    open_record(page, "Players: red blue green")
    invite(page, "Fish", new_page())
    open_devices(page)
    row = page.locator("[data-seat=blue]")
    place = middle(row.get_by_role("button", name="Play it here"))
    page.touchscreen.tap(*place)
    expect(row).to_contain_text("On this device")
    page.touchscreen.tap(*place)
    row.get_by_role("button", name="Careful robot").tap()
    expect(row).to_contain_text("Computer: Careful robot")
    assert view_of(page)["seq"] == 4


def test_a_no_keeps_the_move_and_stays_on_screen_and_an_absent_player_is_said_to_be(page, new_page):
    guest = new_page()
    open_record(page, "Players: red blue\nred 3")
    invite(page, "Fish", guest)
    tap_on(page)
    button(page, "Take the move back").tap()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    button(guest, "No").tap()
    expect(page.locator(".caption")).to_have_text("It’s Fish’s turn.")
    page.clock.run_for(3000)
    expect(page.locator(".notice", has_text="The marble stays there")).to_be_visible()
    assert (view_of(page)["turns"], marbles_of(page)["red"]) == (1, [0, 3])
    page.clock.resume()
    guest.close()
    expect(page.locator(".caption")).to_have_text("We’re waiting for Fish to come back.")


def test_a_device_that_missed_the_end_sees_who_won_before_the_rematch(page, new_page):
    guest = new_page()
    open_record(page, "Players: red blue\nStart: red 68 69\nred 1")
    invite(page, "Fish", guest)
    finished = guest.url
    guest.context.set_offline(True)
    tap_on(page)
    button(page, "Play again").tap()
    expect(page).not_to_have_url(finished)
    guest.clock.install()
    guest.context.set_offline(False)
    expect(guest.get_by_test_id("winner")).to_have_attribute("data-colour", "red")
    guest.clock.fast_forward(6000)
    assert guest.url == finished
    button(guest, "Play again").tap()
    expect(guest).to_have_url(page.url)

    page.request.delete(page.url.replace("/game/", "/api/games/"))
    page.goto(finished)
    button(page, "Play again").tap()
    expect(page.locator(".caption")).to_contain_text("Fish")


def test_a_guest_removes_a_game_from_its_list(page, new_page):
    guest = new_page()
    open_record(page, "Players: red blue")
    invite(page, "Ladybird", guest)
    guest.goto("/games")
    button(guest, "Remove from this list").tap()
    be_grown_up(guest)
    expect(guest.get_by_text("No games yet.")).to_be_visible()
    expect(page.get_by_test_id("roll")).to_be_enabled()


def test_a_new_browser_takes_what_the_host_hands_over(new_page, own_server, cli):
    page = new_page(url=own_server.url)
    open_record(page, "Players: red blue\nRed name: Léa")
    link = re.search(r"http\S+", cli("hand-over", "--all", "--address", own_server.url).stdout)[0]
    new = new_page(url=own_server.url)
    new.goto(link)
    expect(new.get_by_role("main")).to_contain_text("Games: 1. Mountains: 0.")
    button(new, "Bring them here").tap()
    new.get_by_role("link", name="Go on").tap()
    expect(new.get_by_test_id("roll")).to_be_enabled()
    expect(page.get_by_text("You are watching")).to_be_visible()


def test_an_open_page_goes_back_with_a_restored_game(new_page, own_server, cli):
    page = new_page(url=own_server.url)
    game = open_record(page, "Players: red blue\nred 3")
    cli("backup", "early.jsonl")
    tap_on(page)
    at_rest(page)
    cli("forget", game)
    cli("restore", "early.jsonl")
    tap_on(page)
    expect(page.get_by_test_id("move")).to_have_count(1)
    assert marbles_of(page)["red"] == [0, 0]
    tap_on(page)
    assert_in_step(page)


def test_a_watcher_who_was_away_can_follow_into_the_rematch(page, new_page):
    game = open_record(page, "Players: red blue\nStart: red 68 69\nred 1 68")
    watcher = new_page()
    watcher.goto(page.url)
    at_rest(watcher)
    expect(button(watcher, "Play again")).to_have_count(0)
    watcher.context.set_offline(True)
    expect(watcher.get_by_text("No connection")).to_be_attached()
    rematch = page.request.post(f"/api/games/{game}/rematch").json()["rematch"]
    watcher.context.set_offline(False)
    button(watcher, "Play again").tap()
    expect(watcher).to_have_url(f"/game/{rematch}")


NEARLY_WON = "Players: red blue\nBoard: short\nStart: red 33 34\nred 1"


def test_a_seat_offered_at_the_ending_is_taken_in_the_rematch_and_its_link_leads_there(page, new_page):
    open_record(page, NEARLY_WON)
    play_to_the_end(page)
    first, link = page.url, offer(page, "Fish")
    button(page, "Close").tap()
    button(page, "Play again").tap()
    expect(page).not_to_have_url(first)
    open_devices(page)
    expect(page.locator(".address input")).to_have_value(f"{page.url}#{link.partition('#')[2]}")
    guest = new_page()
    guest.goto(link)
    button(guest, "Play as Fish").tap()
    expect(guest).to_have_url(page.url)
    expect(guest.get_by_test_id("roll")).to_be_enabled()

    guest.goto("/")
    guest.goto(link)
    expect(guest).to_have_url(page.url)
    guest.goto(first)
    button(guest, "Play again").tap()
    expect(guest).to_have_url(page.url)


def test_putting_the_marbles_right_takes_the_guest_along_and_go_on_too(page, new_page):
    wrong, guest = open_record(page, "Players: red blue\nred 3 0"), new_page()
    invite(page, "Fish", guest)
    open_settings(guest)
    expect(guest.get_by_role("link", name="Put the marbles right")).to_have_count(0)
    open_settings(page)
    page.get_by_role("link", name="Put the marbles right").tap()
    button(page, "Play on from here").tap()
    expect(guest).not_to_have_url(re.compile(wrong))
    expect(page).to_have_url(guest.url)
    expect(guest.get_by_test_id("roll")).to_be_enabled()

    page.request.delete(f"/api/games/{view_of(page)['id']}")
    page.goto("/games")
    expect(page.locator(".entry")).to_contain_text("put right in another game")
    page.goto("/", wait_until="networkidle")
    expect(page.get_by_role("link", name="Go on")).to_have_count(0)


def test_a_guest_whose_seat_is_taken_back_is_no_longer_told_to_move(page, new_page):
    open_record(page, "Players: red blue\nred 3 0\nblue 2")
    invite(page, "Fish", guest := new_page())
    at_rest(guest)
    open_devices(page)
    page.get_by_role("group", name="Fish").get_by_role("button", name=WORDS["devices.take-back"]).tap()
    expect(guest.locator(".caption")).to_have_text("It’s Fish’s turn.")


def test_whoever_takes_back_her_own_request_to_undo_is_not_told_no(page, new_page):
    open_record(page, "Players: red blue\nred 3 0")
    invite(page, "Fish", guest := new_page())
    button(page, "Take the move back").tap()
    button(guest, "No").wait_for()
    button(page, "Never mind").tap()
    at_rest(guest)
    for device in (page, guest):
        assert_in_step(device)
        assert "The answer is no" not in device.locator("body").text_content()


@pytest.mark.skipif(os.name == "nt", reason="it stops a process with a signal")
def test_a_server_that_hangs_is_noticed_within_six_beats(new_page, own_server):
    page = new_page(url=own_server.url)
    page.clock.install()
    open_record(page, "Players: red blue")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    own_server.process.send_signal(signal.SIGSTOP)
    try:
        page.wait_for_timeout(200)
        page.clock.run_for(6000)
        expect(page.get_by_text("No connection")).to_be_visible()
    finally:
        own_server.process.send_signal(signal.SIGCONT)
    page.clock.resume()
    tap_on(page)
    assert_in_step(page)
