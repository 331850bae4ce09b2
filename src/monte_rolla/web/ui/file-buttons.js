import { Refusal } from "../backend/refusal.js";
import { h } from "./dom.js";
import { attempt, pressed } from "./errors.js";
import { giveFile } from "./give-file.js";
import { wordButton } from "./icons.js";

/** A button that fetches a file and then hands it over, so that a failure can be shown. @param {string} label @param {() => Promise<File>} make */
export function downloadButton(label, make, className = "button") {
  const download = async () => {
    button.setAttribute("aria-busy", "true");
    giveFile(await make().finally(() => button.removeAttribute("aria-busy")), label);
  };
  const button = wordButton("download", label, pressed(download), { class: className });
  return button;
}

/** A button that asks for a file, with its hidden input. @param {string} label @param {number} mostBytes @param {(file: File) => Promise<void>} take */
export function uploadButton(label, mostBytes, take) {
  const onchange = async () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    await attempt(async () => {
      // A server refuses a larger file before reading it, which a browser reports only as a broken connection.
      if (file.size > mostBytes) throw new Refusal("too-large");
      button.setAttribute("aria-busy", "true");
      await take(file).finally(() => button.removeAttribute("aria-busy"));
    });
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, onchange });
  const button = wordButton("upload", label, () => input.click());
  return [button, input];
}
