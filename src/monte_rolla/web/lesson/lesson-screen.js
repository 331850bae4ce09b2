// The lesson: a few prepared turns, played in the same play area as a game. Its address keeps the step.

/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { finishPanel } from "../game/winner-panel.js";
import { Lesson } from "./lesson-game.js";
import { PlayArea } from "../game/play-area.js";
import { hand } from "../game/tray.js";
import { keepAwake } from "../device/wake-lock.js";
import { fill, h } from "../ui/dom.js";
import { pressed } from "../ui/errors.js";
import { remember } from "../device/line-up.js";
import { drawnPicture, icon, iconLink } from "../ui/icons.js";
import { addressOf, go, replaceAddress } from "../ui/navigation.js";
import { muteButton } from "../grown-ups/setting-controls.js";
import { sound } from "../audio/sound.js";
import { announce, stopSpeaking } from "../audio/speech.js";
import { t } from "../ui/words.js";
import { ignoreTaps } from "../ui/double-taps.js";
import { isBedtime, keepTime } from "../device/sitting.js";

/** It is short, and nearly always has a cascade. */
const FIRST_BOARD = "waterfall";

/** @param {Visit} visit */
export async function show({ signal, mount, query, mode }) {
  const steps = await backend.readLesson();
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
    const { card, topic } = lesson.step;
    fill(subject, drawnPicture(backend.drawRule(card)), h("p", {}, t(`lesson.${topic}`)));
    replaceAddress("lesson", { query: { step: lesson.number ? String(lesson.number + 1) : "" } });
    showProgress();
    stopSpeaking();
    announce(t(`lesson.${topic}`));
  };
  const goOn = () => {
    lesson.goOn();
    introduce();
    lesson.onchange();
  };
  const finish = async () => {
    const onclick = pressed(() => (isBedtime() ? go("home") : mode.play(FIRST_BOARD)));
    const play = h("button", { class: "go", "aria-label": t("lesson.play"), onclick }, icon("play"), hand());
    area.tray.element.after(finishPanel("red", t("lesson.done"), null, play));
    area.element.classList.add("over");
    subject.remove();
    remember({ isNew: false });
    sound.fanfare();
    announce(t("lesson.done"));
    await ignoreTaps(area.element);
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
  keepTime(() => true, signal);
  await area.open(iconLink("home", t("home"), addressOf("home")), progress, muteButton(signal));
}
