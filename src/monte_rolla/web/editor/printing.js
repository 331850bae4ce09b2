// Choosing how to print a board.

import { choice, choiceGroup } from "../shell/choices.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { wordButton } from "../shell/icons.js";
import { language, languages, t } from "../shell/words.js";

/** @param {string} board */
export function openPrinting(board) {
  const query = new URLSearchParams({
    board,
    language,
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
    tiled: "false",
  });
  const link = wordButton("download", t("print.download"), "", { download: true, class: "button primary" });
  const point = () => link.setAttribute("href", `/api/boards/print?${query}`);
  /** @param {string} group @param {Record<string, string>} labels */
  const options = (group, labels) =>
    Object.entries(labels).map(([value, label]) => {
      const onchange = () => {
        query.set(group, value);
        point();
      };
      return choice({ group, checked: query.get(group) === value, onchange }, label);
    });
  point();
  openDialog(
    t("print"),
    h("p", {}, t("print.holds")),
    choiceGroup(
      t("print.size"),
      ...options("tiled", { false: t("print.one-sheet"), true: t("print.tiled") }),
    ),
    choiceGroup(t("print.paper"), ...options("paper", { a4: "A4", letter: "Letter" })),
    choiceGroup(t("language"), ...options("language", languages)),
    link,
  );
}
