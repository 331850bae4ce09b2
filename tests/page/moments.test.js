import assert from "node:assert/strict";
import { test } from "node:test";
import { newsOf, rulesInDecision, rulesInMove } from "../../src/monte_rolla/web/game/moments.js";

const kindOf = (space) => ({ 0: "pond", 4: "wave", 9: "double", 13: "lake", 22: "sea" })[space] ?? "meadow";
const eventsOf = (text) =>
  text.split(", ").map((each) => {
    const [kind, colour, space, to] = each.split(" ");
    return { kind, colour, space: Number(space), to: Number(to ?? space) };
  });
const seats = [
  { colour: "red", marbles: [1, 2] },
  { colour: "blue", marbles: [0, 9] },
];

for (const [text, news, rules] of [
  ["stepped red 0 3", undefined, ""],
  ["stepped red 1 4", undefined, "wave"],
  ["stepped red 6 9", undefined, "double"],
  ["stepped red 1 4, fell-in red 4 0", "news.wave red", "wave"],
  ["stepped red 0 3, captured blue 3, fell-in blue 3 0", "news.throw blue", "capture"],
  ["stepped red 5 8, captured blue 8, fell-in blue 8 0, swept red 6 0", "news.cascade blue", "capture stone"],
  ["stepped red 7 10, captured blue 10, fell-in blue 10 13", "news.ride blue", "capture downhill spare"],
  ["stepped red 7 10, captured red 10, fell-in red 10 13", "news.ride red", "capture downhill"],
  ["stepped red 16 19, fell-in red 19 22, arrived red 19 22", "news.ride-home red", "wave downhill"],
  ["stepped red 10 13, arrived red 10 13", "news.lake red", "lake"],
  ["stepped red 19 22, arrived red 19 22", "news.sea red", ""],
  ["stepped red 21 22, arrived red 21 22, won red 22", undefined, "sea"],
])
  test(`${text} has one line, and shows its rules`, () => {
    const line = newsOf(eventsOf(text), kindOf);
    assert.equal(line && `${line.key} ${line.colour}`, news);
    assert.equal(rulesInMove(eventsOf(text), { seats, dice: [3] }, kindOf).join(" "), rules);
  });

test("a decision shows the rule of the six, or that of one's own marble", () => {
  const rules = (dice, origins, canRoll) =>
    rulesInDecision(
      { seats, to_move: "red", dice, can_roll: canRoll, moves: origins.map((origin) => ({ origin })) },
      22,
    );
  assert.deepEqual(
    [rules([6], [1, 2], true), rules([6], [], true), rules([1], [2], false), rules([2], [1, 2], false)],
    [["six", "stop"], ["six"], ["twin"], []],
  );
});
