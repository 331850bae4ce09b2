// Keeping the screen on. Plain http on a home network has no wake lock, and the game does without.

/**
 * A browser takes the lock away from a hidden page, and WebKit gives a first one only just after a tap.
 * So it is asked for again at each return and each tap, until it is held.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let isAsking = false;
  const ask = async () => {
    if (document.hidden || isAsking || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
    if (signal.aborted) lock?.release();
  };
  for (const kind of ["visibilitychange", "pointerup", "keydown"])
    document.addEventListener(kind, ask, { signal, capture: true });
  signal.addEventListener("abort", () => lock?.release());
  ask();
}
