// One puzzle, in the same play area as a game.

/** @import {View} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { wordsOf } from "../audio/lines.js";
import { sound } from "../audio/sound.js";
import { announce, dropLines, told } from "../audio/voice.js";
import { backend } from "../backend/backend.js";
import { findChild, syncChildren } from "../device/children.js";
import { giftsFor, hatOf, worthOf } from "../device/gifts.js";
import { noteHeard, timesHeard } from "../device/heard-lines.js";
import { preferences } from "../device/preferences.js";
import { isBedtime, keepTime } from "../device/sitting.js";
import { keepAwake } from "../device/wake-lock.js";
import { PlayArea } from "../game/play-area.js";
import { hand } from "../game/tray.js";
import { prizeCard, spotlight, triumphOf } from "../game/triumph.js";
import { finishPanel } from "../game/winner-panel.js";
import { muteButton } from "../grown-ups/setting-controls.js";
import { h } from "../ui/dom.js";
import { DOUBLE_TAP_MS, ignoreTaps } from "../ui/double-taps.js";
import { attempt, pressed } from "../ui/errors.js";
import { giftPicture, icon, iconButton, picture } from "../ui/icons.js";
import { addressOf, goInstead } from "../ui/navigation.js";
import { sleep } from "../ui/pace.js";
import { note } from "../ui/screen-reader-log.js";
import { t } from "../ui/words.js";
import { openAnother } from "./another-one.js";
import { courseInWords } from "./course-in-words.js";
import { DiceHand } from "./dice-hand.js";
import { OwlHelp } from "./owl-help.js";
import { PuzzleGame } from "./puzzle-game.js";

/** She is told a chapter's idea until she has solved this many of its puzzles, and of the lake this often. */
const TOLD_UNTIL = 2;
/** How long a lost position stays at least, even with no voice and no motion. */
const SHRUG_MS = 1400;

/** @param {Visit} visit */
export async function show({ id, signal, mount, mode }) {
  const solver = await mode.solver();
  signal.throwIfAborted();
  if (!solver) return goInstead("home");
  const { child, listener } = solver;
  // Her pearl needs `app` to know her.
  const [trail] = await Promise.all([backend.listPuzzles(), child && syncChildren()]);
  const [entry, before] = [trail.find((each) => each.id === id), solver.solved()];
  /** @type {PuzzleGame["play"]} */
  const play = async (steps) => {
    const asking = backend.playPuzzle(id, { steps, child });
    if (steps.length) follow();
    const view = await asking;
    // The page may have been left by the end of the last move.
    if (view.outcome === "solved") noting = attempt(() => solver.noteSolved(id));
    // A ride that loses the puzzle gets no cheer.
    else if (view.outcome !== "open") commentary.isSilent = true;
    return view;
  };
  const worth = () => worthOf(findChild(child) ?? { shells: 0, pearls: 0 });
  const worthBefore = worth();
  let noting = Promise.resolve();
  const game = new PuzzleGame(await play([]), play);
  signal.throwIfAborted();

  const inChapter = trail.filter(({ chapter }) => chapter === entry?.chapter);
  const title = entry
    ? t("puzzle", { number: `${entry.chapter}.${inChapter.indexOf(entry) + 1}` })
    : t("puzzles");
  const area = new PlayArea(game, signal, title, { helpsFor: () => [], listenerOn: () => listener });
  const { board, tray, commentary, element, nudge } = area;
  area.animals.hatOn = (colour) => (colour === "red" ? hatOf(findChild(child)) : undefined);
  const dice = new DiceHand(game);
  const help = new OwlHelp(game, dice, area);
  const idea = { key: `puzzle.${entry?.idea ?? "goal"}` };
  /** @param {() => unknown} act */
  const once = (act) => () => [ignoreTaps(area.tools), ignoreTaps(owl), act()];
  const undo = iconButton(
    "undo",
    t("undo"),
    once(() => game.goBack(game.spent.length - 1)),
  );
  const restart = iconButton(
    "first",
    t("puzzles.restart"),
    once(() => game.goBack(0)),
  );
  const askOwl = once(() => (preferences.hints ? help.ask() : announce("answer", idea)));
  /** @type {HTMLElement} */
  const owl = h(
    "div",
    { class: "helper" },
    h(
      "button",
      { class: "owl", "aria-label": t("puzzles.help"), onclick: askOwl },
      picture("owl"),
      h("span", { class: "sign best" }, icon("bulb")),
    ),
  );
  /** The view that was last dealt with: the play area may come to rest on one twice. */
  let restedAt = -1;
  let steps = 0;
  const isNew = before.pearls < 1;

  const follow = () => {
    dice.follow();
    undo.disabled = restart.disabled = !game.spent.length || game.now.outcome === "solved";
  };

  /** The lake is far wider than a space, so she may count it as several. */
  const lakeLine = () => {
    const lake = board.scene.places.findIndex(({ kind }) => kind === "lake");
    const mustCross = game.latest.seats[0].marbles.some((space) => space < lake);
    if (!mustCross || timesHeard(listener, "puzzle.lake") >= TOLD_UNTIL) return [];
    noteHeard(listener, "puzzle.lake");
    return [{ key: "puzzle.lake" }];
  };

  const offerDice = () => {
    const prompt = { key: "puzzle.die" };
    const ask = () => announce("answer", prompt);
    board.ontap = () => [nudge.point(), ask()];
    // One who has solved a puzzle knows what to tap, and is thinking.
    nudge.start(prompt, isNew ? undefined : 0);
    tray.takeFocus(dice.buttons);
    help.point();
  };

  /** @param {() => boolean} isCurrent */
  const shrug = async (isCurrent) => {
    area.animals.feel([["red", "shrug"]]);
    announce("rule", { key: `puzzle.${game.now.outcome}` });
    await Promise.all([told(), sleep(SHRUG_MS)]);
    if (!isCurrent()) return;
    commentary.isSilent = true;
    game.goBack(0);
  };

  const goOn = pressed(async () => {
    const next = entry && trail[trail.indexOf(entry) + 1];
    if (isBedtime()) goInstead("home");
    else if (!entry) await openAnother(solver, game.hand.length + (help.hasShownMarble ? -1 : 1), true);
    // A new chapter is first seen from the trail.
    else if (next?.chapter === entry.chapter) goInstead("puzzle", { id: next.id });
    else goInstead("puzzles");
  });

  const celebrate = async () => {
    dropLines("rule", "news", "prompt");
    sound.fanfare();
    area.animals.feel([["red", "cheer"]]);
    await noting;
    const hasPearl = solver.solved().pearls > before.pearls;
    const [gift] = giftsFor(worth(), worthBefore);
    const said = ["puzzle.solved", hasPearl && "puzzle.pearl", gift && "gift.new"].flatMap((key) =>
      key ? { key } : [],
    );
    const card = hasPearl && prizeCard(solver.portrait(), picture("pearl"), gift && giftPicture(gift));
    const label = t(entry ? "lesson.next" : "puzzles.another");
    const next = h("button", { class: "go", "aria-label": label, onclick: goOn }, icon("next"), hand());
    const panel = finishPanel("red", wordsOf(said[0]), false, next);
    panel.dataset.testid = "solved";
    panel.classList.add("waiting");
    tray.element.after(panel, triumphOf("red", card));
    element.classList.add("over");
    if (signal.aborted) return;
    board.pin(board.scene.places.length - 1, spotlight());
    announce("news", ...said);
    await sleep(DOUBLE_TAP_MS);
    panel.classList.remove("waiting");
    next.focus({ preventScroll: true });
  };

  game.onchange = () => {
    if (steps !== game.spent.length) help.forget();
    steps = game.spent.length;
    follow();
    area.update();
  };
  area.onchoose = () => help.point();
  area.onrest = (/** @type {View} */ view) => {
    const isCurrent = () => view.seq === game.latest.seq && !signal.aborted;
    if (!isCurrent()) return;
    const [isFresh, { outcome }] = [view.seq !== restedAt, game.now];
    [restedAt, commentary.isSilent] = [view.seq, false];
    follow();
    board.reveal(game.now.in_play, "stay");
    if (outcome === "open" && !game.choice) offerDice();
    if (!isFresh || game.choice) return;
    if (outcome === "solved") return void celebrate();
    if (outcome !== "open") return void shrug(isCurrent);
    const positions = view.seats.map((seat) => area.narrator.position(seat));
    note([...positions, t("puzzles.dice", { dice: game.now.dice.join(", ") })].join(" "));
    const solvedHere = inChapter.filter((each) => before.puzzles.includes(each.id)).length;
    if (!view.seq) announce("rule", solvedHere < TOLD_UNTIL ? idea : { key: "puzzle.goal" }, ...lakeLine());
    if (isNew) announce("prompt", { key: "puzzle.die" });
  };
  area.puzzle = { hidesLandings: entry?.chapter !== 1 };
  element.classList.add("puzzle");
  board.control.remove();
  tray.element.prepend(dice.element);
  tray.element.append(owl);
  follow();
  mount(title, element);
  keepAwake(signal);
  keepTime(() => true, signal);
  const back = h(
    "a",
    { class: "round", href: addressOf("puzzles"), "aria-label": t("puzzles.trail") },
    picture("stepping-stones"),
  );
  await area.open(back, undo, restart, muteButton(signal));
  element
    .querySelector("h1")
    ?.after(h("p", { class: "unseen" }, `${t("puzzles.how")} ${courseInWords(area.narrator)}`));
}
