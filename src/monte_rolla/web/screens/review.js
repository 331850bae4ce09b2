// A game stepped through, and once it is over, reviewed.

/** @import {Visit} from "../types.js" */
/** @import {Review} from "../review/findings.js" */
import { chanceChart } from "../review/chart.js";
import { heading, luckAndChoice, rolls, turningPoints } from "../review/findings.js";
import { Stepper } from "../review/stepper.js";
import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { art, picture, wordButton } from "../shell/icons.js";
import { card, sheet } from "../shell/sheet.js";
import { explain } from "../shell/trouble.js";
import { t } from "../shell/words.js";

/** @param {Visit} visit */
export async function show({ id, signal, mount }) {
  const [view, history] = await Promise.all([api(`/games/${id}`), api(`/games/${id}/turns`)]);
  const stepper = new Stepper(view, history, signal);
  const waiting = h("p", { class: "card", role: "status" }, t(view.winner ? "working" : "review.later"));
  const result =
    view.winner &&
    h(
      "section",
      { class: "card result" },
      h("div", { class: "row" }, art(`${view.winner}-animal`), picture("crown")),
      h("h2", {}, t("review.won", { name: stepper.teller.name(view.winner), turns: view.turns })),
    );
  const findings = h("div", { class: "stack" }, result, waiting);
  const title = t(view.winner ? "review" : "step-through");
  const page = sheet(title, h("div", { class: "columns review" }, stepper.element, findings));
  page.querySelector("header")?.append(wordButton("play", t("review.back"), `/game/${id}`));
  mount(title, page);
  await stepper.board.show(view.board);
  stepper.show(0);
  if (!view.winner) return;

  /** @type {Review | undefined} */
  const review = await api(`/games/${id}/review`, { signal }).catch(
    (error) => void fill(waiting, explain(error)),
  );
  if (!review) return;
  const chart = chanceChart(view.seats, review.chances, (turn) => stepper.show(turn));
  stepper.onturn = chart.point;
  chart.point(stepper.turn);
  const method = h("p", { class: "small" }, t(review.exact ? "review.exact" : "review.estimate"));
  const chances = card(
    heading("review.chances", review),
    ...chart.elements,
    method,
    review.faulty_table && h("p", { class: "task" }, t("review.faulty-table")),
  );
  fill(
    findings,
    result,
    chances,
    turningPoints(review, stepper),
    luckAndChoice(review, stepper),
    rolls(review, stepper),
  );
}
