// A class's preset, and how a link holds it: `?class=short&red=child.counting&blue=friendly&language=fr`. It is pure.

/** @import {Catalogue} from "../backend/types.js" */
/** @import {Help, Member} from "../device/family.js" */

/**
 * @typedef {object} Preset
 * @property {string} board
 * @property {string[]} rules
 * @property {boolean} realDie
 * @property {Pick<Member, "colour" | "who" | "level" | "helps">[]} members One for each colour.
 * @property {string} language
 *
 * @typedef {Pick<Catalogue, "colours" | "levels" | "options"> & {helps: readonly Help[], languages: string[]}} Known
 */

/** What a link may hold beside a preset: the view, and what mail programs and social sites add. */
const OTHER_KEYS = /^(view|utm_\w+|fbclid|gclid|mc_[ce]id)$/;

/** @param {Preset} preset @returns {Record<string, string>} */
export function queryOf({ board, rules, realDie, members, language }) {
  const seats = members
    .filter(({ who }) => who !== "nobody")
    .map(({ colour, who, level, helps }) => [
      colour,
      who === "person" ? ["child", ...helps].join(".") : level,
    ]);
  const options = { ...(rules.length > 0 && { rules: rules.join(".") }), ...(realDie && { die: "real" }) };
  // The language comes last and must be there, so that a link which is cut short is refused.
  return { class: board, ...options, ...Object.fromEntries(seats), language };
}

/**
 * Nothing if any part is unknown: a damaged link must not give another game in silence.
 * @param {Record<string, string | undefined>} query @param {Known} known @returns {Preset | undefined}
 */
export function presetIn(query, { colours, levels, options, helps, languages }) {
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
