// Saving a draft: over the board that it is an edit of, and never over another.

/** @import {SavedBoard} from "../backend/types.js" */
/** @import {Draft} from "./draft.js" */
import { backend } from "../backend/backend.js";
import { t } from "../ui/words.js";
import { freeName } from "./unused-name.js";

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
   * @param {string} typed The name, which may be empty.
   * @returns {Promise<{saved: SavedBoard, kept?: SavedBoard}>} With the source, if it stays as it was.
   */
  async save(typed) {
    const { source } = this;
    const { origin, line } = this.draft;
    const { boards: own } = await backend.listBoards();
    const name = typed || (own.find((each) => each.line === line)?.name ?? t("editor.unnamed"));
    // Another tab may have changed or deleted it, and a reply to this one may have been lost.
    const held = own.find(({ id }) => id === source?.id);
    const isEdit =
      held &&
      (isSame(held, { name, line }) || (isSame(held, source) && (held.name === name || held.line === line)));
    const saved = await (isEdit
      ? backend.changeBoard(held.id, { name, line })
      : backend.saveBoard({ name: freeName({ name, line }, own), line }));
    this.#saved.set(origin, saved);
    return { saved, kept: isEdit ? undefined : held };
  }
}

/** @param {Omit<SavedBoard, "id">} one @param {Omit<SavedBoard, "id">} [other] */
function isSame(one, other) {
  return one.name === other?.name && one.line === other.line;
}
