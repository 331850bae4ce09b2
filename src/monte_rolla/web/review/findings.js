// What a review found: turning points, luck and choice, and the dice.

/** @import {Review} from "../backend/types.js" */
/** @import {Stepper} from "./stepper.js" */
import { dieFace } from "../game/die-face.js";
import { sum } from "../game/narration.js";
import { h } from "../ui/dom.js";
import { card, dataTable } from "../ui/grown-up-page.js";
import { decimal, percent, t } from "../ui/words.js";
import { pathSample } from "./path-key.js";

/** @param {number} change @param {"exceptZero" | "never"} signDisplay */
function points(change, signDisplay = "exceptZero") {
  return decimal(100 * change, { signDisplay, minimumFractionDigits: 1 });
}

/** @param {string} key @param {Review} review */
export function heading(key, review) {
  return review.exact ? t(key) : t("review.estimated", { title: t(key) });
}

/** @param {Review} review @param {Stepper} stepper */
export function turningPoints(review, stepper) {
  const { narrator } = stepper;
  const items = review.turning_points.map(({ turn, colour, dice, played, better, loss }) => {
    const title = t("review.point", {
      turn,
      name: narrator.name(colour),
      dice: dice.join(" + "),
      loss: points(loss, "never"),
    });
    const lines = [played, better].map((events, index) => {
      const move = events ? narrator.move(events) : t("review.roll-on");
      return h(
        "span",
        {},
        events && pathSample(index),
        t(index ? "review.better" : "review.played", { move }),
      );
    });
    const onclick = () => stepper.compare(turn, [played, better], title);
    return h("li", {}, h("button", { class: "point", onclick }, h("b", {}, title), ...lines));
  });
  return card(
    heading("review.points", review),
    h("p", { class: "small" }, t("review.what-points")),
    items.length ? h("ul", { class: "plain" }, ...items) : h("p", {}, t("review.no-points")),
  );
}

/** @param {Review} review @param {Stepper} stepper */
export function luckAndChoice(review, { narrator }) {
  const rows = review.players.map((each) => [
    narrator.name(each.colour),
    ...[each.luck, each.choices, each.others_choices].map((change) => points(change)),
  ]);
  const heads = ["player", "review.luck", "review.choices", "review.others"].map((key) => t(key));
  const share = t("review.luck-share", {
    luck: percent(review.luck_share),
    choice: percent(1 - review.luck_share),
  });
  return card(
    heading("review.luck-title", review),
    h("p", {}, share),
    dataTable(t("review.luck-title"), heads, rows),
    h("p", { class: "small" }, t("review.luck-method")),
  );
}

/** @param {Review} review @param {Stepper} stepper */
export function rolls(review, { narrator }) {
  const most = Math.max(1, ...review.players.flatMap((each) => each.rolls));
  const figures = review.players.map(({ colour, rolls: counts }) => {
    const fair = sum(counts) / 6;
    const bars = counts.map((count, index) => {
      const [bar, mark] = [h("i", { class: "bar" }), h("i", { class: "fair" })];
      bar.style.height = `${(100 * count) / most}%`;
      mark.style.bottom = `${(100 * fair) / most}%`;
      const props = { role: "img", "aria-label": t("review.face-count", { face: index + 1, count }) };
      return h("div", props, String(count), h("span", {}, bar, mark), dieFace(index + 1));
    });
    const caption = t("review.fair", {
      name: narrator.name(colour),
      fair: decimal(fair),
    });
    return h(
      "figure",
      { "data-colour": colour },
      h("div", { class: "bars" }, ...bars),
      h("figcaption", { class: "small" }, caption),
    );
  });
  return card(
    t("review.rolls"),
    h("div", { class: "rolls" }, ...figures),
    h("p", { class: "small" }, t("review.same-die")),
  );
}
