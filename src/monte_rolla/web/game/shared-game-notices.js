// What a shared game must say: the line is down, this device only watches, someone asks to undo or is refused.

/** @import {Connection} from "./connection.js" */
/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {Commentary} from "./commentary.js" */
import { fill, h } from "../ui/dom.js";
import { art, icon, iconButton, picture } from "../ui/icons.js";
import { wordsOf } from "../audio/lines.js";
import { announce, say } from "../audio/voice.js";
import { t } from "../ui/words.js";

const REFUSAL_MS = 6000;
const REFUSED = { key: "shared.undo-refused" };

export class Notices {
  element = h("div", { role: "status" });
  #key = "";
  #seq;
  /** The action that refused an undo, while that is still news. @type {number | undefined} */
  #refusedAt;

  /** @param {Connection} connection @param {Commentary} commentary @param {(request: PlayRequest, seq: number) => void} send @param {AbortSignal} signal */
  constructor(connection, commentary, send, signal) {
    this.commentary = commentary;
    this.send = send;
    this.signal = signal;
    this.connection = connection;
    this.#seq = connection.latest.seq;
  }

  show() {
    const { latest: view, lost } = this.connection;
    const asked = !lost && view.undo_request;
    if (view.seq !== this.#seq && view.last?.kind === "undo-refused") this.#tellRefusal(view.seq);
    this.#seq = view.seq;
    const isRefused = this.#refusedAt !== undefined && !asked && !lost;
    // Another device's answer must not replace the button under a finger here.
    const key = JSON.stringify([lost, view.watching, asked, isRefused]);
    if (key === this.#key) return;
    this.#key = key;
    const answer = (/** @type {"agree" | "refuse"} */ kind) => () =>
      this.send({ kind }, this.connection.latest.seq);
    const line = lost
      ? { key: "shared.offline" }
      : asked && this.commentary.line(`shared.undo-${asked.awaits_me ? "asked" : "waiting"}`, asked.colour);
    if (line) say("answer", line);
    fill(
      this.element,
      lost && h("div", { class: "notice offline" }, icon("offline"), h("p", {}, t("offline"))),
      asked &&
        h(
          "div",
          { class: "notice consent" },
          art(`${asked.colour}-animal`),
          icon("undo"),
          h("p", {}, line && wordsOf(line)),
          asked.awaits_me && iconButton("yes", t("undo.agree"), answer("agree")),
          !view.watching &&
            iconButton("close", t(asked.mine ? "undo.withdraw" : "undo.refuse"), answer("refuse")),
        ),
      isRefused && h("div", { class: "notice" }, icon("undo"), icon("close"), h("p", {}, wordsOf(REFUSED))),
      view.watching &&
        h(
          "div",
          { class: "notice quiet" },
          icon("eye"),
          view.real_die && picture("real-die"),
          h("p", {}, t(view.real_die ? "watching.real-die" : "watching")),
        ),
    );
  }

  /** @param {number} seq */
  #tellRefusal(seq) {
    this.#refusedAt = seq;
    announce("news", REFUSED);
    setTimeout(() => {
      if (this.#refusedAt !== seq || this.signal.aborted) return;
      this.#refusedAt = undefined;
      this.show();
    }, REFUSAL_MS);
  }
}
