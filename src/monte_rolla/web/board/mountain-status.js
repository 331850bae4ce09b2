// What the settings must know of the mountain, without loading it.

/** `trouble` is why it was last wanted and not shown. @type {{trouble: "" | "missing" | "unable"}} */
export const mountain = { trouble: "" };
