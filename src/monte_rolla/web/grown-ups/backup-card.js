// Saving everything on this device to one file, and loading such a file.
// The family and the settings travel on its last line, beside the checksum, where other readers pass them over.

/** @import {Loaded} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { Refusal } from "../backend/refusal.js";
import { catalogue } from "../backend/catalogue.js";
import { h } from "../ui/dom.js";
import { downloadButton, uploadButton } from "../ui/file-buttons.js";
import { explain } from "../ui/errors.js";
import { family, mergeFamily } from "../device/family.js";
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
    untold = await progress.during((show) =>
      backend.loadBackup(file, { onanswer: (count) => show(count.games_left + count.boards_left) }),
    );
    const seal = JSON.parse(await lastLine(file));
    mergeFamily(seal.family);
    mergePreferences(seal.settings);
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
      result.classList.toggle("task", count.games_left + count.boards_left + count.damaged > 0);
      buttons[1].focus({ preventScroll: true });
      result.scrollIntoView({ block: "center" });
    });
  return card(t("backup"), h("p", {}, t("backup.holds")), row, progress.element, result);
}

/** @param {Loaded} count */
function report({ games, boards, kept, damaged, games_left: gamesLeft, boards_left: boardsLeft, causes }) {
  const left = gamesLeft + boardsLeft > 0 && [
    t("backup.left", { games: gamesLeft, boards: boardsLeft }),
    t("backup.again"),
    ...Object.keys(causes).map((code) => explain(new Refusal(code))),
  ];
  const parts = [t("backup.loaded", { games, boards, kept }), damaged && t("backup.damaged", { damaged })];
  return [...parts, ...(left || [])].filter(Boolean).join(" ");
}

async function save() {
  const file = await backend.saveBackup();
  const seal = await lastLine(file);
  const whole = JSON.stringify({ ...JSON.parse(seal), family, settings: preferences });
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
