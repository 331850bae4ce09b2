import assert from "node:assert/strict";
import { test } from "node:test";
import { voicesFor } from "../../src/monte_rolla/web/audio/best-voice.js";

const voice = (name, lang, localService = true) => ({
  name,
  lang,
  localService,
  voiceURI: name,
  default: true,
});
const APPLE = [
  voice("Karen", "en-AU"),
  voice("Grandma", "en-US"),
  voice("Daniel", "en_GB"),
  voice("Samantha", "en-US"),
];
const chosen = (voices, ...regions) => voicesFor(voices, "en", regions)[0]?.name;

test("the browser's region chooses the voice, and else the language's usual one", () => {
  assert.deepEqual(
    ["en-US", "en-GB", "en-AU", "fr-BE"].map((region) => chosen(APPLE, region)),
    ["Samantha", "Daniel", "Karen", "Samantha"],
  );
});

test("a robotic voice speaks only where there is no other, and a remote one never", () => {
  assert.equal(chosen(APPLE.slice(0, 2), "en-US"), "Karen");
  assert.equal(chosen([APPLE[1]], "en-US"), "Grandma");
  assert.equal(chosen([voice("Cloud", "en-US", false), voice("Amélie", "fr-CA")], "en-US"), undefined);
});

test("a novelty voice is known by its id, under any name", () => {
  const joke = {
    ...voice("Mauvaises nouvelles", "en-US"),
    voiceURI: "com.apple.speech.synthesis.voice.BadNews",
  };
  assert.equal(chosen([joke, APPLE[0]], "en-US"), "Karen");
});
