// The `Transport` of the static site. It asks Python in a worker, unless the answer was built with the site.

/** @import {Transport} from "../backend.js" */
import { siteAddress } from "../page-addresses.js";
import { isRefusal, Refusal } from "../refusal.js";
import { ask, pythonReady, stopSaving } from "./ask-python.js";
import { status } from "./site-status.js";
import { keepClips, storeOfflineCopy, takeUpdate } from "./offline-copy.js";

const WATCH_AGAIN_MS = 1000;
/** The file that has a request's answer, if it has one. @type {Record<string, (fields: any) => unknown>} */
const PREBUILT = {
  read_catalogue: () => "catalogue",
  list_languages: () => "languages",
  read_words: ({ code }) => `words/${code}`,
  read_script: ({ code }) => `scripts/${code}`,
  list_puzzles: () => "puzzles",
  read_lesson: () => "lesson",
  async draw_scene({ board, shape }) {
    const name = (await prebuilt("scenes/names"))[board];
    return typeof name === "string" && `scenes/${name}.${shape}`;
  },
};

const STORING = ["start_game", "import_game", "load_backup", "save_board", "add_child"];

let hasAskedToPersist = false;

/** @type {Transport} */
export const workerTransport = {
  site: { status, prepare, keepClips, stopSaving, takeUpdate },
  watch,
  async send({ name, reply }, fields, options) {
    if (name === "draw_rule")
      return siteAddress(`prebuilt/rules/${[fields.card, fields.option].filter(Boolean).join(".")}.svg`);
    const file = await PREBUILT[name]?.(fields);
    if (file) return prebuilt(file);
    // The first screen may show a picture, and nobody is to wait for that.
    if (reply === "picture") await pythonReady();
    const answer = await ask(name, fields, options);
    if (STORING.includes(name)) persist();
    return reply === "picture" ? `data:${answer.type},${encodeURIComponent(await answer.text())}` : answer;
  },
};

function prepare() {
  // On a first visit Python gets the network to itself, and the service worker then finds it in the cache.
  storeOfflineCopy(pythonReady().catch(() => {}));
  return pythonReady();
}

/** @param {unknown} name @returns {Promise<any>} */
async function prebuilt(name) {
  try {
    const response = await fetch(siteAddress(`prebuilt/${name}.json`));
    if (response.ok) return await response.json();
  } catch {
    // Refused below.
  }
  throw new Refusal("offline");
}

/** Once there is something to lose, ask the browser never to clear it. */
function persist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @type {Transport["watch"]} */
function watch({ name }, fields, watcher, signal) {
  let watching = new AbortController();
  const start = async () => {
    watching.abort();
    if (signal.aborted) return;
    const own = (watching = new AbortController());
    try {
      await ask(name, fields, { signal: own.signal, onanswer: watcher.view });
    } catch (error) {
      if (own.signal.aborted) return;
      if (isRefusal(error, "no-such-game")) return watcher.gone();
      watcher.lost();
      await new Promise((resolve) => setTimeout(resolve, WATCH_AGAIN_MS));
    }
    if (!own.signal.aborted) restart();
  };
  const restart = () => {
    watcher.waiting();
    start();
  };
  // A tab that was frozen may not have heard of another tab's moves.
  document.addEventListener("visibilitychange", () => document.hidden || restart(), { signal });
  signal.addEventListener("abort", () => watching.abort());
  start();
  return { restart };
}
