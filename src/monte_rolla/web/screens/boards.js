// The boards that come with the game, and this device's own.

/** @import {SavedBoard, Visit} from "../types.js" */
import { thumbnail } from "../board/pictures.js";
import { openPrinting } from "../editor/printing.js";
import { startGame } from "../setup/plan.js";
import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { askGrownUp } from "../shell/grown-up.js";
import { iconButton, wordButton } from "../shell/icons.js";
import { sheet } from "../shell/sheet.js";
import { oneAtATime } from "../shell/taps.js";
import { t } from "../shell/words.js";

/** @param {Visit} visit */
export async function show({ mount }) {
  /** @type {{boards: SavedBoard[]}} */
  const { boards } = await api("/boards");
  const named = ["standard", "short"].map((line) => ({ id: "", name: t(`board.${line}`), line }));
  const build = wordButton("plus", t("editor"), "/editor", { class: "button primary" });
  const list = h("ul", { class: "plain" }, ...[...boards, ...named].map(entry));
  mount(
    t("boards"),
    sheet(
      t("boards"),
      h(
        "section",
        { class: "card" },
        h("div", { class: "row" }, build),
        list,
        h("p", { class: "small" }, t("boards.reconstruction")),
      ),
    ),
  );
}

/** @param {SavedBoard} board */
function entry({ id, name, line }) {
  const remove = oneAtATime(async () => {
    if (!(await askGrownUp(t("boards.delete", { name })))) return;
    await api(`/boards/${id}`, { method: "DELETE" });
    row.remove();
  });
  const row = h(
    "li",
    { class: "entry" },
    thumbnail(line),
    h("p", { class: "grow" }, h("b", {}, name)),
    h(
      "div",
      { class: "row", role: "group", "aria-label": name },
      wordButton(
        "play",
        t("editor.play"),
        oneAtATime(() => startGame(line)),
      ),
      wordButton(
        "pencil",
        t("boards.edit"),
        `/editor?${new URLSearchParams({ board: line, ...(id && { id }) })}`,
      ),
      wordButton("print", t("print"), () => openPrinting(line, id ? name : "")),
      id && iconButton("bin", t("delete"), remove),
    ),
  );
  return row;
}
