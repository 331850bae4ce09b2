// Giving a file to the user: as a download, or in a home-screen app by the share sheet.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { isAbort, pressed } from "./errors.js";
import { wordButton } from "./icons.js";
import { t } from "./words.js";

const KEEP_MS = 60_000;

/** @param {File} file @param {string} label What the button for a plain download says. */
export function giveFile(file, label) {
  // There a download is reported to save nothing, or to open a preview with no way back.
  const isApplesApp = "standalone" in navigator && navigator.standalone === true;
  const isApp = isApplesApp || matchMedia("(display-mode: standalone)").matches;
  const files = [file];
  if (!isApp || !navigator.canShare?.({ files })) return download(file);

  const save = () => {
    download(file);
    dialog.close();
  };
  const share = async () => {
    try {
      await navigator.share({ files });
      dialog.close();
    } catch (error) {
      if (isApplesApp || isAbort(error)) throw error;
      // Chromium shares only some kinds of file, and tells so only now.
      save();
    }
  };
  // Sharing needs a fresh tap, and the one that asked for the file may be long past.
  const dialog = openDialog(
    t("file.ready"),
    h("p", {}, h("bdi", {}, file.name)),
    h(
      "div",
      { class: "row" },
      wordButton("upload", t("file.share"), pressed(share), { class: "button primary" }),
      !isApplesApp && wordButton("download", label, save),
    ),
  );
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
