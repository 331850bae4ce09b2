// The next game, as the family has it.

/** @import {Colour, HeadStart} from "../backend/types.js" */
/** @import {Member} from "../device/family.js" */
import { backend } from "../backend/backend.js";
import { family, remember } from "../device/family.js";
import { go, watchScreen } from "../ui/navigation.js";
import { rulesText } from "../grown-ups/option-choices.js";

/** Who last went swimming, once somebody has said. It is not kept, since it changes. @type {Colour | null} */
let swimmer = null;

/** The last head start asked for, so that game after game need not wait for it. @type {{key: string, finding: Promise<HeadStart>} | null} */
let kept = null;

/** @param {Colour | null} colour */
export function setSwimmer(colour) {
  swimmer = colour;
}

export function children() {
  return family.members.filter(({ who }) => who === "person");
}

/** Those who play, in turn order. */
export function players() {
  const seated = family.members.filter(({ who }) => who !== "nobody");
  const index = Math.max(
    0,
    seated.indexOf(children().find(({ colour }) => colour === swimmer) ?? children()[0]),
  );
  return [...seated.slice(index), ...seated.slice(0, index)];
}

/** @param {Member} member @param {Partial<Member>} change */
export function seat(member, change) {
  Object.assign(member, change);
  // A game needs two, so a robot takes the next free seat.
  const spare = family.members.find((other) => other !== member && other.who === "nobody");
  if (players().length < 2 && spare) spare.who = "computer";
  remember();
}

/** @param {string} board */
function newGame(board) {
  const seats = players().map(({ colour, who, level, name }) => ({
    colour,
    name: who === "person" ? name : "",
    computer: who === "computer" ? level : null,
  }));
  return { seats, board, rules: rulesText(family.rules), real_die: family.realDie };
}

/** For the children who are to have one, if there are any. */
export function headStart(board = family.board) {
  const helped = children().flatMap(({ colour, helps }) => (helps.includes("head-start") ? [colour] : []));
  if (!helped.length) return undefined;
  const question = { ...newGame(board), helped };
  const key = JSON.stringify(question);
  if (kept?.key !== key) {
    const finding = backend.findHeadStart(question, { isAwaited: true }).catch((error) => {
      kept = null;
      throw error;
    });
    kept = { key, finding };
  }
  return kept.finding;
}

/** @param {string} board @param {{reuse?: boolean, onstart?: (id: string) => void}} how */
export async function startGame(board = family.board, { reuse = true, onstart } = {}) {
  const isStillHere = watchScreen();
  const [game, start] = [newGame(board), await headStart(board)];
  const seats = game.seats.map((each) => ({ ...each, head_start: start?.marbles[each.colour] }));
  const { id } = await backend.startGame({ ...game, seats, reuse });
  onstart?.(id);
  remember({ isNew: false });
  if (isStillHere()) go("game", { id });
}
