// The front door: a mountain, four animals and one button. It is ready to play as it stands.

/** @import {SavedBoard} from "../backend/types.js" */
/** @import {Member} from "../shell/family.js" */
/** @import {Visit} from "../shell/navigation.js" */
import { backend } from "../backend/backend.js";
import { thumbnail } from "../board/scenes.js";
import { Animal } from "../game/animal.js";
import { nameOf } from "../game/narration.js";
import { pickMountain, pickSwimmer, pickWho } from "../setup/pickers.js";
import { children, players, startGame } from "../setup/plan.js";
import { catalogue } from "../shell/catalogue.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { attempt, pressed } from "../shell/errors.js";
import { family, remember } from "../shell/family.js";
import { art, icon, picture } from "../shell/icons.js";
import { addressOf, go } from "../shell/navigation.js";
import { unlock } from "../shell/padlock.js";
import { deviceSettings, languageButton, muteButton, padlock } from "../shell/settings.js";
import { station } from "../shell/station.js";
import { t } from "../shell/words.js";

/** @param {Visit} visit */
export async function show({ mount, signal, query }) {
  // Even if `class` itself is mistyped.
  const isClassLink = ["class", ...catalogue.colours].some((key) => key in query);
  const running = (station || isClassLink) && (await import("../station/running.js"));
  if (running && isClassLink) await running.arrive(query);
  const held = station && running;
  /** @type {SavedBoard[]} */
  let own = [];
  /** @param {() => Promise<unknown>} picker */
  const picking = (picker) => pressed(() => picker().then(refresh));
  const mountain = h("button", {
    class: "mountain",
    disabled: Boolean(held),
    onclick: picking(() => pickMountain(own)),
  });
  const animals = family.members.map((member) =>
    h("button", {
      class: "member",
      "data-colour": member.colour,
      disabled: Boolean(held),
      onclick: picking(() => pickWho(member)),
    }),
  );
  const swimmer = h("button", { class: "round swimmer", onclick: picking(pickSwimmer) }, picture("swimmer"));
  const refresh = () => {
    const name =
      own.find(({ line }) => line === family.board)?.name ??
      (catalogue.boards.includes(family.board) ? t(`board.${family.board}`) : "");
    mountain.setAttribute("aria-label", t("door.mountain-is", { name }));
    if (mountain.dataset.board !== family.board)
      fill(mountain, thumbnail(family.board, "eager"), !held && h("span", { class: "sign" }, icon("swap")));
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
      { class: "go", "data-testid": "start", onclick: pressed(() => (held ? held.play() : startGame())) },
      icon("play"),
      h("span", {}, t("start")),
      !family.isNew && picture("hand", "hand"),
    ),
  );
  const lock = padlock(() => {
    if (held) return openDialog(t("settings"), held.freeing(), ...deviceSettings());
    unlock();
    go("grown-ups");
  });
  const header = h(
    "header",
    {},
    h("h1", { tabindex: -1 }, art("red-marble"), "Monte Rolla"),
    h("div", { class: "row" }, !held && languageButton(), muteButton(signal), lock),
  );
  const row = h(
    "div",
    { class: "members", role: "group", "aria-label": t("who-plays") },
    ...animals.map((animal, index) =>
      h("div", { hidden: held && family.members[index].who === "nobody" }, animal),
    ),
  );
  if (held) launch.append(held.nextChildButton());
  const trip = backend.site && (await import("../site/trip.js")).tripSign(backend.site, signal);
  refresh();
  addEventListener("preferences", refresh, { signal });
  mount("", h("div", { class: "home" }, header, mountain, trip, row, launch));

  // The screen can be used without these.
  await attempt(async () => {
    await backend.site?.prepare();
    signal.throwIfAborted();
    if (held) return;
    const chosen = family.board;
    const [saved, boards] = await Promise.all([backend.listGames(), backend.listBoards()]);
    signal.throwIfAborted();
    own = boards;
    // One that another tab has chosen meanwhile may be missing from this list.
    if (family.board === chosen && ![...catalogue.boards, ...own.map(({ line }) => line)].includes(chosen))
      remember({ board: catalogue.boards[0] });
    refresh();
    if (saved.room !== null) {
      lock.classList.add("has-news");
      lock.title = t("tidy.soon");
    }
    const unfinished = saved.games.find(({ view }) => view && !view.winner && !view.replaced)?.view;
    if (!unfinished) return;
    const party = h(
      "span",
      { class: "party" },
      ...unfinished.seats.map(({ colour }) => art(`${colour}-animal`)),
    );
    const goOn = h(
      "a",
      { class: "tile", href: addressOf("game", { id: unfinished.id }) },
      party,
      h("span", {}, t("go-on")),
    );
    launch.append(goOn);
  });
}

/** An animal shows who plays it, and a child's shells and medals. One that nobody plays is asleep. @param {HTMLElement} button @param {Member} member */
function dress(button, member) {
  const { colour, who, level, shells, medals } = member;
  const [isChild, name] = [who === "person", who === "person" ? nameOf(member) : t(`animal.${colour}`)];
  const won = isChild && shells > 0 ? `. ${t("door.won", { shells, medals: medals.length })}` : "";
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
