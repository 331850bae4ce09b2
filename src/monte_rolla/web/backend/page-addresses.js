// Every address is built and read here. Nothing else knows where the page is served from.

/** @import {Screen, ScreenEntry} from "./types.js" */

/**
 * @typedef {object} Parts What an address holds beside its screen.
 * @property {string} [id] A game's or a puzzle's.
 * @property {Record<string, string | undefined>} [query] Empty values are left out.
 * @property {string} [ticket] An invitation's or a handover's.
 */

// This file is served as `static/backend/page-addresses.js`. The static site has that in a folder beside its page.
const FILES = new URL("../../", import.meta.url).pathname;
const IS_SITE = globalThis.document?.documentElement.hasAttribute("data-site");
/** A static host serves the page at one path, so there the screen is named in the query. */
const PAGE = IS_SITE
  ? { root: new URL("../../../", import.meta.url).pathname, hasPaths: false }
  : { root: FILES, hasPaths: true };

/** @param {string} name A piece of the board's artwork. */
export const artAddress = (name) => `${FILES}art/${name}.svg`;

/** @param {string} name A picture that only the page uses. */
export const pictureAddress = (name) => `${FILES}static/pictures/${name}.svg`;

/** @param {string} name Of a picture that `scripts/portraits.py` takes of the toy. */
export const toyPictureAddress = (name) => `${FILES}static/pictures/${name}.webp`;

/** @param {string} language @param {string} name */
export const clipAddress = (language, name) => `${FILES}static/clips/${language}/${name}.mp3`;

/** @param {string} path @param {Parts["query"]} query */
export const apiAddress = (path, query = {}) => `${FILES}api/${path}${queryText(query, () => true)}`;

/** @param {string} path One of the static site's own files. */
export const siteAddress = (path) => `${FILES}${path}`;

export const serviceWorkerAddress = () => `${PAGE.root}service-worker.js`;

/** The static site's address without its last slash, or nothing for a site at its host's root. */
export const slashlessAddress = () => PAGE.root.slice(0, -1);

/** @param {ScreenEntry[]} screens @param {Screen} screen @param {Parts} parts */
export function buildAddress(
  screens,
  screen,
  { id = "", query = {}, ticket } = {},
  { root, hasPaths } = PAGE,
) {
  const path = screens.find((each) => each.name === screen)?.path.replace("{id}", id) ?? "";
  const fields = hasPaths ? query : { screen: path && screen, [idKey(screen)]: id, ...query };
  // A chat drops a link's last punctuation.
  const search = queryText(fields, Boolean).replace(
    /[._*-]$/,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${root}${hasPaths ? path : ""}${search}${ticket ? `#${ticket}` : ""}`;
}

/**
 * An address that names no screen is the first screen's.
 * @param {ScreenEntry[]} screens @param {{pathname: string, search: string, hash: string}} address
 * @returns {Required<Parts> & {screen: Screen}}
 */
export function readAddress(screens, { pathname, search, hash }, { root, hasPaths } = PAGE) {
  const { screen, ...fields } = Object.fromEntries(new URLSearchParams(search));
  const { [idKey(screen)]: id = "", ...query } = fields;
  const rest = { query, ticket: hash.slice(1) };
  for (const { name, path } of screens) {
    const match = pathname.slice(root.length).match(`^${path.replace("{id}", "([^/]+)")}$`);
    if (hasPaths ? match : name === screen)
      return { screen: name, id: hasPaths ? (match?.[1] ?? "") : id, ...rest };
  }
  return { screen: "home", id: "", ...rest };
}

/** @param {string} screen */
function idKey(screen) {
  return screen === "puzzle" ? "puzzle" : "game";
}

/** @param {Record<string, string | undefined>} query @param {(value: string) => boolean} isKept */
function queryText(query, isKept) {
  const pairs = Object.entries(query).flatMap(([key, value = ""]) => (isKept(value) ? [[key, value]] : []));
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}
