// The first screen: a mountain, four animals and one button. It is ready to play as it stands.

/** @import {SavedBoard, View} from "../backend/types.js" */
/** @import {Mode} from "../ui/family-or-class.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { lineUp } from "../device/line-up.js";
import { beginSitting, isAsleepFor, isBedtime, showSun } from "../device/sitting.js";
import { Caption } from "../game/caption.js";
import { languageButton, muteButton, padlock } from "../grown-ups/setting-controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt, pressed } from "../ui/errors.js";
import { art, icon, picture, wordButton } from "../ui/icons.js";
import { addressOf, showAgain } from "../ui/navigation.js";
import { sleep } from "../ui/pace.js";
import { t } from "../ui/words.js";
import { greetOnTap } from "./greeting.js";
import { logo } from "./logo.js";
import { dressMember } from "./member-button.js";
import { tellOfNoVoice } from "./no-voice-note.js";
import { pickMountain, pickSwimmer, pickWho } from "./pickers.js";
import { nameOn } from "./player-looks.js";
import { ToyOnShow } from "./toy-on-show.js";
import { players, swimmer, swimmers } from "./turn-order.js";

/** A server answers within this, and the screen then comes whole. */
const EXTRAS_MS = 300;
const DAWN_MS = 30_000;

/** @param {Visit} visit */
export async function show({ mount, signal, mode }) {
  /** @type {SavedBoard[]} */
  let own = [];
  const isNight = isBedtime();
  /** @param {() => Promise<unknown>} picker */
  const picking = (picker) => pressed(() => picker().then(refresh).then(greet));
  const disabled = !mode.canChoose || isNight;
  const onclick = picking(() => pickMountain(own));
  const mountain = h("button", { class: "mountain", "data-testid": "mountains", disabled, onclick });
  const toy = new ToyOnShow(mountain);
  const prizes = catalogue.colours.map((colour) =>
    h("button", {
      class: "won",
      onclick: pressed(async () => (await import("./collection.js")).openCollection(colour)),
    }),
  );
  const animals = catalogue.colours.map((colour) =>
    h("button", {
      class: "member",
      "data-testid": "member",
      "data-colour": colour,
      disabled,
      onclick: picking(() => pickWho(colour)),
    }),
  );
  const swam = h("button", { class: "round swimmer", onclick: picking(pickSwimmer) }, picture("swimmer"));
  /** @returns {void} */
  const refresh = () => {
    if (isBedtime() !== isNight) return showAgain();
    const name =
      own.find(({ line }) => line === lineUp.board)?.name ??
      (catalogue.boards.includes(lineUp.board) ? t(`board.${lineUp.board}`) : "");
    mountain.setAttribute("aria-label", t("home.mountain-is", { name }));
    toy.show(lineUp.board, isNight ? [] : players().map(({ colour }) => colour));
    lineUp.members.forEach((member, index) =>
      dressMember(animals[index], prizes[index], member, mode.prizesOn(member), isNight),
    );
    showSun();
    const first = swimmers().length > 1 && !isNight && swimmer();
    if (!first) return swam.remove();
    swam.setAttribute("aria-label", t("seat.swam", { name: nameOn(first) }));
    const animal = animals[lineUp.members.indexOf(first)];
    if (swam.previousSibling !== animal) animal.after(swam);
  };
  const launch = h(
    "div",
    { class: "launch" },
    ...(isNight ? [h("span"), moon()] : [lessonTile(), playButton(mode), mode.hasPuzzles() && puzzlesTile()]),
  );
  const corner = h("div", { class: "corner" });
  const lock = padlock(isNight ? () => offerWaking(mode) : mode.openSettings);
  const header = h(
    "header",
    {},
    h("div", { class: "row" }, mode.canChoose && languageButton(), muteButton(signal), lock),
  );
  const row = h(
    "div",
    { class: "members", role: "group", "aria-label": t("who-plays") },
    ...animals.map((animal, index) => h("div", {}, animal, prizes[index])),
  );
  const offline =
    backend.site && (await import("../offline/offline-sign.js")).offlineSign(backend.site, signal);
  const clouds = [0, 1, 2].map(() => picture("cloud", "cloud"));
  const sky = isNight
    ? h("div", { class: "sky" }, picture("nobody", "sun"))
    : h("div", { class: "sky", onclick: () => toy.roll() }, ...clouds, art("sun", "sun"));
  // The screen can be used without these.
  const addExtras = async () => {
    const { tile, unfinished, boards, isNearlyFull } = await mode.homeExtras();
    signal.throwIfAborted();
    own = boards;
    refresh();
    const goOn = unfinished && !isAsleepFor({ screen: "game", id: unfinished.id }) && goOnTile(unfinished);
    if (goOn && tile && isNight) launch.firstChild?.replaceWith(goOn);
    (launch.children.length < 3 ? launch : corner).append(tile || goOn || "");
    lock.classList.toggle("has-news", isNearlyFull);
    if (isNearlyFull) lock.title = t("tidy.soon");
  };
  refresh();
  addEventListener("preferences", refresh, { signal });
  document.addEventListener("visibilitychange", refresh, { signal });
  const timer = setInterval(refresh, DAWN_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  if (!backend.site) await Promise.race([attempt(addExtras), sleep(EXTRAS_MS)]);
  const caption = new Caption(signal).element;
  const screen = h(
    "div",
    { class: `home${isNight ? " night" : ""}` },
    sky,
    logo(),
    header,
    mountain,
    offline,
    corner,
    row,
    launch,
    caption,
  );
  mount("", screen);
  const greet = greetOnTap(screen, isNight, signal);
  tellOfNoVoice(screen, signal);
  if (backend.site) await attempt(addExtras);
}

function lessonTile() {
  return h(
    "a",
    { class: "tile", href: addressOf("lesson") },
    picture("owl"),
    h("span", {}, t("lesson")),
    lineUp.isNew && picture("hand", "hand"),
  );
}

function puzzlesTile() {
  const props = { class: "tile", "data-testid": "puzzles", href: addressOf("puzzles") };
  return h("a", props, picture("stepping-stones"), h("span", {}, t("puzzles")));
}

/** @param {Mode} mode */
function playButton(mode) {
  return h(
    "button",
    { class: "go", "data-testid": "start", onclick: pressed(() => mode.play()) },
    icon("play"),
    h("span", {}, t("start")),
    !lineUp.isNew && picture("hand", "hand"),
  );
}

/** It stands in Play's place, and says why to a child who taps there. */
function moon() {
  return h("button", { class: "tile asleep" }, picture("nobody"), h("span", {}, t("sitting.good-night")));
}

/** @param {View} game */
function goOnTile({ id, seats }) {
  const party = h("span", { class: "party" }, ...seats.map(({ colour }) => art(`${colour}-animal`)));
  const sign = h("span", { class: "sign green" }, icon("play"));
  return h("a", { class: "tile", href: addressOf("game", { id }) }, party, sign, h("span", {}, t("go-on")));
}

/** @param {Mode} mode */
function offerWaking(mode) {
  const more = () => {
    closeDialogs();
    mode.openSettings();
  };
  const wake = wordButton("play", t("sitting.wake"), beginSitting, { class: "button primary" });
  openDialog(
    t("sitting.asleep"),
    h("div", { class: "row" }, wake, wordButton("lock", t("settings"), more)),
  ).classList.add("narrow");
}
