// A head start, shown and told: before the first roll, the swan ferries each such marble from the pond.

/** @import {Colour, View} from "../backend/types.js" */
/** @import {BoardView} from "../board/board-view.js" */
/** @import {PlayArea} from "./play-area.js" */
import { sound } from "../audio/sound.js";
import { announce } from "../audio/voice.js";
import { h } from "../ui/dom.js";
import { art } from "../ui/icons.js";
import { isStill, paced, pause, sleep } from "../ui/pace.js";

const BOARDING_MS = 900;
const FLIGHT_MS = 2000;
const LANDED_MS = 600;
/** The height of its flight, in a scene's units. */
const ARC = 170;

/** Gives the function that sends the swans away. @param {Pick<PlayArea, "board" | "tray" | "commentary" | "signal">} parts @param {View} view */
export async function ferryHeadStarts({ board, tray, commentary, signal }, view) {
  const isDue = view.has_head_starts && !view.turns && !view.dice.length;
  const helped = view.seats.filter(({ marbles }) => isDue && marbles[1]);
  const trips = helped.flatMap(({ colour, marbles }) =>
    marbles.filter(Boolean).map((space) => ({ colour, space })),
  );
  if (!trips.length) return () => {};
  tray.rest(view, helped[0].colour, []);
  announce("news", ...helped.map(({ colour }) => commentary.line("news.ferry", colour)));
  board.place(view.seats);
  board.reveal([0, ...trips.map(({ space }) => space)]);
  const swans = trips.map((trip, index) => swanFor(board, trip, index));
  await Promise.all(swans.map(({ landed }) => landed));
  signal.throwIfAborted();
  if (!isStill()) sound.plop(0);
  await pause(LANDED_MS, signal);
  return () => swans.forEach(({ unpin }) => unpin());
}

/** It stays beside the marble, which is all that shows with reduced motion. @param {BoardView} board @param {{colour: Colour, space: number}} trip @param {number} index */
function swanFor(board, { colour, space }, index) {
  const [from, to] = [0, space].map((each) => board.scene.places[each]);
  const swan = h("div", { class: "swan" }, art("swan"), art(`${colour}-marble`, "passenger"));
  // The lily pad shows where it is going, and hides the board's own marble until it has landed.
  const ferry = h("div", { class: "ferry" }, art("lily", "pad"), swan);
  const unpin = board.pin(space, ferry);
  // The box of a pin is 100 units wide, so its percentages are units.
  const frames = Array.from({ length: 21 }, (_, step) => {
    const left = 1 - step / 20;
    const height = ARC * Math.sin(Math.PI * left);
    return { transform: `translate(${(from.x - to.x) * left}%, ${(from.y - to.y) * left - height}%)` };
  });
  const timing = {
    duration: paced(FLIGHT_MS),
    delay: paced(BOARDING_MS + 350 * index),
    easing: "ease-in-out",
  };
  const flight = swan.animate(frames, { ...timing, fill: "backwards" });
  return {
    unpin,
    landed: sleep(timing.duration + timing.delay).then(() => {
      flight.finish();
      ferry.classList.add("landed");
    }),
  };
}
