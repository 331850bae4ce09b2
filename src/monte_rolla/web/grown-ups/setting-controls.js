// The controls that change this device's preferences.

/** @import {Preferences} from "../device/preferences.js" */
import { choice, choiceGroup } from "../ui/choices.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { pressed } from "../ui/errors.js";
import { askGrownUp } from "./grown-up-question.js";
import { icon, iconButton, wordButton } from "../ui/icons.js";
import { mountain } from "../board/mountain-status.js";
import { showAgain } from "../ui/navigation.js";
import { SPEEDS } from "../ui/pace.js";
import { prefer, preferences, SITTING_MINUTES } from "../device/preferences.js";
import { voiceSettings } from "./voice-settings.js";
import { language, languages, loadLanguage, t } from "../ui/words.js";

/** @param {AbortSignal} signal */
export function muteButton(signal) {
  const button = iconButton("sound", t("mute"), () => prefer({ muted: !preferences.muted }));
  const show = () => {
    fill(button, icon(preferences.muted ? "muted" : "sound"));
    button.setAttribute("aria-pressed", String(preferences.muted));
  };
  show();
  addEventListener("preferences", show, { signal });
  return button;
}

/** Not behind the grown-up's confirmation, which has to be read. */
export function languageButton() {
  return iconButton("globe", t("language"), () => openDialog(t("language"), languageChoices()));
}

/** @param {() => unknown} open What lies behind it. */
export function padlock(open) {
  return iconButton(
    "lock",
    t("settings"),
    pressed(async () => (await askGrownUp(t("grown-up.settings"))) && open()),
  );
}

/** @param {number} now @param {(minutes: number) => unknown} onchange */
export function sittingChoices(now, onchange) {
  const lengths = [0, ...SITTING_MINUTES].map((minutes) =>
    choice(
      { group: "sitting", checked: minutes === now, onchange: () => onchange(minutes) },
      minutes ? t("sitting.minutes", { minutes }) : t("sitting.off"),
    ),
  );
  return [
    h("p", { class: "small" }, t("sitting.how")),
    h("div", { class: "row", role: "radiogroup", "aria-label": t("sitting") }, ...lengths),
  ];
}

/** @param {Preferences["speed"]} now @param {(change: {speed: Preferences["speed"]}) => unknown} onchange */
export function speedChoices(now, onchange) {
  const speeds = /** @type {(keyof SPEEDS)[]} */ (Object.keys(SPEEDS)).map((speed) =>
    choice(
      { group: "speed", checked: now === speed, onchange: () => onchange({ speed }) },
      t(`speed.${speed}`),
    ),
  );
  return choiceGroup(t("speed"), ...speeds);
}

/** @param {boolean} checked @param {(change: {hints: boolean}) => unknown} onchange */
export function hintsChoice(checked, onchange) {
  return choice({ checked, onchange: (hints) => onchange({ hints }) }, icon("bulb"), t("hints"));
}

export function deviceSettings() {
  const toggleFullScreen = async () => {
    closeDialogs();
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  };
  const fullScreen = t(document.fullscreenElement ? "full-screen.leave" : "full-screen");
  return [
    h(
      "div",
      { class: "row" },
      hintsChoice(preferences.hints, prefer),
      document.fullscreenEnabled && wordButton("full", fullScreen, toggleFullScreen),
    ),
    speedChoices(preferences.speed, prefer),
    boardChoices(),
    voiceSettings(),
  ];
}

export function languageSetting() {
  return choiceGroup(t("language"), languageChoices());
}

function boardChoices() {
  const views = /** @type {const} */ (["3d", "flat"]).map((view) =>
    choice(
      { group: "view", checked: preferences.view === view, onchange: () => prefer({ view }) },
      t(`view.${view}`),
    ),
  );
  const onchange = (/** @type {boolean} */ isStill) => prefer({ camera: isStill ? "still" : "moving" });
  const camera = choice({ checked: preferences.camera === "still", onchange }, t("view.still"));
  return choiceGroup(
    t("view"),
    ...views,
    camera,
    mountain.trouble && h("p", { class: "small" }, t(`view.${mountain.trouble}`)),
  );
}

function languageChoices() {
  const buttons = Object.entries(languages).map(([code, name]) => {
    const onclick = pressed(async () => {
      prefer({ language: code });
      await loadLanguage();
      showAgain();
    });
    return h(
      "button",
      { class: "button", lang: code, "aria-pressed": String(code === language), onclick },
      name,
    );
  });
  return h("div", { class: "row" }, ...buttons);
}
