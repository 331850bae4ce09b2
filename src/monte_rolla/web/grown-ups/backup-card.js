// Saving everything on this device to one file, and loading such a file.
// The line-up and the settings travel on its last line, beside the checksum, where other readers pass them over.

/** @import {Loaded} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { Refusal } from "../backend/refusal.js";
import { catalogue } from "../backend/catalogue.js";
import { h } from "../ui/dom.js";
import { downloadButton, uploadButton } from "../ui/file-buttons.js";
import { explain } from "../ui/errors.js";
import { takeLineUp } from "../device/seat-imported-children.js";
import { children, syncChildren } from "../device/children.js";
import { lineUp, lineUpFrom } from "../device/line-up.js";
import { showAgain } from "../ui/navigation.js";
import { mergePreferences, preferences } from "../device/preferences.js";
import { progressBar } from "../ui/progress-bar.js";
import { card } from "../ui/grown-up-page.js";
import { loadLanguage, t } from "../ui/words.js";

const LONGEST_SEAL = 64 * 1024;

/** A load may change all that the screen shows, even its language, so its count is for the next showing. @type {Loaded | undefined} */
let untold;

/** @param {AbortSignal} signal */
export function backupCard(signal) {
  const progress = progressBar(t("backup.load"));
  const result = h("p", { role: "status" });
  /** @param {File} file */
  const load = async (file) => {
    result.textContent = "";
    await syncChildren();
    const isInUse = children.length > 0 || JSON.stringify(lineUp) !== JSON.stringify(lineUpFrom({}));
    untold = await progress.during((show) =>
      backend.loadBackup(file, { onanswer: (count) => show(count.games_left + count.boards_left) }),
    );
    const seal = JSON.parse(await lastLine(file));
    await syncChildren();
    if (!isInUse) takeLineUp(seal.lineUp ?? seal.family, children);
    mergePreferences(seal.settings, isInUse);
    await loadLanguage();
    if (!signal.aborted) showAgain();
  };
  const buttons = [
    downloadButton(t("backup.save"), save),
    ...uploadButton(t("backup.load"), catalogue.limits.backup_bytes, load),
  ];
  const [count, row] = [untold, h("div", { class: "row" }, ...buttons)];
  untold = undefined;
  // Once it is in the page, where a screen reader hears of it.
  if (count)
    requestAnimationFrame(() => {
      result.textContent = report(count);
      result.classList.toggle(
        "task",
        count.games_left + count.boards_left + count.children_left + count.damaged > 0,
      );
      buttons[1].focus({ preventScroll: true });
      result.scrollIntoView({ block: "center" });
    });
  return card(t("backup"), h("p", {}, t("backup.holds")), row, progress.element, result);
}

/** @param {Loaded} count */
function report({ games, boards, kept, damaged, children: added, causes, ...left }) {
  const parts = [
    t("backup.loaded", { games, boards, kept }),
    added && t("backup.children", { children: added }),
    damaged && t("backup.damaged", { damaged }),
    left.games_left + left.boards_left &&
      t("backup.left", { games: left.games_left, boards: left.boards_left }),
    left.children_left && t("backup.children-left", { children: left.children_left }),
    Object.keys(causes).length && t("backup.again"),
    ...Object.keys(causes).map((code) => explain(new Refusal(code))),
  ];
  return parts.filter(Boolean).join(" ");
}

async function save() {
  await syncChildren();
  const file = await backend.saveBackup();
  const seal = await lastLine(file);
  const whole = JSON.stringify({ ...JSON.parse(seal), lineUp, settings: preferences });
  return new File([file.slice(0, -`${seal}\n`.length), whole, "\n"], file.name, {
    type: "application/jsonl",
  });
}

/** @param {Blob} backup */
async function lastLine(backup) {
  const end = await backup.slice(-LONGEST_SEAL).text();
  return (
    end
      .trimEnd()
      .split(/[\r\n]/)
      .at(-1) ?? ""
  );
}
