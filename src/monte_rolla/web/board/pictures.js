// Boards' pictures, which the server draws.

/** @import {Picture} from "../types.js" */
import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";

const ASPECTS = { tall: 0.66, square: 0.95, wide: 1.3, panorama: 1.85 };
const KEPT = 12;
/** @type {Map<string, Promise<Picture>>} */
const fetched = new Map();

/** The shape of picture that best fills a box. @param {number} aspect */
export function shapeFor(aspect) {
  const misfit = (/** @type {number} */ other) => Math.abs(Math.log(other / aspect));
  return Object.entries(ASPECTS).sort(([, a], [, b]) => misfit(a) - misfit(b))[0][0];
}

/** @param {string} line @param {string} shape @returns {Promise<Picture>} */
export function fetchPicture(line, shape) {
  const query = String(new URLSearchParams({ board: line, shape }));
  let picture = fetched.get(query);
  if (!picture) {
    picture = api(`/picture?${query}`);
    picture.catch(() => fetched.delete(query));
    fetched.set(query, picture);
    if (fetched.size > KEPT) fetched.delete([...fetched.keys()][0]);
  }
  return picture;
}

/** @param {string} line */
export function thumbnail(line) {
  const source = `/api/picture.svg?${new URLSearchParams({ board: line })}`;
  return h("img", { class: "thumbnail", src: source, alt: "", loading: "lazy", draggable: "false" });
}
