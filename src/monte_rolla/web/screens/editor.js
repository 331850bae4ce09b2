// Building a mountain. The address always holds the board, so a reload loses nothing and the link shares it.

/** @import {SavedBoard, Visit} from "../types.js" */
import { checkCard } from "../editor/check.js";
import { Draft, SYMBOLS } from "../editor/draft.js";
import { Easel } from "../editor/easel.js";
import { checkedLine, LineField } from "../editor/line-field.js";
import { openPrinting } from "../editor/printing.js";
import { Saving } from "../editor/saving.js";
import { slopeStrips } from "../editor/strips.js";
import { startGame } from "../setup/plan.js";
import { addressCard, reachWarning } from "../shell/address.js";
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

/** @param {Visit} visit */
export async function show({ signal, mount }) {
  const query = new URLSearchParams(location.search);
  /** @type {[string, {boards: SavedBoard[], limits: Draft["limits"]}]} */
  const [line, own] = await Promise.all([checkedLine(query.get("board") ?? "short"), api("/boards")]);
  const draft = new Draft(line, own.limits);
  const saving = new Saving(
    draft,
    own.boards.find((each) => each.id === query.get("id")),
  );
  const easel = new Easel(draft, signal, touch);
  const check = checkCard(signal);
  const status = h("p", { class: "status", role: "status" });
  const name = h("input", {
    type: "text",
    maxlength: NAME_LENGTH,
    autocomplete: "off",
    value: query.get("name") ?? saving.source?.name ?? "",
    oninput: () => say(),
    onchange: remember,
  });
  const field = new LineField({
    typed: () => say(),
    read(line) {
      draft.replace(line);
      refresh();
    },
  });
  const undo = iconButton("undo", t("editor.undo"), () => {
    // Typing that is not yet a board is the latest change.
    if (!field.differs) follow(() => draft.undo());
    refresh();
  });
  let tool = "wave";

  const shared = () => new URLSearchParams({ board: draft.line, ...(name.value && { name: name.value }) });
  function remember() {
    // A chat drops a link's last punctuation.
    const address = `/editor?${shared()}${saving.source ? `&id=${saving.source.id}` : ""}`;
    if (!signal.aborted) history.replaceState(null, "", address.replace(/\.$/, "%2E"));
  }
  /** Every change calls this, so a message lasts only while it is true. */
  function say(message = "") {
    status.textContent = message || t("editor.how");
    undo.disabled = !draft.canUndo && !field.differs;
  }
  async function refresh(message = "") {
    field.show(draft.line);
    say(message);
    clearTrouble();
    strips.refresh();
    check.follow(draft.line);
    remember();
    await easel.follow();
  }
  /** A saved mountain's name goes and comes back with it. @param {() => void} change */
  function follow(change) {
    const { origin } = draft;
    const isItsName = name.value === (saving.source?.name ?? "");
    change();
    if (draft.origin !== origin && isItsName) name.value = saving.source?.name ?? "";
  }
  /** @param {Parameters<Draft["splice"]>} change */
  function edit(...change) {
    // The tap was aimed at a board that the typing is about to replace.
    if (field.isUnread) return void field.read();
    const limit = draft.splice(...change);
    if (limit) sound.notThere();
    else sound.plop(1);
    refresh(limit && t(`editor.${limit}`, { limit: draft.limits[limit] }));
  }
  /** @param {number} slope @param {number} index */
  function touch(slope, index) {
    if (tool === "insert") edit(slope, index + 1, 0, SYMBOLS.meadow);
    else if (tool === "remove") edit(slope, index, 1);
    else {
      // Every tap changes something: a space that is already this kind becomes a meadow, and a meadow a double.
      const other = tool === "meadow" ? "double" : "meadow";
      edit(slope, index, 1, SYMBOLS[draft.slopes[slope][index] === SYMBOLS[tool] ? other : tool]);
    }
  }
  const strips = slopeStrips(draft, {
    touch,
    grow: (slope) => edit(slope, draft.slopes[slope].length, 0, SYMBOLS.meadow),
    shrink: (slope) => edit(slope, draft.slopes[slope].length - 1, 1),
  });

  /** An action on the board that is shown, so on the line as it has been typed. @param {() => unknown} action */
  const onShown = (action) =>
    oneAtATime(async () => {
      if (await field.read()) await action();
      else field.element.scrollIntoView({ block: "center" });
    });
  const save = async () => {
    const wanted = (name.value = name.value.trim() || t("editor.unnamed"));
    const { saved, kept } = await saving.save(wanted);
    if (name.value === wanted) name.value = saved.name;
    clearTrouble();
    remember();
    if (saving.isSaved(name.value) && !field.differs)
      say(kept ? t("editor.saved-beside", { name: kept.name }) : t("editor.saved"));
  };
  const share = async () => {
    const address = await api(`/boards/link?${shared()}`);
    openDialog(
      t("share"),
      reachWarning(address),
      addressCard(address, t("share.link")),
      copyField(t("editor.line"), draft.line),
    );
  };
  const tools = [
    ...Object.keys(SYMBOLS).map((kind) => ({ key: kind, sign: art(kind), title: t(`kind.${kind}`) })),
    { key: "insert", sign: icon("plus"), title: t("editor.insert") },
    { key: "remove", sign: icon("minus"), title: t("editor.remove") },
  ].map(({ key, sign, title }) =>
    choice({ group: "tool", checked: key === tool, title, onchange: () => (tool = key) }, sign),
  );
  const surprises = ["short", "medium", "long"].map((size) => {
    const surprise = async () => {
      say(t("working"));
      const { line } = await api(`/boards/surprise?size=${size}`, { signal }).finally(() => say());
      follow(() => draft.replace(line, true));
      await refresh();
    };
    return wordButton("mountain", t(`size.${size}`), oneAtATime(surprise));
  });
  const actions = h(
    "div",
    { class: "row" },
    wordButton(
      "play",
      t("editor.play"),
      onShown(() => startGame(draft.line)),
      { class: "button primary" },
    ),
    wordButton("yes", t("save"), onShown(save)),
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
    { class: "card easel" },
    h("div", { class: "frame" }, easel.board.element),
    check.verdict,
  );
  const cards = [
    h("section", { class: "card" }, h("label", { class: "field" }, t("editor.name"), name), actions),
    card(t("surprise"), h("div", { class: "row" }, ...surprises)),
    card(t("editor.slopes"), ...strips.sections, field.element),
    check.element,
  ];
  mount(
    t("editor"),
    sheet(
      t("editor"),
      toolbar,
      h("div", { class: "columns" }, picture, h("div", { class: "stack" }, ...cards)),
    ),
  );
  await refresh();
}
