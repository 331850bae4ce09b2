/** Only WebKit's errors have a `line`. A browser's name would not do: on an iPad, every browser is WebKit. */
export const IS_WEBKIT = "line" in new Error();
