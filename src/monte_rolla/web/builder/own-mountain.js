// Whose mountain is being built, and how it is kept. A guest's lasts until the page closes.

/** @import {ChildView} from "../backend/types.js" */
import { catalogue } from "../backend/catalogue.js";
import { changeChild, changeMountain, childFrom, findChild, syncChildren } from "../device/children.js";
import { decorFor } from "../device/gifts.js";
import { keepChildOn, lineUp, remember } from "../device/line-up.js";
import { childName } from "../home/player-looks.js";
import { attempt } from "../ui/errors.js";
import { t } from "../ui/words.js";

/** @type {ChildView | undefined} */
let guest;

export class OwnMountain {
  /** @param {string} [child] Her id. With none, it is the first child on an animal, if there is one. */
  constructor(child) {
    const seated = lineUp.members.find(({ who }) => who === "person");
    this.id = child ?? (seated && keepChildOn(seated.colour));
  }

  /** Nothing once she has been deleted. */
  get builder() {
    return this.id ? findChild(this.id) : (guest ??= childFrom({}));
  }

  get line() {
    return this.builder?.mountain ?? catalogue.first_mountain;
  }

  get decor() {
    return this.builder ? decorFor(this.builder) : {};
  }

  /** @param {string} line */
  keep(line) {
    const { builder } = this;
    if (!builder) return;
    if (!this.id) return void (builder.mountain = line);
    const isInUse = lineUp.board === builder.mountain && findChild(lineUp.builder) === builder;
    changeMountain(builder.id, t("build.name", { name: childName(builder) }), line);
    if (isInUse) this.use();
    attempt(syncChildren);
  }

  /** The first screen shows it, and its Play plays on it. */
  use() {
    if (this.id) remember({ board: this.line, builder: this.id });
  }

  nextLook() {
    const { builder } = this;
    const { looks } = catalogue;
    const look = looks[(looks.indexOf(builder?.look ?? looks[0]) + 1) % looks.length];
    if (this.id) changeChild(this.id, { look });
    else if (builder) builder.look = look;
    this.keep(this.line);
  }
}
