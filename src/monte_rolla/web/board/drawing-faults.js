/**
 * A fault in drawing is reported, and costs only what was to be drawn: whoever asked goes on to offer its buttons.
 * @template T @param {() => T} draw @returns {T | undefined}
 */
export function harmless(draw) {
  try {
    return draw();
  } catch (error) {
    reportError(error);
  }
}
