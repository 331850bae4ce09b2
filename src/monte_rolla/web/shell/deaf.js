import { sleep } from "./pace.js";
import { DOUBLE_TAP_MS } from "./timing.js";

/** Let the second half of a double tap pass, where the first has moved things under the finger. @param {Element} element */
export async function ignoreTaps(element) {
  element.classList.add("deaf");
  await sleep(DOUBLE_TAP_MS);
  element.classList.remove("deaf");
}
