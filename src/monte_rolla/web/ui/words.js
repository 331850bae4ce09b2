// The page's language. Each is one file in `languages/`.

import { backend } from "../backend/backend.js";
import { preferences } from "../device/preferences.js";

/** Each language's name for itself, by its code. @type {Record<string, string>} */
export let languages = {};
export let language = "en";
/** The language with the browser's region, for dates and numbers. */
let locale = "en";
/** @type {Record<string, string>} */
let words = {};

/** @param {string} [fixed] One that comes before the device's own choice. */
export async function loadLanguage(fixed) {
  languages = await backend.listLanguages();
  const wanted = [fixed, preferences.language, ...navigator.languages].map(
    (tag) => String(tag).split("-")[0],
  );
  const code = wanted.find((each) => each in languages) ?? "en";
  words = await backend.readWords(code);
  language = document.documentElement.lang = code;
  locale = localeFor(code);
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

/** Some things are said often, and have further wordings, as `key.2` and so on. @param {string} key @param {number} turn @param {Record<string, string | number>} values */
export function varied(key, turn, values) {
  const keys = [key, ...[2, 3, 4, 5].map((number) => `${key}.${number}`).filter(hasWords)];
  // Not plainly in turn, which with three players would give each the same wording every time.
  return t(keys[(turn + Math.floor(turn / 3)) % keys.length], values);
}
