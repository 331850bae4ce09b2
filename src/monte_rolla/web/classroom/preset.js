// A class's preset, and how a link holds it: `?class=short&red=child.counting&blue=friendly&language=fr`. It is pure.

/** @import {Catalogue} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
/** @import {Preferences} from "../device/preferences.js" */

/**
 * @typedef {object} Preset
 * @property {string} board
 * @property {string[]} rules
 * @property {boolean} realDie
 * @property {Pick<Member, "colour" | "who" | "level" | "helps">[]} members One for each colour.
 * @property {Partial<Pick<Preferences, "sitting" | "muted" | "speed" | "hints">>} settings Those that the link names.
 * @property {number} [chapter] Of the puzzles, on which the link opens.
 * @property {string} language
 *
 * @typedef {Pick<Catalogue, "colours" | "levels" | "options" | "helps" | "ideas"> & {languages: string[], sittings: number[]}} Known
 */

const SPEEDS = /** @type {const} */ (["slow", "normal", "fast"]);
/** What a link may hold beside a preset: the view, and what mail programs and social sites add. */
const OTHER_KEYS = /^(view|utm_\w+|fbclid|gclid|mc_[ce]id)$/;

/** @param {Preset} preset @returns {Record<string, string>} */
export function queryOf({ board, rules, realDie, members, settings, chapter, language }) {
  const seats = members
    .filter(({ who }) => who !== "nobody")
    .map(({ colour, who, level, helps }) => [
      colour,
      who === "person" ? ["child", ...helps].join(".") : level,
    ]);
  const options = { ...(rules.length > 0 && { rules: rules.join(".") }), ...(realDie && { die: "real" }) };
  const { sitting, muted, speed, hints } = settings;
  const ways = {
    ...(Boolean(sitting) && { minutes: String(sitting) }),
    ...(muted !== undefined && { sound: muted ? "off" : "on" }),
    ...(speed && { speed }),
    ...(hints !== undefined && { hints: hints ? "on" : "off" }),
  };
  // The language comes last and must be there, so that a link which is cut short is refused.
  return {
    class: board,
    ...options,
    ...Object.fromEntries(seats),
    ...ways,
    ...(Boolean(chapter) && { chapter: String(chapter) }),
    language,
  };
}

/**
 * Nothing if any part is unknown: a damaged link must not give another game in silence.
 * @param {Record<string, string | undefined>} query @param {Known} known @returns {Preset | undefined}
 */
export function presetIn(query, { colours, levels, options, helps, ideas, languages, sittings }) {
  const { class: board = "", language = "" } = query;
  const named = (/** @type {string} */ key, /** @type {string} */ word) =>
    query[key]?.split(".").includes(word);
  /** @type {Preset} */
  const preset = {
    board,
    rules: options.map(({ name }) => name).filter((name) => named("rules", name)),
    realDie: query.die === "real",
    members: colours.map((colour) => {
      const level = levels.find((each) => each === query[colour]);
      const who = level ? "computer" : named(colour, "child") ? "person" : "nobody";
      return { colour, who, level: level ?? levels[0], helps: helps.filter((help) => named(colour, help)) };
    }),
    settings: {
      ...(query.minutes && { sitting: sittings.find((each) => String(each) === query.minutes) }),
      ...(query.sound && { muted: query.sound === "off" }),
      ...(query.speed && { speed: SPEEDS.find((each) => each === query.speed) }),
      ...(query.hints && { hints: query.hints === "on" }),
    },
    ...(ideas[Number(query.chapter) - 1] && { chapter: Number(query.chapter) }),
    language,
  };
  const [again, sorted] = [queryOf(preset), (text = "") => text.split(".").sort().join()];
  const isWhole = Object.keys(query).every(
    (key) => OTHER_KEYS.test(key) || sorted(query[key]) === sorted(again[key]),
  );
  return isWhole && board && languages.includes(language) ? preset : undefined;
}

/** @param {Preset} preset */
export function hasPlayers({ members }) {
  return (
    members.filter(({ who }) => who !== "nobody").length >= 2 && members.some(({ who }) => who === "person")
  );
}

/**
 * The animals for a group of this many. They take the preset's children's animals, then free ones, then robots'.
 * @param {Preset} preset @param {number} size @returns {Preset["members"]}
 */
export function membersFor({ members }, size) {
  const order = ["person", "nobody", "computer"].flatMap((who) => members.filter((each) => each.who === who));
  const taken = order.slice(0, size);
  const robot = size === 1 && !members.some(({ who }) => who === "computer") && order[1];
  return members.map((member) => {
    if (taken.includes(member))
      return member.who === "person" ? member : { ...order[0], colour: member.colour };
    if (member === robot) return { ...member, who: "computer", level: "friendly", helps: [] };
    return member.who === "person" ? { ...member, who: "nobody" } : member;
  });
}
