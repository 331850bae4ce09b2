// Hearing of a game's changes from a server: on a socket, or by polling for as long as no socket works.

/** @import {Watcher} from "./backend.js" */
/** @import {View} from "./types.js" */
import { isRefusal } from "./refusal.js";

const GONE = 4404;
const BEAT_MS = 1000;
/** Beats of silence before the server is asked for a sign of life, and before it counts as lost. */
const [ASK_AFTER, LOST_AFTER] = [3, 6];
const POLL_MS = 700;
const SLOW_SOCKET_MS = 2000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export class LiveGame {
  /** Ends the present socket and its timers. */
  #hangUp = () => {};
  /** Is aborted when polling is to stop. @type {AbortController | undefined} */
  #polling;
  #retryMs = FIRST_RETRY_MS;

  /** @param {string} address @param {() => Promise<View>} poll @param {Watcher} watcher @param {AbortSignal} signal */
  constructor(address, poll, watcher, signal) {
    this.address = new URL(address, import.meta.url).href.replace("http", "ws");
    this.poll = poll;
    this.watcher = watcher;
    this.signal = signal;
    // A sleeping tablet's socket can die without a word, so every waking starts a new one.
    document.addEventListener("visibilitychange", () => document.hidden || this.restart(), { signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.restart(), { signal });
    signal.addEventListener("abort", () => this.#stop());
    this.#connect();
  }

  /** Start again from the game as it stands. */
  restart() {
    this.#stop();
    if (this.signal.aborted) return;
    this.watcher.waiting();
    this.#connect();
  }

  #stop() {
    this.#hangUp();
    this.#stopPolling();
  }

  #connect() {
    /** @type {WebSocket} */
    let socket;
    try {
      socket = new WebSocket(this.address);
    } catch {
      return this.#retry();
    }
    // Only a socket that has been silent is asked, so a busy game costs the server nothing more.
    let beatsSinceHeard = 0;
    const beat = setInterval(() => {
      if (++beatsSinceHeard === ASK_AFTER && socket.readyState === WebSocket.OPEN) socket.send("ping");
      if (beatsSinceHeard < LOST_AFTER) return;
      if (!this.#polling) this.watcher.lost();
      this.#retry();
    }, BEAT_MS);
    const slow = setTimeout(() => this.#startPolling(), SLOW_SOCKET_MS);
    this.#hangUp = () => {
      clearInterval(beat);
      clearTimeout(slow);
      socket.onmessage = socket.onclose = null;
      socket.close();
    };
    socket.onmessage = ({ data }) => {
      beatsSinceHeard = 0;
      if (data === "pong") return;
      clearTimeout(slow);
      this.#stopPolling();
      this.#retryMs = FIRST_RETRY_MS;
      this.watcher.view(JSON.parse(data));
    };
    socket.onclose = ({ code }) => (code === GONE ? this.watcher.gone() : this.#retry());
  }

  #retry() {
    this.#hangUp();
    // Spread out, so that a room of tablets does not come back all at once.
    const timer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    this.#hangUp = () => clearTimeout(timer);
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
    this.#startPolling();
  }

  async #startPolling() {
    if (this.#polling) return;
    const { signal } = (this.#polling = new AbortController());
    // The watcher may not exist yet when a socket is refused outright.
    await Promise.resolve();
    this.watcher.waiting();
    for (let last = ""; !signal.aborted; await new Promise((resolve) => setTimeout(resolve, POLL_MS))) {
      const late = setTimeout(() => signal.aborted || this.watcher[(last = "lost")](), LOST_AFTER * BEAT_MS);
      /** @type {View | "gone" | "lost"} */
      const answer = await this.poll().catch((error) => (isRefusal(error, "no-such-game") ? "gone" : "lost"));
      clearTimeout(late);
      if (signal.aborted || JSON.stringify(answer) === last) continue;
      last = JSON.stringify(answer);
      if (typeof answer === "string") this.watcher[answer]();
      else this.watcher.view(answer);
    }
  }

  #stopPolling() {
    this.#polling?.abort();
    this.#polling = undefined;
  }
}
