// Entering a real board by walking it from the pond, one tap a space. The address holds the walk so far.

/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { Draft } from "./draft.js";
import { freeName } from "./unused-name.js";
import { Walk } from "./walk.js";
import { catalogue } from "../backend/catalogue.js";
import { fill, h } from "../ui/dom.js";
import { pressed } from "../ui/errors.js";
import { art, icon, iconButton } from "../ui/icons.js";
import { go, replaceAddress } from "../ui/navigation.js";
import { innerPage } from "../ui/grown-up-page.js";
import { sound } from "../audio/sound.js";
import { t } from "../ui/words.js";

const ENDS = ["summit", "lake", "summit", "sea"];

/** @param {Visit} visit */
export async function show({ query, mount, signal }) {
  const walk = new Walk(catalogue, query.walked ?? "");
  const [heading, status] = [h("h2"), h("p", { class: "question", role: "status" })];
  const walked = h("section", { class: "card" });

  const finish = pressed(async () => {
    const { line } = walk;
    const { boards: own } = await backend.listBoards();
    // The same box, walked a second time, is the mountain that is saved already.
    const known = own.find((each) => each.line === line);
    const name = known?.name ?? freeName({ name: t("walk.name"), line }, own);
    if (!signal.aborted) go("editor", { query: { board: line, name, id: known?.id } });
  });
  /** @param {string} step */
  const take = (step) => {
    const limit = walk.limitOn(step);
    if (limit) {
      sound.notThere();
      status.textContent = t(`editor.${limit}`, { limit: catalogue.limits[limit] });
    } else if (step === "/" && walk.isOnLastSlope) {
      finish();
    } else {
      walk.take(step);
      sound.plop(step === "/" ? 0 : 1);
      refresh();
    }
  };
  const kinds = catalogue.symbols.map(([symbol, kind]) =>
    h("button", { class: "button", onclick: () => take(symbol) }, art(kind), t(`kind.${kind}`)),
  );
  const end = h("button", { class: "button grow", onclick: () => take("/") });
  const undo = iconButton("undo", t("editor.undo"), () => {
    walk.back();
    refresh();
  });
  const refresh = () => {
    // With one space more, to learn the next one's number.
    const spaces = new Draft(walk.line + catalogue.symbols[0][0], walk.kinds).spaces;
    const [next, slope] = [spaces.pop(), walk.slopes.length];
    heading.textContent = t(`slope.${slope}`);
    status.textContent = t("walk.next", { space: next?.number ?? 0 });
    fill(end, icon(walk.isOnLastSlope ? "yes" : "next"), t(`walk.${ENDS[slope - 1]}`));
    undo.disabled = !walk.line;
    // The latest slope comes first, so that the latest space stays in view.
    const slopes = walk.slopes.map((_, index) => slopeRow(index, spaces)).reverse();
    fill(walked, ...(walk.line ? slopes : [h("p", {}, t("walk.how"))]));
    replaceAddress("walk", { query: { walked: walk.line } });
  };
  const keys = h(
    "section",
    { class: "card" },
    heading,
    status,
    h("div", { class: "kinds" }, ...kinds),
    h("div", { class: "row" }, undo, end),
  );
  mount(t("walk"), innerPage(t("walk"), h("div", { class: "columns walk" }, keys, walked)));
  refresh();
}

/** @param {number} slope @param {Draft["spaces"]} spaces */
function slopeRow(slope, spaces) {
  const items = spaces
    .filter((space) => space.slope === slope)
    .map(({ kind, number }) => {
      const label = t("editor.space", { number, kind: t(`kind.${kind}`) });
      return h("li", { "data-number": number, "aria-label": label }, art(kind));
    });
  return h("div", {}, h("h3", {}, t(`slope.${slope + 1}`)), h("ol", { class: "plain strip" }, ...items));
}
