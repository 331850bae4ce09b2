// This device's saved games.

/** @import {SavedGame} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { isRefusal } from "../backend/refusal.js";
import { catalogue } from "../backend/catalogue.js";
import { downloadButton, uploadButton } from "../ui/file-buttons.js";
import { nameOf } from "../game/narration.js";
import { fill, h } from "../ui/dom.js";
import { askGrownUp } from "./grown-up-question.js";
import { art, iconButton, wordButton } from "../ui/icons.js";
import { addressOf, go, goInstead } from "../ui/navigation.js";
import { card, innerPage } from "../ui/grown-up-page.js";
import { roomWarning, tidyingCard } from "./make-room.js";
import { pressed } from "../ui/errors.js";
import { dateAndTime, t } from "../ui/words.js";
import { syncChildren } from "../device/children.js";

/** @param {Visit} visit */
export async function show({ mount, ticket }) {
  const list = h("ul", { class: "plain" });
  const none = h("p", {}, t("games.none"));
  const warning = h("div");
  const listed = new Set();
  /** @type {number | null} */
  let skip = 0;
  const more = wordButton("plus", t("games.more"), pressed(addPage));
  async function addPage() {
    const page = await backend.listGames({ skip: skip ?? 0 });
    // Play in another tab moves games down the list, and so onto the next page again.
    const games = page.games.filter((game) => !listed.has(game.id));
    for (const game of games) listed.add(game.id);
    list.append(...games.map((game) => entry(game, onremoved)));
    skip = page.next;
    fill(warning, roomWarning(page.room));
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
  function listAnew() {
    skip = 0;
    listed.clear();
    fill(list);
    return addPage();
  }
  const [handover] = await Promise.all([ticket && handoverCard(ticket), addPage()]);
  mount(
    t("games"),
    innerPage(
      t("games"),
      handover,
      warning,
      h("section", { class: "card" }, none, list, h("div", { class: "row" }, more, ...importer())),
      tidyingCard(listAnew),
      h("p", { class: "card small" }, t("games.elsewhere")),
    ),
  );
}

/** What the host has offered with `monte-rolla hand-over`. Merely opening the link takes nothing. @param {string} ticket */
async function handoverCard(ticket) {
  const take = async () => {
    await backend.claimHandover({ ticket });
    await syncChildren();
    goInstead("games");
  };
  try {
    return card(
      t("handover"),
      h("p", {}, t("handover.holds", await backend.readHandover({ ticket }))),
      wordButton("download", t("handover.take"), pressed(take), { class: "button primary" }),
    );
  } catch (error) {
    if (!isRefusal(error, "bad-ticket", "bad-request")) throw error;
    return card(t("handover"), h("p", { class: "task" }, t("handover.spent")));
  }
}

function importer() {
  return uploadButton(t("import"), catalogue.limits.import_bytes, async (file) =>
    go("game", { id: (await backend.importGame(file)).id }),
  );
}

/** @param {SavedGame} game @param {() => void} onremoved */
function entry({ id, played, view, starter }, onremoved) {
  const when = dateAndTime(played);
  const who = view ? view.seats.map(nameOf).join(", ") : t("error.game-damaged");
  const winner = view?.seats.find((seat) => seat.colour === view.winner);
  const state = winner
    ? t("finish.wins", { name: nameOf(winner) })
    : view && (view.replaced ? t("games.replaced") : t("games.turns", { turns: view.turns }));
  const remove = pressed(async () => {
    if (!(await askGrownUp(t(starter ? "games.delete" : "games.leave", { who, when })))) return;
    await (starter ? backend.deleteGame(id) : backend.leaveGame(id));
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
      view &&
        !view.replaced &&
        wordButton("play", t(winner ? "games.open" : "go-on"), addressOf("game", { id })),
      view && wordButton("chart", t(winner ? "review" : "step-through"), addressOf("review", { id })),
      view && downloadButton(t("export"), () => backend.exportGame(id)),
      iconButton("bin", t(starter ? "delete" : "games.remove"), remove),
    ),
  );
  return row;
}
