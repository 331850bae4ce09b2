import assert from "node:assert/strict";
import { test } from "node:test";
import { countedHop, timeline } from "../../src/monte_rolla/web/board/timeline.js";
import { moodsAt } from "../../src/monte_rolla/web/game/moods.js";

// One climb of eight spaces, beside a straight river that runs back to the pond. Then the sea.
const river = Array.from({ length: 60 }, (_, index) => [900 - 15 * index, 0]);
const places = [
  "pond",
  "meadow",
  "stone",
  "meadow",
  "stone",
  "meadow",
  "meadow",
  "wave",
  "meadow",
  "sea",
].map((kind, space) => ({
  kind,
  x: 100 * space,
  y: 0,
  river: 0,
  entry: Math.round((900 - 100 * space) / 15),
}));
const scene = { places, rivers: [river] };
const event = (kind, colour, space, to) => ({ kind, colour, space, to });
const CASCADE = [
  event("stepped", "red", 3, 6),
  event("captured", "blue", 6, 6),
  event("fell-in", "blue", 6, 0),
  event("swept", "green", 4, 0),
  event("swept", "red", 2, 0),
];
const only = ({ beats }, kind) => beats.filter((beat) => beat.kind === kind);

test("a marble hops onto each space, and takes its victim's place on the last", () => {
  const hops = only(timeline(CASCADE, scene), "hop").map(({ marble, victim }) => [marble.space, victim]);
  assert.deepEqual(hops, [
    [3, undefined],
    [4, undefined],
    [5, "blue"],
  ]);
  assert.equal(countedHop(CASCADE, scene, 2).beats[0].victim, "blue");
});

test("a cascade knocks from the top down, and the lowest marble arrives first", () => {
  const planned = timeline(CASCADE, scene);
  const kinds = planned.beats
    .map((beat) => beat.kind)
    .filter((kind) => !["hop", "touch-down", "wake"].includes(kind));
  assert.deepEqual(kinds, ["landed", "throw", "splash", "ride", "knock", "knock", "plop", "plop", "plop"]);
  assert.deepEqual(
    only(planned, "plop").map((beat) => beat.rider),
    [2, 1, 0],
  );
  const [upper, lower] = only(planned, "knock");
  assert.ok(upper.point[0] > lower.point[0]);
  const times = [...planned.beats.map((beat) => beat.at), planned.ms];
  assert.deepEqual(
    times,
    [...times].sort((a, b) => a - b),
  );
});

test("a swept marble lies still until it is knocked, and every rider comes to rest", () => {
  const [{ riders }] = only(timeline(CASCADE, scene), "ride");
  assert.deepEqual(riders[2].frames[10].at, [200, 0]);
  assert.deepEqual(
    riders.map(({ frames }) => frames.at(-1).settled),
    [1, 1, 1],
  );
});

test("a wave throws nobody, and a counted move does not walk again", () => {
  const planned = timeline([event("stepped", "red", 5, 7), event("fell-in", "red", 7, 0)], scene, true);
  assert.deepEqual(
    planned.beats.slice(0, 2).map(({ kind, at }) => [kind, at]),
    [
      ["landed", 0],
      ["swirl", 0],
    ],
  );
});

test("a long walk hurries", () => {
  const far = { ...scene, places: Array(41).fill({ kind: "meadow" }) };
  assert.equal(timeline([event("stepped", "red", 0, 40)], far).ms, 4200);
});

test("a finishing marble hops into the last river below its stones, and rides it into the sea", () => {
  const planned = timeline([event("stepped", "red", 8, 9), event("arrived", "red", 8, 9)], scene);
  const [[{ point }], [{ riders, basin }]] = [only(planned, "hop"), only(planned, "ride")];
  assert.ok(point[0] < places[2].x - 50);
  assert.deepEqual([basin, riders.length, riders[0].frames.at(-1).at], [9, 1, river.at(-1)]);
  assert.deepEqual(
    planned.beats.slice(-2).map((beat) => beat.kind),
    ["plop", "home"],
  );
});

test("a thrown animal gasps, then shakes itself dry, or laughs if the river has helped it", () => {
  const moodsOf = (events) =>
    timeline(events, scene).beats.flatMap((beat) => moodsAt(beat, events).map(String));
  assert.deepEqual(moodsOf(CASCADE), [
    "blue,gasp",
    "green,gasp",
    "red,gasp",
    "red,shake",
    "green,shake",
    "blue,shake",
  ]);
  assert.deepEqual(moodsOf([...CASCADE.slice(0, 2), event("fell-in", "blue", 6, 9)]), [
    "blue,gasp",
    "blue,laugh",
  ]);
  assert.deepEqual(moodsOf([event("stepped", "red", 8, 9), event("arrived", "red", 8, 9)]), ["red,cheer"]);
});
