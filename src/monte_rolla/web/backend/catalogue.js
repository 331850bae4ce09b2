// What the game offers and allows, as Python tells it. It is loaded before any screen.

/** @import {Catalogue} from "./types.js" */
import { backend } from "./backend.js";

/** @type {Catalogue} */
export let catalogue;

export async function loadCatalogue() {
  catalogue = await backend.readCatalogue();
}
