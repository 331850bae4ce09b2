// The next game as this device has it: who sits on each animal, the mountain, and the ways to play.

/** @import {ChildView, Colour, Help, Level} from "../backend/types.js" */
import { catalogue } from "../backend/catalogue.js";
import { addChild, childFrom, children, findChild, readChildren } from "./children.js";
import { classroom, keepClassroom, readClassroom } from "./classroom.js";
import { among, announceStored, onStoredElsewhere, readStored, store } from "./local-storage.js";

const WHO = /** @type {const} */ (["person", "guest", "grown-up", "computer", "nobody"]);

/**
 * @typedef {object} Member
 * @property {Colour} colour
 * @property {typeof WHO[number]} who A `person` is a child of this device.
 * @property {Level} level
 * @property {string} child Her id. She gets one when she first plays or is given a name or help.
 * @property {number} face Hers until then.
 * @property {Help[]} helps For a player who has no id.
 */

export const LINE_UP_KEY = "monte-rolla-line-up";

/** What does not fit, as a newer or a damaged store may hold, gives way to the default. @param {Record<string, any>} stored */
export function lineUpFrom(stored) {
  /** @type {Member[]} */
  const members = catalogue.colours.map((colour, index) => {
    const { who, level, child, face = index, helps } = Object(stored.members?.[index]);
    return {
      colour,
      who: among(WHO, [who])[0] ?? (index ? (index > 1 ? "nobody" : "computer") : "person"),
      level: among(catalogue.levels, [level])[0] ?? "friendly",
      child: typeof child === "string" ? child : "",
      face: childFrom({ face }).face,
      helps: among(catalogue.helps, helps),
    };
  });
  // A game needs two.
  for (const member of members)
    if (member.who === "nobody" && members.filter(({ who }) => who !== "nobody").length < 2)
      member.who = members.some(isHuman) ? "computer" : "person";
  return {
    members,
    board: typeof stored.board === "string" ? stored.board : catalogue.boards[0],
    /** The child whose own mountain that is. Two may have the same line, each in her own look. */
    builder: typeof stored.builder === "string" ? stored.builder : "",
    rules: among(
      catalogue.options.map(({ name }) => name),
      stored.rules,
    ),
    realDie: stored.realDie === true,
    isNew: stored.isNew !== false,
  };
}

const storedLineUp = () => lineUpFrom(readClassroom()?.family ?? readStored(LINE_UP_KEY));

export const lineUp = storedLineUp();
onStoredElsewhere(readLineUp);

export function readLineUp() {
  Object.assign(lineUp, storedLineUp());
  announceStored();
}

/** @param {Partial<typeof lineUp>} change */
export function remember(change) {
  const changed = { ...storedLineUp(), ...change };
  if (classroom) keepClassroom({ ...classroom, family: changed });
  else store(LINE_UP_KEY, changed);
  readLineUp();
}

/** @param {Partial<Record<Colour, Partial<Member>>>} changes */
export function changeMembers(changes) {
  remember({
    members: storedLineUp().members.map((each) => ({
      ...each,
      ...changes[each.colour],
      colour: each.colour,
    })),
  });
}

/** @param {Colour} colour */
export function memberOf(colour) {
  return lineUp.members[catalogue.colours.indexOf(colour)];
}

/** @param {Pick<Member, "who">} member */
export function isHuman({ who }) {
  return who !== "computer" && who !== "nobody";
}

/** The child on an animal. Anyone else, and a child with no id yet, has no name and no prizes. @param {Member} member @returns {ChildView} */
export function playerOn({ who, child, face, helps }) {
  return (who === "person" && findChild(child)) || childFrom({ face, helps });
}

/** The animal that a child sits on. @param {string} id */
export function memberWith(id) {
  return lineUp.members.find((member) => playerOn(member).id === id);
}

/** Gives the id of the child on an animal, who is kept from now on. @param {Colour} colour */
export function keepChildOn(colour) {
  // Another tab may have just done this.
  readChildren();
  readLineUp();
  const { id, face } = playerOn(memberOf(colour));
  if (id) return id;
  const child = addChild(face);
  changeMembers({ [colour]: { child } });
  return child;
}

/** The faces that no other child has, or else all. @param {number} [own] */
export function freeFaces(own) {
  const seated = lineUp.members.filter(({ who }) => who === "person").map(playerOn);
  const all = [...Array(catalogue.limits.faces).keys()];
  const free = all.filter(
    (face) => face === own || ![...children, ...seated].some((each) => each.face === face),
  );
  return free.length > 1 ? free : all;
}
