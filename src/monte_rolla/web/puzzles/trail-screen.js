// The trail of stepping stones: down one river, an island for each chapter and a stone for each puzzle.

/** @import {PuzzleEntry} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { announce, say } from "../audio/voice.js";
import { backend } from "../backend/backend.js";
import { syncChildren } from "../device/children.js";
import { Caption } from "../game/caption.js";
import { dieFace } from "../game/die-face.js";
import { hand } from "../game/tray.js";
import { muteButton } from "../grown-ups/setting-controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { ignoreTaps } from "../ui/double-taps.js";
import { attempt, pressed } from "../ui/errors.js";
import { art, icon, iconLink, picture } from "../ui/icons.js";
import { addressOf, goInstead, showAgain } from "../ui/navigation.js";
import { t } from "../ui/words.js";
import { openAnother } from "./another-one.js";
import { chapterEntries } from "./cards-dialog.js";
import { isOpen, nextPlace, usualHand } from "./progress.js";
import { wind } from "./winding.js";

/** A chapter's sign: the ground, and what is on it. @type {Record<PuzzleEntry["idea"], string[]>} */
const SIGNS = {
  which: ["red-marble", "red-marble"],
  ride: ["wave", "flag"],
  climb: ["wave", "frog"],
  blocked: ["meadow", "red-marble", "red-marble"],
  sweep: ["stone", "red-marble"],
  throw: ["splash", "blue-marble"],
  spare: ["blue-animal", "flag"],
};

/** @param {string} name @param {Element} sign */
function island(name, sign) {
  return h("div", { class: "island" }, sign, h("h2", {}, name));
}

/** @param {Visit} visit */
export async function show({ signal, mount, mode }) {
  const [trail, solver] = await Promise.all([backend.listPuzzles(), mode.solver()]);
  signal.throwIfAborted();
  if (!solver) return goInstead("home");
  const river = h("div", { class: "river" });
  const pearls = h("span", { class: "pearls", role: "img" });
  let drawn = "";

  const draw = () => {
    const { puzzles: solved, pearls: count } = solver.solved();
    if (drawn === `${count} ${solved}`) return;
    drawn = `${count} ${solved}`;
    const progress = { ...solver, solved };
    const next = nextPlace(trail, progress);
    /** @param {number} place @param {string} name @param {string | (() => unknown)} action @param {Element} look */
    const stone = (place, name, action, look) => {
      const state = solved.includes(trail[place]?.id)
        ? "done"
        : isOpen(trail, place, progress)
          ? "open"
          : "closed";
      const label = state === "open" ? name : `${name}, ${t(`puzzles.${state}`)}`;
      const props = { class: "stone", "data-state": state, "aria-label": label };
      if (state === "closed") {
        const onclick = () => announce("answer", { key: "puzzle.closed" });
        return h(
          "button",
          { ...props, tabindex: -1, "aria-disabled": "true", onclick },
          picture("stone"),
          picture("pearl", "on"),
        );
      }
      const parts = [
        picture("stone"),
        state === "done" ? picture("pearl", "on") : look,
        place === next && hand(),
      ];
      const own = { ...props, "aria-current": place === next && "step" };
      return typeof action === "string"
        ? h("a", { ...own, href: action }, ...parts)
        : h("button", { ...own, onclick: action }, ...parts);
    };
    const chapters = chapterEntries().map(([number, title]) => {
      const entries = trail.filter(({ chapter }) => chapter === Number(number));
      const stones = entries.map((entry, index) =>
        stone(
          trail.indexOf(entry),
          t("puzzle", { number: `${number}.${index + 1}` }),
          addressOf("puzzle", { id: entry.id }),
          h("span", { class: "on" }, ...entry.dice.map(dieFace)),
        ),
      );
      const [{ idea }] = entries;
      const onclick = () => announce("answer", { key: `puzzle.${idea}` });
      const sign = h(
        "button",
        { class: "chapter", "data-idea": idea, "aria-label": title, onclick },
        ...SIGNS[idea].map((name) => art(name)),
      );
      return h("section", { "aria-label": title }, island(t(`idea.${idea}`), sign), ...stones);
    });
    const another = pressed(() => openAnother(solver, usualHand(trail, solved)));
    const last = stone(trail.length, t("puzzles.another"), another, h("span", { class: "on" }, icon("plus")));
    refill(
      river,
      ...chapters,
      h("section", {}, island(t("puzzles.another"), h("span", { class: "chapter" }, art("boat"))), last),
    );
    wind(river, [...river.querySelectorAll(".island, .stone")]);
    fill(pearls, picture("pearl"), String(count));
    pearls.setAttribute("aria-label", t("puzzles.pearls", { pearls: count }));
    showNext();
  };
  const showNext = () => river.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });

  const changeSolver = pressed(async () => (await mode.solver(true)) && !signal.aborted && showAgain());
  const who = {
    class: "solver",
    "aria-label": t("who-plays"),
    disabled: !mode.canChoose,
    onclick: changeSolver,
  };
  const header = h(
    "header",
    {},
    iconLink("home", t("home"), addressOf("home")),
    h("h1", { class: "unseen", tabindex: -1 }, t("puzzles")),
    h("div", { class: "row" }, h("button", who, solver.portrait()), pearls),
    muteButton(signal),
  );
  const screen = h("div", { class: "trail" }, header, river, new Caption(signal).element);
  draw();
  mount(t("puzzles"), screen);
  showNext();
  ignoreTaps(screen);
  addEventListener("preferences", draw, { signal });
  if (solver.solved().pearls < 1) say("prompt", { key: "puzzle.trail" });
  if (solver.child) await attempt(() => Promise.resolve(backend.site?.prepare()).then(syncChildren));
}
