// This device's line to one game on the server. Wishes go by HTTP, and every change comes back on a socket.

/** @import {View, Wish} from "../types.js" */
import { api, isRefusal } from "../shell/api.js";
import { sleep } from "../shell/pace.js";

const GONE = 4404;
const BEAT_MS = 3000;
const NEWS_MS = 250;
const ACTION_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/**
 * @typedef {object} Link What a table needs of a game.
 * @property {View} latest
 * @property {boolean} online
 * @property {(wish: Wish, seq: number) => Promise<void>} act
 * @property {() => void} onchange
 */

/** @implements {Link} */
export class ServerLink {
  online = false;
  /** Whether an attempt to connect has failed, so that the user should be told. */
  lost = false;
  onchange = () => {};
  ongone = () => {};
  /** Ends the present socket and its timers. */
  #hangUp = () => {};
  #retryMs = FIRST_RETRY_MS;

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.latest = view;
    this.signal = signal;
    this.path = `/games/${view.id}`;
    // A sleeping tablet's socket can die without a word, so every waking starts a new one.
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.#connect(), { signal });
    signal.addEventListener("abort", () => this.#hangUp());
    this.#connect();
  }

  /** @param {Wish} wish @param {number} seq The action number that the player saw. */
  async act(wish, seq) {
    try {
      this.accept(await api(`${this.path}/actions`, { body: { ...wish, seq }, patience: ACTION_MS }));
    } catch (error) {
      if (!isRefusal(error, "stale", "offline")) throw error;
      // Devices race for each computer's action, and the loser's socket brings the news at about this time.
      // If it does not, a new socket starts with the game as it stands.
      if (this.latest.seq === seq) await sleep(NEWS_MS);
      if (this.latest.seq === seq) this.#connect();
    }
  }

  /** Take in a view from a reply, which the socket may have overtaken. @param {View} view */
  accept(view) {
    if (view.seq <= this.latest.seq || this.signal.aborted) return;
    this.latest = view;
    this.onchange();
  }

  #connect() {
    this.#hangUp();
    if (this.signal.aborted) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${this.path}/live`);
    // Only a socket that has been silent for a whole beat is asked, so a busy table costs the server nothing more.
    let beatsSinceHeard = 0;
    const beat = setInterval(() => {
      if (++beatsSinceHeard > 2) this.#retry();
      else if (beatsSinceHeard === 2 && socket.readyState === WebSocket.OPEN) socket.send("ping");
    }, BEAT_MS);
    this.#hangUp = () => {
      clearInterval(beat);
      socket.onmessage = socket.onclose = null;
      socket.close();
    };
    socket.onmessage = ({ data }) => {
      beatsSinceHeard = 0;
      if (data === "pong") return;
      const view = JSON.parse(data);
      // A socket's first view is believed even if it is older: the server may have been restored.
      if (this.online && view.seq < this.latest.seq) return;
      Object.assign(this, { latest: view, online: true, lost: false });
      this.#retryMs = FIRST_RETRY_MS;
      this.onchange();
    };
    socket.onclose = ({ code }) => (code === GONE ? this.ongone() : this.#retry());
    this.online = false;
    this.onchange();
  }

  #retry() {
    this.#hangUp();
    // Spread out, so that a room of tablets does not come back all at once.
    const timer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    this.#hangUp = () => clearTimeout(timer);
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
    Object.assign(this, { online: false, lost: true });
    this.onchange();
  }
}
