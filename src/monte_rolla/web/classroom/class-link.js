// Opening a class's link, which puts the tablet on its preset.

import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { isRefusal, Refusal } from "../backend/refusal.js";
import { classroom } from "../device/classroom.js";
import { askGrownUp } from "../grown-ups/grown-up-question.js";
import { hasRepeatedKey, replaceAddress } from "../ui/navigation.js";
import { t } from "../ui/words.js";
import { begin, mode, readPreset } from "./class-mode.js";
import { hasPlayers, queryOf } from "./preset.js";

/** @param {Record<string, string | undefined>} query */
export async function openClassLink(query) {
  const preset = readPreset(query);
  if (!preset || !hasPlayers(preset) || hasRepeatedKey()) throw new Refusal("bad-class-link");
  try {
    if (!catalogue.boards.includes(preset.board))
      preset.board = (await backend.readBoard({ board: preset.board })).line;
  } catch (error) {
    throw isRefusal(error, "bad-board", "bad-request") ? new Refusal("bad-class-link") : error;
  }
  const isSame = JSON.stringify(classroom?.setUp) === JSON.stringify(queryOf(preset));
  if (!isSame && (!classroom || (await askGrownUp(t("classroom.change"))))) await begin(preset);
  // Or else Back would lead to the link, and hold the tablet again once it has been freed.
  replaceAddress(mode.hasPuzzles() ? "puzzles" : "home");
}
