// Children tap twice. The second half of a double tap must find nothing new to press.
// A game's tray is held by `game/state.js`. Everything else uses one of these.

export const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PIXELS = 16;

/** For a tap that moves things under the finger. @param {Element} element */
export async function ignoreTaps(element) {
  element.classList.add("ignoring-taps");
  await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  element.classList.remove("ignoring-taps");
}

/** For where quick taps on other spots must count. @param {number[]} tap @param {{tap?: number[], at: number}} last */
export function isSecondHalf([x, y], { tap, at }) {
  return (
    !!tap && performance.now() - at < DOUBLE_TAP_MS && Math.hypot(x - tap[0], y - tap[1]) < SAME_SPOT_PIXELS
  );
}
