// Every address is built and read here. Nothing else knows where the page is served from.

/** @import {Screen, ScreenEntry} from "./types.js" */

/**
 * @typedef {object} Parts What an address holds beside its screen.
 * @property {string} [id] A game's.
 * @property {Record<string, string | undefined>} [query] Empty values are left out.
 * @property {string} [ticket] An invitation's or a handover's.
 */

// This file is served as `static/backend/addresses.js`.
const ROOT = new URL("../../", import.meta.url).pathname;

/** @param {string} name A piece of the board's artwork. */
export const artAddress = (name) => `${ROOT}art/${name}.svg`;

/** @param {string} name A picture that only the page uses. */
export const pictureAddress = (name) => `${ROOT}static/pictures/${name}.svg`;

/** @param {string} name A built-in board's. */
export const toyPictureAddress = (name) => `${ROOT}static/pictures/boards/${name}.webp`;

/** @param {string} path @param {Parts["query"]} query */
export const apiAddress = (path, query = {}) => `${ROOT}api/${path}${queryText(query, () => true)}`;

/** @param {ScreenEntry[]} screens @param {Screen} screen @param {Parts} parts */
export function buildAddress(screens, screen, { id = "", query = {}, ticket } = {}, root = ROOT) {
  const path = screens.find((each) => each.name === screen)?.path.replace("{id}", id) ?? "";
  // A chat drops a link's last dot.
  return `${root}${path}${queryText(query, Boolean).replace(/\.$/, "%2E")}${ticket ? `#${ticket}` : ""}`;
}

/**
 * An address that names no screen is the first screen's.
 * @param {ScreenEntry[]} screens @param {{pathname: string, search: string, hash: string}} address
 * @returns {Required<Parts> & {screen: Screen}}
 */
export function readAddress(screens, { pathname, search, hash }, root = ROOT) {
  const rest = { query: Object.fromEntries(new URLSearchParams(search)), ticket: hash.slice(1) };
  for (const { name, path } of screens) {
    const match = pathname.slice(root.length).match(`^${path.replace("{id}", "([^/]+)")}$`);
    if (match) return { screen: name, id: match[1] ?? "", ...rest };
  }
  return { screen: "home", id: "", ...rest };
}

/** @param {Record<string, string | undefined>} query @param {(value: string) => boolean} isKept */
function queryText(query, isKept) {
  const pairs = Object.entries(query).flatMap(([key, value = ""]) => (isKept(value) ? [[key, value]] : []));
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}
