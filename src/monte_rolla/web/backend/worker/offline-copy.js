// The page's side of the service worker: getting the site stored, and letting a new version take over.

import { serviceWorkerAddress, siteAddress, slashlessAddress } from "../page-addresses.js";
import { report, status } from "./site-status.js";

const AGAIN_MS = 20_000;
const TAKE_OVER_MS = 5000;

const workers = serviceWorkers();
let hasBegun = false;
let isStoring = false;
let clipsLanguage = "";

/** @param {string} language */
export function keepClips(language) {
  const isNew = language && language !== clipsLanguage;
  clipsLanguage = language;
  if (!isNew || status.copy !== "ready") return;
  report({ copy: "storing", stored: 0 });
  store();
}

/** @param {Promise<unknown>} turn When a first visit's network is free for it. */
export async function storeOfflineCopy(turn) {
  if (hasBegun) return;
  hasBegun = true;
  if (!workers) return report({ copy: "unable" });
  if (!workers.controller) await turn;
  workers.onmessage = ({ data }) => status.copy !== "ready" && report({ stored: data });
  addEventListener("online", store);
  document.addEventListener("visibilitychange", () => document.hidden || store());
  store();
}

/** Only while no other tab is open, since that one may be in a game. */
export async function takeUpdate() {
  const waiting = (await workers?.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting || !(await ask(waiting, "take-over"))) return false;
  // A browser can be slow to switch. A page that is loaded meanwhile gets one whole version or the other.
  await Promise.race([
    settled(waiting, "activated"),
    new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS)),
  ]);
  return true;
}

async function store() {
  if (isStoring || !workers) return;
  isStoring = true;
  try {
    const registration = await workers.register(serviceWorkerAddress());
    const first = registration.active ?? registration.waiting ?? registration.installing;
    if (status.copy === "interrupted") report({ copy: "storing" });
    const isStored = first && (await settled(first, "activated")) && (await storeAll(registration, first));
    if (isStored) rememberRedirect();
    report({ copy: isStored ? "ready" : "interrupted" });
    // Also if it is not stored: the host may have only a newer version's files.
    await lookForUpdate(registration);
  } catch (error) {
    const isForbidden = error instanceof DOMException && /^(Security|NotSupported)Error$/.test(error.name);
    report({ copy: isForbidden ? "unable" : "interrupted" });
  }
  isStoring = false;
  if (status.copy === "storing") store();
  if (status.copy === "interrupted") setTimeout(store, AGAIN_MS);
}

/** @param {ServiceWorkerRegistration} registration @param {ServiceWorker} active */
async function storeAll(registration, active) {
  // A service worker that has lost its files shows the host's page, which may be newer than itself.
  if (!(await ask(active, siteAddress("")))) {
    await lookForUpdate(registration);
    await takeUpdate();
  }
  // It looks at what is really stored, and fetches what the browser has cleared.
  for (let stored; stored !== clipsLanguage;)
    if (!(await ask(registration.active ?? active, `store-all ${(stored = clipsLanguage)}`))) return false;
  return true;
}

/** No service worker may answer for the address without its last slash. But a browser can keep the host's redirect. */
function rememberRedirect() {
  if (slashlessAddress()) fetch(slashlessAddress()).catch(() => {});
}

/** @param {ServiceWorkerRegistration} registration */
async function lookForUpdate(registration) {
  await registration.update().catch(() => {});
  if (registration.installing) await settled(registration.installing, "installed");
  report({ hasUpdate: Boolean(registration.waiting) });
}

/** False if it is given up first. @param {ServiceWorker} worker @param {ServiceWorkerState} state @returns {Promise<boolean>} */
function settled(worker, state) {
  return new Promise((resolve) => {
    const look = () => [state, "redundant"].includes(worker.state) && resolve(worker.state === state);
    worker.addEventListener("statechange", look);
    look();
  });
}

/** @param {ServiceWorker} worker @param {string} request See `service-worker.js`. @returns {Promise<boolean>} */
function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** There are none on plain http, and where storage is blocked even asking may fail. */
function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}
