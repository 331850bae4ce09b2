// This device's hold on one game: its latest view, and whether that is current.

/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {View} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { isRefusal } from "../backend/refusal.js";
import { sleep } from "../ui/pace.js";

const NEWS_MS = 250;

/**
 * @typedef {object} GameSource What a play area needs of a game.
 * @property {View} latest
 * @property {boolean} online
 * @property {(request: PlayRequest, seq: number) => Promise<void>} act Tells of no change before it returns.
 * @property {() => void} onchange
 */

/** @implements {GameSource} */
export class Connection {
  online = false;
  /** Whether the game cannot be reached, so that the user should be told. */
  lost = false;
  onchange = () => {};
  ongone = () => {};
  #watch;

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.latest = view;
    this.signal = signal;
    this.#watch = backend.watchGame(
      view.id,
      {
        // After a wait even an older view is believed: the game may have been restored.
        view: (latest) =>
          (!this.online || latest.seq >= this.latest.seq) &&
          this.#change({ latest, online: true, lost: false }),
        waiting: () => this.#change({ online: false }),
        lost: () => this.#change({ online: false, lost: true }),
        gone: () => this.ongone(),
      },
      signal,
    );
  }

  /** @param {PlayRequest} request @param {number} seq The action number that the player saw. */
  async act(request, seq) {
    try {
      this.accept(await backend.act(this.latest.id, { ...request, seq }));
    } catch (error) {
      if (!isRefusal(error, "stale", "offline")) throw error;
      // Devices race for each computer's action, and the loser hears of it at about this time.
      if (this.latest.seq === seq) await sleep(NEWS_MS);
      if (this.latest.seq === seq) this.#watch.restart();
    }
  }

  /** Take in a view from a reply, which the watch may have overtaken. @param {View} latest */
  accept(latest) {
    if (latest.seq > this.latest.seq) this.#change({ latest });
  }

  /** @param {Partial<Pick<Connection, "latest" | "online" | "lost">>} change */
  #change(change) {
    if (this.signal.aborted) return;
    Object.assign(this, change);
    this.onchange();
  }
}
