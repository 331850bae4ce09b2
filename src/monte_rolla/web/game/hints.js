// On request: the best choice and why, and a warning for any capture that helps its victim.

/** @import {Hint, MovePreview} from "../backend/types.js" */
/** @import {Choosing} from "./choosing.js" */
/** @import {PlayArea} from "./play-area.js" */
import { backend } from "../backend/backend.js";
import { isRefusal } from "../backend/refusal.js";
import { moveTint } from "../board/mark-colours.js";
import { fill, h } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { preferences } from "../device/preferences.js";
import { pressed } from "../ui/errors.js";
import { wordsOf } from "../audio/lines.js";
import { announce } from "../audio/voice.js";
import { t } from "../ui/words.js";
import { movePicture } from "./move-picture.js";

// The bubble hides the seats, so it goes. The signs on the buttons and the board stay.
const BUBBLE_MS = 8000;

/** The reasons that take several lines. @type {Record<string, string[]>} */
const LINES = {
  "falls-too": ["throws", "falls-too"],
  "falls-further": ["throws", "falls-further", "still-best"],
  "helps-too": ["helps-too", "still-best"],
  "helps-home": ["helps-home", "still-best"],
};

/** @param {"best" | "warning"} kind */
export const adviceSign = (kind) =>
  h("span", { class: `sign advice ${kind}` }, icon(kind === "best" ? "bulb" : "warning"));

export class Hints {
  #timer = 0;
  /** @type {(() => void)[]} */
  #unpins = [];
  bubble = h("div", { class: "notice hint", hidden: true });
  button = iconButton(
    "bulb",
    t("hint"),
    pressed(() => this.#ask()),
  );

  /** @param {Pick<PlayArea, "board" | "tray" | "commentary" | "element">} parts @param {() => Choosing | undefined} choosing Gives the decision on offer. */
  constructor(parts, choosing) {
    this.parts = parts;
    this.choosing = choosing;
    this.button.disabled = true;
    this.button.hidden = !preferences.hints;
  }

  follow() {
    const choosing = this.choosing();
    this.button.hidden = !preferences.hints;
    this.button.disabled = !choosing?.view.moves.length || choosing.isCounting;
  }

  clear() {
    clearTimeout(this.#timer);
    this.bubble.hidden = this.button.disabled = true;
    for (const unpin of this.#unpins.splice(0)) unpin();
    for (const each of this.parts.element.querySelectorAll(".sign.advice")) each.remove();
  }

  /** Only this button keeps its hand. @param {number} index A move's; or -1, the die. */
  pointAt(index) {
    const advised = this.parts.tray.moveButtons[index] ?? this.parts.tray.die;
    advised.append(adviceSign("best"));
    return advised;
  }

  /** @param {number} space @param {"best" | "warning"} kind */
  pin(space, kind) {
    this.#unpins.push(this.parts.board.pin(space, adviceSign(kind)));
  }

  async #ask() {
    const choosing = this.choosing();
    if (!choosing) return;
    const { id, seq, moves } = choosing.view;
    const hint = await backend.giveHint(id, { seq }).catch((error) => {
      if (!isRefusal(error, "stale")) throw error;
    });
    if (!hint || choosing !== this.choosing() || choosing.isCounting) return;
    this.clear();
    this.follow();
    this.#show(hint, moves);
  }

  /** @param {Hint} hint @param {MovePreview[]} moves */
  #show(hint, moves) {
    const { tray, board } = this.parts;
    const indexOf = (/** @type {MovePreview | null} */ move) =>
      moves.findIndex(({ origin, victim }) => origin === move?.origin && victim === move.victim);
    this.pointAt(indexOf(hint.move)).focus({ preventScroll: true });
    // A move that is warned of stays lit, and has the same sign on its button, its landing and its picture.
    board.highlight([hint.move, ...hint.helps_victim].map(indexOf));
    const pictures = hint.helps_victim.map((move) => {
      tray.moveButtons[indexOf(move)].append(adviceSign("warning"));
      this.pin(move.landing, "warning");
      const picture = h("span", { class: "warned" }, movePicture(move), adviceSign("warning"));
      picture.style.setProperty("--mark", moveTint(indexOf(move)));
      return picture;
    });
    if (hint.move && pictures.length) this.pin(hint.move.origin, "best");
    const lines = this.#lines(hint);
    const [advice, warning] = lines.map((some) => some.map(wordsOf).join(" "));
    fill(
      this.bubble,
      h("div", {}, icon("bulb"), h("p", {}, advice)),
      warning && h("div", {}, ...pictures, h("p", {}, warning)),
    );
    this.bubble.hidden = false;
    this.#timer = setTimeout(() => (this.bubble.hidden = true), BUBBLE_MS);
    announce("answer", ...lines.flat());
  }

  /** What is said of the best choice, and what of the others. @param {Hint} hint */
  #lines({ reason, about, also, helps_victim: warned }) {
    const { commentary, board } = this.parts;
    /** @param {string} key @param {Hint["about"]} colour */
    const line = (key, colour) => commentary.line(`hint.${key}`, colour);
    const sea = board.scene.places.length - 1;
    const rides = also.map(({ colour, space, to }) =>
      line(`also.${to === sea ? "home" : to > space ? "forwards" : "back"}`, colour),
    );
    const victims = [...new Set(warned.map(({ victim }) => victim))];
    const warnings = victims.map((victim) => line("helps-too", victim));
    return [
      [...(LINES[reason] ?? [reason]).map((key) => line(key, about)), ...rides],
      warnings.length ? [line("helps-victim", null), ...warnings] : [],
    ];
  }
}
