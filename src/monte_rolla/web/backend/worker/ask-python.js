// The page's end of the line to Python. A worker that fails is started anew by the next request.

import { Refusal } from "../refusal.js";
import { reloadWhenStorageIsLost } from "./lost-storage.js";
import { report, status } from "./site-status.js";

/**
 * @typedef {import("../backend.js").Options<any> & {file?: Blob}} Asking
 * @typedef {object} Pending
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {Asking["onanswer"]} onanswer
 * @property {Blob[]} pieces Of a file. The browser need not keep a blob in memory.
 */

/** @type {Map<number, Pending>} */
const pending = new Map();
/** @type {Promise<Worker> | undefined} */
let started;
let isReady = false;
let lastNumber = 0;
let progress = 0;
let waiters = 0;

reloadWhenStorageIsLost();

export async function pythonReady() {
  await (started ??= start());
}

/** @param {string} name @param {object} fields @param {Asking} asking @returns {Promise<any>} */
export async function ask(name, fields, { file, signal, onanswer, isAwaited }) {
  if (isAwaited) return shown(ask(name, fields, { file, signal, onanswer }));
  const worker = await (isReady && started ? started : shown((started ??= start())));
  signal?.throwIfAborted();
  const number = ++lastNumber;
  const cancel = () => {
    worker.postMessage({ kind: "cancel", number });
    pending.get(number)?.reject(signal?.reason);
  };
  signal?.addEventListener("abort", cancel);
  try {
    return await new Promise((resolve, reject) => {
      pending.set(number, { resolve, reject, onanswer, pieces: [] });
      worker.postMessage({ kind: "ask", number, name, fields: JSON.stringify(fields), file });
    });
  } finally {
    pending.delete(number);
    signal?.removeEventListener("abort", cancel);
  }
}

export async function stopSaving() {
  report({ isSaving: false });
  (await (started ??= start())).postMessage({ kind: "stop-saving" });
}

/** @template T @param {Promise<T>} wait */
async function shown(wait) {
  waiters++;
  showProgress();
  try {
    return await wait;
  } finally {
    waiters--;
    showProgress();
  }
}

function showProgress() {
  report({ wait: waiters ? progress : null });
}

/** @returns {Promise<Worker>} */
function start() {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./app-worker.js", import.meta.url), { type: "module" });
    const fail = (/** @type {string} */ code) => {
      worker.terminate();
      [started, isReady, progress] = [undefined, false, 0];
      for (const each of [{ reject }, ...pending.values()]) each.reject(new Refusal(code));
    };
    // With no message, its script could not be fetched.
    worker.onerror = ({ message }) => fail(message ? "server-fault" : "offline");
    worker.onmessage = ({ data }) => {
      if (data.kind === "failed") return fail(data.code);
      if (data.kind === "progress") {
        progress = data.share;
        return showProgress();
      }
      if (data.kind !== "ready") return receive(data);
      isReady = true;
      if (!status.isSaving) worker.postMessage({ kind: "stop-saving" });
      resolve(worker);
    };
  });
}

/** @param {{number: number, kind: "news" | "piece" | "result" | "problem", json: string, content?: Uint8Array<ArrayBuffer>}} reply */
function receive({ number, kind, json, content }) {
  const [request, value] = [pending.get(number), JSON.parse(json)];
  if (kind === "news") request?.onanswer?.(value);
  else if (content) request?.pieces.push(new Blob([content]));
  else if (kind === "problem") request?.reject(new Refusal(value.code, value));
  else request?.resolve(request.pieces.length ? new File(request.pieces, value.name, value) : value);
}
