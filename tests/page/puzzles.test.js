import assert from "node:assert/strict";
import { test } from "node:test";
import { rollBack } from "../../src/monte_rolla/web/board/timeline.js";
import { isOpen, nextPlace, usualHand } from "../../src/monte_rolla/web/puzzles/progress.js";

const TRAIL = [..."abcdefgh"].map((id, place) => ({ id, chapter: 1 + (place >> 2), dice: Array(1 + place) }));
const open = (progress) => [...Array(9).keys()].filter((place) => isOpen(TRAIL, place, progress));

test("a solved puzzle opens the next two, and the last ones open another one", () => {
  assert.deepEqual(open({ solved: [] }), [0, 1]);
  assert.deepEqual(open({ solved: ["b"] }), [0, 1, 2, 3]);
  assert.deepEqual(open({ solved: ["g"] }), [0, 1, 6, 7, 8]);
  assert.deepEqual(open({ solved: [], chapter: 2 }), [0, 1, 4, 5]);
});

test("the hand points past the furthest solved puzzle, or at a class's chapter", () => {
  const places = [{ solved: [] }, { solved: ["c", "a"] }, { solved: ["a"], chapter: 2 }, { solved: ["h"] }];
  assert.deepEqual(
    places.map((progress) => nextPlace(TRAIL, progress)),
    [0, 3, 4, 8],
  );
});

test("her level is the middle of the last five hands", () => {
  assert.deepEqual([usualHand(TRAIL, []), usualHand(TRAIL, [..."abcdefg"])], [0, 5]);
});

test("a marble that has not moved does not roll back, even if the other has passed it", () => {
  const { beats } = rollBack([{ colour: "red", marbles: [15, 18] }], [{ marbles: [12, 15] }]);
  assert.deepEqual(
    beats.map(({ marble, to }) => [marble.space, to]),
    [[18, 12]],
  );
});
