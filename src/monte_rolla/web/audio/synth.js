// The instruments from which every sound is made: struck things, gliding tones and bands of noise, in a small room.

import { isAudible, onAudibleTap, onSilence } from "./audible.js";

/** @typedef {{pitch: number, overtones: [ratio: number, loudness: number, seconds: number][]}} Material How a thing rings. */

const ROOM_SECONDS = 0.35;
/** How loud the effects are under the voice. */
const DUCKED = 0.35;

/** @type {{audio: AudioContext, out: AudioNode, mix: AudioNode, volume: AudioParam, hiss: AudioBuffer} | undefined} */
let studio;

/** Phones let sound start only inside a finished tap, and suspend it again after sleep. */
export function wakeSoundOnTouch() {
  onAudibleTap(["pointerup", "touchend", "keydown"], wake);
  onSilence(release);
  document.addEventListener("visibilitychange", () => studio && isAudible() && wake());
}

function wake() {
  if (!window.AudioContext) return;
  // Else an iPhone's silent switch mutes the sounds, and leaves the voice.
  setSession("playback");
  studio ??= setUp(new AudioContext());
  studio.audio.resume().catch(() => {});
}

function release() {
  if (!studio) return;
  // Or else the sounds that are cut short would end when it wakes.
  studio.out.disconnect();
  studio.out = inlet(studio.mix);
  studio.audio.suspend().catch(() => {});
  setSession("auto");
}

/** @param {"playback" | "auto"} type */
function setSession(type) {
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type });
}

/** @param {AudioNode} mix */
function inlet(mix) {
  const out = mix.context.createGain();
  out.connect(mix);
  return out;
}

/** @param {AudioContext} audio */
function setUp(audio) {
  /** @param {number} seconds @param {(share: number) => number} loudness */
  const noise = (seconds, loudness) => {
    const buffer = audio.createBuffer(1, seconds * audio.sampleRate, audio.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++)
      samples[at] = (2 * Math.random() - 1) * loudness(at / samples.length);
    return buffer;
  };
  // Seven marbles at once must not be seven times as loud.
  const [mix, limiter] = [audio.createGain(), audio.createDynamicsCompressor()];
  const effects = audio.createGain();
  mix.connect(limiter).connect(effects).connect(audio.destination);
  const room = new ConvolverNode(audio, { buffer: noise(ROOM_SECONDS, (share) => (1 - share) ** 4) });
  mix
    .connect(new GainNode(audio, { gain: 0.3 }))
    .connect(room)
    .connect(limiter);
  return { audio, mix, out: inlet(mix), volume: effects.gain, hiss: noise(0.6, () => 1) };
}

/**
 * Sound a source, rising and then dying away.
 * @param {(audio: AudioContext, hiss: AudioBuffer) => [AudioScheduledSourceNode, AudioNode, AudioParam]} build
 *   Gives the source, its last node, and the pitch that glides.
 * @param {number[]} pitches From and to. @param {number} seconds @param {number} delay @param {number} volume @param {number} rise
 */
function play(build, [from, to], seconds, delay, volume, rise) {
  if (!studio || !isHeard()) return;
  const { audio, out, hiss } = studio;
  const [[source, last, pitch], gain, start] = [
    build(audio, hiss),
    audio.createGain(),
    audio.currentTime + delay,
  ];
  pitch.setValueAtTime(from, start);
  pitch.exponentialRampToValueAtTime(to, start + seconds);
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + rise);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  last.connect(gain).connect(out);
  source.start(start);
  source.stop(start + seconds);
}

/** A note that glides between two pitches. @param {number} from @param {number} to @param {number} seconds @param {OscillatorType} type */
export function tone(from, to, seconds, delay = 0, volume = 0.2, rise = 0.004, type = "sine") {
  /** @type {Parameters<typeof play>[0]} */
  const build = (audio) => {
    const voice = new OscillatorNode(audio, { type });
    return [voice, voice, voice.frequency];
  };
  play(build, [from, to], seconds, delay, volume, rise);
}

/** Noise in a band that glides. @param {number} from @param {number} to @param {number} seconds */
export function rush(from, to, seconds, delay = 0, volume = 0.3, rise = 0.003) {
  /** @type {Parameters<typeof play>[0]} */
  const build = (audio, buffer) => {
    const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
    const band = new BiquadFilterNode(audio, { type: "bandpass" });
    return [source, source.connect(band), band.frequency];
  };
  play(build, [from, to], seconds, delay, volume, rise);
}

/** @type {Map<Material, AudioBuffer>} */
const blows = new Map();

/** @param {Material} material @param {number} pitch */
export function strike(material, pitch, delay = 0, volume = 0.25) {
  if (!studio || !isHeard()) return;
  const { audio, out } = studio;
  const buffer = blows.get(material) ?? blow(audio, material);
  blows.set(material, buffer);
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: pitch / material.pitch });
  source.connect(new GainNode(audio, { gain: volume })).connect(out);
  source.start(audio.currentTime + delay);
}

/** The click of a blow, and then its ring. @param {AudioContext} audio @param {Material} material */
function blow(audio, { pitch, overtones }) {
  const buffer = audio.createBuffer(1, overtones[0][2] * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) {
    const time = at / audio.sampleRate;
    samples[at] = 0.5 * (Math.random() - 0.5) * Math.exp(-time / 0.002);
    for (const [ratio, loudness, seconds] of overtones)
      samples[at] +=
        loudness * Math.sin(2 * Math.PI * pitch * ratio * time) * Math.exp((-6 * time) / seconds);
  }
  return buffer;
}

/** Whether a tap has let sound start. */
export function isAwake() {
  return Boolean(studio);
}

/** Resolves as it begins. The effects are quieter meanwhile. @param {ArrayBuffer} packed @param {AbortSignal} stop @param {() => void} onended */
export async function playSpeech(packed, stop, onended) {
  if (!studio) throw new Error("sound has not been woken");
  const { audio, volume } = studio;
  // Decoding uses its bytes up.
  const buffer = await audio.decodeAudioData(packed.slice(0));
  if (audio.state !== "running" && isAudible()) await audio.resume();
  stop.throwIfAborted();
  const [source, fader] = [new AudioBufferSourceNode(audio, { buffer }), audio.createGain()];
  /** @param {number} seconds */
  const duckFor = (seconds) => {
    volume.cancelScheduledValues(audio.currentTime);
    volume.setTargetAtTime(DUCKED, audio.currentTime, 0.02);
    volume.setTargetAtTime(1, audio.currentTime + seconds, 0.12);
  };
  source.connect(fader).connect(audio.destination);
  source.onended = onended;
  source.start();
  duckFor(buffer.duration);
  stop.addEventListener("abort", () => {
    // A sound that is stopped dead clicks.
    fader.gain.setTargetAtTime(0, audio.currentTime, 0.01);
    source.stop(audio.currentTime + 0.05);
    duckFor(0);
  });
}

function isHeard() {
  return studio?.audio.state === "running" && isAudible();
}
