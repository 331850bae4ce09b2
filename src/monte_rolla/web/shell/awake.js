// Keeping the screen on. Plain http on a home network has no wake lock, and the game does without.

/** A browser takes the lock away from a hidden page, so it is asked for again each time. @param {AbortSignal} signal */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const ask = async () => {
    if (document.hidden) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
  };
  document.addEventListener("visibilitychange", ask, { signal });
  signal.addEventListener("abort", () => lock?.release());
  ask();
}
