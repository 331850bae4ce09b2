// The page's end of the line to Python. A worker that fails is started anew by the next request.

import { Refusal } from "../refusal.js";
import { reloadWhenStorageIsLost } from "./lost-storage.js";
import { report, status } from "./status.js";

/**
 * @typedef {object} Asking
 * @property {Blob} [file]
 * @property {AbortSignal} [signal]
 * @property {(news: any) => void} [onnews] For a request that has many answers.
 * @typedef {{resolve: (result: any) => void, reject: (error: unknown) => void, onnews?: Asking["onnews"]}} Pending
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

/** @param {string} name A method of Python's `Door`. @param {unknown[]} values @param {Asking} asking @returns {Promise<any>} */
export async function ask(name, values = [], { file, signal, onnews } = {}) {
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
      pending.set(number, { resolve, reject, onnews });
      worker.postMessage({ kind: "ask", number, name, values: JSON.stringify(values), file });
    });
  } finally {
    pending.delete(number);
    signal?.removeEventListener("abort", cancel);
  }
}

/** For a slow request that a child waits for. @type {typeof ask} */
export function askAndShow(name, values) {
  return shown(ask(name, values));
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

/** @param {{number: number, kind: "news" | "result" | "problem", json: string, content?: Uint8Array<ArrayBuffer>}} reply */
function receive({ number, kind, json, content }) {
  const [request, value] = [pending.get(number), JSON.parse(json)];
  if (kind === "news") request?.onnews?.(value);
  else if (kind === "problem") request?.reject(new Refusal(value.code, value));
  else request?.resolve(content ? new File([content], value.name, { type: value.type }) : value);
}
