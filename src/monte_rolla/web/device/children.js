// This device's children. `app` keeps them. This is a copy, with the changes that it has yet to hear of,
// so that the first screen needs neither Python nor the server to show them and to answer a tap.

/** @import {ChildView, OldPrizes} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { isRefusal } from "../backend/refusal.js";
import { t } from "../ui/words.js";
import { forgetHeard } from "./heard-lines.js";
import { among, announceStored, onStoredElsewhere, readStored, store, textsIn } from "./local-storage.js";

/**
 * @typedef {Partial<Pick<ChildView, "face" | "name" | "helps" | "stage" | "hat" | "look">>} ChildChange
 * @typedef {{added?: {face: number, old_prizes?: OldPrizes}, change?: ChildChange, mountain?: {name: string, line: string}}} Unsent
 */

const KEY = "monte-rolla-children";

/** @returns {{device?: string, known: Record<string, any>[], unsent: Record<string, Unsent>}} */
function readCopy() {
  const { device, known, unsent } = readStored(KEY);
  const entries = Object.entries(Object(unsent)).map(([id, each]) => [id, Object(each)]);
  return {
    device,
    known: Array.isArray(known) ? known.map(Object) : [],
    unsent: Object.fromEntries(entries),
  };
}

/** What does not fit gives way to the default. @param {Record<string, any>} stored @returns {ChildView} */
export function childFrom({
  id = "",
  face,
  name,
  helps,
  stage,
  other_ids: otherIds,
  shells,
  medals,
  pearls,
  puzzles,
  hat,
  mountain,
  look,
}) {
  return {
    id: String(id),
    face: Number.isInteger(face) && face >= 0 && face < catalogue.limits.faces ? face : 0,
    name: typeof name === "string" ? name.slice(0, catalogue.limits.player_name) : "",
    helps: among(catalogue.helps, helps),
    stage: catalogue.stages.find((each) => each.name === stage)?.name ?? null,
    other_ids: textsIn(otherIds),
    shells: Number.isSafeInteger(shells) && shells > 0 ? shells : 0,
    medals: among(catalogue.levels, medals),
    pearls: Number.isSafeInteger(pearls) && pearls > 0 ? pearls : 0,
    puzzles: textsIn(puzzles),
    hat:
      hat === "none" || catalogue.gifts.some(({ name, kind }) => name === hat && kind === "hat") ? hat : null,
    mountain: typeof mountain === "string" ? mountain : null,
    look: among(catalogue.looks, [look])[0] ?? null,
  };
}

/** @type {ChildView[]} */
export let children = [];
readChildren();
onStoredElsewhere(readChildren);

export function readChildren() {
  const { known, unsent } = readCopy();
  const all = known.map(childFrom);
  for (const [id, { added, mountain, ...rest }] of Object.entries(unsent)) {
    const change = { ...rest.change, ...(mountain && { mountain: mountain.line }) };
    const child = findChild(id, all);
    if (child) Object.assign(child, childFrom({ ...child, ...change }));
    else if (added) all.push(childFrom({ ...added.old_prizes, face: added.face, ...change, id }));
  }
  children = all;
  announceStored();
}

/** @param {string | null | undefined} id It may be one that she had before a join. */
export function findChild(id, all = children) {
  return id ? all.find((child) => child.id === id || child.other_ids.includes(id)) : undefined;
}

/** Gives her id. @param {number} face @param {OldPrizes} [oldPrizes] */
export function addChild(face, oldPrizes) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  queue(id, () => ({ added: { face, old_prizes: oldPrizes } }));
  return id;
}

/** @param {string} id @param {ChildChange} change */
export function changeChild(id, change) {
  queue(id, (unsent) => ({ ...unsent, change: { ...unsent?.change, ...change } }));
}

/** @param {string} id @param {string} name For a mountain that has none yet. @param {string} line */
export function changeMountain(id, name, line) {
  queue(id, (unsent) => ({ ...unsent, mountain: { name, line } }));
}

/** @param {string} id */
export async function deleteChild(id) {
  await syncChildren();
  await backend.deleteChild(id);
  forgetHeard([id, ...(findChild(id)?.other_ids ?? [])]);
  queue(id, () => undefined);
  await syncChildren();
}

/** @param {string} id @param {(unsent?: Unsent) => Unsent | undefined} changed */
function queue(id, changed) {
  const { unsent, ...rest } = readCopy();
  store(KEY, { ...rest, unsent: { ...unsent, [id]: changed(unsent[id]) } });
  readChildren();
}

/** @type {Promise<unknown>} */
let syncing = Promise.resolve();

/** Send the changes, and fetch the children with their prizes. Those who are new here come as an `arrivals` event. */
export function syncChildren() {
  return (syncing = syncing.then(sync, sync));
}

/** @returns {Promise<void>} */
async function sync() {
  const sent = new Set();
  for (const entry of Object.entries(readCopy().unsent))
    if (await send(...entry)) sent.add(JSON.stringify(entry));
  const { children: known, device } = await backend.listChildren();
  if (device !== (readCopy().device ?? device)) return introduceAgain(device);
  // What Python holds only in memory must be sent again on the next visit.
  if (backend.site?.status.isSaving === false) sent.clear();
  readChildren();
  const detail = known.filter(({ id, other_ids: ids }) => ![id, ...ids].some((each) => findChild(each)));
  const unsent = Object.entries(readCopy().unsent).filter((entry) => !sent.has(JSON.stringify(entry)));
  store(KEY, { device, known, unsent: Object.fromEntries(unsent) });
  readChildren();
  dispatchEvent(new CustomEvent("arrivals", { detail }));
}

/** With a new cookie, the server knows none of them. They keep their ids, so a hand-over gives them their prizes back. @param {string} device */
function introduceAgain(device) {
  for (const { id, face, name, helps, stage, hat, look, mountain: line } of children) {
    const mountain = line ? { name: t("editor.unnamed"), line } : undefined;
    queue(id, (unsent) => ({
      added: { face },
      mountain,
      ...unsent,
      change: { name, helps, stage, hat, look },
    }));
  }
  store(KEY, { ...readCopy(), device });
  return sync();
}

/** False if it must wait until there is room for her, or for her mountain. @param {string} id @param {Unsent} unsent */
async function send(id, { added, change, mountain }) {
  try {
    if (added) await backend.addChild({ id, ...added });
    if (change) await backend.changeChild(id, change);
    if (mountain) await backend.saveMountain(id, mountain);
  } catch (error) {
    if (isRefusal(error, "too-many-children", "too-many-boards")) return false;
    if (!isRefusal(error, "no-such-child", "bad-request", "bad-board")) throw error;
  }
  return true;
}
