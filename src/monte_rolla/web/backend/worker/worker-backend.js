// The `Backend` of the static site. It asks Python in a worker, unless the answer was made with the site.

/** @import {Backend} from "../backend.js" */
import { siteAddress } from "../addresses.js";
import { isRefusal, Refusal } from "../refusal.js";
import { ask, askAndShow, pythonReady, stopSaving } from "./python-port.js";
import { status } from "./status.js";
import { packForTrip, takeUpdate } from "./trip.js";

const WATCH_AGAIN_MS = 1000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

let hasAskedToPersist = false;

const needsServer = () => Promise.reject(new Refusal("needs-server"));

/** @type {Backend} */
export const workerBackend = {
  site: { status, prepare, stopSaving, takeUpdate },
  catalogue: () => readyMade("catalogue"),
  languages: () => readyMade("languages"),
  words: (language) => readyMade(`words/${language}`),
  link: (address) => ask("link", [new URL(address, location.href).href, !LOOPBACK.test(location.hostname)]),

  startGame: (game) => ask("start_game", [game]).then(keep),
  headStart: (question) => askAndShow("head_start", [question]),
  importGame: (file) => ask("import_game", [], { file }).then(keep),
  exportGame: (id) => ask("export_game", [id]),
  listGames: (skip = 0) => ask("list_games", [skip]),
  viewGame: (id) => ask("view_game", [id]),
  watchGame,
  act: (id, request, seq) => ask("act", [id, request, seq]),
  rematch: (id, first) => ask("rematch", [id, first]),
  correctGame: (id, file) => ask("correct_game", [id], { file }),
  latestGame: (id) => ask("latest_game", [id]),
  deleteGame: (id) => ask("delete_game", [id]),
  deleteFinished: (days, oncount) => lastCount("delete_finished", [days], oncount),
  saveBackup,
  loadBackup: (file, oncount) => lastCount("load_backup", [], oncount, file).then(keep),

  serverLink: needsServer,
  offerSeat: needsServer,
  listOffers: needsServer,
  readInvitation: needsServer,
  claimSeat: needsServer,
  reseat: (id, colour, computer) => ask("reseat", [id, colour, computer]),
  leaveGame: needsServer,
  readHandover: needsServer,
  claimHandover: needsServer,

  lesson: () => readyMade("lesson"),
  hint: (id, seq) => ask("hint", [id, seq]),
  ruling: (question) => ask("ruling", [question]),
  history: (id) => ask("history", [id]),
  review: (id, signal) => ask("review", [id], { signal }),

  listBoards: () => ask("list_boards"),
  saveBoard: (board) => ask("save_board", [board]).then(keep),
  changeBoard: (id, board) => ask("change_board", [id, board]),
  deleteBoard: (id) => ask("delete_board", [id]),
  readBoard: (typed) => ask("read_board", [typed]),
  checkBoard: (board, rules, signal) => ask("check_board", [board, rules], { signal }),
  surpriseBoard: (size, signal) => ask("surprise_board", [size], { signal }),
  printNotes: (order, signal) => ask("print_notes", [order], { signal }),
  print: (order, signal) => ask("print", [order], { signal }),

  async scene(board, shape) {
    const name = (await readyMade("boards"))[board];
    return typeof name === "string" ? readyMade(`scenes/${name}.${shape}`) : ask("scene", [board, shape]);
  },
  async boardPicture(board) {
    // The first screen may show it, and nobody is to wait for that.
    await pythonReady();
    return `data:image/svg+xml,${encodeURIComponent((await workerBackend.scene(board, "wide")).svg)}`;
  },
  rulePicture: async (card, option) => siteAddress(`ready/rules/${option ? `${card}.${option}` : card}.svg`),
};

function prepare() {
  // On a first visit Python gets the network to itself, and the service worker then finds it in the cache.
  packForTrip(pythonReady().catch(() => {}));
  return pythonReady();
}

/** @param {string} name @param {unknown[]} values @param {(count: any) => void} oncount @param {Blob} [file] @returns {Promise<any>} */
async function lastCount(name, values, oncount, file) {
  let last;
  await ask(name, values, { file, onnews: (count) => oncount((last = count)) });
  return last;
}

async function saveBackup() {
  /** As blobs, which the browser need not keep in memory. @type {Blob[]} */
  const pieces = [];
  const last = await lastCount("save_backup", [], ({ text }) => pieces.push(new Blob([text])));
  return new File(pieces, last.file_name);
}

/** @param {string} name @returns {Promise<any>} */
async function readyMade(name) {
  try {
    const response = await fetch(siteAddress(`ready/${name}.json`));
    if (response.ok) return await response.json();
  } catch {
    // Refused below.
  }
  throw new Refusal("offline");
}

/** Once there is something to lose, ask the browser never to clear it. @template T @param {T} stored */
function keep(stored) {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  return stored;
}

/** @type {Backend["watchGame"]} */
function watchGame(id, watcher, signal) {
  let watch = new AbortController();
  const start = async () => {
    watch.abort();
    if (signal.aborted) return;
    const own = (watch = new AbortController());
    try {
      await ask("watch_game", [id], { signal: own.signal, onnews: watcher.view });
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
  signal.addEventListener("abort", () => watch.abort());
  start();
  return { restart };
}
