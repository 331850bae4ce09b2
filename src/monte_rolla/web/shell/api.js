const PATIENCE_MS = 60_000;

/** A refusal by the server, or `offline` if it could not be reached. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {number | null} line */
  constructor(code, message = "", line = null) {
    super(message);
    this.code = code;
    this.line = line;
  }
}

/** @param {unknown} error @param {string[]} codes */
export function isRefusal(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/**
 * @param {string} path
 * @param {{method?: string, body?: object, patience?: number}} options A body is sent as JSON, or as a file.
 * @returns {Promise<any>}
 */
export async function api(path, { method, body, patience = PATIENCE_MS } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(`/api${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      body: isFile ? body : JSON.stringify(body),
      headers: body ? { "Content-Type": isFile ? "text/plain" : "application/json" } : {},
      signal: stop.signal,
    });
    const reply = response.status === 204 ? null : await response.json();
    if (!response.ok) throw new Refusal(reply.code, reply.error, reply.line);
    return reply;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("offline");
  } finally {
    clearTimeout(timer);
  }
}
