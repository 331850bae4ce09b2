// The lesson: a few prepared turns, played at the same table as a game.

/** @import {View, Visit} from "../types.js" */
/** @import {Link} from "../game/link.js" */
import { Table } from "../game/table.js";
import { hand } from "../game/tray.js";
import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { art, icon, picture } from "../shell/icons.js";
import { muteButton } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { announce, hush } from "../shell/voice.js";
import { t } from "../shell/words.js";

/** @typedef {{name: string, views: View[]}} Scene */

// Each scene counts its actions from 0. Spacing them out makes the table set up the next without acting it out.
const SEQ_A_SCENE = 100;

/** @implements {Link} */
class LessonLink {
  online = true;
  onchange = () => {};
  scene = 0;
  step = 0;

  /** @param {Scene[]} scenes */
  constructor(scenes) {
    this.scenes = scenes;
  }

  get latest() {
    const view = this.scenes[this.scene].views[this.step];
    return { ...view, seq: this.scene * SEQ_A_SCENE + view.seq };
  }

  get isSceneOver() {
    return this.step === this.scenes[this.scene].views.length - 1;
  }

  async act() {
    this.step++;
    this.onchange();
  }

  nextScene() {
    this.scene++;
    this.step = 0;
  }
}

/** @param {Visit} visit */
export async function show({ signal, mount }) {
  const link = new LessonLink(await api("/lesson"));
  const table = new Table(link, signal, t("lesson"));
  const progress = h("div", { class: "progress", role: "img" });
  const subject = h("div", { class: "notice subject" });

  const showProgress = () => {
    const done = link.scene + Number(link.isSceneOver);
    fill(progress, ...link.scenes.map((_, index) => h("i", { class: index < done ? "done" : "" })));
    progress.setAttribute("aria-label", t("lesson.progress", { done, total: link.scenes.length }));
  };
  const introduce = () => {
    const { name } = link.scenes[link.scene];
    fill(subject, h("img", { src: `/api/rule-pictures/${name}`, alt: "" }), h("p", {}, t(`lesson.${name}`)));
    showProgress();
    hush();
    announce(t(`lesson.${name}`));
  };
  const next = () => {
    link.nextScene();
    introduce();
    link.onchange();
  };
  const finish = () => {
    const play = h("a", { class: "go", href: "/", "aria-label": t("lesson.play") }, icon("play"), hand());
    const pupil = h("div", { class: "champion" }, picture("crown", "crown"), art("red-animal"));
    table.tray.element.after(
      h(
        "section",
        { class: "finish", "data-colour": "red" },
        h("div", { class: "podium" }, pupil),
        h("h2", {}, t("lesson.done")),
        play,
      ),
    );
    table.element.classList.add("over");
    subject.remove();
    sound.fanfare();
    announce(t("lesson.done"));
    play.focus();
  };

  link.onchange = () => table.update();
  table.onrest = (view) => {
    if (view.can_roll || view.moves.length) return;
    showProgress();
    if (link.scene === link.scenes.length - 1) return finish();
    sound.home();
    table.tray.offerInstead(
      h("button", { class: "go", "aria-label": t("lesson.next"), onclick: next }, icon("next"), hand()),
    );
    table.tray.takeFocus();
  };
  table.element.classList.add("lesson");
  table.notices.append(subject);
  mount(t("lesson"), table.element);
  introduce();
  await table.open(
    h("a", { class: "round", href: "/", "aria-label": t("home"), title: t("home") }, icon("home")),
    progress,
    muteButton(),
  );
}
