import { h } from "./dom.js";
import { pressed } from "./errors.js";
import { wordButton } from "./icons.js";

const KEEP_MS = 60_000;

/** A button that fetches a file and then saves it, so that a failure can be shown. @param {string} label @param {() => Promise<File>} make */
export function downloadButton(label, make, className = "button") {
  const download = async () => {
    button.setAttribute("aria-busy", "true");
    const file = await make().finally(() => button.removeAttribute("aria-busy"));
    const href = URL.createObjectURL(file);
    h("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  };
  const button = wordButton("download", label, pressed(download), { class: className });
  return button;
}
