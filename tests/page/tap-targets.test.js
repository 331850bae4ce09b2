import assert from "node:assert/strict";
import { test } from "node:test";
import { tapped } from "../../src/monte_rolla/web/board/tap-targets.js";

const drawn = [
  { space: 3, colour: "red", at: [100, 96], half: [9, 9] },
  { space: 4, colour: "blue", at: [120, 96], half: [9, 9] },
  { space: 3, at: [100, 100], half: [9, 7] },
  { space: 4, at: [120, 100], half: [9, 7] },
  { space: 5, at: [140, 100], half: [9, 7] },
  { space: 9, at: [300, 300], half: [90, 25] },
];
const red = { space: 3, colour: "red" };

test("a tap on another's marble or on another space is not for one's own marble beside it", () => {
  assert.deepEqual(tapped([113, 96], drawn, [red]), []);
  assert.deepEqual(tapped([140, 100], drawn, [{ space: 4 }]), []);
});

test("a tap that just misses is for the nearest thing, and a far one for nothing", () => {
  assert.deepEqual(tapped([100, 106], drawn, [red]), [red]);
  assert.deepEqual(tapped([75, 96], drawn, [red]), [red]);
  assert.deepEqual(tapped([50, 96], drawn, [red]), []);
});

test("a marble stands for its space, and a basin is hit to its ends", () => {
  assert.equal(tapped([120, 90], drawn, [{ space: 4 }]).length, 1);
  assert.equal(tapped([388, 300], drawn, [{ space: 9 }]).length, 1);
});
