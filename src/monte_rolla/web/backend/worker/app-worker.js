// The worker in which `app` lives. `browser/worker.py` does the answering.

import { queues } from "./job-queues.js";
import { keyValues, onOtherTab } from "./indexed-db.js";
import { DownloadError, fetchBytes, startPython } from "./start-python.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

async function serve() {
  const python = await startPython((share) => postMessage({ kind: "progress", share }));
  /** @param {number} number @param {string} kind @param {string} json @param {{toJs(): Uint8Array}} [content] */
  const post = (number, kind, json, content) => postMessage({ number, kind, json, content: content?.toJs() });
  const worker = python
    .pyimport("monte_rolla.browser.worker")
    .Worker(keyValues, queues, fetchBytes, post, location.origin, !LOOPBACK.test(location.hostname));
  onOtherTab(async (id) => await worker.catch_up(id));
  onmessage = ({ data: { kind, number, name, fields, file } }) => {
    if (kind === "ask") worker.ask(number, name, fields, file && readable(file));
    else if (kind === "cancel") worker.cancel(number);
    else worker.stop_saving();
  };
  postMessage({ kind: "ready" });
}

/** For `browser/chosen_file.py`. @param {Blob} file */
function readable(file) {
  // @ts-expect-error Only a worker has it.
  const reader = new self.FileReaderSync();
  /** @param {number} start @param {number} end */
  const read = (start, end) => new Uint8Array(reader.readAsArrayBuffer(file.slice(start, end)));
  return { size: file.size, read };
}

/** @param {unknown} error */
function fail(error) {
  const isOffline = error instanceof DownloadError;
  if (!isOffline) console.error(error);
  postMessage({ kind: "failed", code: isOffline ? "offline" : "server-fault" });
}

addEventListener("unhandledrejection", ({ reason }) => reason?.pyodide_fatal_error && fail(reason));
serve().catch(fail);
