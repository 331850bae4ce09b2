// The lesson: a few prepared turns, played in the same play area as a game. Its address keeps the step.

/** @import {Visit} from "../shell/navigation.js" */
import { backend } from "../backend/backend.js";
import { finishPanel } from "../game/finish.js";
import { Lesson } from "../game/lesson.js";
import { PlayArea } from "../game/play-area.js";
import { hand } from "../game/tray.js";
import { startGame } from "../setup/plan.js";
import { keepAwake } from "../shell/awake.js";
import { fill, h } from "../shell/dom.js";
import { pressed } from "../shell/errors.js";
import { remember } from "../shell/family.js";
import { drawnPicture, icon, iconLink } from "../shell/icons.js";
import { addressOf, replaceAddress } from "../shell/navigation.js";
import { sleep } from "../shell/pace.js";
import { muteButton } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { station } from "../shell/station.js";
import { DOUBLE_TAP_MS } from "../shell/timing.js";
import { announce, hush } from "../shell/voice.js";
import { t } from "../shell/words.js";

/** It is short, and nearly always has a cascade. */
const FIRST_BOARD = "waterfall";

/** @param {Visit} visit */
export async function show({ signal, mount, query }) {
  const steps = await backend.lesson();
  const lesson = new Lesson(steps, steps[Number(query.step) - 1] ? Number(query.step) - 1 : 0);
  const area = new PlayArea(lesson, signal, t("lesson"), () => []);
  const progress = h("div", { class: "progress", role: "img" });
  const subject = h("div", { class: "notice subject" });

  const showProgress = () => {
    const done = lesson.number + Number(lesson.isStepOver && !lesson.isOnDetour);
    fill(progress, ...steps.map((_, index) => h("i", { class: index < done ? "done" : "" })));
    progress.setAttribute("aria-label", t("lesson.progress", { done, total: steps.length }));
  };
  const introduce = () => {
    const { name, topic } = lesson.step;
    fill(subject, drawnPicture(backend.rulePicture(name)), h("p", {}, t(`lesson.${topic}`)));
    replaceAddress("lesson", { query: { step: lesson.number ? String(lesson.number + 1) : "" } });
    showProgress();
    hush();
    announce(t(`lesson.${topic}`));
  };
  const goOn = () => {
    lesson.goOn();
    introduce();
    lesson.onchange();
  };
  const finish = async () => {
    const onclick = pressed(async () =>
      station ? (await import("../station/running.js")).play() : startGame(FIRST_BOARD),
    );
    const play = h(
      "button",
      { class: "go", "aria-label": t("lesson.play"), disabled: true, onclick },
      icon("play"),
      hand(),
    );
    area.tray.element.after(finishPanel("red", t("lesson.done"), null, play));
    area.element.classList.add("over");
    subject.remove();
    remember({ isNew: false });
    sound.fanfare();
    announce(t("lesson.done"));
    await sleep(DOUBLE_TAP_MS);
    play.disabled = false;
    play.focus();
  };

  lesson.onchange = () => area.update();
  area.onchoose = (view) => {
    if (lesson.isAtDecision)
      area.hints.pointAt(view.moves.findIndex(({ origin }) => origin === lesson.step.origin));
  };
  area.onrest = () => {
    if (!lesson.isStepOver || area.element.matches(".over")) return;
    showProgress();
    const { isOnDetour } = lesson;
    if (!isOnDetour && lesson.number === steps.length - 1) return finish();
    if (isOnDetour) announce(t("lesson.other-way"));
    else sound.home();
    const label = t(isOnDetour ? "try-again" : "lesson.next");
    area.tray.offerInstead(
      h(
        "button",
        { class: "go", "aria-label": label, onclick: goOn },
        icon(isOnDetour ? "again" : "next"),
        hand(),
      ),
    );
    area.tray.takeFocus();
  };
  area.element.classList.add("lesson");
  area.notices.append(subject);
  mount(t("lesson"), area.element);
  introduce();
  keepAwake(signal);
  await area.open(iconLink("home", t("home"), addressOf("home")), progress, muteButton(signal));
}
