// The referee's answer: the roll, each move that it allows or forbids, and the rules that say so.

/** @import {Allowed, RuleCard, Ruling} from "../backend/types.js" */
/** @import {Narrator} from "../game/narration.js" */
/** @import {Change} from "./player-rows.js" */
/** @import {Situation} from "./situation.js" */
import { moveTint } from "../board/mark-colours.js";
import { dieFace } from "../game/die-face.js";
import { sum } from "../game/narration.js";
import { h } from "../ui/dom.js";
import { icon, iconButton, wordButton } from "../ui/icons.js";
import { ruleCard } from "../game/rules-dialog.js";
import { t } from "../ui/words.js";

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * @param {Situation} situation @param {Ruling} ruling @param {Narrator} narrator
 * @param {{endTurn: Change, roll: (face: number) => unknown, act: (move: Allowed) => unknown}} on
 */
export function verdicts(situation, ruling, narrator, { endTurn, roll, act }) {
  const { turn, dice, rules } = situation;
  const [name, total] = [narrator.name(turn), sum(dice)];
  const faces = FACES.map((face) =>
    h(
      "button",
      { class: "round", "aria-label": t("face", { face }), onclick: () => roll(face) },
      dieFace(face),
    ),
  );
  const rolled = h(
    "div",
    { class: "row" },
    h("span", { class: "rolled" }, ...dice.slice(-6).map(dieFace)),
    h("b", { class: "grow" }, dice.length > 1 ? `${dice.join(" + ")} = ${total}` : String(total)),
    iconButton("close", t("referee.no-roll"), () => endTurn(() => ({ dice: [] }))),
  );
  const rollingOn = t(ruling.allowed.length ? "referee.may-roll" : "referee.must-roll", { name, total });
  const allowed = ruling.allowed.map((move, index) => {
    const { events, marbles, next_to_move: next } = move;
    const winner = events.find(({ kind }) => kind === "won")?.colour;
    const ending =
      winner && t(move.photo_finish ? "tell.photo-finish" : "finish.wins", { name: narrator.name(winner) });
    // It holds only for the position that it was worked out for, so a double tap makes one move.
    /** @type {Parameters<Change>[0]} */
    const made = (now) =>
      now === situation && next
        ? {
            players: now.players.map(({ colour }) => ({ colour, marbles: marbles[colour] })),
            turn: next,
            dice: [],
          }
        : {};
    const section = h(
      "section",
      { class: "verdict-on allowed" },
      h("h3", {}, icon("yes"), t("referee.allowed")),
      h("p", {}, narrator.move(events), ending && h("b", {}, ` ${ending}`)),
      h(
        "div",
        { class: "row" },
        wordButton("play", t("referee.act"), () => act(move)),
        next && wordButton("next", t("referee.make"), () => endTurn(made)),
      ),
      ...move.cards.map((card) => citation(card, rules)),
    );
    section.style.setProperty("--mark", moveTint(index));
    return section;
  });
  const forbidden = ruling.forbidden.map(({ origin, landing, ban, card }) => {
    const values = { name, from: narrator.place("from", origin), to: narrator.place("to", landing) };
    return h(
      "section",
      { class: "verdict-on forbidden" },
      h("h3", {}, icon("close"), t("referee.forbidden")),
      h("p", {}, t(`referee.${ban}`, values)),
      citation(card, rules),
    );
  });
  return [
    h("h2", {}, t("referee.roll", { name })),
    h("div", { class: "row roll-keys" }, ...faces),
    total > 0 && rolled,
    total > 0 &&
      ruling.can_roll &&
      h("section", { class: "verdict-on" }, h("p", {}, rollingOn), citation("six", rules)),
    ...allowed,
    ...forbidden,
  ];
}

/** @param {RuleCard} card @param {string[]} rules */
function citation(card, rules) {
  const { drawing, text, source } = ruleCard(card, rules);
  return h("div", { class: "rule cited" }, drawing, h("span", {}, text, source));
}
