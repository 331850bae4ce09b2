// What a shared game must say: the line is down, this device only watches, someone asks to undo.

/** @import {ServerLink} from "./link.js" */
/** @import {Table} from "./table.js" */
import { fill, h } from "../shell/dom.js";
import { art, icon, iconButton, picture } from "../shell/icons.js";
import { speak } from "../shell/voice.js";
import { t } from "../shell/words.js";

export class Notices {
  element = h("div", { role: "status" });
  #key = "";

  /** @param {Table} table @param {ServerLink} link */
  constructor(table, link) {
    this.table = table;
    this.link = link;
  }

  show() {
    const { latest: view, lost } = this.link;
    const asked = !lost && view.undo_request;
    const key = JSON.stringify([lost, view.watching, asked && view.seq]);
    if (key === this.#key) return;
    this.#key = key;
    const answer = (/** @type {string} */ kind) => () => this.table.send({ kind }, view.seq);
    const text = lost
      ? t("offline")
      : asked &&
        t(asked.awaits_me ? "undo.asked" : "undo.waiting", { name: this.table.teller.name(asked.colour) });
    if (text) speak(text);
    fill(
      this.element,
      lost && h("div", { class: "notice offline" }, icon("offline"), h("p", {}, text)),
      asked &&
        h(
          "div",
          { class: "notice consent" },
          art(`${asked.colour}-animal`),
          icon("undo"),
          h("p", {}, text),
          asked.awaits_me && iconButton("yes", t("undo.agree"), answer("agree")),
          !view.watching && iconButton("close", t("undo.refuse"), answer("refuse")),
        ),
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
}
