// The children who play a game on this device: their faces, their help, and what they win.

/** @import {Colour, Gift, Help, Level, View} from "../backend/types.js" */
/** @import {Listener} from "../device/heard-lines.js" */
/** @import {Mode} from "../ui/family-or-class.js" */
import { catalogue } from "../backend/catalogue.js";
import { changeChild, findChild, syncChildren } from "../device/children.js";
import { giftsFor, worthOf } from "../device/gifts.js";
import { changeMembers, memberOf } from "../device/line-up.js";
import { announceStored } from "../device/local-storage.js";
import { attempt } from "../ui/errors.js";

/** @typedef {{colour: Colour, face?: number, medals: Level[], gift?: Gift}} Reward A shell, these new medals, and what the shell opens. */

export class SeatedChildren {
  /** @type {Map<Colour, string>} */
  #ids = new Map();
  /** Each child's, while the game was still in play. @type {Map<Colour, {medals: Level[], worth?: number}>} */
  #before = new Map();
  #seen = "";

  /** @param {Mode} mode */
  constructor(mode) {
    this.mode = mode;
  }

  /** Ask again if this device's seats have changed, or the game has ended or been reopened. @param {View} view */
  async follow(view) {
    const key = JSON.stringify([view.winner, view.seats.map(({ mine }) => mine)]);
    if (key === this.#seen) return;
    this.#seen = key;
    const ids = await this.mode.seatChildren(view).catch((error) => {
      this.#seen = "";
      throw error;
    });
    if (key !== this.#seen) return;
    this.#ids = ids;
    const prizes = (/** @type {Colour} */ colour) => {
      const child = this.childOn(colour);
      return {
        medals: (child ?? this.mode.prizesOn(memberOf(colour))).medals,
        worth: child && worthOf(child),
      };
    };
    if (!view.winner) this.#before = new Map([...ids.keys()].map((colour) => [colour, prizes(colour)]));
    announceStored();
  }

  /** @param {Colour} colour */
  childOn = (colour) => findChild(this.#ids.get(colour));

  /** @param {Colour} colour */
  helpsFor = (colour) => (this.childOn(colour) ?? memberOf(colour)).helps;

  /** @param {Colour} colour @returns {Listener} */
  listenerOn = (colour) => {
    const child = this.childOn(colour);
    if (child) return { ids: [child.id, ...child.other_ids], isKept: true };
    return { ids: [colour], isKept: false, isGrownUp: memberOf(colour).who === "grown-up" };
  };

  /** @param {Colour} colour @param {Help[]} helps */
  setHelps(colour, helps) {
    const child = this.childOn(colour);
    if (!child) return changeMembers({ [colour]: { helps } });
    changeChild(child.id, { helps });
    attempt(syncChildren);
  }

  /** Only for showing: `app` has stored them with the winning move. @param {View} view @returns {Reward[]} */
  rewards({ seats, winner }) {
    const beaten = catalogue.levels.filter((level) => seats.some(({ computer }) => computer === level));
    return [...this.#ids.keys()].map((colour) => {
      const { medals, worth } = this.#before.get(colour) ?? {};
      return {
        colour,
        face: this.childOn(colour)?.face,
        medals: beaten.filter((level) => colour === winner && medals?.includes(level) === false),
        gift: worth === undefined ? undefined : giftsFor(worth + 1, worth)[0],
      };
    });
  }
}
