// The `Backend` that asks a server.

/** @import {Backend} from "./backend.js" */
import { apiAddress } from "./addresses.js";
import { LiveGame } from "./live-game.js";
import { isRefusal, Refusal } from "./refusal.js";

const PATIENCE_MS = 10_000;
/** For work that takes a while, or waits its turn behind another device's. */
const SLOW = { patience: 120_000 };
/** For work on all of a device's games. */
const LONG = { patience: 3_600_000 };
/** What a proxy says when the server behind it is down, or when it will not pass a body on. @type {Record<number, string>} */
const PROXY_CODES = { 413: "too-large", 502: "offline", 503: "offline", 504: "offline" };

/** @type {Backend} */
export const httpBackend = {
  catalogue: () => ask("catalogue"),
  languages: () => ask("languages"),
  words: (language) => ask(`languages/${language}`),
  link: (path) => ask("link", { query: { path } }),

  startGame: (body) => ask("games", { body }),
  headStart: (body) => ask("head-start", { body, ...SLOW }),
  importGame: (body) => ask("games/import", { body, ...SLOW }),
  exportGame: (id) => ask(`games/${id}/record`, { read: fileOf }),
  listGames: (skip = 0) => ask("games", { query: { skip: String(skip) }, ...SLOW }),
  viewGame: (id) => ask(`games/${id}`),
  watchGame: (id, watcher, signal) =>
    new LiveGame(
      apiAddress(`games/${id}/live`),
      () => ask(`games/${id}`, { query: { polling: "true" } }),
      watcher,
      signal,
    ),
  act: (id, request, seq) => ask(`games/${id}/actions`, { body: { ...request, seq } }),
  rematch: (id, first) => ask(`games/${id}/rematch`, { method: "POST", query: { first } }),
  correctGame: (id, body) => ask(`games/${id}/correct`, { body, ...SLOW }),
  latestGame: (id) => ask(`games/${id}/latest`),
  deleteGame: (id) => ask(`games/${id}`, { method: "DELETE" }),
  deleteFinished: (days, oncount) => ask("games/delete-finished", { body: { days }, oncount, ...LONG }),
  saveBackup: () => ask("backup", { read: fileOf, ...LONG }),
  loadBackup: (body, oncount) => ask("backup", { body, oncount, ...LONG }),

  serverLink: () => ask("address"),
  offerSeat: (id, colour) => ask(`games/${id}/seats/${colour}/offer`, { method: "POST" }),
  listOffers: (id) => ask(`games/${id}/offers`),
  readInvitation: (id, ticket) => ask(`games/${id}/invitation`, { body: { ticket } }),
  claimSeat: (id, ticket) => ask(`games/${id}/claim`, { body: { ticket } }),
  reseat: (id, colour, computer) => ask(`games/${id}/seats/${colour}`, { method: "PUT", body: { computer } }),
  leaveGame: (id) => ask(`games/${id}/leave`, { method: "POST" }),
  readHandover: (ticket) => ask("handover", { body: { ticket } }),
  claimHandover: (ticket) => ask("handover/claim", { body: { ticket }, ...SLOW }),

  lesson: () => ask("lesson"),
  hint: (id, seq) => ask(`games/${id}/hint`, { query: { seq: String(seq) }, ...SLOW }),
  ruling: (body) => ask("ruling", { body }),
  history: (id) => ask(`games/${id}/turns`),
  review: (id, signal) => ask(`games/${id}/review`, { signal, ...SLOW }),

  listBoards: async () => (await ask("boards")).boards,
  saveBoard: (body) => ask("boards", { body }),
  changeBoard: (id, body) => ask(`boards/${id}`, { method: "PUT", body }),
  deleteBoard: (id) => ask(`boards/${id}`, { method: "DELETE" }),
  readBoard: async (board) => (await ask("boards/line", { query: { board } })).line,
  checkBoard: (board, rules, signal) => ask("boards/check", { query: { board, rules }, signal, ...SLOW }),
  surpriseBoard: async (size, signal) =>
    (await ask("boards/surprise", { query: { size }, signal, ...SLOW })).line,
  printNotes: (query, signal) => ask("boards/print/notes", { query, signal, ...SLOW }),
  print: (query, signal) => ask("boards/print", { query, signal, read: fileOf, ...SLOW }),

  scene: (board, shape) => ask("picture", { query: { board, shape }, ...SLOW }),
  boardPicture: async (board) => apiAddress("picture.svg", { board }),
  rulePicture: async (card, option) => apiAddress(`rule-pictures/${card}`, option ? { option } : {}),
};

/**
 * @typedef {object} Asking
 * @property {string} [method]
 * @property {Record<string, string>} [query]
 * @property {object} [body] Sent as JSON, or as a file.
 * @property {number} [patience]
 * @property {AbortSignal} [signal]
 * @property {(response: Response) => Promise<unknown>} [read] For a reply that is not JSON.
 * @property {(count: any) => void} [oncount] For long work, which tells how far it has got.
 */

/** @param {string} path @param {Asking} asking @returns {Promise<any>} */
async function ask(path, asking = {}) {
  try {
    return await send(path, asking);
  } catch (error) {
    // That refusal brings a new cookie, so only a browser that keeps none is refused twice.
    if (isRefusal(error, "no-cookie")) return send(path, asking);
    throw error;
  }
}

/** @param {string} path @param {Asking} asking */
async function send(
  path,
  { query, body, method = body ? "POST" : "GET", patience = PATIENCE_MS, signal, read, oncount },
) {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const hangUp = () => stop.abort();
  const timer = setTimeout(hangUp, patience);
  signal?.addEventListener("abort", hangUp);
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(apiAddress(path, query), {
      method,
      body: isFile ? body : JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": isFile ? "text/plain" : "application/json" }),
        ...(method !== "GET" && { "X-Needs-Cookie": "1" }),
        ...(oncount && { Accept: "application/x-ndjson" }),
      },
      signal: stop.signal,
    });
    if (!response.ok) throw await refusalIn(response);
    if (oncount) return await lastCount(response, oncount);
    return response.status === 204 ? undefined : await (read ? read(response) : response.json());
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof Refusal ? error : new Refusal("offline");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", hangUp);
  }
}

/** @param {Response} response */
async function refusalIn(response) {
  const problem = await response.json().catch(() => undefined);
  return new Refusal(problem?.code ?? PROXY_CODES[response.status] ?? "server-fault", problem ?? {});
}

/** @param {Response} response A line of JSON for each count. @param {(count: unknown) => void} oncount */
async function lastCount(response, oncount) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let [text, count] = ["", undefined];
  for (let piece; (piece = await reader?.read())?.value;) {
    const lines = (text + piece?.value).split("\n");
    text = lines.pop() ?? "";
    for (const line of lines) oncount((count = JSON.parse(line)));
  }
  return count;
}

/** @param {Response} response */
async function fileOf(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  const content = await response.blob();
  return new File([content], name ?? "monte-rolla", { type: content.type });
}
