// The owl's lesson, in the same play area as a game. Its address keeps the step.

/** @import {View} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { sound } from "../audio/sound.js";
import { announce, dropLines, isSpeaking, stopSpeaking, told } from "../audio/voice.js";
import { backend } from "../backend/backend.js";
import { taught } from "../device/heard-lines.js";
import { remember } from "../device/line-up.js";
import { isBedtime, keepTime } from "../device/sitting.js";
import { keepAwake } from "../device/wake-lock.js";
import { PlayArea } from "../game/play-area.js";
import { hand } from "../game/tray.js";
import { finishPanel } from "../game/winner-panel.js";
import { muteButton } from "../grown-ups/setting-controls.js";
import { fill, h } from "../ui/dom.js";
import { DOUBLE_TAP_MS, ignoreTaps } from "../ui/double-taps.js";
import { pressed } from "../ui/errors.js";
import { icon, iconButton, iconLink, picture } from "../ui/icons.js";
import { addressOf, go, replaceAddress } from "../ui/navigation.js";
import { pause, sleep } from "../ui/pace.js";
import { t } from "../ui/words.js";
import { Lesson } from "./lesson-game.js";

/** It is short, and nearly always has a cascade. */
const FIRST_BOARD = "waterfall";
/** After this many, a first game is offered. */
const FIRST_STEPS = 4;
const BEFORE_TAP_MS = 350;
/** What the owl has shown stays this long at least, even with no voice and no motion. */
const LOOK_MS = 700;

/** @param {Visit} visit */
export async function show({ signal, mount, query, mode }) {
  const steps = await backend.readLesson();
  const lesson = new Lesson(steps, steps[Number(query.step) - 1] ? Number(query.step) - 1 : 0);
  const area = new PlayArea(lesson, signal, t("lesson"), { helpsFor: () => ["count-aloud"] });
  const { commentary, tray, element } = area;
  const progress = h("div", { class: "progress", role: "img" });
  const skip = iconButton("last", t("lesson.skip"), () => begin(lesson.number + 1));
  const owl = h("button", { class: "owl", onclick: () => tapOwl() }, picture("owl"));
  /** @type {HTMLElement | undefined} */
  let panel;
  /** @type {Set<string>} */
  const heard = new Set();
  let hasGreeted = lesson.number > 0;
  /** The view that was last dealt with: the play area may come to rest on one twice. */
  let restedAt = -1;

  const showProgress = (done = lesson.number) => {
    const total = lesson.number < FIRST_STEPS ? FIRST_STEPS : steps.length;
    fill(progress, ...steps.slice(0, total).map((_, index) => h("i", { class: index < done ? "done" : "" })));
    progress.setAttribute("aria-label", t("lesson.progress", { done, total }));
    owl.setAttribute("aria-label", t(mayLearnMore() ? "lesson.more" : "lesson.repeat"));
    skip.disabled = lesson.number === steps.length - 1;
    replaceAddress("lesson", { query: { step: lesson.number ? String(lesson.number + 1) : "" } });
  };
  const mayLearnMore = () => panel && lesson.number < steps.length - 1;
  /** @param {number} number */
  const begin = (number, isShowing = true) => {
    stopSpeaking();
    dropLines("answer");
    panel?.remove();
    panel = undefined;
    element.classList.remove("over");
    commentary.isSilent = isShowing;
    ignoreTaps(area.tools);
    ignoreTaps(owl);
    lesson.begin(number, isShowing);
    showProgress();
  };
  const tapOwl = () => begin(lesson.number + Number(Boolean(mayLearnMore())));

  const sayRule = async () => {
    const key = `rule.${lesson.step.topic}`;
    if (await announce("rule", { key })) heard.add(key);
  };

  /** She says the rule while it is acted out, and then the die wakes. @param {() => boolean} isCurrent */
  const showRule = async (isCurrent) => {
    if (!lesson.taps && !hasGreeted) {
      hasGreeted = true;
      announce("rule", { key: "lesson.hello" }, commentary.line("rule.yours", "red"));
      await told();
    }
    if (!isCurrent()) return;
    if (!lesson.taps) sayRule();
    await (lesson.isAtEnd ? Promise.all([told(), sleep(LOOK_MS)]) : pause(BEFORE_TAP_MS, signal));
    if (!isCurrent()) return;
    if (!lesson.isAtEnd) return lesson.showNext();
    commentary.isSilent = false;
    lesson.begin(lesson.number, false);
  };

  /** @param {View} view @param {() => boolean} isCurrent */
  const endStep = async (view, isCurrent) => {
    const { isOnDetour, number } = lesson;
    if (view.winner) announce("news", { key: "lesson.won" });
    const isLast = !isOnDetour && [FIRST_STEPS, steps.length].includes(number + 1);
    if (!isOnDetour) sound[isLast ? "fanfare" : "home"]();
    // The result is seen and heard before anything can take it away.
    await Promise.all([told(), sleep(DOUBLE_TAP_MS)]);
    if (!isCurrent()) return;
    if (isLast) return offerGame();
    showProgress(number + Number(!isOnDetour));
    announce("prompt", { key: isOnDetour ? "lesson.other-way" : "lesson.next" });
    const label = t(isOnDetour ? "try-again" : "lesson.next");
    const onclick = () => begin(number + Number(!isOnDetour), !isOnDetour);
    tray.offerInstead(
      h("button", { class: "go", "aria-label": label, onclick }, icon(isOnDetour ? "again" : "next"), hand()),
    );
    tray.takeFocus();
  };

  const offerGame = () => {
    const onclick = pressed(async () => {
      if (isBedtime()) return go("home");
      for (const key of heard) taught.add(key);
      await mode.play(FIRST_BOARD);
    });
    const play = h("button", { class: "go", "aria-label": t("lesson.play"), onclick }, icon("play"), hand());
    panel = finishPanel("red", t("lesson.done"), null, play);
    tray.element.after(panel);
    element.classList.add("over");
    showProgress(lesson.number + 1);
    remember({ isNew: false });
    announce("prompt", { key: mayLearnMore() ? "lesson.ready" : "lesson.done" });
    play.focus();
  };

  lesson.onchange = () => area.update();
  commentary.isSilent = true;
  commentary.ownPrompt = () =>
    lesson.isAtDecision ? `lesson.choose.${lesson.step.topic}` : lesson.taps ? undefined : "lesson.try";
  area.onchoose = (view) => {
    if (lesson.isAtDecision)
      area.hints.pointAt(view.moves.findIndex(({ origin }) => origin === lesson.step.origin));
  };
  area.onrest = (view) => {
    const isCurrent = () => view.seq === lesson.latest.seq && !signal.aborted;
    if (!isCurrent() || view.seq === restedAt) return;
    restedAt = view.seq;
    element.classList.toggle("showing", lesson.isShowing);
    if (lesson.isShowing) showRule(isCurrent);
    else if (lesson.isAtEnd) endStep(view, isCurrent);
  };
  // After a reload, nothing can sound before a tap.
  if (!isSpeaking()) element.addEventListener("pointerup", () => isSpeaking() && sayRule(), { once: true });
  element.classList.add("lesson");
  area.notices.append(owl, area.caption.element);
  mount(t("lesson"), element);
  showProgress();
  keepAwake(signal);
  keepTime(() => true, signal);
  await area.open(iconLink("home", t("home"), addressOf("home")), progress, skip, muteButton(signal));
}
