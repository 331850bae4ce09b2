/** @import {SiteStatus} from "../backend.js" */

/** @type {SiteStatus} */
export const status = { wait: null, copy: "storing", stored: 0, hasUpdate: false, isSaving: true };

/** @param {Partial<SiteStatus>} change */
export function report(change) {
  Object.assign(status, change);
  dispatchEvent(new Event("site"));
}
