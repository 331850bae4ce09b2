// The `Transport` that asks a server.

/** @import {Request, Transport} from "./backend.js" */
import { apiAddress } from "./page-addresses.js";
import { LiveGame } from "./live-game.js";
import { isRefusal, Refusal } from "./refusal.js";
import { REQUESTS } from "./requests.js";

/** By a request's cost. @type {Record<string, number>} */
const PATIENCE_MS = { quick: 10_000, queued: 120_000, heavy: 120_000, long: 3_600_000 };
/** What a proxy says when the server behind it is down, or when it will not pass a body on. @type {Record<number, string>} */
const PROXY_CODES = { 413: "too-large", 502: "offline", 503: "offline", 504: "offline" };

/** @type {Transport} */
export const httpTransport = {
  async send(request, fields, options) {
    if (request.reply === "picture") return addressOf(request, fields);
    try {
      return await send(request, fields, options);
    } catch (error) {
      // That refusal brings a new cookie, so only a browser that keeps none is refused twice.
      if (isRefusal(error, "no-cookie")) return send(request, fields, options);
      throw error;
    }
  },
  watch(request, fields, watcher, signal) {
    const poll = () => send(REQUESTS.viewGame, { ...fields, polling: true }, {});
    return new LiveGame(addressOf(request, fields), poll, watcher, signal);
  },
};

/** @param {Request} request @param {Record<string, any>} fields */
function addressOf({ path, query }, fields) {
  const given = query
    .filter((name) => fields[name] !== undefined)
    .map((name) => [name, String(fields[name])]);
  return apiAddress(
    path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(fields[name])),
    Object.fromEntries(given),
  );
}

/** @type {Transport["send"]} */
async function send(request, fields, { file, signal, onanswer }) {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const hangUp = () => stop.abort();
  const timer = setTimeout(hangUp, PATIENCE_MS[request.cost]);
  signal?.addEventListener("abort", hangUp);
  const inBody = Object.entries(fields).filter(([name]) => !request.path.includes(`{${name}}`));
  try {
    const response = await fetch(addressOf(request, fields), {
      method: request.method,
      body: request.hasBody ? JSON.stringify(Object.fromEntries(inBody)) : file,
      headers: {
        ...((file || request.hasBody) && { "Content-Type": file ? "text/plain" : "application/json" }),
        ...(request.method !== "GET" && { "X-Needs-Cookie": "1" }),
        ...(onanswer && { Accept: "application/x-ndjson" }),
      },
      signal: stop.signal,
    });
    if (!response.ok) throw await refusalIn(response);
    if (onanswer) return await lastAnswer(response, onanswer);
    if (request.reply === "file") return await fileOf(response);
    return response.status === 204 ? undefined : await response.json();
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof Refusal ? error : new Refusal("offline");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", hangUp);
  }
}

/** @param {Response} response */
async function refusalIn(response) {
  const problem = await response.json().catch(() => undefined);
  return new Refusal(problem?.code ?? PROXY_CODES[response.status] ?? "server-fault", problem ?? {});
}

/** @param {Response} response A line of JSON for each answer. @param {(answer: unknown) => void} onanswer */
async function lastAnswer(response, onanswer) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let [text, answer] = ["", undefined];
  for (let piece; (piece = await reader?.read())?.value;) {
    const lines = (text + piece?.value).split("\n");
    text = lines.pop() ?? "";
    for (const line of lines) onanswer((answer = JSON.parse(line)));
  }
  return answer;
}

/** @param {Response} response */
async function fileOf(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  const content = await response.blob();
  return new File([content], name ?? "monte-rolla", { type: content.type });
}
