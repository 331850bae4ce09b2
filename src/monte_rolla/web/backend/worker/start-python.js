// Starting Pyodide, with the game imported. The first start keeps a snapshot of its memory, which makes
// later ones several times as fast. Whatever goes wrong with that, the plain start is still there.

/** @import {PyodideAPI} from "../../vendor/pyodide/pyodide.js" */
import "./no-wasm-gc.js";
import createPyodideModule from "../../vendor/pyodide/pyodide.asm.js";
import { loadPyodide } from "../../vendor/pyodide/pyodide.js";
import { siteAddress } from "../page-addresses.js";

const GAME = "/game.zip";
const ABOUT_BYTES = 12_300_000;
/** The download's share of the wait. */
const DOWNLOADED = 0.7;
const SNAPSHOT = siteAddress("python/snapshot");
const SNAPSHOTS = `monte-rolla python ${new URL("../..", new URL(SNAPSHOT, import.meta.url)).pathname}`;

const PYODIDE = siteAddress("static/vendor/pyodide/");

export class DownloadError extends Error {}

/** @param {string} name A file of the site's `python` folder. */
export async function fetchBytes(name) {
  try {
    const response = await fetch(siteAddress(`python/${name}`));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {(share: number) => void} onprogress */
export async function startPython(onprogress = () => {}) {
  const game = fetchBytes("game.zip");
  /** @param {Parameters<typeof loadPyodide>[0]} options */
  const load = async (options) => {
    const python = await watchingDownloads(
      () => loadPyodide({ indexURL: PYODIDE, createPyodideModule, ...options }),
      (share) => onprogress(share * DOWNLOADED),
    );
    const archive = await game;
    if (!archive) throw new DownloadError();
    python.FS.writeFile(GAME, archive);
    return python;
  };

  const snapshot = await withSnapshots(async (cache) => (await cache.match(SNAPSHOT))?.arrayBuffer());
  if (snapshot) {
    try {
      const python = await load({ _loadSnapshot: snapshot });
      // Or else a robot would make the same random choices after every launch.
      python.runPython("import random; random.seed()");
      // Pyodide holds on to its copy.
      structuredClone(snapshot, { transfer: [snapshot] });
      return python;
    } catch (error) {
      if (error instanceof DownloadError) throw error;
    }
  }
  const python = await load({ _makeSnapshot: true });
  onprogress((1 + DOWNLOADED) / 2);
  python.runPython(`import sys; sys.path.insert(0, "${GAME}"); import monte_rolla.browser.worker`);
  keepSnapshot(python);
  onprogress(1);
  return python;
}

/** It is taken at once, before Python holds anything of this worker's, and stored meanwhile. @param {PyodideAPI} python */
function keepSnapshot(python) {
  try {
    const memory = new Response(/** @type {BodyInit} */ (python.makeMemorySnapshot()));
    withSnapshots(async (cache) => {
      for (const old of await cache.keys()) await cache.delete(old);
      await cache.put(SNAPSHOT, memory);
    });
  } catch (error) {
    console.warn(error);
  }
}

/** Nothing, where there is no cache or no room. @template T @param {(cache: Cache) => Promise<T>} work */
async function withSnapshots(work) {
  try {
    return await work(await caches.open(SNAPSHOTS));
  } catch {
    return undefined;
  }
}

/**
 * Pyodide reports no progress, needs its host to know the type of `.wasm`, and waits for ever if that
 * file fails. So for as long as it loads, and for its own files alone, this stands in for `fetch`.
 * @template T @param {() => Promise<T>} load @param {(share: number) => void} onprogress @returns {Promise<T>}
 */
function watchingDownloads(load, onprogress) {
  const [plainFetch, { instantiateStreaming }] = [fetch, WebAssembly];
  let bytes = 0;
  const count = (/** @type {number} */ more) => onprogress(Math.min(1, (bytes += more) / ABOUT_BYTES));
  return new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ error) => {
      reject(error);
      return new Promise(() => {});
    };
    self.fetch = (address, init) =>
      String(address).includes(PYODIDE)
        ? download(plainFetch(address), count).catch(fail)
        : plainFetch(address, init);
    WebAssembly.instantiateStreaming = async (source, imports) =>
      WebAssembly.instantiate(await (await source).arrayBuffer(), imports).catch(fail);
    load().then(resolve, reject);
  }).finally(() => {
    self.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/** @param {Promise<Response>} asked @param {(bytes: number) => void} count */
async function download(asked, count) {
  try {
    const response = await asked;
    const reader = response.ok ? response.body?.getReader() : undefined;
    if (!reader) throw new Error(response.statusText);
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      count(part.value.length);
    }
    return new Response(new Blob(parts));
  } catch {
    throw new DownloadError();
  }
}
