"""Any position, under any options, can be marked and played. A fault in drawing costs only the drawing."""

from collections import Counter
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from harness.browsers import open_record, set_family
from monte_rolla import Position, Record
from monte_rolla.study.ruling import allowed_moves
from tests.browser.looking import assert_in_step, button, marbles_of, view_of
from tests.crowds import EVERY_RULE_SET, crowded

BOARDS = ["waterfall", "2222o2/2~22o2/22.22~/o2222", "~~2~/oo~~/~o2~/2~o~"]
ON_A_CALM_WAVE = "Players: red blue\nRules: calm-waves\nStart: red 0 2, blue 0 5\nred 3"

# With reduced motion no time passes, and every beat is still acted. Each move is played whole, counted out,
# and cut short at its throw, as by a tap in the referee, so that what it leaves behind meets the next.
FAULTS = """async ({ view, line, cases }) => {
  const names = "board/mountain-or-flat board/timeline referee/situation-board".split(" ");
  const { ChosenBoard, timeline, countedHop, SituationBoard } =
    Object.assign({}, ...(await Promise.all(names.map((name) => import(`/static/${name}.js`)))));
  const leave = new AbortController(), faults = [];
  const stage = view === "referee" && new SituationBoard(leave.signal);
  const board = stage ? stage.board : new ChosenBoard(leave.signal);
  const frame = Object.assign(document.createElement("div"), { className: "frame" });
  document.body.replaceChildren(frame);
  frame.append(board.element);
  await (stage ? stage.open(line) : board.show(line));
  if (board.element.dataset.view !== (stage ? "flat" : view)) faults.push("the wrong board is shown");
  const lying = () => [...board.element.querySelectorAll("[data-testid=marble]")]
    .map(({ dataset }) => `${dataset.colour} ${dataset.space}`).sort().join();
  for (const { name, players, allowed } of cases) {
    try {
      if (stage) stage.show({ players }, { allowed });
      else board.place(players);
      for (const style of ["marble", "trace", "preview"]) {
        board.mark(allowed.map(({ events }, index) => ({ events, index, style })));
        // The mountain lays its marks out when it poses its marbles.
        board.place(players);
        if (view !== "3d" && frame.querySelectorAll(".mark").length !== allowed.length)
          faults.push(`${name}: a ${style} is missing`);
      }
      board.mark([]);
      for (const { events, marbles } of allowed) {
        const due = Object.entries(marbles).flatMap(([colour, pair]) => pair.map((at) => `${colour} ${at}`));
        for (const way of ["whole", "counted", "cut"]) {
          const stop = new AbortController(), hops = way === "counted" ? events[0].to - events[0].space : 0;
          const onbeat = ({ kind }) => way === "cut" && kind === "throw" && stop.abort();
          board.place(players);
          for (let hop = 0; hop < hops; hop++) await board.play(countedHop(events, board.scene, hop), onbeat);
          await board.play(timeline(events, board.scene, hops > 0), onbeat, stop.signal);
          if (way !== "cut" && lying() !== due.sort().join()) faults.push(`${name}, ${way}: ${lying()}`);
        }
      }
    } catch (error) {
      faults.push(`${name}: ${error}`);
    }
  }
  leave.abort();
  return faults;
}"""
# Whatever asks the boards where a marble is, or where it would lie, now fails.
BREAK_DRAWING = """async () => {
  const { Marbles } = await import("/static/board/marbles.js");
  window.faults = 0;
  window.reportError = () => faults++;
  const broken = () => { throw new Error("broken on purpose"); };
  Object.assign(Marbles.prototype, { find: broken, show: broken });
}"""


def crowds(board):
    return [crowded(board, rules, seed) for rules in EVERY_RULE_SET for seed in range(12)]


def case_of(position):
    return {
        "name": f"{position.rules}: {position.marbles} {position.dice}",
        "players": [{"colour": colour, "marbles": pair} for colour, pair in position.marbles.items()],
        "allowed": [asdict(move) for move in allowed_moves(position)],
    }


def record_of(position):
    record = Record(Position.start(position.players, position.board, position.rules, position.marbles))
    for face in position.dice:
        record.roll(face)
    return str(record)


def test_the_crowds_throw_anybody_from_any_kind_of_space():
    throws = Counter(
        (position.board.kinds[move.landing], move.victim == position.to_move)
        for board in BOARDS
        for position in crowds(board)
        for move in position.legal_moves()
        if move.victim
    )
    assert set(throws) == {
        (kind, own) for kind in ("meadow", "double", "stone", "wave") for own in (True, False)
    }


@pytest.mark.parametrize("view", ["flat", "3d", "referee"])
def test_every_move_of_a_crowded_position_is_marked_and_ends_where_the_rules_say(new_page, view):
    page = new_page("phone-tall", view="3d" if view == "3d" else "flat")
    for board in BOARDS:
        positions = crowds(board)
        # A game keeps its players, and only the referee changes them.
        if view != "referee":
            positions = [crowded(board, each.rules, seed, 4) for seed, each in enumerate(positions)]
        asked = {"view": view, "line": board, "cases": [case_of(position) for position in positions]}
        assert page.evaluate(FAULTS, asked) == []


def test_crowded_positions_open_in_a_game_and_in_the_referee(page):
    for seed, rules in enumerate(each for each in EVERY_RULE_SET if each.calm_waves):
        position = crowded(BOARDS[2], rules, seed, 4)
        game = open_record(page, record_of(position))
        expect(page.get_by_test_id("move")).to_have_count(len(position.legal_moves()))
        page.goto(f"/referee?from={game}")
        expect(page.locator(".allowed")).to_have_count(len(position.legal_moves()))
        expect(page.locator(".mark")).to_have_count(len(position.legal_moves()))


def test_a_marble_is_thrown_from_a_calm_wave(page):
    open_record(page, ON_A_CALM_WAVE)
    assert_in_step(page)
    page.get_by_test_id("move").last.tap()
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page) == {"red": [0, 5], "blue": [0, 0]}


@pytest.mark.parametrize(("view", "helps"), [("flat", []), ("flat", ["counting"]), ("3d", [])])
def test_a_game_goes_on_when_its_board_cannot_draw(new_page, view, helps):
    page = new_page("phone-tall", view=view)
    set_family(page, "person", "person", helps=helps)
    open_record(page, "Players: red blue\nX-Real die: yes\nStart: red 0 2, blue 0 7")
    page.evaluate(BREAK_DRAWING)
    for _ in ("red", "blue"):
        button(page, "The die shows 1").tap()
        expect(page.get_by_test_id("move")).to_have_count(2)
        page.get_by_test_id("move").last.tap()
        if helps:
            page.locator(".next-space").press("Enter")
        expect(page.locator(".face:enabled")).to_have_count(6)
    assert [seat["marbles"] for seat in view_of(page)["seats"]] == [[0, 3], [0, 8]]
    assert page.evaluate("faults") > 0


def test_the_referee_answers_when_its_board_cannot_draw(new_page):
    page = new_page(moving=True)
    page.goto("/referee?players=red-0-1.blue-0-4")
    page.get_by_test_id("marble").first.wait_for()
    page.evaluate(BREAK_DRAWING)
    button(page, "The die shows 3").tap()
    expect(page.locator(".allowed")).to_have_count(2)
    button(page, "Act it out").last.tap()
    expect(page.locator(".mark.trace")).to_have_count(1)
    assert page.locator(".error").count() == 0
