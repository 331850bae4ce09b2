// Who plays on this device, and what each child has chosen and won. A child is known by her animal.

/** @import {Colour, Level, View} from "../backend/types.js" */
import { catalogue } from "../backend/catalogue.js";
import { keepClassroom, readClassroom, classroom } from "./classroom.js";
import { among, announceStored, onStoredElsewhere, readStored, store, textsIn } from "./local-storage.js";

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
  /** @type {Member[]} */
  const members = catalogue.colours.map((colour, index) => {
    const { who, level, name, helps, shells, medals } = Object(stored.members?.[index]);
    return {
      colour,
      who:
        among(/** @type {const} */ (["person", "computer", "nobody"]), [who])[0] ??
        (index ? (index > 1 ? "nobody" : "computer") : "person"),
      level: among(catalogue.levels, [level])[0] ?? "friendly",
      name: typeof name === "string" ? name.slice(0, catalogue.limits.player_name) : "",
      helps: among(HELPS, helps),
      shells: Number.isSafeInteger(shells) && shells > 0 ? shells : 0,
      medals: among(catalogue.levels, medals),
    };
  });
  // A game needs two.
  for (const member of members)
    if (member.who === "nobody" && members.filter(({ who }) => who !== "nobody").length < 2)
      member.who = members.some(({ who }) => who === "person") ? "computer" : "person";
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
    /** The latest games that have given their shells. */
    rewarded: textsIn(stored.rewarded),
  };
}

const storedFamily = () => familyFrom(readClassroom()?.family ?? readStored(KEY));

export const family = storedFamily();
/** As it was last read, to tell what this tab has changed since. */
let asRead = structuredClone(family);
onStoredElsewhere(readFamily);

export function readFamily() {
  const { members, ...rest } = storedFamily();
  Object.assign(family, rest).members.forEach((member, index) => Object.assign(member, members[index]));
  asRead = structuredClone(family);
  announceStored();
}

/** Store a change, and those made to the members. @param {Partial<typeof family>} change */
export function remember(change = {}) {
  const now = storedFamily();
  const members = now.members.map((member, index) => ({
    ...member,
    ...changesIn(family.members[index], asRead.members[index]),
  }));
  const changed = { ...now, members, ...change };
  if (classroom) keepClassroom({ ...classroom, family: changed });
  else store(KEY, changed);
  readFamily();
}

/** @param {Record<string, unknown>} now @param {Record<string, unknown>} before */
function changesIn(now, before) {
  return Object.fromEntries(
    Object.entries(now).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name])),
  );
}

/** Take in the family from a backup. A device that is in use keeps its own choices, and nobody loses a shell. @param {unknown} stored */
export function mergeFamily(stored) {
  if (!stored) return;
  readFamily();
  const { members, ...other } = familyFrom(Object(stored));
  family.members.forEach((own, index) => {
    const { name, shells, medals } = members[index];
    Object.assign(own, {
      ...(family.isNew && members[index]),
      name: own.name || name,
      shells: Math.max(own.shells, shells),
      medals: [...new Set([...own.medals, ...medals])],
    });
  });
  remember(family.isNew ? other : {});
}

export function forgetFamily() {
  remember(familyFrom({}));
}

/** @param {Colour} colour */
export function memberOf(colour) {
  return family.members[catalogue.colours.indexOf(colour)];
}

/** Each child here gets a shell, and a winner a medal for each robot. A game gives these once. @param {View} view */
export function reward({ id, seats, winner }) {
  readFamily();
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
