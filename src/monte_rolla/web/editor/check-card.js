// What a board is like to play, from games that computers play on it.

/** @import {Check, Trial} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { card, dataTable } from "../ui/grown-up-page.js";
import { attempt } from "../ui/errors.js";
import { decimal, percent, t } from "../ui/words.js";

const SETTLE_MS = 350;

/** @param {AbortSignal} signal */
export function checkCard(signal) {
  const verdict = h("div", { role: "status" });
  // The verdict in a word, for where the picture and its verdict have scrolled away.
  const sign = h("span", { class: "verdict-sign", "aria-hidden": "true" });
  const figures = h("div", { class: "figures" });
  let [wanted, asking, timer] = ["", new AbortController(), 0];
  signal.addEventListener("abort", () => asking.abort());

  const ask = async () => {
    const own = (asking = new AbortController());
    fill(verdict, h("p", { class: "verdict" }, t("working")));
    const check = await backend
      .checkBoard({ board: wanted }, { signal: own.signal })
      .finally(() => own.signal.aborted || fill(verdict));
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
    // An empty verdict is a check that failed.
    if (line === wanted && verdict.hasChildNodes()) return;
    wanted = line;
    figures.classList.add("outdated");
    fill(verdict, h("p", { class: "verdict" }, t("working")));
    delete sign.dataset.verdict;
    fill(sign);
    clearTimeout(timer);
    asking.abort();
    timer = setTimeout(() => signal.aborted || attempt(ask), SETTLE_MS);
  };
  return { verdict, sign, element: card(t("check"), figures), follow };
}

/** @param {Check} check */
function report({ trials }) {
  /** @type {Record<string, (trial: Trial) => string | false>} */
  const lines = {
    usual: ({ usual_turns: turns, usual_minutes: minutes }) =>
      turns !== null && t("check.length", { turns, minutes: minutes ?? 0 }),
    long: ({ long_turns: turns, long_minutes: minutes }) =>
      turns !== null && t("check.length", { turns, minutes: minutes ?? 0 }),
    seats: ({ seat_chances: chances }) =>
      chances !== null && chances.map((chance) => percent(chance)).join(" "),
    rides: ({ rides_a_game: rides }) => rides !== null && decimal(rides),
    cascades: ({ cascades_a_game: cascades }) => cascades !== null && decimal(cascades),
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
