// The static site's service worker. `monte-rolla site` puts `SITE` before this: its pages, and each file's checksum.
// Files are kept under their checksums. So a download that is cut goes on where it stopped, an update fetches
// only what has changed, and the old version stays whole until the new one has taken over.
// Of the voice's clips it keeps only those of the languages that the page has asked for.

/* global SITE */
/** @type {{build: string, page: string, emptied: string, files: Record<string, string>}} */
// @ts-expect-error It is only there in a written site.
const { build, page, emptied, files } = SITE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `monte-rolla files ${scope}`;
const AT_ONCE = 4;
const HOST_MS = 4000;
/** With these the page can start, and say by itself what else it lacks. */
const FOR_A_START = /\/static\/(?!vendor\/).*\.(js|css)$/;

/** An empty entry under this, for each language that has been asked for, tells later versions too. */
const WANTED = `${scope}wanted/`;
/** Their share of the progress that is shown. */
const CLIPS_SHARE = 0.05;

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(clearOthers)));

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length);
  if (["", "index.html"].includes(path)) event.respondWith(pageToShow().then(asHtml));
  else if (/^\/+(index\.html)?$/.test(path))
    event.respondWith(Response.redirect(scope + event.request.url.slice(address.length)));
  else if (Object.hasOwn(files, path))
    event.respondWith(stored(path).then((file) => file ?? fetch(event.request)));
});

worker.addEventListener("message", (event) => {
  const answering = answerTo(event.data);
  event.waitUntil(answering.catch(() => false).then((answer) => event.ports[0]?.postMessage(answer)));
});

/** @param {string} request Any other is the folder of the page's files, and asks whether that is this version's. */
async function answerTo(request) {
  if (request === "take-over") return takeOver();
  if (request.startsWith("store-all")) return storeAll(request.split(" ")[1], true).then(() => true);
  return request.endsWith(`/${build}/`);
}

async function install() {
  // The version before may have had no clips, and the device may have no network when this one takes over.
  const hasAsked = (await heldKeys()).some((key) => key.startsWith(WANTED));
  const guesses = worker.registration.active && !hasAsked ? navigator.languages : [];
  await storeAll(guesses[0]?.split("-")[0]);
}

/** A browser can empty the cache and keep this worker. By then the host may have only a newer version's files. */
async function pageToShow() {
  const missing = (await missingPaths().catch(() => Object.keys(files))).filter((path) => !languageOf(path));
  if (!missing.length) return page;
  const hosts = fetch(scope, { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (missing.some((path) => FOR_A_START.test(path))) return (await hosts) ?? emptied;
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, HOST_MS));
  return (await Promise.race([hosts, patience])) ?? page;
}

/** @param {string} text */
function asHtml(text) {
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} path */
function keyOf(path) {
  return `${scope}stored/${encodeURIComponent(files[path])}`;
}

/** @param {string} path */
function stored(path) {
  return caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
}

/** @param {string} path Only a clip has one. */
function languageOf(path) {
  return /\/static\/clips\/(\w+)\//.exec(path)?.[1];
}

async function heldKeys() {
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}

async function missingPaths() {
  const held = new Set(await heldKeys());
  const isWanted = (/** @type {string} */ path) => !languageOf(path) || held.has(WANTED + languageOf(path));
  return Object.keys(files).filter((path) => isWanted(path) && !held.has(keyOf(path)));
}

/** @param {string} [language] @param {boolean} isAlone Whether other languages' clips can wait. */
async function storeAll(language, isAlone = false) {
  const cache = await caches.open(CACHE);
  if (language) await cache.put(WANTED + language, new Response());
  const missing = (await missingPaths()).filter(
    (path) => !isAlone || (languageOf(path) ?? language) === language,
  );
  const others = Object.keys(files).filter((path) => !languageOf(path));
  const clips = missing.filter(languageOf).length;
  /** @param {string} path */
  const shareOf = (path) => (languageOf(path) ? CLIPS_SHARE / clips : (1 - CLIPS_SHARE) / others.length);
  let share = missing.reduce((rest, path) => rest - shareOf(path), clips ? 1 : 1 - CLIPS_SHARE);
  const storeNext = async () => {
    for (let path; (path = missing.shift());) {
      await cache.put(keyOf(path), await download(path));
      share += shareOf(path);
      for (const tab of await openTabs()) tab.postMessage(share);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, storeNext));
}

/** The browser refuses what does not have the checksum, such as a hotel's login page. @param {string} path */
async function download(path) {
  const get = (/** @type {RequestCache} */ cache) => fetch(scope + path, { integrity: files[path], cache });
  const response = await get("force-cache").catch(() => get("reload"));
  // Without its address, so that a later version's module takes its imports from that version's folder.
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(await response.blob(), { headers: { "Content-Type": type } });
}

async function clearOthers() {
  // A still newer version is counting on what it has stored.
  if (worker.registration.installing || worker.registration.waiting) return;
  const [cache, own] = [await caches.open(CACHE), new Set(Object.keys(files).map(keyOf))];
  for (const key of await heldKeys()) if (!own.has(key) && !key.startsWith(WANTED)) await cache.delete(key);
}

async function takeOver() {
  const isAlone = (await openTabs()).length <= 1;
  if (isAlone) worker.skipWaiting();
  return isAlone;
}

async function openTabs() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope));
}
