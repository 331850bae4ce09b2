// Choosing a chapter to print as cards.

/** @import {Requests} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { PAPERS, usualPaper } from "../editor/print-dialog.js";
import { choice, choiceGroup } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { downloadButton } from "../ui/file-buttons.js";
import { language, languages, t } from "../ui/words.js";

/** Each chapter's number, and its title. @returns {[string, string][]} */
export function chapterEntries() {
  return catalogue.ideas.map((idea, index) => [
    String(index + 1),
    t("puzzles.chapter", { number: index + 1, name: t(`idea.${idea}`) }),
  ]);
}

export function openCards() {
  /** @type {Required<Parameters<Requests["printPuzzles"]>[0]>} */
  const order = { chapter: 1, paper: usualPaper(), language };
  /** @param {keyof order} group @param {[string, string][]} entries */
  const oneOf = (group, entries) =>
    entries.map(([value, label]) => {
      const onchange = () => Object.assign(order, { [group]: group === "chapter" ? Number(value) : value });
      return choice({ group, checked: String(order[group]) === value, onchange }, label);
    });
  const open = new AbortController();
  const print = () => backend.printPuzzles({ ...order }, { signal: open.signal });
  openDialog(
    t("puzzles.cards"),
    choiceGroup(t("puzzles"), ...oneOf("chapter", chapterEntries())),
    choiceGroup(t("print.paper"), ...oneOf("paper", Object.entries(PAPERS))),
    choiceGroup(t("language"), ...oneOf("language", Object.entries(languages))),
    h("div", { class: "row" }, downloadButton(t("print.download"), print, "button primary")),
  ).addEventListener("close", () => open.abort());
}
