/** @import {Address} from "../types.js" */
import { h } from "./dom.js";
import { copyField } from "./sheet.js";
import { t } from "./words.js";

/** An address for another device, as a QR code and as text. @param {Address} address @param {string} label */
export function addressCard({ url, qr }, label) {
  return h(
    "div",
    { class: "address" },
    h("img", { src: qr, alt: t("qr"), width: 200, height: 200 }),
    copyField(label, url),
  );
}
