// A station's day: taking a set-up from its link, one child after another, and being freed.

/** @import {SetUp} from "./set-up.js" */
import { backend } from "../backend/backend.js";
import { isRefusal, Refusal } from "../backend/refusal.js";
import { setSwimmer, startGame } from "../setup/plan.js";
import { catalogue } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { pressed } from "../shell/errors.js";
import { HELPS, readFamily } from "../shell/family.js";
import { askGrownUp } from "../shell/grown-up.js";
import { icon, picture, wordButton } from "../shell/icons.js";
import { go, hasRepeatedKey, replaceAddress } from "../shell/navigation.js";
import { prefer } from "../shell/preferences.js";
import { keepStation, readStation, station } from "../shell/station.js";
import { languages, loadLanguage, t } from "../shell/words.js";
import { hasPlayers, queryOf, setUpIn } from "./set-up.js";

/** @param {Record<string, string | undefined>} query */
export function readSetUp(query) {
  return setUpIn(query, { ...catalogue, helps: HELPS, languages: Object.keys(languages) });
}

/** The first screen has been opened by a set-up's link. @param {Record<string, string | undefined>} query */
export async function arrive(query) {
  const setUp = readSetUp(query);
  if (!setUp || !hasPlayers(setUp) || hasRepeatedKey()) throw new Refusal("bad-station");
  if (!catalogue.boards.includes(setUp.board))
    setUp.board = await backend.readBoard(setUp.board).catch((error) => {
      throw isRefusal(error, "bad-board", "bad-request") ? new Refusal("bad-station") : error;
    });
  const isSame = JSON.stringify(station?.setUp) === JSON.stringify(queryOf(setUp));
  if (!isSame && (!station || (await askGrownUp(t("station.change"))))) await begin(setUp);
  // Or else Back would lead to the link, and hold the tablet again once it has been freed.
  replaceAddress("home");
}

/** A child has one game at a time, so Play goes on with it. */
export async function play() {
  const [game] = await unfinishedGames();
  if (game) go("game", { id: game.id });
  else await startGame();
}

/** This child's, the furthest played first. */
async function unfinishedGames() {
  const views = await Promise.all(
    (readStation()?.games ?? []).map((id) => backend.viewGame(id).catch(ifGone)),
  );
  return views
    .flatMap((view) => (view && !view.winner && !view.watching ? [view] : []))
    .sort((a, b) => b.seq - a.seq);
}

/** A browser that has lost its cookie has lost the game too. @param {unknown} error */
function ifGone(error) {
  if (!isRefusal(error, "no-such-game", "not-starter", "game-damaged")) throw error;
}

export function nextChildButton() {
  const next = async () => {
    const hasBegun = (await unfinishedGames()).some(({ seq }) => seq);
    if (!station || (hasBegun && !(await askGrownUp(t("station.next.sure"))))) return;
    await begin(readSetUp(station.setUp));
    go("home");
  };
  return h(
    "button",
    { class: "tile next-child", onclick: pressed(next) },
    h("span", { class: "row" }, icon("next"), picture("child")),
    h("span", {}, t("station.next")),
  );
}

/** For behind the padlock. */
export function freeing() {
  const free = async () => {
    await begin(undefined);
    go("home");
  };
  return h(
    "div",
    { class: "row" },
    h("p", { class: "grow" }, t("station.held")),
    wordButton("lock", t("station.free"), pressed(free)),
  );
}

/** Forget the last child, and start afresh on a set-up, or on none. @param {SetUp | undefined} setUp */
async function begin(setUp) {
  for (const id of readStation()?.games ?? []) await backend.deleteGame(id).catch(ifGone);
  keepStation(setUp && { setUp: queryOf(setUp), games: [], family: setUp });
  readFamily();
  setSwimmer(null);
  if (setUp) prefer({ muted: false });
  await loadLanguage();
}
