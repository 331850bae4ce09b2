// Whether the static site is ready for a trip: a sign on the first screen, and a card for grown-ups.

/** @import {Site} from "../backend/backend.js" */
import { fill, h } from "../shell/dom.js";
import { pressed } from "../shell/errors.js";
import { picture, wordButton } from "../shell/icons.js";
import { reload } from "../shell/navigation.js";
import { card } from "../shell/sheet.js";
import { percent, t } from "../shell/words.js";

/** @param {Site} site @param {AbortSignal} signal */
export function tripSign({ status }, signal) {
  const share = h("span", { class: "small", "aria-hidden": "true" });
  const sign = h("div", { class: "trip", role: "status" });
  const follow = () => {
    const { trip, packed } = status;
    share.textContent = trip === "packing" && packed ? percent(packed) : "";
    if (sign.dataset.trip === trip) return;
    sign.dataset.trip = trip;
    fill(sign, picture(trip === "ready" ? "plane" : "suitcase"), h("span", {}, t(`trip.${trip}`)), share);
    if (trip === "ready") sign.dataset.testid = "offline";
    else delete sign.dataset.testid;
  };
  addEventListener("site", follow, { signal });
  follow();
  return sign;
}

/** @param {Site} site @param {AbortSignal} signal */
export function tripCard(site, signal) {
  const { status } = site;
  const meaning = h("p");
  const unsaved = h("p", { class: "task" }, t("storage.unsaved"));
  const news = h("p", { class: "grow", role: "status" }, t("update"));
  const take = async () => ((await site.takeUpdate()) ? reload() : fill(news, t("update.other-tabs")));
  const update = h("div", { class: "row" }, news, wordButton("again", t("update.take"), pressed(take)));
  const follow = () => {
    meaning.textContent = t(`trip.${status.trip}.means`);
    [unsaved.hidden, update.hidden] = [status.isSaving, !status.hasUpdate];
  };
  addEventListener("site", follow, { signal });
  follow();
  const ways = ["apple", "android"].map((device) => h("li", {}, t(`install.${device}`)));
  return card(
    t("install"),
    h("div", { class: "row" }, tripSign(site, signal)),
    meaning,
    unsaved,
    update,
    h("ul", { class: "ways" }, ...ways),
    h("p", { class: "small" }, t("install.safari")),
    h("p", { class: "small" }, t("error.needs-server")),
  );
}
