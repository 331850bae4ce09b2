// What is said next, what gives way, and when the game may go on. It knows no page, and no particular voice.

/**
 * | kind | is | gives way |
 * | --- | --- | --- |
 * | `rule` | an explanation | never |
 * | `news` | what has just happened | if it has not begun while it is still news |
 * | `roll` | what the die shows | likewise, and once the die shows something else |
 * | `prompt` | what to do next | to the next prompt, and to the tap that it asks for |
 * | `answer` | a reply to a tap | to the next tap |
 * | `count` | a hop's number | to the next hop |
 * @typedef {"rule" | "news" | "roll" | "prompt" | "answer" | "count"} Kind
 *
 * @typedef {{onbegin: () => void, onend: () => void}} Progress A voice may report neither.
 * @typedef {{ms: number, stop: () => void}} Saying
 * @typedef {"begun" | "heard" | "cut" | "dropped" | "unspoken"} Fate An unspoken line is one that the voice did not begin.
 */

/**
 * @template Part
 * @typedef {{kind: Kind, parts: Part[], staleAt: number, isHeard: boolean, settle: (isHeard: boolean) => void}} Entry
 */

/** @type {Partial<Record<Kind, number>>} */
const STALE_MS = { news: 4000, roll: 4000, count: 450 };
/** @type {Partial<Record<Kind, Kind[]>>} */
const REPLACES = {
  roll: ["roll"],
  prompt: ["prompt"],
  answer: ["prompt", "answer"],
  count: ["prompt", "answer", "count"],
};
/** A line that is this near its end is left to finish, unless a tap needs its reply now. */
const LAST_WORDS_MS = 800;
const LAST_SOUND_MS = 200;
const STUCK_MS = 1000;
const GIVE_UP_MS = 3000;

/** @template Part */
export class VoiceQueue {
  /** The voice was last given a line that it did not begin. Nothing waits for it until it begins one. */
  isStuck = false;
  /** @type {Entry<Part>[]} */
  #entries = [];
  /** The first entry's first part, once the voice has it. @type {{stop?: () => void, endsAt?: number, timers: number[]} | undefined} */
  #saying;
  /** @type {(() => void)[]} */
  #waiters = [];

  /** @param {(part: Part, progress: Progress) => Saying | undefined} voice Gives nothing if it cannot say it. @param {(fate: Fate, part: Part, kind: Kind) => void} report */
  constructor(voice, report) {
    this.voice = voice;
    this.report = report;
  }

  /** Resolves with whether its end was heard. @param {Kind} kind @param {Part[]} parts @returns {Promise<boolean>} */
  add(kind, parts) {
    this.#remove(REPLACES[kind] ?? [], kind === "prompt" || kind === "roll" ? LAST_WORDS_MS : LAST_SOUND_MS);
    return new Promise((settle) => {
      const staleAt = Date.now() + (STALE_MS[kind] ?? Infinity);
      this.#entries.push({ kind, parts: [...parts], staleAt, isHeard: true, settle });
      this.#goOn();
    });
  }

  /** @param {Kind[]} kinds @param {number} graceMs */
  drop(kinds, graceMs = LAST_WORDS_MS) {
    this.#remove(kinds, graceMs);
    this.#goOn();
  }

  /** Resolves when no rule, news or roll is left to hear. @returns {Promise<void>} */
  told() {
    return new Promise((resolve) => {
      this.#waiters.push(resolve);
      this.#release();
    });
  }

  /** @param {Kind[]} kinds @param {number} graceMs */
  #remove(kinds, graceMs) {
    this.#entries.forEach((entry, index) => {
      if (!kinds.includes(entry.kind)) return;
      const saying = index ? undefined : this.#saying;
      const mayFinish = (saying?.endsAt ?? Infinity) - Date.now() < graceMs;
      entry.parts.splice(Number(mayFinish)).forEach((part, place) => {
        entry.isHeard = false;
        this.report(saying?.endsAt && !mayFinish && !place ? "cut" : "dropped", part, entry.kind);
      });
      if (saying && !mayFinish) this.#endSaying()?.stop?.();
    });
  }

  #endSaying() {
    const saying = this.#saying;
    saying?.timers.forEach(clearTimeout);
    this.#saying = undefined;
    return saying;
  }

  #goOn() {
    for (let entry; !this.#saying && (entry = this.#entries[0]);) {
      if (Date.now() > entry.staleAt) {
        entry.isHeard = false;
        for (const part of entry.parts.splice(0)) this.report("dropped", part, entry.kind);
      }
      entry.staleAt = Infinity;
      if (entry.parts.length) this.#say(entry);
      else this.#entries.shift()?.settle(entry.isHeard);
    }
    this.#release();
  }

  /** @param {Entry<Part>} entry */
  #say(entry) {
    /** @type {{stop?: () => void, endsAt?: number, timers: number[]}} */
    const saying = (this.#saying = { timers: [] });
    const [part] = entry.parts;
    /** @param {number} ms @param {() => void} act */
    const after = (ms, act) => saying.timers.push(setTimeout(act, ms));
    const onend = () => {
      if (this.#saying !== saying) return;
      this.#endSaying();
      entry.parts.shift();
      if (!entry.parts.length) entry.isHeard &&= Boolean(saying.endsAt);
      this.report(saying.endsAt ? "heard" : this.isStuck ? "dropped" : "unspoken", part, entry.kind);
      this.#goOn();
    };
    const onbegin = () => {
      if (this.#saying !== saying) return;
      const ms = said?.ms ?? 0;
      [this.isStuck, saying.endsAt] = [false, Date.now() + ms];
      saying.timers.splice(0).forEach(clearTimeout);
      // A device may never report the end. It has a queue of its own, so going on early cuts nothing.
      after(1.25 * ms + 250, onend);
      this.report("begun", part, entry.kind);
    };
    const said = this.voice(part, { onbegin, onend });
    if (!said) return onend();
    saying.stop = said.stop;
    after(STUCK_MS, () => {
      if (!this.isStuck) this.report("unspoken", part, entry.kind);
      this.isStuck = true;
      this.#release();
    });
    after(GIVE_UP_MS, () => {
      said.stop();
      onend();
    });
  }

  #release() {
    const isTelling = this.#entries.some(({ kind, parts }) => parts.length && /rule|news|roll/.test(kind));
    if (this.isStuck || !isTelling) for (const resolve of this.#waiters.splice(0)) resolve();
  }
}
