// Whether the static site is stored for play with no network: a sign on the first screen, and a card for grown-ups.

/** @import {Site} from "../backend/backend.js" */
import { fill, h } from "../ui/dom.js";
import { pressed } from "../ui/errors.js";
import { picture, wordButton } from "../ui/icons.js";
import { reload } from "../ui/navigation.js";
import { card } from "../ui/grown-up-page.js";
import { percent, t } from "../ui/words.js";

/** @param {Site} site @param {AbortSignal} signal */
export function offlineSign({ status }, signal) {
  const share = h("span", { class: "small", "aria-hidden": "true" });
  const sign = h("div", { class: "offline-sign", role: "status" });
  const follow = () => {
    const { copy, stored } = status;
    share.textContent = copy === "storing" && stored ? percent(stored) : "";
    if (sign.dataset.copy === copy) return;
    sign.dataset.copy = copy;
    fill(
      sign,
      picture(copy === "ready" ? "plane" : "suitcase"),
      h("span", {}, t(`offline-copy.${copy}`)),
      share,
    );
    if (copy === "ready") sign.dataset.testid = "offline";
    else delete sign.dataset.testid;
  };
  addEventListener("site", follow, { signal });
  follow();
  return sign;
}

/** @param {Site} site @param {AbortSignal} signal */
export function offlineCard(site, signal) {
  const { status } = site;
  const meaning = h("p");
  const unsaved = h("p", { class: "task" }, t("storage.unsaved"));
  const news = h("p", { class: "grow", role: "status" }, t("update"));
  const take = async () => ((await site.takeUpdate()) ? reload() : fill(news, t("update.other-tabs")));
  const update = h("div", { class: "row" }, news, wordButton("again", t("update.take"), pressed(take)));
  const follow = () => {
    meaning.textContent = t(`offline-copy.${status.copy}.means`);
    [unsaved.hidden, update.hidden] = [status.isSaving, !status.hasUpdate];
  };
  addEventListener("site", follow, { signal });
  follow();
  const ways = ["apple", "android"].map((device) => h("li", {}, t(`install.${device}`)));
  return card(
    t("install"),
    h("div", { class: "row" }, offlineSign(site, signal)),
    meaning,
    unsaved,
    update,
    h("ul", { class: "ways" }, ...ways),
    h("p", { class: "small" }, t("install.safari")),
    h("p", { class: "small" }, t("error.needs-server")),
  );
}
