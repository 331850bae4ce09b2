// The usual mode: the device is a family's own.

/** @import {View} from "../backend/types.js" */
/** @import {Mode} from "../ui/mode.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { family, remember } from "../device/family.js";
import { unlock } from "../grown-ups/screen-lock.js";
import { languageSetting } from "../grown-ups/setting-controls.js";
import { h } from "../ui/dom.js";
import { art, iconLink } from "../ui/icons.js";
import { addressOf, go } from "../ui/navigation.js";
import { t } from "../ui/words.js";
import { startGame } from "./next-game.js";

/** @type {Mode} */
export const mode = {
  allows: () => true,
  canChoose: true,
  canShare: true,
  play: (board) => startGame(board),
  noteGame() {},
  async homeExtras() {
    await backend.site?.prepare();
    const chosen = family.board;
    const [{ games, room }, { boards }] = await Promise.all([backend.listGames(), backend.listBoards()]);
    // One that another tab has chosen meanwhile may be missing from this list.
    if (family.board === chosen && ![...catalogue.boards, ...boards.map(({ line }) => line)].includes(chosen))
      remember({ board: catalogue.boards[0] });
    const unfinished = games.find(({ view }) => view && !view.winner && !view.replaced)?.view;
    return { tile: unfinished ? goOnTile(unfinished) : undefined, boards, isNearlyFull: room !== null };
  },
  openSettings() {
    unlock();
    go("grown-ups");
  },
  settings: (...usual) => [...usual, languageSetting()],
  wayOut: () => iconLink("home", t("home"), addressOf("home")),
};

/** @param {View} game */
function goOnTile({ id, seats }) {
  const party = h("span", { class: "party" }, ...seats.map(({ colour }) => art(`${colour}-animal`)));
  return h("a", { class: "tile", href: addressOf("game", { id }) }, party, h("span", {}, t("go-on")));
}
