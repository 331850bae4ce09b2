// Boards' scenes, which Python lays out.

/** @import {Scene, Shape} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { isRefusal } from "../backend/refusal.js";
import { catalogue } from "../backend/catalogue.js";
import { sleep } from "../ui/pace.js";

const KEPT = 12;
const RETRY_MS = 1500;
const TRIES = 4;
/** @type {Map<string, Promise<Scene>>} */
const loaded = new Map();

/** The shape of scene that best fills a box. @param {number} aspect */
export function shapeFor(aspect) {
  const misfit = (/** @type {number} */ other) => Math.abs(Math.log(other / aspect));
  return [...catalogue.shapes].sort((a, b) => misfit(a.aspect) - misfit(b.aspect))[0].name;
}

/** It rides out a short break in the connection. @param {string} line @param {Shape} shape @param {AbortSignal} signal */
export async function loadScene(line, shape, signal) {
  const key = `${line} ${shape}`;
  for (let tries = 1; ; tries++) {
    const loading = loaded.get(key) ?? backend.drawScene({ board: line, shape });
    loaded.set(key, loading);
    if (loaded.size > KEPT) loaded.delete([...loaded.keys()][0]);
    try {
      const scene = await loading;
      signal.throwIfAborted();
      return scene;
    } catch (error) {
      signal.throwIfAborted();
      loaded.delete(key);
      if (tries === TRIES || !isRefusal(error, "offline", "too-many-requests")) throw error;
      await sleep(RETRY_MS);
    }
  }
}
