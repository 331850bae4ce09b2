// Small pictures of boards. Those of the built-in toys are files, and any other toy is photographed when it is seen.

/** @import {Decor} from "./board-view.js" */
/** @import {Stops} from "./mountain/portrait.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { toyPictureAddress } from "../backend/page-addresses.js";
import { decorOf } from "../device/gifts.js";
import { preferences } from "../device/preferences.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/errors.js";
import { drawnPicture } from "../ui/icons.js";
import { loadScene } from "./scenes.js";
import { TOY_STOPS } from "./toy-stops.js";

const [PIXELS, KEPT] = [840, 8];
/** @type {Map<string, {address: string, stops: Stops}>} */
const taken = new Map();

/** For a grown-up's list, which may be long. @param {string} board */
export function quickThumbnail(board) {
  if (catalogue.boards.includes(board)) return thumbnail(board);
  return drawnPicture(backend.drawBoard({ board }), { class: "thumbnail", loading: "lazy" });
}

/** @param {string} board @param {{decor?: Decor, onstops?: (stops: Stops) => void}} how */
export function thumbnail(board, { decor = decorOf(board), onstops } = {}) {
  const image = h("img", { class: "thumbnail toy", alt: "", draggable: "false" });
  const isPlain = !decor.look && !decor.gifts?.length;
  const name = board === catalogue.first_mountain && isPlain ? "first" : board;
  if (Object.hasOwn(TOY_STOPS, name)) {
    image.src = toyPictureAddress(`boards/${name}`);
    onstops?.(TOY_STOPS[name]);
    return image;
  }
  const draw = async () => {
    const portrait = preferences.view === "3d" && (await photograph(board, decor, image));
    image.classList.toggle("toy", Boolean(portrait));
    image.src = portrait ? portrait.address : await backend.drawBoard({ board });
    if (portrait) onstops?.(portrait.stops);
  };
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    attempt(draw);
  });
  observer.observe(image);
  return image;
}

/** @param {string} line @param {Decor} decor @param {Element} image */
async function photograph(line, decor, image) {
  const key = JSON.stringify([line, decor]);
  if (taken.has(key)) return taken.get(key);
  // Nobody is to be kept waiting for a picture.
  await backend.site?.prepare();
  const [code, scene] = await Promise.all([
    import("./mountain/portrait.js").catch(() => undefined),
    loadScene(line, "wide", new AbortController().signal),
  ]);
  // A game may have the stage by now.
  const portrait = image.isConnected ? code?.portraitOf(line, scene, decor, PIXELS) : undefined;
  if (portrait) taken.set(key, portrait);
  if (taken.size > KEPT) taken.delete([...taken.keys()][0]);
  return portrait;
}
