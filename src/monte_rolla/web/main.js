// Shows the screen that the address names.

/** @import {Screen} from "./backend/types.js" */
/** @import {Visit} from "./ui/navigation.js" */
import { backend } from "./backend/backend.js";
import { mayPass, Refusal } from "./backend/refusal.js";
import { catalogue, loadCatalogue } from "./backend/catalogue.js";
import { closeDialogs } from "./ui/dialog.js";
import { byId, h } from "./ui/dom.js";
import { clearErrors, explain, isAbort, showError, unsavedButton } from "./ui/errors.js";
import {
  currentAddress,
  currentQuery,
  followAddress,
  followLinks,
  go,
  reload,
  replaceAddress,
  showAgain,
} from "./ui/navigation.js";
import { isLocked, isUnlocked, mayShow } from "./grown-ups/screen-lock.js";
import { prefer } from "./device/preferences.js";
import { grownUpPage } from "./ui/grown-up-page.js";
import { classroom } from "./device/classroom.js";
import { wakeSoundOnTouch } from "./audio/synth.js";
import { handleTaps } from "./ui/taps.js";
import { stopSpeaking, wakeVoiceOnTouch } from "./audio/voice.js";
import { loadLanguage, t } from "./ui/words.js";
import { showWaits } from "./offline/python-wait.js";
import { isAsleepFor } from "./device/sitting.js";
import { clearLog } from "./ui/screen-reader-log.js";

/** @type {Record<Screen, () => Promise<{show: (visit: Visit) => Promise<void>}>>} */
const SCREENS = {
  home: () => import("./home/home-screen.js"),
  lesson: () => import("./lesson/lesson-screen.js"),
  puzzles: () => import("./puzzles/trail-screen.js"),
  puzzle: () => import("./puzzles/puzzle-screen.js"),
  build: () => import("./builder/build-screen.js"),
  game: () => import("./game/game-screen.js"),
  review: () => import("./review/review-screen.js"),
  "grown-ups": () => import("./grown-ups/grown-ups-screen.js"),
  games: () => import("./grown-ups/saved-games-screen.js"),
  boards: () => import("./grown-ups/boards-screen.js"),
  editor: () => import("./editor/editor-screen.js"),
  walk: () => import("./editor/walk-screen.js"),
  ruling: () => import("./referee/referee-screen.js"),
  station: () => import("./classroom/classroom-screen.js"),
};

let visit = new AbortController();

async function currentMode() {
  return (await (classroom ? import("./classroom/class-mode.js") : import("./home/family-mode.js"))).mode;
}

/** Even one whose `class` is mistyped. @param {ReturnType<typeof currentAddress>} address */
function isClassLink({ screen, query }) {
  return screen === "home" && ["class", ...catalogue.colours].some((key) => key in query);
}

async function showScreen() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  // The old screen shows until the new one is ready, and must take no second tap.
  byId("screen").inert = true;
  closeDialogs();
  clearErrors();
  clearLog();
  stopSpeaking();
  /** @type {Visit["mount"]} */
  const mount = (title, content) => {
    signal.throwIfAborted();
    document.title = title ? `${title} · Monte Rolla` : "Monte Rolla";
    byId("screen").replaceChildren(content);
    byId("screen").inert = false;
    scrollTo(0, 0);
    content.querySelector("h1")?.focus({ preventScroll: true });
  };
  try {
    if (isClassLink(currentAddress()))
      await (await import("./classroom/class-link.js")).openClassLink(currentQuery());
    // The screen's code comes meanwhile.
    const [mode] = await Promise.all([currentMode(), SCREENS[currentAddress().screen]()]);
    signal.throwIfAborted();
    // A grown-up may open a game while the animals sleep.
    const isAsleep = isAsleepFor(currentAddress()) && !isUnlocked();
    if (!mode.allows(currentAddress()) || isAsleep) replaceAddress("home");
    const { screen, ...parts } = currentAddress();
    if (await mayShow(screen)) await (await SCREENS[screen]()).show({ signal, mount, mode, ...parts });
    // The address stays behind, so a grown-up who slipped has her link again by Back.
    else if (!signal.aborted) go("home");
  } catch (error) {
    if (signal.aborted) return;
    // A browser remembers that a module failed to load, until the page is loaded again.
    const again = h(
      "button",
      { class: "button", onclick: mayPass(error) ? showScreen : reload },
      t("try-again"),
    );
    mount(
      t("trouble"),
      grownUpPage(
        t("trouble"),
        h("section", { class: "card" }, h("p", {}, explain(error)), again, unsavedButton(error, showScreen)),
      ),
    );
  }
}

/** Until it has its words, the page can only show what `index.html` holds. */
async function start() {
  byId("no-start").hidden = true;
  try {
    await Promise.all([loadCatalogue(), loadLanguage(classroom?.setUp.language)]);
    // What it reads is checked against the catalogue.
    (await import("./device/migrations.js")).migrateStored();
  } catch {
    byId("no-start").hidden = false;
    return;
  }
  const { site } = backend;
  if (site) {
    // A new version takes over only here, where no game is open.
    if (currentAddress().screen === "home" && (await site.takeUpdate())) return reload();
    showWaits(site);
  }
  followAddress(showScreen);
  addEventListener("classroom", followClassroom);
  // A page that the browser kept for Back may have been locked meanwhile.
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && isLocked(currentAddress().screen) && showAgain(),
  );
  addEventListener("unhandledrejection", (event) => {
    // A refusal that nothing else deals with is news for the user. Anything else is a fault for the console too.
    if (event.reason instanceof Refusal || isAbort(event.reason)) event.preventDefault();
    showError(event.reason);
  });
  await showScreen();
  // Whoever needs Python is told if it cannot start.
  site?.prepare().catch(() => {});
}

/** @param {Event} event */
async function followClassroom(event) {
  const { isSamePreset } = /** @type {CustomEvent} */ (event).detail;
  if (!isSamePreset || !(await currentMode()).allows(currentAddress())) reload();
}

if (byId("old-browser").hidden) {
  const { view } = currentQuery();
  if (view === "3d" || view === "flat") prefer({ view });
  handleTaps();
  followLinks();
  wakeSoundOnTouch();
  wakeVoiceOnTouch();
  byId("start-again").addEventListener("click", start);
  start();
}
