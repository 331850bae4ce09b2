import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../src/monte_rolla/web/board/mountain/camera.js";
import { follow } from "../../src/monte_rolla/web/board/mountain/following.js";
import { shows } from "../../src/monte_rolla/web/board/mountain/framing.js";
import { Quality } from "../../src/monte_rolla/web/board/mountain/quality.js";

const [PHONE, TABLET] = [
  { width: 350, height: 420 },
  { width: 760, height: 750 },
];
const NEAR = [
  [400, 900],
  [650, 700],
];

function cameraIn(viewport) {
  const camera = Object.assign(new Camera({ left: 0, top: 0, right: 2400, bottom: 2300 }), { viewport });
  camera.advance(0, false);
  return camera;
}

test("a tablet keeps the whole mountain until a cascade, and comes back to it", () => {
  const camera = cameraIn(TABLET);
  const whole = camera.goal;
  camera.lookAt(NEAR, "play");
  assert.deepEqual(camera.goal, whole);
  camera.lookAt(NEAR, "cascade");
  assert.ok(camera.goal.scale > 1.3 * whole.scale);
  camera.relax();
  assert.deepEqual(camera.goal, whole);
});

test("a phone does not move for what it shows already", () => {
  const camera = cameraIn(PHONE);
  camera.lookAt(NEAR, "play");
  const first = camera.goal;
  camera.lookAt([[500, 800]], "play");
  assert.deepEqual(camera.goal, first);
  camera.lookAt([[1800, 800]], "play");
  assert.equal(camera.goal.x, 1800);
});

test("a glide takes some frames and ends; a cut takes none", () => {
  const frames = [true, false].map((glides) => {
    const camera = cameraIn(PHONE);
    camera.lookAt(NEAR, "play");
    let count = 0;
    while (count < 1000 && camera.advance(16, glides)) count++;
    assert.deepEqual(camera.now, camera.goal);
    return count;
  });
  assert.ok(frames[0] > 20 && frames[0] < 120, String(frames[0]));
  assert.equal(frames[1], 0);
});

test("quality steps down for slow frames, but not for one stall or for 30 frames a second", () => {
  const after = (gaps) => {
    const quality = new Quality(true);
    gaps.forEach((gap) => quality.note(gap));
    return quality.step;
  };
  const best = after([]);
  assert.equal(after([900, ...Array(200).fill(16)]), best);
  assert.equal(after(Array(200).fill(33.4)), best);
  assert.ok(after(Array(15).fill(50)).drawsLand && after(Array(15).fill(50)).mostPixels < best.mostPixels);
  assert.equal(after(Array(30).fill(50)).drawsLand, false);
  assert.equal(after([400, 400, 400]).drawsLand, false);
});

test("a basin that would lie under the caption is shown whole, and a far one is left out", () => {
  const pond = { left: 200, top: 2000, right: 700, bottom: 2200 };
  const seen = [1000, 1500, 1600, 1700].map((y) => {
    const camera = Object.assign(cameraIn(PHONE), { basins: [pond] });
    camera.lookAt([[450, y]], "play");
    assert.ok(shows(PHONE, camera.goal, { left: 400, top: y - 50, right: 500, bottom: y + 50 }));
    return shows(PHONE, camera.goal, pond);
  });
  assert.deepEqual(seen, [false, true, true, true]);
});

test("a chase stays close through the throw, unless the camera can no longer glide", () => {
  const marbles = { board: { scene: { places: [{ x: 450, y: 2100 }] } } };
  const thrown = { kind: "throw", point: NEAR[1] };
  const timeline = { beats: [thrown, { kind: "ride", basin: 0, riders: [{}, {}] }] };
  const isChasing = [true, false].map((glides) => {
    const camera = cameraIn(PHONE);
    camera.lookAt(NEAR, "chase");
    follow(camera, thrown, timeline, marbles, glides);
    return camera.isChasing;
  });
  assert.deepEqual(isChasing, [true, false]);
});
