// Who plays on this device, and what each child has chosen and won. A child is known by her animal.

/** @import {Colour, Level, View} from "../backend/types.js" */
import { catalogue } from "./catalogue.js";
import { prefer, preferences } from "./preferences.js";
import { keepStation, station, STATION_KEY } from "./station.js";
import { readStored, store } from "./stored.js";

export const HELPS = /** @type {const} */ (["counting", "roll-on", "forced", "head-start"]);

/**
 * @typedef {typeof HELPS[number]} Help
 * @typedef {object} Member
 * @property {Colour} colour
 * @property {"person" | "computer" | "nobody"} who
 * @property {Level} level
 * @property {string} name
 * @property {Help[]} helps
 * @property {number} shells One for each game finished.
 * @property {Level[]} medals One for each robot beaten.
 */

const KEY = "monte-rolla-family";
const FORMAT = 1;
const GAMES_REMEMBERED = 60;

/** What does not fit, as a newer or a damaged store may hold, gives way to the default. @param {Record<string, any>} stored */
function familyFrom(stored) {
  /** @template T @param {readonly T[]} known @param {unknown} list */
  const among = (known, list) => known.filter((each) => Array.isArray(list) && list.includes(each));
  /** @type {Member[]} */
  const members = catalogue.colours.map((colour, index) => {
    const { who, level, name, helps, shells, medals } = Object(stored.members?.[index]);
    return {
      colour,
      who:
        among(/** @type {const} */ (["person", "computer", "nobody"]), [who])[0] ??
        (index ? (index > 1 ? "nobody" : "computer") : "person"),
      level: among(catalogue.levels, [level])[0] ?? "friendly",
      name: typeof name === "string" ? name : "",
      helps: among(HELPS, helps ?? (preferences.counting && ["counting"])),
      shells: Number.isInteger(shells) ? shells : 0,
      medals: among(catalogue.levels, medals),
    };
  });
  return {
    format: FORMAT,
    members,
    board: typeof stored.board === "string" ? stored.board : catalogue.boards[0],
    rules: among(
      catalogue.options.map(({ name }) => name),
      stored.rules,
    ),
    realDie: stored.realDie === true,
    isNew: stored.isNew !== false,
    /** The latest games that have given their shells. @type {string[]} */
    rewarded: Array.isArray(stored.rewarded) ? stored.rewarded : [],
  };
}

const storedFamily = () => familyFrom(station?.family ?? readStored(KEY));

export const family = storedFamily();
// Another tab's shells must not be lost when this one saves.
addEventListener("storage", ({ key }) => (key === KEY || key === STATION_KEY) && readFamily());

export function readFamily() {
  const { members, ...rest } = storedFamily();
  Object.assign(family, rest).members.forEach((member, index) => Object.assign(member, members[index]));
}

/** @param {Partial<typeof family>} change */
export function remember(change = {}) {
  Object.assign(family, change);
  if (station) keepStation({ ...station, family });
  else store(KEY, family);
}

/** Take in the family from a backup. A device that is in use keeps its own choices, and nobody loses a shell. @param {unknown} stored */
export function mergeFamily(stored) {
  if (!stored) return;
  const { members, ...other } = familyFrom(Object(stored));
  family.members.forEach((own, index) => {
    const { name, shells, medals } = members[index];
    Object.assign(own, {
      ...(family.isNew && members[index]),
      name: own.name || name.slice(0, catalogue.limits.player_name),
      shells: Math.max(own.shells, shells),
      medals: [...new Set([...own.medals, ...medals])],
    });
  });
  remember(family.isNew ? other : {});
}

export function forgetFamily() {
  prefer({ counting: undefined });
  remember(familyFrom({}));
}

/** @param {Colour} colour */
export function memberOf(colour) {
  return family.members[catalogue.colours.indexOf(colour)];
}

/** Each child here gets a shell, and a winner a medal for each robot. A game gives these once. @param {View} view */
export function reward({ id, seats, winner }) {
  if (family.rewarded.includes(id)) return [];
  const rewards = seats
    .filter(({ mine }) => mine)
    .map(({ colour }) => {
      const member = memberOf(colour);
      const beaten = catalogue.levels.filter(
        (level) => colour === winner && seats.some(({ computer }) => computer === level),
      );
      const medals = beaten.filter((level) => !member.medals.includes(level));
      member.shells++;
      member.medals.push(...medals);
      return { colour, medals };
    });
  remember({ rewarded: [...family.rewarded, id].slice(-GAMES_REMEMBERED) });
  return rewards;
}
