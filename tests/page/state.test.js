import assert from "node:assert/strict";
import { test } from "node:test";
import { isAtRest, next, opening } from "../../src/monte_rolla/web/game/state.js";

const seats = [
  { colour: "red", mine: true },
  { colour: "blue", mine: false },
];
const view = (seq, more = {}) => ({
  seq,
  seats,
  to_move: "red",
  dice: [],
  moves: [],
  can_roll: true,
  ...more,
});
const theirs = (seq, more = {}) => view(seq, { to_move: "blue", can_roll: false, ...more });
const news = (latest, online = true) => ({ kind: "news", view: latest, online });
const roll = { kind: "send", request: { kind: "roll" }, seq: 0 };

/** Feeds inputs to a screen that is open at this view. Gives the last state, and the kinds of the effects. */
function run(first, ...inputs) {
  let { state } = next(opening(first, true), { kind: "opened", now: 0 });
  const effects = [];
  for (const input of inputs) {
    const change = next(Object.freeze(state), { now: 1000, ...input });
    state = change.state;
    effects.push(...change.effects);
  }
  const count = (kind) => effects.filter((effect) => effect.kind === kind).length;
  return { state, effects, count, phase: state.phase };
}

test("a screen opens in the phase that its view calls for", () => {
  const views = [view(0), theirs(0), view(0, { undo_request: {} }), theirs(0, { to_move: null })];
  assert.deepEqual(
    views.map((each) => run(each).phase),
    ["choosing", "waiting", "resting", "resting"],
  );
});

test("news waits until the board is drawn", () => {
  const { state, effects } = next(opening(view(0), false), { ...news(view(1)), now: 0 });
  assert.deepEqual([state.phase, effects], ["opening", []]);
  assert.equal(next(state, { kind: "opened", now: 0 }).state.phase, "acting");
});

test("a second tap sends nothing", () => {
  assert.equal(run(view(0), roll, roll).count("send"), 1);
});

test("nothing is offered until the action is both acted out and answered", () => {
  const rolled = news(view(1, { dice: [3], can_roll: false, moves: [{}] }));
  for (const order of [
    ["acted", "answered"],
    ["answered", "acted"],
  ]) {
    const [first, second] = order.map((kind) => ({ kind }));
    assert.equal(run(view(0), roll, rolled, first).count("choose"), 0);
    assert.equal(run(view(0), roll, rolled, first, second).count("choose"), 1);
  }
});

test("after a six the die comes back only when a double tap is over", () => {
  const six = [roll, news(view(1, { dice: [6] })), { kind: "acted" }, { kind: "answered", now: 1100 }];
  assert.deepEqual(run(view(0), ...six).effects.at(-1), { kind: "hold", ms: 300 });
  assert.equal(run(view(0), ...six, { kind: "hold-over", now: 1400 }).phase, "choosing");
});

test("views are acted out one by one, and one that does not follow is jumped to", () => {
  const twice = run(theirs(0), news(theirs(1)), news(theirs(2)), { kind: "acted" });
  assert.deepEqual([twice.state.shown.seq, twice.count("act-out")], [1, 2]);
  for (const seq of [7, 3]) {
    const jumped = run(theirs(5), news(view(seq)));
    assert.deepEqual([jumped.state.shown.seq, jumped.count("act-out"), jumped.phase], [seq, 0, "choosing"]);
  }
});

test("a change of who is connected leaves a choice as it is", () => {
  const { count, phase } = run(view(0), news(view(0)));
  assert.deepEqual(
    [count("show-presence"), count("withdraw"), count("choose"), phase],
    [1, 0, 0, "choosing"],
  );
});

test("offline nothing is offered or sent, and the choice comes back with the connection", () => {
  const offline = run(view(0), news(view(0), false), roll);
  assert.deepEqual([offline.phase, offline.count("send"), isAtRest(offline.state)], ["offline", 0, false]);
  assert.equal(run(view(0), news(view(0), false), news(view(0))).phase, "choosing");
});

test("an undo waits for a computer's action that is on its way, and a double tap asks once", () => {
  const advance = { kind: "send", request: { kind: "advance" }, seq: 4 };
  const undo = { kind: "undo" };
  const { effects } = run(theirs(4), advance, undo, undo, news(theirs(5, { can_undo: true })), {
    kind: "answered",
  });
  assert.deepEqual(
    effects.filter((effect) => effect.kind === "send").map(({ request, seq }) => [request.kind, seq]),
    [
      ["advance", 4],
      ["undo", 5],
    ],
  );
});

test("a failed animation or request strands nothing", () => {
  assert.equal(run(theirs(0), news(theirs(1)), news(view(2)), { kind: "failed" }).state.shown.seq, 2);
  assert.equal(run(view(0), roll, { kind: "answered", now: 1500 }).phase, "choosing");
});

test("a double tap on a move finds no face of the next player's real die", () => {
  const choice = view(0, { real_die: true, dice: [3], can_roll: false, moves: [{}] });
  const move = { kind: "send", request: { kind: "move" }, seq: 0 };
  const moved = [move, news(view(1, { real_die: true })), { kind: "acted" }, { kind: "answered", now: 1100 }];
  assert.deepEqual(run(choice, ...moved).effects.at(-1), { kind: "hold", ms: 300 });
});
