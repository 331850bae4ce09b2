// Which line a moment of the game calls for, and which rules it shows. It is pure.

/** @import {Colour, GameEvent, Kind, View} from "../backend/types.js" */
import { ridersOf } from "./moods.js";

/** One exclamation, however many ride. @param {GameEvent[]} events @param {(space: number) => Kind} kindOf @returns {{key: string, colour: Colour} | undefined} */
export function newsOf(events, kindOf) {
  const [first, second] = ridersOf(events);
  const has = (/** @type {GameEvent["kind"]} */ kind) => events.some((event) => event.kind === kind);
  if (!first)
    return has("arrived") && !has("won")
      ? { key: `news.${kindOf(events[0].to)}`, colour: events[0].colour }
      : undefined;
  const back = second ? "cascade" : has("captured") ? "throw" : "wave";
  const forwards = second ? "cascade-ride" : kindOf(first.to) === "sea" ? "ride-home" : "ride";
  return { key: `news.${first.to > first.space ? forwards : back}`, colour: first.colour };
}

/** The plainest first. @param {GameEvent[]} events @param {Pick<View, "seats" | "dice">} before @param {(space: number) => Kind} kindOf */
export function rulesInMove(events, { seats, dice }, kindOf) {
  const [[first, second], [{ space, to }]] = [ridersOf(events), events];
  const isThrown = events.some(({ kind }) => kind === "captured");
  const shown = first
    ? {
        capture: isThrown,
        wave: !isThrown,
        stone: second,
        downhill: first.to > first.space,
        spare: isThrown && first.to > first.space && first.colour !== events[0].colour,
      }
    : {
        wave: kindOf(to) === "wave",
        double: kindOf(to) === "double" && seats.some(({ marbles }) => marbles.includes(to)),
        lake: kindOf(to) === "lake",
        sea: to - space < dice.reduce((total, face) => total + face, 0),
      };
  return Object.entries(shown).flatMap(([rule, is]) => (is ? rule : []));
}

/** Those that bear on the decision on offer. @param {View} view @param {number} sea */
export function rulesInDecision({ dice, moves, seats, to_move: toMove, can_roll: canRoll }, sea) {
  if (!dice.length) return ["goal"];
  if (canRoll) return moves.length ? ["six", "stop"] : ["six"];
  const marbles = seats.find(({ colour }) => colour === toMove)?.marbles ?? [];
  return marbles.some((space) => space < sea && !moves.some(({ origin }) => origin === space))
    ? ["twin"]
    : [];
}
