// The mode of a class's tablet: it stays on one preset, for one child after another, until it is freed.

/** @import {Mode} from "../ui/mode.js" */
/** @import {Preset} from "./preset.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { isRefusal } from "../backend/refusal.js";
import { classroom, keepClassroom, readClassroom } from "../device/classroom.js";
import { HELPS, readFamily } from "../device/family.js";
import { prefer } from "../device/preferences.js";
import { askGrownUp } from "../grown-ups/grown-up-question.js";
import { deviceSettings } from "../grown-ups/setting-controls.js";
import { setSwimmer, startGame } from "../home/next-game.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { pressed } from "../ui/errors.js";
import { icon, picture, wordButton } from "../ui/icons.js";
import { go } from "../ui/navigation.js";
import { languages, loadLanguage, t } from "../ui/words.js";
import { presetIn, queryOf } from "./preset.js";

/** @type {Mode} */
export const mode = {
  allows: ({ screen, id }) =>
    id ? Boolean(classroom?.games.includes(id)) : ["home", "lesson"].includes(screen),
  canChoose: false,
  canShare: false,
  // A child has one game at a time, so Play goes on with it.
  async play() {
    const [game] = await unfinishedGames();
    if (game) go("game", { id: game.id });
    // It deletes its games, so it must not take the place of one of the family's.
    else await startGame(undefined, { reuse: false, onstart: noteGame });
  },
  noteGame,
  homeExtras: async () => ({ tile: nextChildButton(), boards: [], isNearlyFull: false }),
  openSettings: () => openDialog(t("settings"), ...mode.settings(...deviceSettings())),
  settings: (...usual) => [freeing(), ...usual],
  wayOut: nextChildButton,
};

/** @param {Record<string, string | undefined>} query */
export function readPreset(query) {
  return presetIn(query, { ...catalogue, helps: HELPS, languages: Object.keys(languages) });
}

/** Forget the last child, and start afresh on a preset, or on none. @param {Preset | undefined} preset */
export async function begin(preset) {
  for (const id of readClassroom()?.games ?? []) await backend.deleteGame(id).catch(ifGone);
  keepClassroom(preset && { setUp: queryOf(preset), games: [], family: preset });
  readFamily();
  setSwimmer(null);
  if (preset) prefer({ muted: false });
  await loadLanguage(preset?.language);
}

/** It is deleted for the next child. @param {string} id */
function noteGame(id) {
  const now = readClassroom();
  if (now && !now.games.includes(id)) keepClassroom({ ...now, games: [...now.games, id] });
}

/** This child's, the furthest played first. */
async function unfinishedGames() {
  const views = await Promise.all(
    (readClassroom()?.games ?? []).map((id) => backend.viewGame(id).catch(ifGone)),
  );
  return views
    .flatMap((view) => (view && !view.winner && !view.watching ? [view] : []))
    .sort((a, b) => b.seq - a.seq);
}

/** A browser that has lost its cookie has lost the game too. @param {unknown} error */
function ifGone(error) {
  if (!isRefusal(error, "no-such-game", "not-starter", "game-damaged")) throw error;
}

function nextChildButton() {
  const next = async () => {
    const hasBegun = (await unfinishedGames()).some(({ seq }) => seq);
    if (!classroom || (hasBegun && !(await askGrownUp(t("classroom.next.sure"))))) return;
    await begin(readPreset(classroom.setUp));
    go("home");
  };
  return h(
    "button",
    { class: "tile next-child", onclick: pressed(next) },
    h("span", { class: "row" }, icon("next"), picture("child")),
    h("span", {}, t("classroom.next")),
  );
}

function freeing() {
  const free = () => begin(undefined).then(() => go("home"));
  return h(
    "div",
    { class: "row" },
    h("p", { class: "grow" }, t("classroom.held")),
    wordButton("lock", t("classroom.free"), pressed(free)),
  );
}
