// All that the page can ask of the game: a function for each request in Python's table, typed in `types.js`.
// A request that fails throws a `Refusal`. A picture's request gives an address for an `img`.

/** @import * as T from "./types.js" */
import { REQUESTS } from "./requests.js";
import { transport } from "./transport.js";

/**
 * @template A
 * @typedef {object} Options
 * @property {AbortSignal} [signal] Aborting it gives a slow job up.
 * @property {(answer: A) => void} [onanswer] For a request that has many answers.
 * @property {boolean} [isAwaited] A child waits for it, so the static site shows that it is at work.
 */

/**
 * @typedef {Omit<Parameters<T.Requests["act"]>[1], "seq">} PlayRequest
 * @typedef {typeof REQUESTS[keyof REQUESTS]} Request
 * @typedef {{restart(): void}} Watch
 *
 * @typedef {object} Transport How requests travel: by HTTP, or to the static site's worker.
 * @property {Site} [site]
 * @property {(request: Request, fields: Record<string, any>, options: Options<any> & {file?: Blob}) => Promise<any>} send
 * @property {(request: Request, fields: Record<string, any>, watcher: Watcher, signal: AbortSignal) => Watch} watch
 *
 * @typedef {object} Watcher What a watched game reports to.
 * @property {(view: T.View) => void} view The game as it stands: at first, and after each change.
 * @property {() => void} waiting No view is known to be current, until the next one.
 * @property {() => void} lost The game cannot be reached. Trying goes on.
 * @property {() => void} gone The game has been deleted.
 */

/**
 * What only the static site has. Each change of its `status` comes as a `site` event on the window.
 * @typedef {object} Site
 * @property {SiteStatus} status
 * @property {() => Promise<void>} prepare Start Python and then store the site, with nobody waiting for it.
 * @property {(language: string) => void} keepClips The copy for play with no network needs this language's, or none.
 * @property {() => Promise<void>} stopSaving Go on in memory, until the page closes.
 * @property {() => Promise<boolean>} takeUpdate True if a new version has taken over. The page must then reload.
 *
 * @typedef {object} SiteStatus
 * @property {number | null} wait While somebody waits for Python, how far it has got, from 0 to 1.
 * @property {"storing" | "ready" | "interrupted" | "unable"} copy Whether all is stored for play with no network.
 * @property {number} stored The share that is stored.
 * @property {boolean} hasUpdate
 * @property {boolean} isSaving
 */

/** @param {Request} request @param {any[]} values */
function ask(request, values) {
  const inPath = [...request.path.matchAll(/{(\w+)}/g)].map(([, name]) => [name, values.shift()]);
  const file = request.hasUpload ? values.shift() : undefined;
  const fields = {
    ...(request.hasBody || request.query.length ? values.shift() : {}),
    ...Object.fromEntries(inPath),
  };
  if (request.method === "SOCKET") return transport.watch(request, fields, values[0], values[1]);
  return transport.send(request, fields, { ...values[0], file });
}

const functions = Object.entries(REQUESTS).map(([name, request]) => [
  name,
  (/** @type {any[]} */ ...values) => ask(request, values),
]);

/** @type {T.Requests & {site?: Site}} */
export const backend = { ...Object.fromEntries(functions), site: transport.site };
