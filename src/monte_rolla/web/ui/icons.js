// Line icons on a grid of 24, and the page's small pictures.

import { artAddress, pictureAddress } from "../backend/page-addresses.js";
import { h, svg } from "./dom.js";

const SPEAKER = "M3.5 9.5h3.5l5-4.5v14l-5-4.5h-3.5z";
const ICONS = {
  play: "M8 4.5v15l12-7.5z",
  undo: "M8.5 4l-5 5 5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  again: "M20 4v5h-5M19.5 9a8 8 0 1 0 .3 5",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  book: "M12 6.5c-2-2-6-2-9-1.5v13c3-.5 7-.5 9 1.5c2-2 6-2 9-1.5v-13c-3-.5-7-.5-9 1.5v13",
  lock: "M5.5 11h13v9.5h-13zM8 11v-3a4 4 0 0 1 8 0v3M12 14.5v2.5",
  bulb: "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
  home: "M3 12l9-8.5 9 8.5M6 10v10h4v-5.5h4v5.5h4v-10",
  close: "M6 6l12 12M18 6l-12 12",
  yes: "M4.5 12.5l5 5.5 10-12",
  globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  full: "M4 9v-5h5M15 4h5v5M20 15v5h-5M9 20h-5v-5",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  mountain: "M2 20l7.5-15 4.5 9 2.5-4 5.5 10z",
  closer: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5M10.5 8v5M8 10.5h5",
  clock: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2.5",
  swap: "M4 8.5h15M15 4.5l4 4-4 4M20 15.5h-15M9 11.5l-4 4 4 4",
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
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  scales: "M12 4v16M7.5 20h9M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0zM19 7l-3 7a3.2 3.2 0 0 0 6 0z",
  people:
    "M5.5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2.5 20c0-8 12-8 12 0M15 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2.5 1 4 3 4 5.5",
  up: "M5 15l7-7 7 7",
  warning: "M12 3.5l10 17h-20zM12 10v4.5M12 17.5h.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const shape = svg("path", { d: ICONS[name] });
  return svg("svg", { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, shape);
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
