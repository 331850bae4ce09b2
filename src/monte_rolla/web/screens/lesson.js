// The lesson: a few prepared turns, played in the same play area as a game.

/** @import {LessonStep} from "../backend/types.js" */
/** @import {Visit} from "../shell/navigation.js" */
/** @import {GameSource} from "../game/connection.js" */
import { backend } from "../backend/backend.js";
import { addressOf } from "../shell/navigation.js";
import { PlayArea } from "../game/play-area.js";
import { hand } from "../game/tray.js";
import { fill, h } from "../shell/dom.js";
import { art, drawnPicture, icon, iconLink, picture } from "../shell/icons.js";
import { muteButton } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { announce, hush } from "../shell/voice.js";
import { t } from "../shell/words.js";

// Each step counts its actions from 0. Spacing them out makes the screen set up the next without acting it out.
const SEQ_A_STEP = 100;

/** @implements {GameSource} */
class Lesson {
  online = true;
  onchange = () => {};
  step = 0;
  view = 0;

  /** @param {LessonStep[]} steps */
  constructor(steps) {
    this.steps = steps;
  }

  get latest() {
    const view = this.steps[this.step].views[this.view];
    return { ...view, seq: this.step * SEQ_A_STEP + view.seq };
  }

  get isStepOver() {
    return this.view === this.steps[this.step].views.length - 1;
  }

  async act() {
    await Promise.resolve();
    this.view++;
    this.onchange();
  }

  nextStep() {
    this.step++;
    this.view = 0;
  }
}

/** @param {Visit} visit */
export async function show({ signal, mount }) {
  const lesson = new Lesson(await backend.lesson());
  const area = new PlayArea(lesson, signal, t("lesson"));
  const progress = h("div", { class: "progress", role: "img" });
  const subject = h("div", { class: "notice subject" });

  const showProgress = () => {
    const done = lesson.step + Number(lesson.isStepOver);
    fill(progress, ...lesson.steps.map((_, index) => h("i", { class: index < done ? "done" : "" })));
    progress.setAttribute("aria-label", t("lesson.progress", { done, total: lesson.steps.length }));
  };
  const introduce = () => {
    const { name } = lesson.steps[lesson.step];
    fill(subject, drawnPicture(backend.rulePicture(name)), h("p", {}, t(`lesson.${name}`)));
    showProgress();
    hush();
    announce(t(`lesson.${name}`));
  };
  const next = () => {
    lesson.nextStep();
    introduce();
    lesson.onchange();
  };
  const finish = () => {
    const play = h(
      "a",
      { class: "go", href: addressOf("home"), "aria-label": t("lesson.play") },
      icon("play"),
      hand(),
    );
    const pupil = h("div", { class: "champion" }, picture("crown", "crown"), art("red-animal"));
    area.tray.element.after(
      h(
        "section",
        { class: "finish", "data-colour": "red" },
        h("div", { class: "podium" }, pupil),
        h("h2", {}, t("lesson.done")),
        play,
      ),
    );
    area.element.classList.add("over");
    subject.remove();
    sound.fanfare();
    announce(t("lesson.done"));
    play.focus();
  };

  lesson.onchange = () => area.update();
  area.onrest = (view) => {
    if (view.can_roll || view.moves.length) return;
    showProgress();
    if (lesson.step === lesson.steps.length - 1) return finish();
    sound.home();
    area.tray.offerInstead(
      h("button", { class: "go", "aria-label": t("lesson.next"), onclick: next }, icon("next"), hand()),
    );
    area.tray.takeFocus();
  };
  area.element.classList.add("lesson");
  area.notices.append(subject);
  mount(t("lesson"), area.element);
  introduce();
  await area.open(iconLink("home", t("home"), addressOf("home")), progress, muteButton());
}
