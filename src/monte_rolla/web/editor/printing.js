// Choosing how to print a board.

import { api } from "../shell/api.js";
import { choice, choiceGroup } from "../shell/choices.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { wordButton } from "../shell/icons.js";
import { language, languages, t } from "../shell/words.js";

/** @param {string} board @param {string} name */
export function openPrinting(board, name) {
  const query = new URLSearchParams({
    board,
    name,
    language,
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
    tiled: "false",
  });
  const link = wordButton("download", t("print.download"), "", { download: true, class: "button primary" });
  const notes = h("div", { class: "stack", role: "status" });
  let asking = new AbortController();
  const point = async () => {
    link.setAttribute("href", `/api/boards/print?${query}`);
    asking.abort();
    asking = new AbortController();
    /** @type {{counter: number, caveats: string[]}} */
    const { counter, caveats } = await api(`/boards/print/notes?${query}`, { signal: asking.signal });
    fill(
      notes,
      ...caveats.map((caveat) => h("p", { class: "task" }, t(`print.${caveat}`, { size: counter }))),
    );
  };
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
  const dialog = openDialog(
    t("print"),
    h("p", {}, t("print.holds")),
    choiceGroup(
      t("print.size"),
      ...options("tiled", { false: t("print.one-sheet"), true: t("print.tiled") }),
    ),
    choiceGroup(t("print.paper"), ...options("paper", { a4: "A4", letter: "Letter" })),
    choiceGroup(t("language"), ...options("language", languages)),
    link,
    notes,
  );
  dialog.classList.add("steady");
  dialog.addEventListener("close", () => asking.abort());
}
