// Starting the game that the line-up describes.

/** @import {HeadStart} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { decorOf } from "../device/gifts.js";
import { preferences } from "../device/preferences.js";
import { isHuman, lineUp, memberOf, playerOn, remember } from "../device/line-up.js";
import { go, watchScreen } from "../ui/navigation.js";
import { rulesText } from "../grown-ups/option-choices.js";
import { pickSwimmer } from "./pickers.js";
import { players, swimmer } from "./turn-order.js";

/** The last head start asked for, so that game after game need not wait for it. @type {{key: string, finding: Promise<HeadStart>} | null} */
let kept = null;

/** @param {string} board */
function newGame(board) {
  const seats = players().map((member) => ({
    colour: member.colour,
    name: playerOn(member).name,
    computer: member.who === "computer" ? member.level : null,
  }));
  return { seats, board, rules: rulesText(lineUp.rules), real_die: lineUp.realDie };
}

/** For the children who are to have one, if there are any. */
export function headStart(board = lineUp.board) {
  const helped = lineUp.members
    .filter((each) => isHuman(each) && playerOn(each).helps.includes("head-start"))
    .map(({ colour }) => colour);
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

/** On the site, Python may still be starting. The game will tell of anything that fails here. @param {string} line */
function warmUp(line) {
  import("../game/game-screen.js").catch(() => {});
  if (preferences.view === "3d")
    import("../board/mountain/mountain-board.js")
      .then((code) => code.warmUp(line, decorOf(line)))
      .catch(() => {});
}

/** @param {string} board @param {{reuse?: boolean, ready?: () => Promise<unknown>, onstart?: (id: string) => void}} how */
export async function startGame(board = lineUp.board, { reuse = true, ready, onstart } = {}) {
  const isStillHere = watchScreen();
  warmUp(catalogue.lines[board] ?? board);
  if (!swimmer()) await pickSwimmer();
  if (!swimmer()) return;
  await ready?.();
  const [game, start] = [newGame(board), await headStart(board)];
  const seats = game.seats.map((each) => ({
    ...each,
    head_start: start?.marbles[each.colour],
    child: playerOn(memberOf(each.colour)).id || null,
  }));
  const { id } = await backend.startGame({ ...game, seats, reuse });
  onstart?.(id);
  remember({ isNew: false });
  if (isStillHere()) go("game", { id });
}
