import pytest
from playwright.sync_api import expect

from harness.browsers import TEST_NAME, at_rest, open_settings, tap_on
from harness.servers import Server
from tests.browser.looking import assert_in_step, button, marbles_of, view_of


@pytest.fixture
def own_server(home):
    with Server(home, "--allow-host", TEST_NAME, "--seed", "2") as running:
        yield running


def invite(host, colour, guest):
    open_settings(host)
    button(host, "Other devices").tap()
    host.get_by_role("group", name=colour).get_by_role("button", name="Offer this seat").tap()
    guest.goto(host.locator(".address input").input_value())
    expect(host.locator(f"[data-seat={colour.lower()}]")).to_contain_text("Connected on another device")
    button(host, "Close").tap()


def test_three_devices_play_over_plain_http_through_sleep_and_a_restart(new_page, own_server):
    url = f"http://{TEST_NAME}:{own_server.port}"
    pages = {colour: new_page(url=url) for colour in ("red", "blue", "green")}
    host, blue, green = pages.values()
    assert not host.evaluate("isSecureContext")
    for colour in ("Blue", "Green"):
        host.get_by_role("group", name=colour).get_by_label("A person").tap()
    host.get_by_role("group", name="Yellow").get_by_label("The computer", exact=True).tap()
    host.get_by_label("Small").tap()
    host.get_by_test_id("start").tap()
    at_rest(host)
    invite(host, "Blue", blue)
    invite(host, "Green", green)
    assert blue.url == host.url

    def play(until):
        for _ in range(3000):
            view = view_of(host)
            if view["winner"] or until(view):
                return
            if page := pages.get(view["to_move"]):
                expect(page.locator(".table")).to_have_attribute("data-seq", str(view["seq"]))
                tap_on(page)
                expect(host.locator(".table")).not_to_have_attribute("data-seq", str(view["seq"]))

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
    play(lambda view: False)
    for page in pages.values():
        expect(page.get_by_test_id("winner")).to_have_attribute("data-colour", view_of(host)["winner"])
        assert marbles_of(page) == marbles_of(host)

    finished = host.url
    button(blue, "Play again").tap()
    for colour, page in pages.items():
        expect(page).not_to_have_url(finished)
        assert [seat["colour"] for seat in view_of(page)["seats"] if seat["mine"]] == [colour]


def test_a_watcher_follows_live_sees_the_real_die_and_cannot_play(page, new_page):
    page.get_by_label("Use a real die").tap()
    page.get_by_test_id("start").tap()
    at_rest(page)
    watcher = new_page()
    watcher.goto(page.url)
    expect(watcher.get_by_text("You are watching. They use a real die.")).to_be_visible()
    button(page, "The die shows 3").tap()
    page.get_by_test_id("move").tap()
    expect(watcher.get_by_role("log")).to_contain_text("Red moves from the lily pond to space 3")
    expect(watcher.locator(".tray button:enabled")).to_have_count(0)


def test_a_socket_that_dies_in_silence_is_replaced(page):
    sockets = []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda text: text == "pong" or socket.send(text))

    page.route_web_socket("**/live", relay)
    page.reload()
    page.get_by_test_id("start").tap()
    at_rest(page)
    page.wait_for_selector(".notice.offline", state="attached")
    at_rest(page)
    assert len(sockets) >= 2
