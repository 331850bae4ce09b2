// A line of the script is a key with its values. Only here does it become words, or the name of a clip.

/** @import {Colour} from "../backend/types.js" */
import { script, t } from "../ui/words.js";

/** @typedef {{key: string, colour?: Colour, number?: number, name?: string}} Line The name is a child's, if she has one. */

/** @param {string} key */
export function hasLine(key) {
  return key in script.lines;
}

/** Without a name, a player is called by her animal. @param {Line} line */
export function wordsOf({ key, colour, number, name }) {
  if (!hasLine(key)) console.error(`no line for ${key}`);
  /** @type {Record<string, unknown>} */
  const values = colour
    ? { colour: script.colours[colour], name: name || t(`animal.${colour}`) }
    : { number };
  return (script.lines[key] ?? "").replace(/\{(\w+)\}/g, (_, each) => String(values[each]));
}

/** @param {Line} line */
export function clipOf({ key, colour, number }) {
  return [`${key}-${number ?? colour}`, key].find((name) => name in script.clips);
}

/** @param {Line} line */
export function mannerOf({ key }) {
  return (
    Object.entries(script.manners).find(([start]) => key.startsWith(start))?.[1] ?? { pitch: 1, rate: 1 }
  );
}

/** A rule in a line, as these optional rules have it. @param {string} rule @param {readonly string[]} options @returns {Line} */
export function ruleLine(rule, options) {
  return { key: options.map((option) => `rule.${rule}.${option}`).find(hasLine) ?? `rule.${rule}` };
}
