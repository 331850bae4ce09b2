const PATIENCE_MS = 60_000;

/** A refusal by the server, or `offline` if it could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {{error?: string, line?: number | null, details?: Record<string, string | number>}} reply
   */
  constructor(code, { error = "", line = null, details = {} } = {}) {
    super(error);
    this.code = code;
    this.line = line;
    this.details = details;
  }
}

/** @param {unknown} error @param {string[]} codes */
export function isRefusal(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/**
 * @typedef {object} Options
 * @property {string} [method]
 * @property {object} [body] Sent as JSON, or as a file.
 * @property {number} [patience]
 * @property {AbortSignal} [signal] Hanging up makes the server give up a slow job.
 */

/** @param {string} path @param {Options} options @returns {Promise<any>} */
export async function api(path, options = {}) {
  try {
    return await send(path, options);
  } catch (error) {
    // That refusal brings a new cookie, so only a browser that keeps none is refused twice.
    if (isRefusal(error, "no-cookie")) return send(path, options);
    throw error;
  }
}

/** @param {string} path @param {Options} options */
async function send(path, { body, method = body ? "POST" : "GET", patience = PATIENCE_MS, signal }) {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const hangUp = () => stop.abort();
  const timer = setTimeout(hangUp, patience);
  signal?.addEventListener("abort", hangUp);
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(`/api${path}`, {
      method,
      body: isFile ? body : JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": isFile ? "text/plain" : "application/json" }),
        ...(method !== "GET" && { "X-Needs-Cookie": "1" }),
      },
      signal: stop.signal,
    });
    const reply = response.status === 204 ? null : await response.json();
    if (!response.ok) throw new Refusal(reply.code, reply);
    return reply;
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof Refusal ? error : new Refusal("offline");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", hangUp);
  }
}
