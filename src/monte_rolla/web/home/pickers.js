// What a child chooses by picture on the first screen: who an animal is, the mountain, and who swam last.

/** @import {SavedBoard} from "../backend/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Member} from "../device/family.js" */
import { thumbnail } from "../board/scenes.js";
import { nameOf } from "../game/narration.js";
import { catalogue } from "../backend/catalogue.js";
import { ignoreTaps } from "../ui/double-taps.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { family, remember } from "../device/family.js";
import { art, icon, picture } from "../ui/icons.js";
import { stopSpeaking, speak } from "../audio/speech.js";
import { t } from "../ui/words.js";
import { mountains } from "../board/board-list.js";
import { children, players, seat, setSwimmer } from "./next-game.js";

/** @typedef {{label: string, picture: Child[], isChosen: boolean, choose: () => void, note?: Child}} Offer */

/** @param {string} kind @param {string} question @param {Offer[]} offers @returns {Promise<unknown>} Once it has closed. */
function pick(kind, question, offers) {
  const buttons = offers.map(({ label, picture: parts, isChosen, choose, note }) => {
    const onclick = async () => {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === button));
      choose();
      stopSpeaking();
      speak(label);
      // It stays a moment, to show the choice and to take the rest of a double tap.
      await ignoreTaps(dialog);
      dialog.close();
    };
    /** @type {HTMLElement} */
    const button = h(
      "button",
      { class: "offer", "aria-pressed": String(isChosen), onclick },
      h("span", { class: "offered" }, ...parts),
      h("bdi", {}, label),
      note,
    );
    return button;
  });
  const dialog = openDialog(question, h("div", { class: `offers ${kind}` }, ...buttons));
  dialog.classList.add("picker");
  ignoreTaps(dialog);
  stopSpeaking();
  speak(question);
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/** @param {Member} member */
export async function pickWho(member) {
  const before = children().length;
  /** @param {Member["who"]} who @param {Child[]} parts @returns {Offer} */
  const plain = (who, ...parts) => ({
    label: t(`seat.${who}`),
    picture: parts,
    isChosen: member.who === who,
    choose: () => seat(member, { who }),
  });
  const robots = catalogue.levels.map((level) => ({
    label: t(`level.${level}`),
    picture: [
      picture(`robot-${level}`),
      children().some(({ medals }) => medals.includes(level)) && picture("medal", "medal"),
    ],
    isChosen: member.who === "computer" && member.level === level,
    choose: () => seat(member, { who: "computer", level }),
  }));
  const question = t("home.who", { name: t(`animal.${member.colour}`) });
  await pick("players", question, [
    plain("person", picture("child")),
    plain("nobody", picture("nobody")),
    ...robots,
  ]);
  if (before === 1 && children().length === 2) await pickSwimmer();
}

export function pickSwimmer() {
  const offers = children().map((child) => ({
    label: nameOf(child),
    picture: [art(`${child.colour}-animal`), picture("swim-ring", "ring")],
    isChosen: players()[0] === child,
    choose: () => setSwimmer(child.colour),
  }));
  return pick("swimmers", t("home.swimmer"), offers);
}

/** @param {SavedBoard[]} own */
export function pickMountain(own) {
  /** @param {string} board @param {string} label @returns {Offer} */
  const offer = (board, label) => {
    const minutes = catalogue.minutes[board]?.[players().length];
    return {
      label,
      picture: [thumbnail(board)],
      isChosen: family.board === board,
      choose: () => remember({ board }),
      note: minutes !== undefined && h("small", {}, icon("clock"), t("home.minutes", { minutes })),
    };
  };
  return pick(
    "mountains",
    t("home.mountain"),
    mountains(own).map(([board, name]) => offer(board, name)),
  );
}
