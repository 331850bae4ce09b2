/** @import {Link} from "../backend/types.js" */
import { h } from "./dom.js";
import { copyField } from "./grown-up-page.js";
import { t } from "./words.js";

/** An address as text, and as a QR code if another device can open it. @param {Link} address @param {string} label */
export function linkCard({ url, qr, reachable }, label) {
  return h(
    "div",
    { class: "address" },
    reachable && h("img", { src: qr, alt: t("qr"), width: 200, height: 200 }),
    copyField(label, url),
  );
}

/** @param {Link} address */
export function reachWarning({ reachable }) {
  return !reachable && h("p", { class: "task" }, t("devices.not-shared"));
}
