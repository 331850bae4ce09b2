// The boards that come with the game, and this device's own.

/** @import {SavedBoard} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { addressOf, showAgain } from "../ui/navigation.js";
import { quickThumbnail } from "../board/thumbnails.js";
import { openPrinting } from "../editor/print-dialog.js";
import { startGame } from "../home/next-game.js";
import { choice } from "../ui/choices.js";
import { lineUp, remember } from "../device/line-up.js";
import { h } from "../ui/dom.js";
import { askGrownUp } from "./grown-up-question.js";
import { icon, iconButton, wordButton } from "../ui/icons.js";
import { innerPage } from "../ui/grown-up-page.js";
import { pressed } from "../ui/errors.js";
import { t } from "../ui/words.js";

/** @param {Visit} visit */
export async function show({ mount }) {
  const { boards } = await backend.listBoards();
  const named = catalogue.boards.map((line) => ({ id: "", name: t(`board.${line}`), line }));
  const build = wordButton("plus", t("editor"), addressOf("editor"), { class: "button primary" });
  const list = h("ul", { class: "plain" }, ...[...boards, ...named].map(entry));
  mount(
    t("boards"),
    innerPage(
      t("boards"),
      h(
        "section",
        { class: "card" },
        h("div", { class: "row" }, wordButton("pencil", t("walk"), addressOf("walk")), build),
        list,
        h("p", { class: "small" }, t("boards.reconstruction")),
      ),
    ),
  );
}

/** @param {SavedBoard} board */
function entry({ id, name, line }) {
  const remove = pressed(async () => {
    if (!(await askGrownUp(t("boards.delete", { name })))) return;
    await backend.deleteBoard(id);
    if (lineUp.board === line) remember({ board: catalogue.boards[0] });
    showAgain();
  });
  return h(
    "li",
    { class: "entry" },
    quickThumbnail(line),
    h("p", { class: "grow" }, h("b", {}, name)),
    h(
      "div",
      { class: "row", role: "group", "aria-label": name },
      wordButton(
        "play",
        t("editor.play"),
        pressed(() => startGame(line)),
      ),
      choice(
        { group: "in-use", checked: lineUp.board === line, onchange: () => remember({ board: line }) },
        icon("home"),
        t("boards.use"),
      ),
      wordButton("pencil", t("boards.edit"), addressOf("editor", { query: { board: line, id } })),
      wordButton("print", t("print"), () => openPrinting(line, id ? name : "")),
      id && iconButton("bin", t("delete"), remove),
    ),
  );
}
