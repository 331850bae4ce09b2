// Text under keys, in IndexedDB. `browser/stores.py` decides what the keys are.

import { openDB } from "../../vendor/idb.js";

const NAME = "monte-rolla";
// From 2, a key may hold several actions, which a tab of an older version would misread.
const VERSION = 2;
const STORE = "shelf";
/** @type {Record<string, string>} */
const PROBLEMS = { QuotaExceededError: "storage-full", VersionError: "storage-newer" };

/** @type {ReturnType<typeof openDB<unknown>> | undefined} */
let opened;
const tabs = openChannel();

/** Each answer is JSON, with a `result` or a `problem`. */
export const keyValues = {
  /** @param {string} prefix */
  read: (prefix) =>
    inTransaction("readonly", async (store) => {
      const range = beginningWith(prefix);
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, index) => [key, texts[index]]);
    }),

  /** @param {string} prefix */
  count: (prefix) => inTransaction("readonly", (store) => store.count(beginningWith(prefix))),

  /** @param {string} json Each change is a key, what it must still hold, and what it is to hold. */
  async commit(json) {
    /** @type {[string, string | null, string | null][]} */
    const changes = JSON.parse(json);
    const answer = await inTransaction("readwrite", async (store) => {
      const held = await Promise.all(changes.map(([key]) => store.get(key)));
      if (changes.some(([, before], index) => before !== (held[index] ?? null))) return false;
      await Promise.all(
        changes.map(([key, , after]) => (after === null ? store.delete(key) : store.put(after, key))),
      );
      return true;
    });
    for (const [kind, id] of changes.map(([key]) => key.split("/")))
      if (kind === "games") tabs?.postMessage(id);
    return answer;
  },
};

/** @param {(gameId: string) => void} onchange Another tab may have changed this game. */
export function onOtherTab(onchange) {
  tabs?.addEventListener("message", ({ data }) => onchange(data));
}

/** @param {string} prefix */
function beginningWith(prefix) {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** @template {IDBTransactionMode} M @param {M} mode @param {(store: import("idb").IDBPObjectStore<unknown, [typeof STORE], typeof STORE, M>) => Promise<unknown>} work */
async function inTransaction(mode, work) {
  const attempt = async () => {
    // By default, Chromium calls a transaction complete before it has reached the disk.
    const transaction = (await (opened ??= open())).transaction(STORE, mode, { durability: "strict" });
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return JSON.stringify({ result });
  };
  // A connection does not always outlive a tablet's sleep.
  return attempt()
    .catch(() => close().then(attempt))
    .catch((error) => JSON.stringify({ problem: PROBLEMS[error?.name] ?? "storage-blocked" }));
}

async function open() {
  return openDB(NAME, VERSION, {
    upgrade: (database, from) => from || database.createObjectStore(STORE),
    blocking: close,
  });
}

async function close() {
  const closing = opened;
  opened = undefined;
  (await closing?.catch(() => undefined))?.close();
}

function openChannel() {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    // Where storage is blocked, Firefox blocks this too.
  }
}
