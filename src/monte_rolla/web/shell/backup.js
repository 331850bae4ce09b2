// Saving everything on this device to one file, and loading such a file.
// The family travels on its last line, beside the checksum, where other readers pass it over.

import { backend } from "../backend/backend.js";
import { catalogue } from "./catalogue.js";
import { h } from "./dom.js";
import { downloadButton, uploadButton } from "./downloads.js";
import { family, mergeFamily } from "./family.js";
import { card } from "./sheet.js";
import { t } from "./words.js";

/** @param {() => void} onloaded */
export function backupCard(onloaded) {
  const result = h("p", { role: "status" });
  /** @param {File} file */
  const load = async (file) => {
    result.textContent = "";
    const loaded = await backend.loadBackup(file);
    mergeFamily((await split(file)).seal.family);
    onloaded();
    result.textContent = `${t("backup.loaded", loaded)} ${loaded.damaged ? t("backup.damaged", loaded) : ""}`;
  };
  const buttons = [
    downloadButton(t("backup.save"), save),
    ...uploadButton(t("backup.load"), catalogue.limits.backup_bytes, load),
  ];
  return card(t("backup"), h("p", {}, t("backup.holds")), h("div", { class: "row" }, ...buttons), result);
}

async function save() {
  const file = await backend.saveBackup();
  const { lines, seal } = await split(file);
  return new File([lines, JSON.stringify({ ...seal, family }), "\n"], file.name, {
    type: "application/jsonl",
  });
}

/** @param {File} backup */
async function split(backup) {
  const text = (await backup.text()).trimEnd();
  const last = text.lastIndexOf("\n") + 1;
  return { lines: text.slice(0, last), seal: JSON.parse(text.slice(last)) };
}
