// The board of a game: the mountain where it is wanted and can be shown, and else the flat one.
// It remembers what it was told, so that one view can take over from the other at any moment.
// No fault in a view's drawing gets past it, so the game's buttons never depend on the picture.

/** @import {Scene} from "../backend/types.js" */
/** @import {BoardView, Decor, Mark, Pixel, Target} from "./board-view.js" */
import { Refusal } from "../backend/refusal.js";
import { catalogue } from "../backend/catalogue.js";
import { fill, h } from "../ui/dom.js";
import { attempt, isAbort } from "../ui/errors.js";
import { art } from "../ui/icons.js";
import { mountain } from "./mountain-status.js";
import { preferences } from "../device/preferences.js";
import { decorOf } from "../device/gifts.js";
import { FlatBoard } from "./flat/flat-board.js";
import { harmless } from "./drawing-faults.js";

/** @implements {BoardView} */
export class ChosenBoard {
  /** @type {BoardView["ontap"]} */
  ontap = null;
  /** Called when another view has taken over. */
  onchange = () => {};
  element = /** @type {HTMLElement} */ (
    h("div", { class: "board loading" }, ...catalogue.colours.map((colour) => art(`${colour}-marble`)))
  );
  control = h("div", { class: "board-control" });
  /** @type {BoardView} */
  #view;
  #lifetime = new AbortController();
  #wanted = preferences.view;
  #line = "";
  /** @type {Decor} */
  #decor = {};
  #changes = Promise.resolve();
  /** @type {Parameters<BoardView["place"]>} */
  #placed = [[]];
  /** @type {Mark[]} */
  #marks = [];
  /** @type {Set<{space: number, element: HTMLElement, remove?: () => void}>} */
  #pins = new Set();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    this.#view = new FlatBoard(this.#lifetime.signal);
    const first = this.#lifetime;
    signal.addEventListener("abort", () => first.abort());
    const follow = () => preferences.view !== this.#wanted && attempt(() => this.#change());
    addEventListener("preferences", follow, { signal });
  }

  /** @returns {Scene} */
  get scene() {
    return this.#view.scene;
  }

  /** @param {string} line */
  prepare(line) {
    return this.#view.prepare(line);
  }

  /** @param {string} line */
  show(line, decor = decorOf(line)) {
    [this.#line, this.#decor] = [line, decor];
    return this.#change();
  }

  /** @type {BoardView["place"]} */
  place = (...placed) => harmless(() => this.#view.place(...(this.#placed = placed)));

  /** @type {BoardView["mark"]} */
  mark = (marks) => harmless(() => this.#view.mark((this.#marks = marks)));

  /** @type {BoardView["highlight"]} */
  highlight = (lit) => harmless(() => this.#view.highlight(lit));

  /** A change of view cuts it short, and so does a fault. @type {BoardView["play"]} */
  play = (timeline, onbeat, stop) =>
    this.#view.play(timeline, onbeat, stop).catch((error) => {
      if (this.signal.aborted) throw error;
      if (!isAbort(error)) reportError(error);
    });

  /** @template {Target} T @param {Pixel} tap @param {T[]} targets */
  tapped(tap, targets) {
    return this.#view.tapped(tap, targets);
  }

  /** @type {BoardView["pixelOf"]} */
  pixelOf = (space) => harmless(() => this.#view.pixelOf(space)) ?? [0, 0];

  /** @type {BoardView["pin"]} */
  pin = (space, element) => {
    const pin = { space, element, remove: harmless(() => this.#view.pin(space, element)) };
    this.#pins.add(pin);
    return () => {
      this.#pins.delete(pin);
      pin.remove?.();
    };
  };

  /** @type {BoardView["reveal"]} */
  reveal = (spaces, purpose) => harmless(() => this.#view.reveal(spaces, purpose));

  /** One change at a time. */
  #change(mayBeMountain = true) {
    this.#wanted = preferences.view;
    const change = async () => {
      if (!(mayBeMountain && preferences.view === "3d" && (await this.#useMountain())))
        await this.#use((signal) => new FlatBoard(signal));
    };
    return (this.#changes = this.#changes.then(change, change));
  }

  async #useMountain() {
    const code = await import("./mountain/mountain-board.js").catch(() => undefined);
    mountain.trouble = code ? "" : "missing";
    if (!code) return false;
    const onlost = () => {
      mountain.trouble = "unable";
      attempt(() => this.#change(false));
    };
    try {
      if (!code.canShow()) mountain.trouble = "unable";
      else await this.#use((signal) => new code.MountainBoard(signal, onlost));
    } catch (error) {
      if (isAbort(error) || error instanceof Refusal) throw error;
      // Whatever this device's graphics cannot do, the flat board can.
      reportError(error);
      mountain.trouble = "unable";
    }
    return !mountain.trouble;
  }

  /** @param {(signal: AbortSignal) => BoardView} create */
  async #use(create) {
    this.signal.throwIfAborted();
    const lifetime = new AbortController();
    this.signal.addEventListener("abort", () => lifetime.abort(), { signal: lifetime.signal });
    const view = create(lifetime.signal);
    // It needs its room to draw in, and takes the old view's place when it has drawn.
    delete view.element.dataset.testid;
    this.element.before(view.element);
    try {
      await view.show(this.#line, this.#decor);
      this.signal.throwIfAborted();
    } catch (error) {
      lifetime.abort();
      view.element.remove();
      throw error;
    }
    this.#lifetime.abort();
    this.element.remove();
    view.element.dataset.testid = "board";
    [this.#view, this.#lifetime, this.element] = [view, lifetime, view.element];
    fill(this.control, view.control);
    view.ontap = (tap) => this.ontap?.(tap);
    if (!this.#placed[0].length) return;
    this.place(...this.#placed);
    this.mark(this.#marks);
    for (const pin of this.#pins) pin.remove = harmless(() => view.pin(pin.space, pin.element));
    this.onchange();
  }
}
