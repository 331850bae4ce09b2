// Choosing what to print, and how.

/** @import {Requests} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { optionChoices, rulesText } from "../grown-ups/option-choices.js";
import { catalogue } from "../backend/catalogue.js";
import { choice, choiceGroup } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { downloadButton } from "../ui/file-buttons.js";
import { attempt } from "../ui/errors.js";
import { lineUp } from "../device/line-up.js";
import { language, languages, t } from "../ui/words.js";

/** @typedef {Required<Parameters<Requests["printBoard"]>[0]>} PrintOrder */

export const PAPERS = { a4: "A4", letter: "Letter" };

export function usualPaper() {
  return /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
}

/** @param {string} board @param {string} name @param {PrintOrder["sheet"]} sheet */
export function openPrinting(board, name, sheet = "all", rules = lineUp.rules) {
  /** @type {PrintOrder} */
  const order = {
    board,
    name,
    language,
    paper: usualPaper(),
    sheet,
    numbers: false,
    tiled: false,
    rules: rulesText(rules),
  };
  const notes = h("div", { class: "stack", role: "status" });
  const download = downloadButton(
    t("print.download"),
    () => backend.printBoard({ ...order }, { signal: open.signal }),
    "button primary",
  );
  const open = new AbortController();
  let asking = new AbortController();

  const follow = () => {
    size.disabled = ["rules", "lending", "teacher"].includes(order.sheet);
    return attempt(async () => {
      asking.abort();
      const { signal } = (asking = new AbortController());
      // No PDF is to be had before what must be known about it.
      download.toggleAttribute("disabled", true);
      const { counter, caveats } = await backend.printNotes({ ...order }, { signal });
      signal.throwIfAborted();
      fill(notes, ...caveats.map((each) => h("p", { class: "task" }, t(`print.${each}`, { size: counter }))));
      download.removeAttribute("disabled");
    });
  };
  /** @param {keyof PrintOrder} group @param {Record<string, string>} labels */
  const oneOf = (group, labels) =>
    Object.entries(labels).map(([value, label]) => {
      const onchange = () => {
        Object.assign(order, { [group]: group === "tiled" ? value === "true" : value });
        follow();
      };
      return choice({ group, checked: String(order[group]) === value, onchange }, label);
    });
  const sheets = Object.fromEntries(catalogue.sheets.map((each) => [each, t(`print.sheet.${each}`)]));
  const size = choiceGroup(
    t("print.size"),
    ...oneOf("tiled", { false: t("print.one-sheet"), true: t("print.tiled") }),
    choice({ checked: false, onchange: (isOn) => (order.numbers = isOn) }, t("numbers")),
  );
  const dialog = openDialog(
    t("print"),
    h("p", {}, t("print.holds")),
    choiceGroup(t("print.sheet"), ...oneOf("sheet", sheets)),
    size,
    choiceGroup(t("print.paper"), ...oneOf("paper", PAPERS)),
    choiceGroup(t("language"), ...oneOf("language", languages)),
    choiceGroup(t("options"), ...optionChoices(rules, (chosen) => (order.rules = rulesText(chosen)))),
    h("div", { class: "print-foot" }, notes, download),
  );
  dialog.classList.add("steady", "printing");
  dialog.addEventListener("close", () => [open, asking].forEach((each) => each.abort()));
  follow();
}
