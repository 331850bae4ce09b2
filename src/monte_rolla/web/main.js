// Shows the screen that the address names.

/** @import {Visit} from "./types.js" */
import { Refusal } from "./shell/api.js";
import { closeDialogs } from "./shell/dialog.js";
import { byId, h } from "./shell/dom.js";
import { followLinks } from "./shell/navigation.js";
import { sheet } from "./shell/sheet.js";
import { wakeSoundOnTouch } from "./shell/sound.js";
import { handleTaps } from "./shell/taps.js";
import { clearTrouble, explain, showTrouble } from "./shell/trouble.js";
import { clearAccount, hush, wakeVoiceOnTouch } from "./shell/voice.js";
import { loadLanguage, t } from "./shell/words.js";

/** @type {[RegExp, () => Promise<{show: (visit: Visit) => Promise<void>}>][]} */
const SCREENS = [
  [/^\/game\/([^/]+)\/review$/, () => import("./screens/review.js")],
  [/^\/game\/([^/]+)$/, () => import("./screens/game.js")],
  [/^\/lesson$/, () => import("./screens/lesson.js")],
  [/^\/games$/, () => import("./screens/games.js")],
  [/^\/boards$/, () => import("./screens/boards.js")],
  [/^\/editor$/, () => import("./screens/editor.js")],
  [/^/, () => import("./screens/home.js")],
];

let stay = new AbortController();

async function showScreen() {
  stay.abort();
  stay = new AbortController();
  const { signal } = stay;
  // The old screen shows until the new one is ready, and must take no second tap.
  byId("screen").inert = true;
  closeDialogs();
  clearTrouble();
  clearAccount();
  hush();
  /** @type {Visit["mount"]} */
  const mount = (title, content) => {
    signal.throwIfAborted();
    document.title = title ? `${title} · Monte Rolla` : "Monte Rolla";
    byId("screen").replaceChildren(content);
    byId("screen").inert = false;
    scrollTo(0, 0);
    content.querySelector("h1")?.focus({ preventScroll: true });
  };
  const [pattern, load] = SCREENS.find(([path]) => path.test(location.pathname)) ?? SCREENS[0];
  try {
    await (await load()).show({ signal, mount, id: location.pathname.match(pattern)?.[1] ?? "" });
  } catch (error) {
    if (signal.aborted) return;
    const again = h("button", { class: "button", onclick: () => location.reload() }, t("try-again"));
    mount(
      t("trouble"),
      sheet(t("trouble"), h("section", { class: "card" }, h("p", {}, explain(error)), again)),
    );
  }
}

async function start() {
  handleTaps();
  followLinks();
  wakeSoundOnTouch();
  wakeVoiceOnTouch();
  await loadLanguage();
  addEventListener("popstate", showScreen);
  addEventListener("unhandledrejection", (event) => {
    // A refusal that nothing else deals with is news for the user. Anything else is a fault for the console too.
    if (event.reason instanceof Refusal || event.reason?.name === "AbortError") event.preventDefault();
    showTrouble(event.reason);
  });
  showScreen();
}

if (byId("old-browser").hidden) start();
