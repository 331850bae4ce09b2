/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./words.js";

/** A modal dialog, which removes itself when closed. @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h(
      "div",
      { class: "dialog-top" },
      h("h2", {}, title),
      iconButton("close", t("close"), () => dialog.close()),
    ),
    h("div", { role: "alert" }),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
