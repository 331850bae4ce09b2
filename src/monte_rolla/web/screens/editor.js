// Building a mountain. The address always holds the board, so a reload loses nothing and the link shares it.

/** @import {SavedBoard, Visit} from "../types.js" */
import { Board } from "../board/board.js";
import { checkCard } from "../editor/check.js";
import { Draft, SYMBOLS } from "../editor/draft.js";
import { openPrinting } from "../editor/printing.js";
import { slopeStrips } from "../editor/strips.js";
import { startGame } from "../setup/plan.js";
import { addressCard } from "../shell/address.js";
import { api } from "../shell/api.js";
import { choice } from "../shell/choices.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { art, icon, iconButton, wordButton } from "../shell/icons.js";
import { card, copyField, sheet } from "../shell/sheet.js";
import { sound } from "../shell/sound.js";
import { oneAtATime } from "../shell/taps.js";
import { clearTrouble } from "../shell/trouble.js";
import { t } from "../shell/words.js";

const NAME_LENGTH = 60;

/** @param {string} board A name or a line, as typed. @returns {Promise<string>} */
async function checkedLine(board) {
  return (await api(`/boards/line?${new URLSearchParams({ board })}`)).line;
}

/** @param {Visit} visit */
export async function show({ signal, mount }) {
  const query = new URLSearchParams(location.search);
  const [line, own] = await Promise.all([checkedLine(query.get("board") ?? "short"), api("/boards")]);
  /** @type {SavedBoard | undefined} */
  let saved = own.boards.find((/** @type {SavedBoard} */ each) => each.id === query.get("id"));
  const draft = new Draft(line, own.limits);
  const board = new Board(signal);
  const check = checkCard(signal);
  const status = h("p", { class: "status", role: "status" });
  const name = h("input", {
    type: "text",
    maxlength: NAME_LENGTH,
    autocomplete: "off",
    value: query.get("name") ?? saved?.name ?? "",
    onchange: remember,
  });
  /** @type {HTMLInputElement} */
  const typed = h("input", {
    type: "text",
    class: "line",
    spellcheck: "false",
    autocapitalize: "off",
    maxlength: 400,
    onchange: () => load(checkedLine(typed.value)),
  });
  const undo = iconButton("undo", t("editor.undo"), () => {
    draft.undo();
    refresh();
  });
  let tool = "wave";
  let drawn = "";

  const shared = () => new URLSearchParams({ board: draft.line, ...(name.value && { name: name.value }) });
  function remember() {
    if (!signal.aborted)
      history.replaceState(null, "", `/editor?${shared()}${saved ? `&id=${saved.id}` : ""}`);
  }
  async function refresh(message = "") {
    status.textContent = message || t("editor.how");
    typed.value = draft.line;
    undo.disabled = !draft.canUndo;
    clearTrouble();
    strips.refresh();
    check.follow(draft.line);
    remember();
    await board.show(draft.line);
    drawn = draft.line;
  }
  /** @param {Promise<string>} coming */
  async function load(coming) {
    draft.replace(await coming);
    await refresh();
  }
  /** @param {Parameters<Draft["splice"]>} change */
  function edit(...change) {
    const limit = draft.splice(...change);
    if (limit) sound.notThere();
    else sound.plop(1);
    refresh(limit && t(`editor.${limit}`, { limit: draft.limits[limit] }));
  }
  /** @param {number} slope @param {number} index */
  function touch(slope, index) {
    if (tool === "insert") edit(slope, index + 1, 0, SYMBOLS.meadow);
    else if (tool === "remove") edit(slope, index, 1, "");
    else {
      // Every tap changes something: a space that is already this kind becomes a meadow, and a meadow a double.
      const other = tool === "meadow" ? "double" : "meadow";
      edit(slope, index, 1, SYMBOLS[draft.slopes[slope][index] === SYMBOLS[tool] ? other : tool]);
    }
  }
  const strips = slopeStrips(draft, {
    touch,
    grow: (slope) => edit(slope, draft.slopes[slope].length, 0, SYMBOLS.meadow),
    shrink: (slope) => edit(slope, draft.slopes[slope].length - 1, 1, ""),
  });
  board.ontap = (point) => {
    if (drawn !== draft.line) return;
    const space = board.nearest(
      point,
      draft.spaces.map((each) => ({ ...each, at: board.middle(each.number) })),
    );
    if (space) touch(space.slope, space.index);
  };

  const save = oneAtATime(async () => {
    name.value = name.value.trim() || t("editor.unnamed");
    const body = { name: name.value, line: draft.line };
    saved = await (saved ? api(`/boards/${saved.id}`, { method: "PUT", body }) : api("/boards", { body }));
    await refresh(t("editor.saved"));
  });
  const share = async () => {
    const address = await api(`/boards/link?${shared()}`);
    openDialog(t("share"), addressCard(address, t("share.link")), copyField(t("editor.line"), draft.line));
  };
  const tools = [
    ...Object.keys(SYMBOLS).map((kind) => ({ key: kind, sign: art(kind), title: t(`kind.${kind}`) })),
    { key: "insert", sign: icon("plus"), title: t("editor.insert") },
    { key: "remove", sign: icon("minus"), title: t("editor.remove") },
  ].map(({ key, sign, title }) =>
    choice({ group: "tool", checked: key === tool, title, onchange: () => (tool = key) }, sign),
  );
  const surprises = ["short", "medium", "long"].map((size) => {
    const surprise = () => {
      status.textContent = t("working");
      return load(api(`/boards/surprise?size=${size}`).then((reply) => reply.line));
    };
    return wordButton("mountain", t(`size.${size}`), oneAtATime(surprise));
  });
  const actions = h(
    "div",
    { class: "row" },
    wordButton(
      "play",
      t("editor.play"),
      oneAtATime(() => startGame(draft.line)),
      { class: "button primary" },
    ),
    wordButton("yes", t("save"), save),
    wordButton("devices", t("share"), oneAtATime(share)),
    wordButton("print", t("print"), () => openPrinting(draft.line)),
  );
  const palette = h(
    "div",
    { class: "row palette", role: "group", "aria-label": t("editor.tools") },
    ...tools,
    undo,
  );
  const easel = h(
    "section",
    { class: "card easel" },
    h("div", { class: "frame" }, board.element),
    palette,
    status,
    check.verdict,
  );
  const cards = [
    h("section", { class: "card" }, h("label", { class: "field" }, t("editor.name"), name), actions),
    card(t("surprise"), h("div", { class: "row" }, ...surprises)),
    card(t("editor.slopes"), ...strips.sections, h("label", { class: "field" }, t("editor.line"), typed)),
    check.element,
  ];
  mount(
    t("editor"),
    sheet(t("editor"), h("div", { class: "columns" }, easel, h("div", { class: "stack" }, ...cards))),
  );
  await refresh();
}
