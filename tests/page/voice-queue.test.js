import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { VoiceQueue } from "../../src/monte_rolla/web/audio/voice-queue.js";

let queue, log, reports, isTold;

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  [log, reports] = [[], ["onbegin", "onend"]];
  // Each part lasts a second for each of its letters.
  const voice = (part, progress) => {
    const times = { onbegin: 0, onend: 1000 * part.length };
    const timers = reports.map((name) => setTimeout(progress[name], times[name]));
    return { ms: times.onend, stop: () => timers.forEach(clearTimeout) };
  };
  queue = new VoiceQueue(voice, (fate, part) => fate !== "begun" && log.push(`${part} ${fate}`));
});

async function pass(ms) {
  for (let gone = 0; gone < ms; gone += 50) mock.timers.tick(50);
  await Promise.resolve();
}

function wait() {
  isTold = false;
  queue.told().then(() => (isTold = true));
}

test("a prompt waits for the news, and a robot for the news alone", async () => {
  queue.add("news", ["aa"]);
  queue.add("prompt", ["bb"]);
  wait();
  await pass(1900);
  assert.deepEqual([log, isTold], [[], false]);
  await pass(200);
  assert.deepEqual([log, isTold], [["aa heard"], true]);
});

test("a tap drops the prompt that it answers, and nothing else", async () => {
  const heard = [queue.add("rule", ["aaa"]), queue.add("news", ["b"]), queue.add("prompt", ["c"])];
  await pass(500);
  queue.drop(["prompt"]);
  await pass(5000);
  assert.deepEqual(log, ["c dropped", "aaa heard", "b heard"]);
  assert.deepEqual(await Promise.all(heard), [true, true, false]);
});

test("an answered prompt is cut, unless it is nearly over", async () => {
  for (const [part, ms] of Object.entries({ aaa: 1000, bb: 1500 })) {
    queue.add("prompt", [part]);
    await pass(ms);
    queue.drop(["prompt"]);
    await pass(2000);
  }
  assert.deepEqual(log, ["aaa cut", "bb heard"]);
});

test("old news is dropped whole, and a rule never", async () => {
  queue.add("rule", ["aaaaa"]);
  queue.add("news", ["b", "c"]);
  queue.add("rule", ["d"]);
  await pass(9000);
  queue.add("news", ["eeeee", "f"]);
  await pass(9000);
  assert.deepEqual(log, ["aaaaa heard", "b dropped", "c dropped", "d heard", "eeeee heard", "f heard"]);
});

test("each hop's number takes the last one's place", async () => {
  for (const part of "abc") {
    queue.add("count", [part]);
    await pass(300);
  }
  await pass(1000);
  assert.deepEqual(log, ["a cut", "b cut", "c heard"]);
});

test("a voice that never begins is waited for once, until it begins a line", async () => {
  reports = [];
  queue.add("rule", ["aaaaa"]);
  wait();
  await pass(1100);
  assert.equal(isTold, true);
  queue.add("rule", ["bb"]);
  wait();
  await pass(0);
  assert.equal(isTold, true);
  reports = ["onbegin", "onend"];
  await pass(2500);
  wait();
  await pass(0);
  assert.deepEqual([log, isTold], [["aaaaa unspoken", "aaaaa dropped"], false]);
});

test("a voice that never reports an end is not waited for long", async () => {
  reports = ["onbegin"];
  queue.add("news", ["aa"]);
  wait();
  await pass(3000);
  assert.equal(isTold, true);
});

test("a quick child never hears the number of a die that has been rolled again", async () => {
  queue.add("news", ["aa"]);
  queue.add("roll", ["b"]);
  queue.add("roll", ["c"]);
  await pass(4000);
  assert.deepEqual(log, ["b dropped", "aa heard", "c heard"]);
});
