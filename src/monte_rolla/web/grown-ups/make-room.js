// Making room: the word that the limit on saved games is near, and deleting finished games by their age.

import { backend } from "../backend/backend.js";
import { dropDown } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { pressed } from "../ui/errors.js";
import { askGrownUp } from "./grown-up-question.js";
import { wordButton } from "../ui/icons.js";
import { progressBar } from "../ui/progress-bar.js";
import { card } from "../ui/grown-up-page.js";
import { decimal, t } from "../ui/words.js";

const AGES = { year: 365, "3-months": 92, month: 31, any: 0 };

/** @param {number | null} room For how many more games, if that is few. */
export function roomWarning(room) {
  return room !== null && h("p", { class: "card task" }, t("tidy.room", { room: decimal(room) }));
}

/** @param {() => Promise<void>} ondeleted */
export function tidyingCard(ondeleted) {
  /** @type {keyof AGES} */
  let age = "year";
  const ages = dropDown(
    t("tidy.which"),
    Object.keys(AGES).map((name) => [name, t(`tidy.age.${name}`)]),
    age,
    (name) => (age = /** @type {keyof AGES} */ (name)),
  );
  const [progress, result] = [progressBar(t("tidy")), h("p", { role: "status" })];
  const tidy = async () => {
    const days = AGES[age];
    if (!(await askGrownUp(t("tidy.sure", { which: t(`tidy.age.${age}`) })))) return;
    result.textContent = "";
    const { deleted } = await progress.during((show) =>
      backend.deleteFinished({ days }, { onanswer: ({ unseen }) => show(unseen) }),
    );
    await ondeleted();
    result.textContent = t("tidy.done", { deleted: decimal(deleted) });
    result.scrollIntoView({ block: "nearest" });
  };
  const row = h("div", { class: "row" }, ages, wordButton("bin", t("tidy.delete"), pressed(tidy)));
  return card(t("tidy"), h("p", {}, t("tidy.how")), row, progress.element, result);
}
