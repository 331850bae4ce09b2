// The controls that change this device's preferences.

/** @import {Child} from "./dom.js" */
import { choice, choiceGroup, setChecked } from "./choices.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { pressed } from "./errors.js";
import { askGrownUp } from "./grown-up.js";
import { icon, iconButton, picture, wordButton } from "./icons.js";
import { mountain } from "./mountain.js";
import { showAgain } from "./navigation.js";
import { SPEEDS } from "./pace.js";
import { prefer, preferences } from "./preferences.js";
import { language, languages, loadLanguage, t } from "./words.js";

export function muteButton() {
  const button = iconButton("sound", t("mute"), () => {
    prefer({ muted: !preferences.muted });
    show();
  });
  const show = () => {
    fill(button, icon(preferences.muted ? "muted" : "sound"));
    button.setAttribute("aria-pressed", String(preferences.muted));
  };
  show();
  return button;
}

/** Not behind the grown-up's confirmation, which has to be read. */
export function languageButton() {
  return iconButton("globe", t("language"), () => openDialog(t("language"), languageChoices()));
}

/** @param {() => Child[]} actions What else the screen keeps for grown-ups. */
export function settingsButton(actions = () => []) {
  const open = async () => {
    if (await askGrownUp(t("grown-up.settings"))) openSettings(actions());
  };
  return iconButton("lock", t("settings"), pressed(open));
}

/** @param {AbortSignal} [signal] While it lasts, the choice follows changes made in the settings. */
export function countingChoice(signal) {
  const onchange = (/** @type {boolean} */ counting) => prefer({ counting });
  const label = choice({ checked: preferences.counting, onchange }, picture("counting"), t("counting"));
  if (signal) addEventListener("preferences", () => setChecked(label, preferences.counting), { signal });
  return label;
}

/** @param {Child[]} actions */
function openSettings(actions) {
  const speeds = Object.keys(SPEEDS).map((speed) =>
    choice(
      { group: "speed", checked: preferences.speed === speed, onchange: () => prefer({ speed }) },
      t(`speed.${speed}`),
    ),
  );
  const hints = choice(
    { checked: preferences.hints, onchange: (on) => prefer({ hints: on }) },
    icon("bulb"),
    t("hints"),
  );
  const toggleFullScreen = async () => {
    dialog.close();
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  };
  const fullScreen = t(document.fullscreenElement ? "full-screen.leave" : "full-screen");
  const dialog = openDialog(
    t("settings"),
    h(
      "div",
      { class: "row" },
      ...actions,
      document.fullscreenEnabled && wordButton("full", fullScreen, toggleFullScreen),
    ),
    choiceGroup(t("speed"), ...speeds),
    boardChoices(),
    choiceGroup(t("help"), hints, countingChoice()),
    choiceGroup(t("language"), languageChoices()),
  );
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
