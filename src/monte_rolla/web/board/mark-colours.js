// The colours of marks. Each move on offer shares one with its button, and a past move has its player's.

/** @import {Mark} from "./board-view.js" */

const MOVES = ["#6a2fe0", "#ff4fb4", "#f06400", "#008c9e"];
const TRACES = { red: "#c81e25", blue: "#1a4fc4", green: "#0a7a4e", yellow: "#a67c00" };

/** @param {number} index */
export const moveTint = (index) => MOVES[index];

/** @param {Mark} mark */
export const tintOf = ({ style, events, index = 0 }) =>
  style === "trace" ? TRACES[events[0].colour] : moveTint(index);
