// What a child's shells and pearls have opened: the hat that her animal wears, and her mountain's scenery.

/** @import {ChildView, Scenery} from "../backend/types.js" */
/** @import {Decor} from "../board/board-view.js" */
import { catalogue } from "../backend/catalogue.js";
import { children, findChild } from "./children.js";
import { lineUp } from "./line-up.js";

/** In shells. @param {Pick<ChildView, "shells" | "pearls">} child */
export function worthOf({ shells, pearls }) {
  return shells + Math.floor(pearls / catalogue.pearls_a_shell);
}

/** Those that a worth opens, and a lower one did not. @param {number} worth */
export function giftsFor(worth, before = 0) {
  return catalogue.gifts.filter(({ shells }) => before < shells && shells <= worth);
}

/** The one that she chose, or else her newest. @param {ChildView | undefined} child */
export function hatOf(child) {
  if (!child || child.hat === "none") return undefined;
  const hats = giftsFor(worthOf(child)).filter(({ kind }) => kind === "hat");
  return (hats.find(({ name }) => name === child.hat) ?? hats.at(-1))?.name;
}

/** @param {ChildView} child @returns {Decor} */
export function decorFor(child) {
  const scenery = giftsFor(worthOf(child)).filter(({ kind }) => kind === "scenery");
  return { look: child.look, gifts: scenery.map(({ name }) => /** @type {Scenery} */ (name)) };
}

/** A board has some if it is a child's own mountain. @param {string} line @returns {Decor} */
export function decorOf(line) {
  const builder = [findChild(lineUp.builder), ...children].find((child) => child?.mountain === line);
  return builder ? decorFor(builder) : {};
}
