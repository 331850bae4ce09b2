// Building a mountain. The address always holds the board, so a reload loses nothing and the link shares it.

/** @import {Kind} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { Refusal } from "../backend/refusal.js";
import { createFlatBoard } from "../board/board-view.js";
import { numbersChoice } from "../board/numbers-switch.js";
import { catalogue } from "../backend/catalogue.js";
import { addressOf, replaceAddress } from "../ui/navigation.js";
import { checkCard } from "./check-card.js";
import { Draft } from "./draft.js";
import { DraftBoard } from "./draft-board.js";
import { LineField } from "./line-field.js";
import { openPrinting } from "./print-dialog.js";
import { Saving } from "./saving.js";
import { slopeStrips } from "./slope-strips.js";
import { startGame } from "../home/next-game.js";
import { linkCard, reachWarning } from "../ui/link-card.js";
import { choice } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { lineUp, remember } from "../device/line-up.js";
import { art, icon, iconButton, wordButton } from "../ui/icons.js";
import { card, copyField, innerPage } from "../ui/grown-up-page.js";
import { sound } from "../audio/sound.js";
import { attempt, clearErrors, pressed } from "../ui/errors.js";
import { t } from "../ui/words.js";

const HOLD_MS = 1200;

/** @typedef {Kind | "insert" | "remove"} Tool */

/** @param {Visit} visit */
export async function show({ query, signal, mount }) {
  const [{ line }, { boards: own }] = await Promise.all([
    backend.readBoard({ board: query.board ?? "short" }),
    backend.listBoards(),
  ]);
  const draft = new Draft(line, Object.fromEntries(catalogue.symbols));
  const saving = new Saving(
    draft,
    own.find((each) => each.id === query.id),
  );
  const board = createFlatBoard(signal);
  const draftBoard = new DraftBoard(draft, board, signal, {
    touch: (id) => id && touch(id),
    holdMs: HOLD_MS,
    pictureOf: art,
  });
  const check = checkCard(signal);
  const status = h("p", { class: "status", role: "status" });
  const name = h("input", {
    type: "text",
    maxlength: catalogue.limits.board_name,
    autocomplete: "off",
    value: query.name ?? saving.source?.name ?? "",
    oninput: () => say(),
    onchange: keepInAddress,
  });
  const field = new LineField({
    typed: () => say(),
    read(line) {
      draft.replace(line);
      refresh();
    },
  });
  const undo = iconButton("undo", t("editor.undo"), async () => {
    await editing;
    // Typing that is not yet a board is the latest change.
    if (!field.differs) follow(() => draft.undo());
    refresh();
  });
  /** @type {Tool} */
  let tool = "wave";
  /** Each edit is judged by the backend, so edits wait their turn. @type {Promise<unknown>} */
  let editing = Promise.resolve();

  function keepInAddress() {
    const held = { board: draft.line, name: name.value, id: saving.source?.id };
    if (!signal.aborted) replaceAddress("editor", { query: held });
  }
  /** Every change calls this, so a message lasts only while it is true. */
  function say(message = "") {
    status.textContent = message || t("editor.how");
    undo.disabled = !draft.canUndo && !field.differs;
  }
  function refresh() {
    field.show(draft.line);
    say();
    clearErrors();
    strips.refresh();
    check.follow(draft.line);
    keepInAddress();
    attempt(() => draftBoard.follow());
  }
  /** A saved mountain's name goes and comes back with it. @param {() => void} change */
  function follow(change) {
    const { origin } = draft;
    const isItsName = name.value === (saving.source?.name ?? "");
    change();
    if (draft.origin !== origin && isItsName) name.value = saving.source?.name ?? "";
  }
  /** @param {() => ReturnType<Draft["propose"]> | undefined} propose Called when this edit's turn comes. */
  function edit(propose) {
    // The tap was aimed at a board that the typing is about to replace.
    if (field.isUnread) return void field.read();
    editing = editing.then(() => attempt(() => apply(propose)));
  }
  /** @param {() => ReturnType<Draft["propose"]> | undefined} propose */
  async function apply(propose) {
    const [before, proposal] = [draft.line, propose()];
    if (!proposal) return;
    try {
      await backend.readBoard({ board: proposal.line });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "bad-board")) throw error;
      sound.notThere();
      return say(limitIn(error.details));
    }
    if (draft.line !== before) return;
    proposal.accept();
    sound.plop(1);
    refresh();
  }
  /** @param {symbol} id */
  function touch(id) {
    const used = tool;
    edit(() => {
      const { slope, index, kind } = draft.spaces.find((space) => space.id === id) ?? {};
      if (slope === undefined || index === undefined) return;
      if (used === "insert") return draft.propose(slope, index + 1, 0, "meadow");
      if (used === "remove") return draft.propose(slope, index, 1);
      // Every tap changes something: a space that is already this kind becomes a meadow, and a meadow a double.
      return draft.propose(slope, index, 1, kind !== used ? used : used === "meadow" ? "double" : "meadow");
    });
  }
  const strips = slopeStrips(draft, {
    touch,
    grow: (slope) => edit(() => draft.propose(slope, draft.slopes[slope].length, 0, "meadow")),
    shrink: (slope) => edit(() => draft.propose(slope, draft.slopes[slope].length - 1, 1)),
  });

  /** An action on the board that is shown, so on the line as it has been typed. @param {() => unknown} action */
  const onShown = (action) => {
    const press = pressed(async () => {
      await editing;
      if (await field.read(press)) await action();
      else field.element.scrollIntoView({ block: "center" });
    });
    return press;
  };
  const save = async () => {
    const wanted = (name.value = name.value.trim());
    const wasInUse = lineUp.board === saving.source?.line;
    const { saved, kept } = await saving.save(wanted);
    if (wasInUse && !kept) remember({ board: saved.line });
    if (name.value === wanted) name.value = saved.name;
    clearErrors();
    keepInAddress();
    if (saving.isSaved(name.value) && !field.differs)
      say(kept ? t("editor.saved-beside", { name: kept.name }) : t("editor.saved"));
  };
  const play = async () => {
    if (name.value.trim() || !Object.values(catalogue.lines).includes(draft.line)) await save();
    await startGame(draft.line);
  };
  const use = async () => {
    await save();
    remember({ board: saving.source?.line });
    say(t("boards.used"));
  };
  const share = async () => {
    const link = await backend.makeLink({
      path: addressOf("editor", { query: { board: draft.line, name: name.value } }),
    });
    openDialog(
      t("share"),
      reachWarning(link),
      linkCard(link, t("share.link")),
      copyField(t("editor.line"), draft.line),
    );
  };
  /** @param {Tool} key @param {Element} sign @param {string} title */
  const toolChoice = (key, sign, title) =>
    choice({ group: "tool", checked: key === tool, title, onchange: () => (tool = key) }, sign);
  const tools = [
    ...catalogue.symbols.map(([, kind]) => toolChoice(kind, art(kind), t(`kind.${kind}`))),
    toolChoice("insert", icon("plus"), t("editor.insert")),
    toolChoice("remove", icon("minus"), t("editor.remove")),
  ];
  const surprises = catalogue.sizes.map((size) => {
    const surprise = async () => {
      say(t("working"));
      const { line } = await backend.inventBoard({ size }, { signal }).finally(() => say());
      follow(() => draft.replace(line, true));
      refresh();
    };
    return wordButton("mountain", t(`size.${size}`), pressed(surprise));
  });
  const actions = h(
    "div",
    { class: "row" },
    wordButton("play", t("editor.play"), onShown(play), { class: "button primary" }),
    wordButton("yes", t("save"), onShown(save)),
    wordButton("home", t("boards.use"), onShown(use)),
    wordButton("devices", t("share"), onShown(share)),
    wordButton(
      "print",
      t("print"),
      onShown(() => openPrinting(draft.line, name.value)),
    ),
  );
  const toolbar = h(
    "section",
    { class: "card toolbar" },
    h("div", { class: "row palette", role: "group", "aria-label": t("editor.tools") }, ...tools, undo),
    h("div", { class: "messages" }, status, check.sign),
  );
  const picture = h(
    "section",
    { class: "card draft-board" },
    h("div", { class: "frame" }, board.element),
    check.verdict,
  );
  const cards = [
    h("section", { class: "card" }, h("label", { class: "field" }, t("editor.name"), name), actions),
    card(t("surprise"), h("div", { class: "row" }, ...surprises)),
    card(t("editor.slopes"), numbersChoice(board), ...strips.sections, field.element),
    check.element,
  ];
  mount(
    t("editor"),
    innerPage(
      t("editor"),
      toolbar,
      h("div", { class: "columns" }, picture, h("div", { class: "stack" }, ...cards)),
    ),
  );
  refresh();
}

/** The limit that an edit ran into. @param {Refusal["details"]} details */
function limitIn({ fault, count, least, most }) {
  if (fault === "waves") return t("editor.most_waves", { limit: most });
  return count < least
    ? t("editor.shortest_slope", { limit: least })
    : t("editor.longest_slope", { limit: most });
}
