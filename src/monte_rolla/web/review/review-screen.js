// A game stepped through, and once it is over, reviewed.

/** @import {Review} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { numbersChoice } from "../board/numbers-switch.js";
import { addressOf } from "../ui/navigation.js";
import { chanceChart } from "./chart.js";
import { heading, luckAndChoice, rolls, turningPoints } from "./findings.js";
import { Stepper } from "./stepper.js";
import { fill, h } from "../ui/dom.js";
import { art, picture, wordButton } from "../ui/icons.js";
import { card, grownUpPage } from "../ui/grown-up-page.js";
import { attempt } from "../ui/errors.js";
import { t } from "../ui/words.js";

/** @param {Visit} visit */
export async function show({ id, signal, mount }) {
  const [view, history] = await Promise.all([backend.viewGame(id), backend.listTurns(id)]);
  const stepper = new Stepper(view, history, signal);
  const waiting = h("p", { class: "card", role: "status" }, t(view.winner ? "working" : "review.later"));
  const result =
    view.winner &&
    h(
      "section",
      { class: "card result" },
      h("div", { class: "row" }, art(`${view.winner}-animal`), picture("hats/crown")),
      h("h2", {}, t("review.won", { name: stepper.narrator.name(view.winner), turns: view.turns })),
    );
  const findings = h("div", { class: "stack" }, result, waiting);
  const title = t(view.winner ? "review" : "step-through");
  const page = grownUpPage(title, h("div", { class: "columns review" }, stepper.element, findings));
  page
    .querySelector("header")
    ?.append(numbersChoice(stepper.board), wordButton("play", t("review.back"), addressOf("game", { id })));
  mount(title, page);
  await stepper.board.show(view.board);
  stepper.show(0);
  if (!view.winner) return;

  await attempt(async () => {
    fill(waiting, t("working"));
    const review = await backend.reviewGame(id, { signal }).finally(() => fill(waiting, t("review.missing")));
    fill(findings, result, ...reviewCards(review, stepper));
  });
}

/** @param {Review} review @param {Stepper} stepper */
function reviewCards(review, stepper) {
  const chart = chanceChart(stepper.view.seats, review.chances, (turn) => stepper.show(turn));
  stepper.onturn = chart.point;
  chart.point(stepper.turn);
  const chances = card(
    heading("review.chances", review),
    ...chart.elements,
    h("p", { class: "small" }, t(review.exact ? "review.exact" : "review.estimate")),
    review.faulty_table && h("p", { class: "task" }, t("review.faulty-table")),
  );
  return [chances, turningPoints(review, stepper), luckAndChoice(review, stepper), rolls(review, stepper)];
}
