// This device's saved games.

/** @import {SavedGame, Visit} from "../types.js" */
import { nameOf } from "../game/telling.js";
import { api, Refusal } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { askGrownUp } from "../shell/grown-up.js";
import { art, iconButton, wordButton } from "../shell/icons.js";
import { go, showAgain } from "../shell/navigation.js";
import { sheet } from "../shell/sheet.js";
import { oneAtATime } from "../shell/taps.js";
import { language, t } from "../shell/words.js";

// The server refuses a larger file before reading it, which a browser reports only as a broken connection.
const MAX_IMPORT = 4 * 1024 * 1024;

/** @param {Visit} visit */
export async function show({ mount }) {
  const list = h("ul", { class: "plain" });
  let skip = 0;
  const more = wordButton("plus", t("games.more"), oneAtATime(addPage));
  async function addPage() {
    /** @type {{games: SavedGame[], next: number | null}} */
    const page = await api(`/games?skip=${skip}`);
    list.append(...page.games.map(entry));
    skip = page.next ?? 0;
    more.hidden = page.next === null;
  }
  await addPage();
  const games = list.childElementCount ? list : h("p", {}, t("games.none"));
  mount(
    t("games"),
    sheet(
      t("games"),
      h("section", { class: "card" }, games, h("div", { class: "row" }, more, ...importer())),
    ),
  );
}

function importer() {
  const onchange = async () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    if (file.size > MAX_IMPORT) throw new Refusal("too-large");
    go(`/game/${(await api("/games/import", { body: file })).id}`);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, onchange });
  return [wordButton("upload", t("import"), () => input.click()), input];
}

/** @param {SavedGame} game */
function entry({ id, played, view }) {
  const when = new Date(played * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const who = view ? view.seats.map(nameOf).join(", ") : t("error.game-damaged");
  const winner = view?.seats.find((seat) => seat.colour === view.winner);
  const state = winner
    ? t("finish.wins", { name: nameOf(winner) })
    : view && t("games.turns", { turns: view.turns });
  const remove = oneAtATime(async () => {
    if (!(await askGrownUp(t("games.delete", { who, when })))) return;
    await api(`/games/${id}`, { method: "DELETE" });
    showAgain();
  });
  return h(
    "li",
    { class: "entry" },
    h("span", { class: "party" }, ...(view?.seats ?? []).map((seat) => art(`${seat.colour}-animal`))),
    h("p", { class: "grow" }, h("b", {}, who), h("br"), [when, state].filter(Boolean).join(" · ")),
    h(
      "div",
      { class: "row", role: "group", "aria-label": `${who}, ${when}` },
      view && wordButton("play", t(winner ? "games.open" : "go-on"), `/game/${id}`),
      view && wordButton("chart", t(winner ? "review" : "step-through"), `/game/${id}/review`),
      view && wordButton("download", t("export"), `/api/games/${id}/record`, { download: true }),
      (view?.starter ?? true) && iconButton("bin", t("delete"), remove),
    ),
  );
}
