// The first screen: a mountain, four animals and one button. It is ready to play as it stands.

/** @import {SavedBoard} from "../backend/types.js" */
/** @import {Member} from "../device/family.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { thumbnail } from "../board/scenes.js";
import { Animal } from "../game/animal.js";
import { nameOf } from "../game/narration.js";
import { pickMountain, pickSwimmer, pickWho } from "./pickers.js";
import { children, players } from "./next-game.js";
import { catalogue } from "../backend/catalogue.js";
import { fill, h } from "../ui/dom.js";
import { attempt, pressed } from "../ui/errors.js";
import { family } from "../device/family.js";
import { art, icon, picture } from "../ui/icons.js";
import { addressOf } from "../ui/navigation.js";
import { languageButton, muteButton, padlock } from "../grown-ups/setting-controls.js";
import { t } from "../ui/words.js";

/** @param {Visit} visit */
export async function show({ mount, signal, mode }) {
  /** @type {SavedBoard[]} */
  let own = [];
  /** @param {() => Promise<unknown>} picker */
  const picking = (picker) => pressed(() => picker().then(refresh));
  const disabled = !mode.canChoose;
  const mountain = h("button", { class: "mountain", disabled, onclick: picking(() => pickMountain(own)) });
  const animals = family.members.map((member) =>
    h("button", {
      class: "member",
      "data-colour": member.colour,
      disabled,
      onclick: picking(() => pickWho(member)),
    }),
  );
  const swimmer = h("button", { class: "round swimmer", onclick: picking(pickSwimmer) }, picture("swimmer"));
  const refresh = () => {
    const name =
      own.find(({ line }) => line === family.board)?.name ??
      (catalogue.boards.includes(family.board) ? t(`board.${family.board}`) : "");
    mountain.setAttribute("aria-label", t("home.mountain-is", { name }));
    if (mountain.dataset.board !== family.board)
      fill(mountain, thumbnail(family.board, "eager"), h("span", { class: "sign" }, icon("swap")));
    mountain.dataset.board = family.board;
    family.members.forEach((member, index) => dress(animals[index], member));
    swimmer.hidden = children().length < 2;
    swimmer.setAttribute("aria-label", t("seat.swam", { name: nameOf(players()[0]) }));
    animals[family.members.indexOf(players()[0])].after(swimmer);
  };
  const launch = h(
    "div",
    { class: "launch" },
    h(
      "a",
      { class: "tile", href: addressOf("lesson") },
      picture("owl"),
      h("span", {}, t("lesson")),
      family.isNew && picture("hand", "hand"),
    ),
    h(
      "button",
      { class: "go", "data-testid": "start", onclick: pressed(() => mode.play()) },
      icon("play"),
      h("span", {}, t("start")),
      !family.isNew && picture("hand", "hand"),
    ),
  );
  const lock = padlock(mode.openSettings);
  const header = h(
    "header",
    {},
    h("h1", { tabindex: -1 }, art("red-marble"), "Monte Rolla"),
    h("div", { class: "row" }, mode.canChoose && languageButton(), muteButton(signal), lock),
  );
  const row = h(
    "div",
    { class: "members", role: "group", "aria-label": t("who-plays") },
    ...animals.map((animal) => h("div", {}, animal)),
  );
  const offline =
    backend.site && (await import("../offline/offline-sign.js")).offlineSign(backend.site, signal);
  refresh();
  addEventListener("preferences", refresh, { signal });
  mount("", h("div", { class: "home" }, header, mountain, offline, row, launch));

  // The screen can be used without these.
  await attempt(async () => {
    const { tile, boards, isNearlyFull } = await mode.homeExtras();
    signal.throwIfAborted();
    own = boards;
    refresh();
    if (tile) launch.append(tile);
    if (!isNearlyFull) return;
    lock.classList.add("has-news");
    lock.title = t("tidy.soon");
  });
}

/** An animal shows who plays it, and a child's shells and medals. One that nobody plays is asleep. @param {HTMLElement} button @param {Member} member */
function dress(button, member) {
  const { colour, who, level, shells, medals } = member;
  const [isChild, name] = [who === "person", who === "person" ? nameOf(member) : t(`animal.${colour}`)];
  const won = isChild && shells > 0 ? `. ${t("home.won", { shells, medals: medals.length })}` : "";
  button.setAttribute(
    "aria-label",
    `${name}: ${t(who === "computer" ? `level.${level}` : `seat.${who}`)}${won}`,
  );
  button.dataset.who = who;
  fill(
    button,
    h(
      "span",
      { class: "stand" },
      new Animal(colour, who === "nobody" ? "sleep" : "calm").element,
      who === "nobody"
        ? h("span", { class: "sign player" }, icon("plus"))
        : picture(isChild ? "child" : `robot-${level}`, "player"),
    ),
    h("bdi", { class: "name" }, name),
    h(
      "span",
      { class: "won" },
      Boolean(won) && h("span", {}, picture("shell"), String(shells)),
      ...(isChild ? medals : []).map(() => picture("medal")),
    ),
  );
}
