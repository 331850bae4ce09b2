// Saving a draft: over the board that it is an edit of, and never over another.

/** @import {SavedBoard} from "../backend/types.js" */
/** @import {Draft} from "./draft.js" */
import { backend } from "../backend/backend.js";
import { isRefusal } from "../backend/refusal.js";

export class Saving {
  /** By the draft's origin, so that an undo leads back to the board that it was. @type {Map<symbol, SavedBoard>} */
  #saved = new Map();

  /** @param {Draft} draft @param {SavedBoard} [opened] */
  constructor(draft, opened) {
    this.draft = draft;
    if (opened) this.#saved.set(draft.origin, opened);
  }

  /** The saved board that the draft comes from. */
  get source() {
    return this.#saved.get(this.draft.origin);
  }

  /** @param {string} name */
  isSaved(name) {
    return this.source?.name === name.trim() && this.source.line === this.draft.line;
  }

  /**
   * A new name for a new line is a new mountain.
   * @param {string} name @returns {Promise<{saved: SavedBoard, kept?: SavedBoard}>} With the source, if it stays as it was.
   */
  async save(name) {
    const { source } = this;
    const { origin, line } = this.draft;
    const body = { name, line };
    const isEdit = source && (source.name === name || source.line === line);
    // Another tab may have deleted it.
    const changed =
      isEdit &&
      (await backend.changeBoard(source.id, body).catch((error) => {
        if (!isRefusal(error, "no-such-board")) throw error;
      }));
    const saved = changed || (await backend.saveBoard(body));
    this.#saved.set(origin, saved);
    return { saved, kept: isEdit ? undefined : source };
  }
}
