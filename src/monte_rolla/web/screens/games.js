// This device's saved games.

/** @import {SavedGame, Visit} from "../types.js" */
import { nameOf } from "../game/telling.js";
import { api, isRefusal, Refusal } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { askGrownUp } from "../shell/grown-up.js";
import { art, iconButton, wordButton } from "../shell/icons.js";
import { go, showAgain } from "../shell/navigation.js";
import { card, sheet } from "../shell/sheet.js";
import { oneAtATime } from "../shell/taps.js";
import { language, t } from "../shell/words.js";

// The server refuses a larger file before reading it, which a browser reports only as a broken connection.
const MAX_IMPORT = 4 * 1024 * 1024;

/** @param {Visit} visit */
export async function show({ mount }) {
  const ticket = location.hash.slice(1);
  const list = h("ul", { class: "plain" });
  const none = h("p", {}, t("games.none"));
  const listed = new Set();
  /** @type {number | null} */
  let skip = 0;
  const more = wordButton("plus", t("games.more"), oneAtATime(addPage));
  async function addPage() {
    /** @type {{games: SavedGame[], next: number | null}} */
    const page = await api(`/games?skip=${skip}`);
    // Play in another tab moves games down the list, and so onto the next page again.
    const games = page.games.filter((game) => !listed.has(game.id));
    for (const game of games) listed.add(game.id);
    list.append(...games.map((game) => entry(game, onremoved)));
    skip = page.next;
    showRest();
  }
  function showRest() {
    more.hidden = skip === null;
    none.hidden = skip !== null || list.childElementCount > 0;
  }
  function onremoved() {
    if (skip) skip--;
    showRest();
  }
  const [handover] = await Promise.all([ticket && handoverCard(ticket), addPage()]);
  mount(
    t("games"),
    sheet(
      t("games"),
      handover,
      h("section", { class: "card" }, none, list, h("div", { class: "row" }, more, ...importer())),
      h("p", { class: "card small" }, t("games.elsewhere")),
    ),
  );
}

/** What the host has offered with `monte-rolla hand-over`. Merely opening the link takes nothing. @param {string} ticket */
async function handoverCard(ticket) {
  const body = { ticket };
  const take = async () => {
    await api("/handover/claim", { body });
    history.replaceState(null, "", location.pathname);
    showAgain();
  };
  try {
    return card(
      t("handover"),
      h("p", {}, t("handover.holds", await api("/handover", { body }))),
      wordButton("download", t("handover.take"), oneAtATime(take), { class: "button primary" }),
    );
  } catch (error) {
    if (!isRefusal(error, "bad-ticket", "bad-request")) throw error;
    return card(t("handover"), h("p", { class: "task" }, t("handover.spent")));
  }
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

/** @param {SavedGame} game @param {() => void} onremoved */
function entry({ id, played, view, starter }, onremoved) {
  const when = new Date(played * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const who = view ? view.seats.map(nameOf).join(", ") : t("error.game-damaged");
  const winner = view?.seats.find((seat) => seat.colour === view.winner);
  const state = winner
    ? t("finish.wins", { name: nameOf(winner) })
    : view && t("games.turns", { turns: view.turns });
  const remove = oneAtATime(async () => {
    if (!(await askGrownUp(t(starter ? "games.delete" : "games.leave", { who, when })))) return;
    await (starter
      ? api(`/games/${id}`, { method: "DELETE" })
      : api(`/games/${id}/leave`, { method: "POST" }));
    row.remove();
    onremoved();
  });
  const row = h(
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
      iconButton("bin", t(starter ? "delete" : "games.remove"), remove),
    ),
  );
  return row;
}
