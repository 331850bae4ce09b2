// A marble that rolls along a track, while somebody waits for Python.

/** @import {Site} from "../backend/backend.js" */
import { h } from "../ui/dom.js";
import { art } from "../ui/icons.js";
import { t } from "../ui/words.js";

/** @param {Site} site */
export function showWaits({ status }) {
  const label = h("span");
  const track = h("div", { class: "track" }, art("red-marble"), art("flag"));
  const bar = h("div", { class: "python-wait", role: "progressbar", hidden: true }, track, label);
  const follow = () => {
    bar.hidden = status.wait === null;
    if (status.wait === null) return;
    bar.setAttribute("aria-label", (label.textContent = t("python-wait")));
    bar.setAttribute("aria-valuenow", String(Math.round(100 * status.wait)));
    track.style.setProperty("--share", String(status.wait));
  };
  addEventListener("site", follow);
  document.body.append(bar);
  follow();
}
