// Screens change without a page load, which would silence the sound and leave full screen.

/** @import {Parts} from "../backend/page-addresses.js" */
/** @import {Screen} from "../backend/types.js" */
import { buildAddress, readAddress } from "../backend/page-addresses.js";
import { catalogue } from "../backend/catalogue.js";

/**
 * @typedef {object} Showing
 * @property {AbortSignal} signal Aborts when the visit ends.
 * @property {(title: string, content: HTMLElement) => void} mount
 * @property {import("./family-or-class.js").Mode} mode
 * @typedef {Required<Parts> & Showing} Visit One showing of a screen, with what its address holds.
 */

const BEHIND = { hasScreenBehind: true };

/** @param {Screen} screen @param {Parts} [parts] */
export function addressOf(screen, parts) {
  return buildAddress(catalogue.screens, screen, parts);
}

/** It needs no catalogue, so it can be read as the page loads. */
export function currentQuery() {
  return readAddress([], location).query;
}

/** `currentAddress` has only the last of each. */
export function hasRepeatedKey() {
  const keys = [...new URLSearchParams(location.search).keys()];
  return new Set(keys).size < keys.length;
}

/** Show another screen in this one's place. @param {Screen} screen @param {Parts} [parts] */
export function goInstead(screen, parts) {
  replaceAddress(screen, parts);
  showAgain();
}

export function currentAddress() {
  return readAddress(catalogue.screens, location);
}

/** @param {Screen} screen @param {Parts} [parts] */
export function go(screen, parts) {
  open(addressOf(screen, parts));
}

/** Change the address, and stay on the screen. @param {Screen} screen @param {Parts} [parts] */
export function replaceAddress(screen, parts) {
  try {
    history.replaceState(history.state, "", addressOf(screen, parts));
  } catch (error) {
    // Safari allows only so many in a few seconds. The next one catches up.
    if (!(error instanceof DOMException && error.name === "SecurityError")) throw error;
  }
}

/** For slow work that ends in another screen. The function tells whether the user is still on this one. */
export function watchScreen() {
  const { screen, id } = currentAddress();
  return () => currentAddress().screen === screen && currentAddress().id === id;
}

export function showAgain() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Set while Back and the edge swipe must not leave the screen. @type {(() => boolean) | undefined} */
let holdBack;

/** @param {() => void} show Shows the screen that the address names. */
export function followAddress(show) {
  addEventListener("popstate", ({ isTrusted }) => (isTrusted && holdBack?.()) || show());
}

/** @param {() => boolean} isGuarded @param {() => void} onback Called in place of going back. @param {AbortSignal} signal */
export function guardBack(isGuarded, onback, signal) {
  const here = location.href;
  // A game that was opened by its link has no screen of ours behind it, for Back to stop at.
  if (!history.state?.hasScreenBehind) history.pushState(BEHIND, "", here);
  holdBack = () => {
    // An invitation to the same game differs only after the #, and arrives in the same way as Back.
    if (!isGuarded() || location.hash) return false;
    history.pushState(BEHIND, "", here);
    onback();
    return true;
  };
  signal.addEventListener("abort", () => (holdBack = undefined));
}

export function reload() {
  location.reload();
}

export function followLinks() {
  addEventListener("click", (click) => {
    const link = click.target instanceof Element && click.target.closest("a[href]:not([download])");
    if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    open(link.getAttribute("href") ?? "");
  });
}

/** @param {string} address */
function open(address) {
  history.pushState(BEHIND, "", address);
  showAgain();
}
