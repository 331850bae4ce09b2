// What a board is like to play, from games that the server plays on it.

import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { card, dataTable } from "../shell/sheet.js";
import { explain } from "../shell/trouble.js";
import { language, percent, t } from "../shell/words.js";

/**
 * @typedef {object} Trial
 * @property {number} players
 * @property {number} games
 * @property {number | null} usual_turns
 * @property {number | null} long_turns
 * @property {number | null} usual_minutes
 * @property {number | null} long_minutes
 * @property {number[] | null} seat_chances
 * @property {number | null} margin
 * @property {number | null} rides_a_game
 * @property {number | null} cascades_a_game
 * @property {number | null} chooser_wins
 * @typedef {{trials: Trial[], warnings: string[]}} Check
 */

const SETTLE_MS = 350;

/** @param {AbortSignal} signal */
export function checkCard(signal) {
  const verdict = h("div", { role: "status" });
  // The verdict in a word, for where the picture and its verdict have scrolled away.
  const sign = h("span", { class: "verdict-sign", "aria-hidden": "true" });
  const figures = h("div", { class: "figures" });
  let [wanted, isAsking, timer] = ["", false, 0];

  // One question at a time, so that quick edits cannot pile up work on the server.
  const ask = async () => {
    if (isAsking || signal.aborted) return;
    const line = wanted;
    isAsking = true;
    /** @type {Check | Error} */
    const check = await api(`/boards/check?${new URLSearchParams({ board: line })}`, { signal }).catch(
      (error) => error,
    );
    isAsking = false;
    if (line !== wanted || signal.aborted) return void ask();
    if (check instanceof Error) return fill(verdict, h("p", {}, explain(check)));
    figures.classList.remove("outdated");
    const warnings = check.warnings.map((code) =>
      h("p", { class: "verdict warning" }, icon("warning"), t(`check.${code}`)),
    );
    fill(
      verdict,
      ...warnings,
      !warnings.length && h("p", { class: "verdict fine" }, icon("yes"), t("check.fine")),
    );
    const [flaw] = check.warnings;
    sign.dataset.verdict = flaw ? "warning" : "fine";
    fill(sign, icon(flaw ? "warning" : "yes"), t(`check.${flaw ?? "fine"}.short`));
    fill(figures, ...report(check));
  };
  /** @param {string} line */
  const follow = (line) => {
    if (line === wanted) return;
    wanted = line;
    figures.classList.add("outdated");
    fill(verdict, h("p", { class: "verdict" }, t("working")));
    delete sign.dataset.verdict;
    fill(sign);
    clearTimeout(timer);
    timer = setTimeout(ask, SETTLE_MS);
  };
  return { verdict, sign, element: card(t("check"), figures), follow };
}

/** @param {Check} check */
function report({ trials }) {
  const number = (/** @type {number} */ value) =>
    value.toLocaleString(language, { maximumFractionDigits: 1 });
  /** @type {Record<string, (trial: Trial) => string | false>} */
  const lines = {
    usual: ({ usual_turns: turns, usual_minutes: minutes }) =>
      turns !== null && t("check.length", { turns, minutes: minutes ?? 0 }),
    long: ({ long_turns: turns, long_minutes: minutes }) =>
      turns !== null && t("check.length", { turns, minutes: minutes ?? 0 }),
    seats: ({ seat_chances: chances }) =>
      chances !== null && chances.map((chance) => percent(chance)).join(" "),
    rides: ({ rides_a_game: rides }) => rides !== null && number(rides),
    cascades: ({ cascades_a_game: cascades }) => cascades !== null && number(cascades),
    choices: ({ chooser_wins: wins, players }) =>
      wins !== null && t("check.chooser", { wins: percent(wins), fair: percent(1 / players) }),
  };
  const rows = Object.entries(lines).map(([key, cell]) => [
    t(`check.${key}`),
    ...trials.map((trial) => cell(trial) || "–"),
  ]);
  const heads = [t("check.players"), ...trials.map((trial) => String(trial.players))];
  const margin = Math.max(...trials.map((trial) => trial.margin ?? 0));
  const games = Math.min(...trials.map((trial) => trial.games));
  const rough =
    margin > 0 && h("p", { class: "small" }, t("check.rough", { games, margin: Math.round(100 * margin) }));
  return [dataTable(t("check"), heads, rows), rough];
}
