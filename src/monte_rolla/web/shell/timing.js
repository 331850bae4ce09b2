/** The second half of a double tap comes within this time, and must find nothing new to press. */
export const DOUBLE_TAP_MS = 400;
