// What the game screen is doing, and what it does next. The screen acts out each view of the game in turn, and
// offers a decision only when it has caught up. This is pure: `play-area.js` carries out the effects.

/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {View} from "../backend/types.js" */
import { DOUBLE_TAP_MS } from "../ui/double-taps.js";

const MOST_BEHIND = 12;

/**
 * | phase | the screen is |
 * | --- | --- |
 * | `opening` | waiting for the board's picture |
 * | `acting` | acting out the first view in the queue |
 * | `sending` | waiting for the answer to a request |
 * | `offline` | showing the game, with nothing to press |
 * | `holding` | letting the second half of a double tap pass |
 * | `choosing` | offering this device a roll or a move |
 * | `waiting` | waiting for a computer or another device to play |
 * | `resting` | at the end of a game or of a lesson's step, or at a request to undo |
 * @typedef {"opening" | "acting" | "sending" | "offline" | "holding" | "choosing" | "waiting" | "resting"} Phase
 */

/**
 * @typedef {object} State
 * @property {Phase} phase
 * @property {View} shown
 * @property {View[]} queue Views still to be shown.
 * @property {boolean} online
 * @property {"none" | "sent" | "sent-then-undo"} request A view may be acted out while its answer is on its way.
 * @property {number} heldUntil
 *
 * @typedef {{now: number} & (
 *   | {kind: "news", view: View, online: boolean}
 *   | {kind: "send", request: PlayRequest, seq: number}
 *   | {kind: "opened" | "acted" | "failed" | "answered" | "undo" | "hold-over" | "offer-again"}
 * )} Input
 *
 * @typedef {(
 *   | {kind: "withdraw"}
 *   | {kind: "act-out", view: View, before: View}
 *   | {kind: "jump" | "settle" | "show-presence" | "rest" | "choose" | "wait", view: View}
 *   | {kind: "send", request: PlayRequest, seq: number}
 *   | {kind: "hold", ms: number}
 * )} Effect
 *
 * @typedef {{state: State, effects: Effect[]}} Change
 */

/** @param {View} view @param {boolean} online @returns {State} */
export function opening(view, online) {
  return { phase: "opening", shown: view, queue: [], online, request: "none", heldUntil: 0 };
}

/** Whether the screen has caught up, and offers all that this device may do. @param {State} state */
export function isAtRest({ phase }) {
  return phase === "choosing" || phase === "waiting" || phase === "resting";
}

/** @param {State} state @param {Input} input @returns {Change} */
export function next(state, input) {
  const { now } = input;
  const unchanged = { state, effects: [] };
  switch (input.kind) {
    case "news": {
      const told = { ...state, queue: [...state.queue, input.view], online: input.online };
      return isBusy(state) ? { state: told, effects: [] } : catchUp(told, now);
    }
    case "opened":
      return arrive(state, state.shown, state.queue, now);
    case "acted":
      return arrive(state, state.queue[0], state.queue.slice(1), now);
    case "failed":
      return arrive(state, latest(state), [], now);
    case "send":
      return send(state, input.request, input.seq, now);
    case "undo": {
      if (now < state.heldUntil) return unchanged;
      const held = { ...state, heldUntil: now + DOUBLE_TAP_MS };
      // A computer's action may be on its way.
      return state.request === "none"
        ? undo(held, now)
        : { state: { ...held, request: "sent-then-undo" }, effects: [] };
    }
    case "answered": {
      /** @type {State} */
      const free = { ...state, request: "none" };
      const undone = state.request === "sent-then-undo" && undo(free, now);
      if (undone && undone.effects.length) return undone;
      return isBusy(state) ? { state: free, effects: [] } : offer(free, now);
    }
    case "hold-over":
      return state.phase === "holding" ? offer(state, now) : unchanged;
    case "offer-again":
      return state.phase === "choosing" ? offer(state, now) : unchanged;
  }
}

/** @param {State} state */
function isBusy({ phase }) {
  return phase === "opening" || phase === "acting";
}

/** Whether the tray's buttons take each other's places. @param {View} view */
function shiftsTray(view) {
  return view.real_die || view.moves.length > 2;
}

/** @param {State} state */
function latest(state) {
  return state.queue.at(-1) ?? state.shown;
}

/** @param {Effect[]} first @param {Change} change @returns {Change} */
function after(first, { state, effects }) {
  return { state, effects: [...first, ...effects] };
}

/** @param {State} state @param {View} view @param {View[]} queue @param {number} now */
function arrive(state, view, queue, now) {
  // Nothing is on offer yet, as while sending.
  return after([{ kind: "settle", view }], catchUp({ ...state, phase: "sending", shown: view, queue }, now));
}

/** @param {State} state @param {number} now @returns {Change} */
function catchUp(state, now) {
  const [view, ...queue] = state.queue;
  if (!view) {
    if (!isAtRest(state) || !state.online) return offer(state, now);
    return { state, effects: [{ kind: "rest", view: state.shown }] };
  }
  if (view.seq === state.shown.seq)
    return after([{ kind: "show-presence", view }], catchUp({ ...state, shown: view, queue }, now));
  if (view.seq === state.shown.seq + 1 && queue.length < MOST_BEHIND) {
    return {
      state: { ...state, phase: "acting" },
      effects: [{ kind: "withdraw" }, { kind: "act-out", view, before: state.shown }],
    };
  }
  return after([{ kind: "withdraw" }, { kind: "jump", view }], arrive(state, view, queue, now));
}

/** @param {State} state @param {number} now @returns {Change} */
function offer(state, now) {
  const view = state.shown;
  if (state.request !== "none") return { state: { ...state, phase: "sending" }, effects: [] };
  /** @param {Phase} phase @param {Effect[]} effects @returns {Change} */
  const enter = (phase, ...effects) => ({
    state: { ...state, phase },
    effects: [{ kind: "withdraw" }, { kind: "settle", view }, { kind: "rest", view }, ...effects],
  });
  if (!state.online) return enter("offline");
  // Only in these cases does something new to press appear under the finger.
  if ((view.can_roll || shiftsTray(view)) && now < state.heldUntil)
    return enter("holding", { kind: "hold", ms: state.heldUntil - now });
  if (view.undo_request) return enter("resting");
  if (view.can_roll || view.moves.length) return enter("choosing", { kind: "choose", view });
  const isAnothersTurn = view.seats.some((seat) => seat.colour === view.to_move && !seat.mine);
  return isAnothersTurn ? enter("waiting", { kind: "wait", view }) : enter("resting");
}

/** @param {State} state @param {PlayRequest} request @param {number} seq @param {number} now @returns {Change} */
function send(state, request, seq, now) {
  if (state.request !== "none" || !state.online) return { state, effects: [] };
  const isHeld = request.kind === "roll" || (request.kind === "move" && shiftsTray(state.shown));
  const heldUntil = isHeld ? now + DOUBLE_TAP_MS : request.kind === "move" ? 0 : state.heldUntil;
  return {
    state: { ...state, phase: isBusy(state) ? state.phase : "sending", request: "sent", heldUntil },
    effects: [{ kind: "withdraw" }, { kind: "send", request, seq }],
  };
}

/** @param {State} state @param {number} now @returns {Change} */
function undo(state, now) {
  const view = latest(state);
  return view.can_undo ? send(state, { kind: "undo" }, view.seq, now) : { state, effects: [] };
}
