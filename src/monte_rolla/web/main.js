// Shows the screen that the address names.

/** @import {Visit} from "./shell/navigation.js" */
import { backend } from "./backend/backend.js";
import { mayPass, Refusal } from "./backend/refusal.js";
import { loadCatalogue } from "./shell/catalogue.js";
import { closeDialogs } from "./shell/dialog.js";
import { byId, h } from "./shell/dom.js";
import { clearErrors, explain, isAbort, showError, unsavedButton } from "./shell/errors.js";
import {
  currentAddress,
  currentQuery,
  followAddress,
  followLinks,
  go,
  reload,
  replaceAddress,
  showAgain,
} from "./shell/navigation.js";
import { isLocked, mayShow } from "./shell/padlock.js";
import { prefer } from "./shell/preferences.js";
import { sheet } from "./shell/sheet.js";
import { isInBounds } from "./shell/station.js";
import { wakeSoundOnTouch } from "./shell/synth.js";
import { handleTaps } from "./shell/taps.js";
import { clearAccount, hush, wakeVoiceOnTouch } from "./shell/voice.js";
import { loadLanguage, t } from "./shell/words.js";
import { showWaits } from "./site/waiting.js";

let stay = new AbortController();

async function showScreen() {
  stay.abort();
  stay = new AbortController();
  const { signal } = stay;
  // The old screen shows until the new one is ready, and must take no second tap.
  byId("screen").inert = true;
  closeDialogs();
  clearErrors();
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
  if (!isInBounds(currentAddress())) replaceAddress("home");
  const { screen, ...parts } = currentAddress();
  if (!(await mayShow(screen))) {
    // The address stays behind, so a grown-up who slipped has her link again by Back.
    if (!signal.aborted) go("home");
    return;
  }
  try {
    /** @type {{show: (visit: Visit) => Promise<void>}} */
    const { show } = await import(`./screens/${screen}.js`);
    await show({ signal, mount, ...parts });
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
      sheet(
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
    await Promise.all([loadCatalogue(), loadLanguage()]);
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
  addEventListener("station", followStation);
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
function followStation(event) {
  if (!(/** @type {CustomEvent} */ (event).detail.isSameSetUp) || !isInBounds(currentAddress())) reload();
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
