// A child's own mountain, as a toy: she changes it, tries its rivers with marbles, and plays on it.

/** @import {Colour} from "../backend/types.js" */
/** @import {Pixel} from "../board/board-view.js" */
/** @import {Visit} from "../ui/navigation.js" */
/** @import {Space} from "./toy-marbles.js" */
import { sound } from "../audio/sound.js";
import { announce, say } from "../audio/voice.js";
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { distance } from "../board/geometry.js";
import { ChosenBoard } from "../board/mountain-or-flat.js";
import { showMove } from "../board/show-move.js";
import { syncChildren } from "../device/children.js";
import { lineUp } from "../device/line-up.js";
import { isBedtime, keepTime } from "../device/sitting.js";
import { keepAwake } from "../device/wake-lock.js";
import { DraftBoard } from "../editor/draft-board.js";
import { Draft } from "../editor/draft.js";
import { Caption } from "../game/caption.js";
import { hand } from "../game/tray.js";
import { rulesText } from "../grown-ups/option-choices.js";
import { muteButton } from "../grown-ups/setting-controls.js";
import { players } from "../home/turn-order.js";
import { h } from "../ui/dom.js";
import { ignoreTaps, isSecondHalf } from "../ui/double-taps.js";
import { attempt, pressed } from "../ui/errors.js";
import { icon, iconButton, iconLink, picture } from "../ui/icons.js";
import { addressOf, go, goInstead } from "../ui/navigation.js";
import { sleep } from "../ui/pace.js";
import { t } from "../ui/words.js";
import { OwnMountain } from "./own-mountain.js";
import { spaceCursor } from "./space-cursor.js";
import { Toolbox } from "./toolbox.js";
import { ToyMarbles } from "./toy-marbles.js";

const HOLD_MS = 120;
/** How far from any space a tap may be, in pixels. A marble is dropped by a tap on the river too. */
const [REACH, DROPPING_REACH] = [40, 130];
/** The marbles lie where the river left them for this long. */
const AFTER_DROP_MS = 1100;

/** @param {Visit} visit */
export async function show({ query, signal, mount, mode }) {
  // The grown-ups' editor may have changed it.
  await syncChildren();
  signal.throwIfAborted();
  const own = new OwnMountain(query.child);
  if (!own.builder) return goInstead("home");
  const draft = new Draft(own.line, Object.fromEntries(catalogue.symbols));
  const [board, marbles] = [new ChosenBoard(signal), new ToyMarbles()];
  for (const space of draft.spaces) if (space.kind === "stone" && space.slope < 2) marbles.toggle(space);
  /** @type {(() => void)[]} */
  const unpins = [];
  let dropping = new AbortController();
  let drawing = Promise.resolve();
  let drawnAs = "";
  /** @type {{tap?: Pixel, at: number}} */
  let lastTap = { at: 0 };

  /** Whatever she does next ends a cascade, and takes the hand and the owl away. */
  const interrupt = () => {
    dropping.abort();
    for (const unpin of unpins.splice(0)) unpin();
  };
  const placeMarbles = () => board.place(marbles.seats(shown.drawn));
  const settle = () => {
    placeMarbles();
    board.reveal([], "stay");
    look.hidden = board.element.dataset.view === "flat";
    cursor.follow();
  };
  const redraw = () => {
    interrupt();
    drawnAs = JSON.stringify([draft.line, own.decor]);
    undo.disabled = !draft.canUndo;
    delete screen.dataset.line;
    const asked = drawnAs;
    return (drawing = attempt(async () => {
      await shown.follow();
      if (asked !== drawnAs) return;
      settle();
      // For tests, which wait for the picture.
      screen.dataset.line = draft.line;
    }));
  };

  /** @param {Space} space */
  const change = ({ slope, index, kind }) => {
    const tool = toolbox.chosen;
    if (tool === "marble" || tool === "drop" || tool === kind) return sound.hop(0, kind);
    const spaces = draft.spaces.filter((space) => space.slope === slope);
    const isRefused =
      (tool === "longer" && spaces.length >= catalogue.limits.longest_slope) ||
      (tool === "shorter" && spaces.length <= catalogue.limits.shortest_slope) ||
      (tool === "wave" &&
        spaces.filter((space) => space.kind === tool).length >= catalogue.limits.most_waves);
    if (isRefused) return [sound.notThere(), announce("answer", { key: "build.cannot" })];
    if (tool === "longer") draft.propose(slope, index + 1, 0, "meadow").accept();
    else draft.propose(slope, index, 1, tool === "shorter" ? undefined : tool).accept();
    sound.hop(index + 2, tool === "longer" || tool === "shorter" ? "meadow" : tool);
    return own.keep(draft.line);
  };

  /** The marbles then go back to where she put them, so that she can do it again. @param {symbol} id */
  const drop = async (id) => {
    const { signal: stop } = (dropping = new AbortController());
    await drawing;
    const space = shown.drawn.find((each) => each.id === id)?.number;
    if (stop.aborted || space === undefined) return;
    const standing = Object.fromEntries(
      marbles.seats(shown.drawn).map((seat) => [seat.colour, seat.marbles]),
    );
    const { before, events, after } = await backend.dropMarble({
      board: draft.line,
      marbles: standing,
      space,
    });
    const place = (/** @type {Record<Colour, number[]>} */ spaces) =>
      board.place(catalogue.colours.map((colour) => ({ colour, marbles: spaces[colour] })));
    if (stop.aborted) return;
    place(before);
    if (events.some(({ kind }) => kind === "swept"))
      announce("news", { key: events[events.length - 1].to > space ? "news.cascade-ride" : "news.cascade" });
    await showMove(board, events, { stop, onstill: () => place(after) });
    await sleep(AFTER_DROP_MS);
    if (!stop.aborted && !signal.aborted) settle();
  };

  /** @param {symbol} id */
  const touch = (id) => {
    const [space, tool] = [draft.spaces.find((each) => each.id === id), toolbox.chosen];
    if (!space) return;
    interrupt();
    if (tool === "drop" || (tool === "marble" && space.kind === "wave")) return void attempt(() => drop(id));
    if (tool === "marble") marbles.toggle(space);
    placeMarbles();
    change(space);
    follow();
  };

  /** @param {symbol | undefined} hit @param {Pixel} tap */
  const ontap = (hit, tap) => {
    if (isSecondHalf(tap, lastTap)) return;
    lastTap = { tap, at: performance.now() };
    const gap = (/** @type {Space} */ { number }) => distance(board.pixelOf(number), tap);
    const [nearest] = [...shown.drawn].sort((a, b) => gap(a) - gap(b));
    const isNear = nearest && gap(nearest) < (toolbox.chosen === "drop" ? DROPPING_REACH : REACH);
    if (hit || isNear) touch(hit ?? nearest.id);
  };

  /** Her own changes come this way, as do another tab's. */
  const follow = () => {
    if (!own.builder) return goInstead("home");
    draft.replace(own.line);
    return drawnAs !== JSON.stringify([draft.line, own.decor]) && redraw();
  };

  /** @param {number} slope */
  const pointAt = (slope) => {
    const spaces = shown.drawn.filter((space) => space.slope === slope);
    const waves = spaces.filter(({ kind }) => kind === "wave");
    const blamed = waves.length ? waves : spaces;
    interrupt();
    settle();
    toolbox.choose("meadow");
    for (const { number } of blamed) unpins.push(board.pin(number, h("span", { class: "blamed" })));
    const owl = h("span", { class: "pointer" }, hand(), picture("owl"));
    unpins.push(board.pin(blamed[blamed.length >> 1].number, owl));
    announce("answer", { key: "build.mend" });
  };

  const play = pressed(async () => {
    if (isBedtime()) return go("home");
    const asked = { board: draft.line, players: players().length, rules: rulesText(lineUp.rules) };
    const { slope } = await backend.findMending(asked, { isAwaited: true });
    await drawing;
    if (signal.aborted || asked.board !== draft.line) return undefined;
    if (slope !== null) return pointAt(slope);
    own.keep(draft.line);
    own.use();
    return mode.play(draft.line);
  });

  const shown = new DraftBoard(draft, board, signal, {
    touch: ontap,
    holdMs: HOLD_MS,
    pictureOf: (kind) => picture(`tools/${kind}`),
    async show(line) {
      // Their spaces may not be on the new board.
      board.place([]);
      await board.show(line, own.decor);
    },
  });
  const cursor = spaceCursor(shown, touch);
  const nextLook = () => [ignoreTaps(lookHolder), sound.home(), own.nextLook(), follow()];
  const look = h(
    "button",
    { class: "tool", "aria-label": t("build.look"), onclick: nextLook },
    picture("tools/look"),
  );
  /** @type {HTMLElement} */
  const lookHolder = h("div", {}, look);
  const toolbox = new Toolbox(
    lookHolder,
    h("button", { class: "go", "aria-label": t("editor.play"), onclick: play }, icon("play")),
  );
  const undo = iconButton("undo", t("editor.undo"), () => [
    ignoreTaps(tools),
    draft.undo(),
    own.keep(draft.line),
    follow(),
  ]);
  /** @type {HTMLElement} */
  const tools = h(
    "div",
    { class: "tools" },
    iconLink("home", t("home"), addressOf("home")),
    undo,
    muteButton(signal),
  );
  const screen = h(
    "div",
    { class: "play builder" },
    h("h1", { class: "unseen", tabindex: -1 }, t("build")),
    board.element,
    toolbox.element,
    tools,
    new Caption(signal).element,
  );
  board.onchange = settle;
  mount(t("build"), screen);
  ignoreTaps(screen);
  keepAwake(signal);
  keepTime(() => true, signal);
  await redraw();
  if (!shown.drawn.length) return undefined;
  tools.before(cursor.element);
  addEventListener("preferences", follow, { signal });
  const meadow = shown.drawn.find(({ kind, slope }) => kind === "meadow" && slope === 2);
  if (meadow && !own.builder?.mountain)
    unpins.push(board.pin(meadow.number, h("span", { class: "pointer" }, hand())));
  return void say("prompt", { key: "build.hello" });
}
