// The usual mode: the device is a family's own.

/** @import {Colour, View} from "../backend/types.js" */
/** @import {Mode} from "../ui/family-or-class.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { seatArrivals } from "../device/seat-imported-children.js";
import { children, findChild, syncChildren } from "../device/children.js";
import {
  changeMembers,
  freeFaces,
  isHuman,
  keepChildOn,
  lineUp,
  memberOf,
  playerOn,
  remember,
} from "../device/line-up.js";
import { unlock } from "../grown-ups/screen-lock.js";
import { languageSetting } from "../grown-ups/setting-controls.js";
import { iconLink } from "../ui/icons.js";
import { addressOf, go } from "../ui/navigation.js";
import { t } from "../ui/words.js";
import { startGame } from "./next-game.js";
import { pickChild } from "./pickers.js";
import { setSwimmer, swimmer, swimmers } from "./turn-order.js";

addEventListener("arrivals", (event) => seatArrivals(/** @type {CustomEvent} */ (event).detail));

/** @type {Mode} */
export const mode = {
  allows: () => true,
  canChoose: true,
  canShare: true,
  async play(board) {
    if (!board || (await seatLearner())) await startGame(board, { ready: keepChildren });
  },
  noteGame() {},
  seatChildren,
  prizesOn: playerOn,
  hasPuzzles: () => true,
  solver: async (isAskedFor) => (await import("../puzzles/family-solver.js")).familySolver(isAskedFor),
  async homeExtras() {
    await backend.site?.prepare();
    const chosen = lineUp.board;
    const [{ games, room }, { boards }] = await Promise.all([
      backend.listGames(),
      backend.listBoards(),
      syncChildren(),
    ]);
    // One that another tab has chosen meanwhile may be missing from this list.
    const known = [
      ...catalogue.boards,
      ...boards.map(({ line }) => line),
      ...children.map((child) => child.mountain),
    ];
    if (lineUp.board === chosen && !known.includes(chosen))
      remember({ board: findChild(lineUp.builder)?.mountain ?? catalogue.boards[0] });
    const unfinished = games.find(({ view }) => view && !view.winner && !view.replaced)?.view ?? undefined;
    return { unfinished, boards, isNearlyFull: room !== null };
  },
  openSettings() {
    unlock();
    go("grown-ups");
  },
  settings: (...usual) => [...usual, languageSetting()],
  wayOut: () => iconLink("home", t("home"), addressOf("home")),
};

/** Whoever has taken the lesson plays, even where robots had every seat. False if she would not say who she is. */
async function seatLearner() {
  if (lineUp.members.some(isHuman)) return true;
  const { colour } = lineUp.members.find(({ who }) => who === "computer") ?? lineUp.members[0];
  const child =
    children.length > 1
      ? await pickChild({ key: "pick.who", colour }, children, true)
      : (children[0]?.id ?? "");
  if (child === undefined) return false;
  changeMembers({
    [colour]: { who: child === null ? "guest" : "person", child: child ?? "", face: freeFaces()[0] },
  });
  return true;
}

/** Each child who is about to play gets an id, if she has none. */
async function keepChildren() {
  const first = swimmer();
  await syncChildren();
  const newcomers = lineUp.members.filter((member) => member.who === "person" && !playerOn(member).id);
  for (const { colour } of newcomers) keepChildOn(colour);
  if (first && swimmers().length > 1) setSwimmer(first.colour);
  if (newcomers.length) await syncChildren();
}

/** A game that was not started here by Play counts for whoever sits on its animals. @type {Mode["seatChildren"]} */
async function seatChildren(view) {
  let [{ seats }] = await Promise.all([
    backend.seatChildren(view.id, { seats: [] }),
    syncChildren().catch(() => {}),
  ]);
  const known = seats.length;
  for (const { colour, mine } of view.winner ? [] : view.seats) {
    if (!mine || seats.some((each) => each.colour === colour)) continue;
    const child = await childFor(
      colour,
      view,
      seats.map((each) => findChild(each.child)?.id),
    );
    if (child !== undefined) seats.push({ colour, child });
  }
  if (seats.length > known) {
    await syncChildren();
    ({ seats } = await backend.seatChildren(view.id, { seats }));
  }
  return new Map(seats.flatMap(({ colour, child }) => (child ? [[colour, child]] : [])));
}

/** Null for somebody who keeps nothing. @param {Colour} colour @param {View} view @param {(string | undefined)[]} playing */
async function childFor(colour, view, playing) {
  const isFree = (/** @type {{id: string}} */ { id }) => !playing.includes(id);
  const member = memberOf(colour);
  const seated = [member, ...(view.starter ? [] : lineUp.members)].find(
    (each) => each.who === "person" && isFree(playerOn(each)),
  );
  // An invitation gives whichever animal the host has chosen, so that says nothing of who is playing.
  const free = view.starter ? [] : children.filter(isFree);
  const chosen = free.length > 1 ? await pickChild({ key: "pick.who", colour }, free, true) : undefined;
  if (chosen !== undefined) return chosen;
  if (seated) return keepChildOn(seated.colour);
  return free[0]?.id ?? (member.who === "guest" || member.who === "grown-up" ? null : undefined);
}
