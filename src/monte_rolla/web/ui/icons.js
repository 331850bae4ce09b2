// Icons on a grid of 24, and the page's small pictures.

import { artAddress, pictureAddress, toyPictureAddress } from "../backend/page-addresses.js";
import { h, svg } from "./dom.js";

const SPEAKER = "M2.5 9.5h4l5-4.5v14l-5-4.5h-4z";
/** The solid part of an icon, if it has one. */
const SOLIDS = {
  play: "M8 4.5v15l12-7.5z",
  undo: "M9 3.5l-6 5.5 6 5.5z",
  again: "M21 3.5v7h-7z",
  sound: SPEAKER,
  muted: SPEAKER,
  book: "M9.8 6.5c-2-2-5-2-7.5-1.5v12.5c2.5-.5 5.5-.5 7.5 1.5zM14.2 6.5c2-2 5-2 7.5-1.5v12.5c-2.5-.5-5.5-.5-7.5 1.5z",
  lock: "M5.5 11.5h13v9h-13z",
  bulb: "M9.5 15.5c0-2.5-3.5-3-3.5-7a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7z",
  home: "M2.5 12l9.5-8.5 9.5 8.5h-3v8.5h-2.8v-6.5h-7.4v6.5h-2.8v-8.5z",
  mountain: "M2 19.5l7.5-14.5 4.5 9 2.5-4 5.5 9.5z",
  swap: "M16 4l4.5 4-4.5 4zM8 12l-4.5 4 4.5 4z",
  first: "M19 5.5l-8.5 6.5 8.5 6.5z",
  last: "M5 5.5l8.5 6.5-8.5 6.5z",
};
const ICONS = {
  play: "",
  undo: "M8 9h6.5a5.5 5.5 0 0 1 0 11h-4",
  again: "M18.5 7.5a8 8 0 1 0 1 7",
  sound: "M15.5 9.5a3.5 3.5 0 0 1 0 5M18.8 6a8.5 8.5 0 0 1 0 12",
  muted: "M16.5 9.5l5 5m0-5l-5 5",
  book: "",
  lock: "M8 11v-3.5a4 4 0 0 1 8 0v3.5",
  bulb: "M10 20.5h4",
  home: "",
  close: "M6 6l12 12M18 6l-12 12",
  yes: "M4.5 12.5l5 5.5 10-12",
  globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  full: "M4 9v-5h5M15 4h5v5M20 15v5h-5M9 20h-5v-5",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  mountain: "",
  closer: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5M10.5 8v5M8 10.5h5",
  clock: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2.5",
  swap: "M5 8h11M19 16h-11",
  chart: "M4 4v16h16M7.5 15l4-5 3 2.5 5-6.5",
  devices: "M13 16h-10v-11h15v3M15 10.5h6.5v10h-6.5zM7 19.5h4",
  offline: "M2.5 9a14 14 0 0 1 19 0M6 13a9 9 0 0 1 12 0M9.5 16.5a4 4 0 0 1 5 0M12 20h.1M4 3l16 18",
  eye: "M2 12c5-8.5 15-8.5 20 0c-5 8.5-15 8.5-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  bin: "M4 7h16M9 7v-3h6v3M6 7l1 13.5h10l1-13.5M10 11v6M14 11v6",
  download: "M12 3.5v12M7 11l5 5 5-5M4.5 20h15",
  upload: "M12 16v-12M7 8.5l5-5 5 5M4.5 20h15",
  print: "M7 9v-5.5h10v5.5M7 17h-4v-8h18v8h-4M7 13.5h10v7h-10z",
  pencil: "M4 20l1-5 11-11 4 4-11 11zM13.5 6.5l4 4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M5.5 5v14",
  last: "M18.5 5v14",
  scales: "M12 4v16M7.5 20h9M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0zM19 7l-3 7a3.2 3.2 0 0 0 6 0z",
  people:
    "M5.5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2.5 20c0-8 12-8 12 0M15 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2.5 1 4 3 4 5.5",
  up: "M5 15l7-7 7 7",
  warning: "M12 3.5l10 17h-20zM12 10v4.5M12 17.5h.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const solid = /** @type {Record<string, string>} */ (SOLIDS)[name];
  const shapes = [
    solid && svg("path", { d: solid, class: "solid" }),
    ICONS[name] && svg("path", { d: ICONS[name] }),
  ];
  return svg("svg", { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, ...shapes);
}

/**
 * A round button with an icon alone.
 * @param {IconName} name @param {string} label @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button",
    { class: "round", type: "button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

/** A round link with an icon alone. @param {IconName} name @param {string} label @param {string} href */
export function iconLink(name, label, href) {
  return h("a", { class: "round", href, "aria-label": label, title: label }, icon(name));
}

/**
 * A button, or a link where `action` is an address, with an icon and words.
 * @param {IconName} name @param {string} label @param {string | (() => unknown)} action
 * @param {import("./dom.js").Props} props
 */
export function wordButton(name, label, action, props = {}) {
  const content = [icon(name), h("span", {}, label)];
  return typeof action === "string"
    ? h("a", { class: "button", href: action, ...props }, ...content)
    : h("button", { class: "button", type: "button", onclick: action, ...props }, ...content);
}

/** A piece of the board's artwork. @param {string} name */
export function art(name, className = "") {
  return h("img", { src: artAddress(name), alt: "", class: className, draggable: "false" });
}

/** A picture that only the page uses. @param {string} name */
export function picture(name, className = "") {
  return h("img", { src: pictureAddress(name), alt: "", class: className, draggable: "false" });
}

/** One of the toy's carved things. @param {string} name */
export function modelPicture(name, className = "") {
  return h("img", {
    src: toyPictureAddress(`models/${name}`),
    alt: "",
    class: className,
    draggable: "false",
  });
}

/** @param {import("../backend/types.js").Gift} gift */
export function giftPicture({ name, kind }) {
  return kind === "hat" ? picture(`hats/${name}`, "gift") : modelPicture(name, "gift");
}

/** Artwork inside an SVG, centred on a point. @param {string} name @param {number} x @param {number} y @param {number} size */
export function artAt(name, x, y, size, className = "") {
  const place = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("image", { href: artAddress(name), class: className, ...place });
}

/** A picture that the backend draws. @param {Promise<string>} address @param {import("./dom.js").Props} props */
export function drawnPicture(address, props = {}) {
  const image = h("img", { alt: "", draggable: "false", ...props });
  address.then((source) => (image.src = source));
  return image;
}
