// The mode of a class's tablet: it stays on one preset, for one group after another, until it is freed.

/** @import {View} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
/** @import {Mode} from "../ui/family-or-class.js" */
/** @import {Preset} from "./preset.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { isRefusal } from "../backend/refusal.js";
import { classroom, keepClassroom, readClassroom } from "../device/classroom.js";
import { childFrom } from "../device/children.js";
import { forgetHeard } from "../device/heard-lines.js";
import { readLineUp } from "../device/line-up.js";
import { among, textsIn } from "../device/local-storage.js";
import { beginSitting } from "../device/sitting.js";
import { unlock } from "../grown-ups/screen-lock.js";
import { face } from "../ui/faces.js";
import { pick } from "../ui/picker.js";
import { prefer, preferences, SITTING_MINUTES } from "../device/preferences.js";
import { askGrownUp } from "../grown-ups/grown-up-question.js";
import { deviceSettings } from "../grown-ups/setting-controls.js";
import { startGame } from "../home/next-game.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { pressed } from "../ui/errors.js";
import { icon, wordButton } from "../ui/icons.js";
import { addressOf, go } from "../ui/navigation.js";
import { languages, loadLanguage, t } from "../ui/words.js";
import { membersFor, presetIn, queryOf } from "./preset.js";

/** This group's games, as last read. Its prizes follow from them, so nothing is stored about a child. @type {View[]} */
let games = [];

/** @type {Mode} */
export const mode = {
  allows({ screen, id }) {
    if (screen === "puzzles" || screen === "puzzle") return mode.hasPuzzles();
    return id ? Boolean(classroom?.games.includes(id)) : ["home", "lesson", "ruling"].includes(screen);
  },
  canChoose: false,
  canShare: false,
  // A group has one game at a time, so Play goes on with it.
  async play() {
    const [game] = await unfinishedGames();
    if (game) go("game", { id: game.id });
    // It deletes its games, so it must not take the place of one of the family's.
    else await startGame(undefined, { reuse: false, onstart: noteGame });
  },
  noteGame,
  async seatChildren({ seats }) {
    await unfinishedGames();
    return new Map(seats.filter(({ mine }) => mine).map(({ colour }) => [colour, ""]));
  },
  prizesOn,
  hasPuzzles: () => Boolean(classroom?.setUp.chapter),
  solver: async () => ({
    portrait: () => h("span", { class: "group" }, face(0), face(1)),
    listener: { ids: ["group"], isKept: false },
    solved: () => ({ puzzles: textsIn(classroom?.solved), pearls: textsIn(classroom?.solved).length }),
    noteSolved(id) {
      const now = readClassroom();
      if (now) keepClassroom({ ...now, solved: [...new Set([...textsIn(now.solved), id])] });
    },
    chapter: Number(classroom?.setUp.chapter),
  }),
  async homeExtras() {
    const [unfinished] = await unfinishedGames();
    return { tile: nextGroupButton(), unfinished, boards: [], isNearlyFull: false };
  },
  openSettings: () => openDialog(t("settings"), ...mode.settings(...deviceSettings())),
  settings: (...usual) => [...teachersRows(), ...usual],
  wayOut: nextGroupButton,
};

/** @param {Record<string, string | undefined>} query */
export function readPreset(query) {
  return presetIn(query, { ...catalogue, sittings: SITTING_MINUTES, languages: Object.keys(languages) });
}

/** Forget the last group, and start afresh on a preset, or on none. @param {Preset | undefined} preset */
export async function begin(preset, members = preset?.members) {
  for (const id of readClassroom()?.games ?? []) await backend.deleteGame(id).catch(ifGone);
  games = [];
  forgetHeard([]);
  const { sitting, muted, speed, hints } = preferences;
  const ownSettings = classroom?.ownSettings ?? { sitting, muted, speed, hints };
  keepClassroom(preset && { setUp: queryOf(preset), games: [], family: { ...preset, members }, ownSettings });
  readLineUp();
  prefer(preset ? { sitting: 0, muted: false, ...preset.settings } : ownSettings);
  beginSitting();
  await loadLanguage(preset?.language);
}

/** @param {Member} member */
function prizesOn({ colour }) {
  const { prizes, games: counted } = Object(classroom?.oldPrizes);
  const old = childFrom(Object(prizes?.[catalogue.colours.indexOf(colour)]));
  const finished = games.filter(
    ({ id, winner, seats }) =>
      winner && !textsIn(counted).includes(id) && seats.some((seat) => seat.colour === colour && seat.mine),
  );
  const beaten = finished.flatMap(({ winner, seats }) =>
    winner === colour ? seats.map(({ computer }) => computer) : [],
  );
  return {
    shells: old.shells + finished.length,
    medals: among(catalogue.levels, [...old.medals, ...beaten]),
    pearls: 0,
  };
}

/** It is deleted for the next group. @param {string} id */
function noteGame(id) {
  const now = readClassroom();
  if (now && !now.games.includes(id)) keepClassroom({ ...now, games: [...now.games, id] });
}

/** This group's, the furthest played first. */
async function unfinishedGames() {
  const views = await Promise.all(
    (readClassroom()?.games ?? []).map((id) => backend.viewGame(id).catch(ifGone)),
  );
  games = views.flatMap((view) => view ?? []);
  return games.filter((view) => !view.winner && !view.watching).sort((a, b) => b.seq - a.seq);
}

/** A browser that has lost its cookie has lost the game too. @param {unknown} error */
function ifGone(error) {
  if (!isRefusal(error, "no-such-game", "not-starter", "game-damaged")) throw error;
}

function nextGroupButton() {
  const next = async () => {
    const hasBegun = (await unfinishedGames()).some(({ seq }) => seq);
    if (!classroom || (hasBegun && !(await askGrownUp(t("classroom.next.sure"))))) return;
    const preset = readPreset(classroom.setUp);
    const size = await pickGroupSize();
    if (!size || !classroom) return;
    await begin(preset, preset && membersFor(preset, size));
    go(mode.hasPuzzles() ? "puzzles" : "home");
  };
  return h(
    "button",
    { class: "tile next-group", onclick: pressed(next) },
    h("span", { class: "row" }, icon("next"), face(0), face(1)),
    h("span", {}, t("classroom.next")),
  );
}

function pickGroupSize() {
  const offers = catalogue.colours.map((_, index) => ({
    label: String(index + 1),
    line: { key: "roll", number: index + 1 },
    picture: [h("span", { class: "group" }, ...[...Array(index + 1).keys()].map((number) => face(number)))],
    choose: () => index + 1,
  }));
  return pick("groups", { key: "pick.how-many" }, offers);
}

function teachersRows() {
  const free = () => begin(undefined).then(() => go("home"));
  const row = (/** @type {string} */ text, /** @type {Element} */ button) =>
    h("div", { class: "row" }, h("p", { class: "grow" }, text), button);
  return [
    row(t("places.referee"), wordButton("scales", t("referee"), addressOf("ruling"), { onclick: unlock })),
    row(t("classroom.held"), wordButton("lock", t("classroom.free"), pressed(free))),
  ];
}
