// Every sound is synthesised.

import { preferences } from "./preferences.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/** Phones let sound start only inside a finished tap, and suspend it again after sleep. */
export function wakeSoundOnTouch() {
  const wake = () => {
    if (!window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const kind of ["pointerup", "touchend", "keydown"]) addEventListener(kind, wake, { capture: true });
}

function output() {
  return audio?.state === "running" && !preferences.muted ? audio : undefined;
}

/** @param {AudioContext} out @param {number} start @param {number} seconds @param {number} volume @param {number} rise */
function envelope(out, start, seconds, volume, rise) {
  const gain = out.createGain();
  gain.gain.setValueAtTime(0.001, start);
  gain.gain.linearRampToValueAtTime(volume, start + rise);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(out.destination);
  return gain;
}

/** A note that glides between two pitches. @param {number} from @param {number} to @param {number} seconds */
function tone(from, to, seconds, delay = 0, volume = 0.2) {
  const out = output();
  if (!out) return;
  const [voice, start] = [out.createOscillator(), out.currentTime + delay];
  voice.frequency.setValueAtTime(from, start);
  voice.frequency.exponentialRampToValueAtTime(to, start + seconds);
  voice.connect(envelope(out, start, seconds, volume, 0.006));
  voice.start(start);
  voice.stop(start + seconds);
}

/** Noise in a band that glides: water, or wood. @param {number} from @param {number} to @param {number} seconds */
function rush(from, to, seconds, delay = 0, volume = 0.3, rise = 0.005) {
  const out = output();
  if (!out) return;
  if (!hiss) {
    hiss = out.createBuffer(1, 24_000, out.sampleRate);
    hiss.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  }
  const [source, band, start] = [out.createBufferSource(), out.createBiquadFilter(), out.currentTime + delay];
  Object.assign(source, { buffer: hiss, loop: true });
  band.type = "bandpass";
  band.frequency.setValueAtTime(from, start);
  band.frequency.exponentialRampToValueAtTime(to, start + seconds);
  source.connect(band).connect(envelope(out, start, seconds, volume, rise));
  source.start(start);
  source.stop(start + seconds);
}

/** A pentatonic scale, so that any run of steps is a tune. @param {number} step */
function note(step) {
  return 330 * 2 ** (Math.floor((step % 12) / 5) + [0, 2, 4, 7, 9][(step % 12) % 5] / 12);
}

/** @param {number[]} steps @param {number} gap */
function tune(steps, gap) {
  steps.forEach((step, index) => tone(note(step), note(step), gap * 2.5, index * gap, 0.16));
}

export const sound = {
  rattle: () => [0, 0.09, 0.2, 0.33, 0.47].forEach((delay) => rush(1900, 900, 0.06, delay, 0.5)),
  hop: (/** @type {number} */ step) => tone(note(step), note(step) * 1.03, 0.16),
  knock() {
    tone(2300, 2100, 0.09, 0, 0.22);
    tone(3400, 3200, 0.05, 0, 0.1);
  },
  splash() {
    rush(2800, 500, 0.5, 0, 0.55);
    tone(240, 90, 0.2);
  },
  river: (/** @type {number} */ seconds) => rush(450, 1700, seconds + 0.4, 0, 0.22, seconds * 0.85),
  plop: (/** @type {number} */ order) => tone(220 + order * 60, 760 + order * 140, 0.14, 0, 0.3),
  home: () => tune([3, 5, 7], 0.1),
  fanfare: () => tune([0, 2, 3, 5, 3, 5, 7, 10], 0.15),
  nudge: () => tune([5, 3], 0.16),
  notThere: () => tone(260, 230, 0.2, 0, 0.1),
};
