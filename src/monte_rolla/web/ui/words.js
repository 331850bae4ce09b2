// The page's language. Each has a file of words in `languages/`, and a script of spoken lines.

/** @import {Script} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { preferences } from "../device/preferences.js";

/** Each language's name for itself, by its code. @type {Record<string, string>} */
export let languages = {};
export let language = "en";
/** The language with the browser's region, for dates and numbers. */
let locale = "en";
/** @type {Record<string, string>} */
let words = {};
/** @type {Script} */
export let script;

/** @param {string} [fixed] One that comes before the device's own choice. */
export async function loadLanguage(fixed) {
  languages = await backend.listLanguages();
  const wanted = [fixed, preferences.language, ...navigator.languages].map(
    (tag) => String(tag).split("-")[0],
  );
  const code = wanted.find((each) => each in languages) ?? "en";
  [words, script] = await Promise.all([backend.readWords(code), backend.readScript(code)]);
  language = document.documentElement.lang = code;
  locale = localeFor(code);
  backend.site?.keepClips("sample" in script.clips ? script.language : "");
}

/** The region that the browser gives this language, or else the first that it gives any. @param {string} code */
function localeFor(code) {
  const own = navigator.languages.filter((tag) => tag.startsWith(`${code}-`));
  const regions = [...own, ...navigator.languages].map((tag) => /-([A-Z]{2}|\d{3})\b/i.exec(tag)?.[1]);
  return [code, regions.find(Boolean)].filter(Boolean).join("-");
}

/** @param {string} key */
export function hasWords(key) {
  return key in words;
}

/** @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  if (!hasWords(key)) console.error(`no words for ${key}`);
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} share @param {Intl.NumberFormatOptions} options */
export function percent(share, options = {}) {
  return share.toLocaleString(locale, { style: "percent", ...options });
}

/** To one decimal place at most. @param {number} value @param {Intl.NumberFormatOptions} options */
export function decimal(value, options = {}) {
  return value.toLocaleString(locale, { maximumFractionDigits: 1, ...options });
}

/** @param {number} seconds Since 1970. */
export function dateAndTime(seconds) {
  return new Date(seconds * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
