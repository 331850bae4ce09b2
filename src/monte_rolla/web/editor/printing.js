// Choosing how to print a board.

/** @import {PrintOrder} from "../backend/backend.js" */
import { backend } from "../backend/backend.js";
import { rulesText } from "../setup/plan.js";
import { family } from "../shell/family.js";
import { catalogue } from "../shell/catalogue.js";
import { choice, choiceGroup } from "../shell/choices.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { downloadButton } from "../shell/downloads.js";
import { attempt } from "../shell/errors.js";
import { language, languages, t } from "../shell/words.js";

/** @param {string} board @param {string} name */
export function openPrinting(board, name) {
  const paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  const options = new Set(family.rules);
  const chosen = { board, name, language, paper, tiled: "false" };
  /** @returns {PrintOrder} */
  const order = () => ({ ...chosen, rules: rulesText(options) });
  const notes = h("div", { class: "stack", role: "status" });
  const open = new AbortController();
  let asking = new AbortController();

  const showNotes = () =>
    attempt(async () => {
      asking.abort();
      asking = new AbortController();
      const { counter, caveats } = await backend.printNotes(order(), asking.signal);
      fill(notes, ...caveats.map((each) => h("p", { class: "task" }, t(`print.${each}`, { size: counter }))));
    });
  /** @param {keyof typeof chosen} group @param {Record<string, string>} labels */
  const oneOf = (group, labels) =>
    Object.entries(labels).map(([value, label]) => {
      const onchange = () => {
        chosen[group] = value;
        showNotes();
      };
      return choice({ group, checked: chosen[group] === value, onchange }, label);
    });
  const ways = catalogue.options.map(({ name: option }) =>
    choice(
      { checked: options.has(option), onchange: (on) => (on ? options.add(option) : options.delete(option)) },
      t(`option.${option}`),
    ),
  );
  const dialog = openDialog(
    t("print"),
    h("p", {}, t("print.holds")),
    choiceGroup(t("print.size"), ...oneOf("tiled", { false: t("print.one-sheet"), true: t("print.tiled") })),
    choiceGroup(t("print.paper"), ...oneOf("paper", { a4: "A4", letter: "Letter" })),
    choiceGroup(t("language"), ...oneOf("language", languages)),
    choiceGroup(t("options"), ...ways),
    downloadButton(t("print.download"), () => backend.print(order(), open.signal), "button primary"),
    notes,
  );
  dialog.classList.add("steady");
  dialog.addEventListener("close", () => [open, asking].forEach((each) => each.abort()));
  showNotes();
}
