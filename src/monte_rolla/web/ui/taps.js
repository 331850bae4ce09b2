// Browsers send no click for a slow or wobbly tap, or while a palm or second finger rests on the glass.
// So each finger is followed here: the press shows at once, and the release acts.

const TAPPABLE = "button, a[href], label.choice, [data-tappable]";
const WOBBLE = 36;
const RESTING_MS = 4000;
const ECHO_MS = 500;

export function handleTaps() {
  /** @type {Map<number, {control: Element, down: PointerEvent}>} */
  const presses = new Map();
  let tappedAt = -Infinity;

  /** @param {PointerEvent} event */
  const release = (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    press?.control.classList.remove("pressed");
    return press;
  };

  addEventListener("pointerdown", (down) => {
    tappedAt = -Infinity;
    const control = down.target instanceof Element && down.target.closest(TAPPABLE);
    if (!control || control.matches(":disabled")) return;
    control.classList.add("pressed");
    presses.set(down.pointerId, { control, down });
  });
  addEventListener("pointercancel", release);
  addEventListener("pointerup", (up) => {
    const press = release(up);
    if (!press) return;
    const { clientX, clientY, timeStamp } = press.down;
    const stayed = Math.hypot(up.clientX - clientX, up.clientY - clientY) < WOBBLE;
    const isFlick = !stayed && press.control.matches("[data-flickable]");
    if (up.pointerType !== "touch" && !isFlick) return;
    tappedAt = up.timeStamp;
    if ((stayed || isFlick) && up.timeStamp - timeStamp < RESTING_MS && press.control.isConnected) {
      // A mouse does this by itself: what has been typed counts before the button acts.
      if (document.activeElement?.matches("input[type=text]"))
        /** @type {HTMLElement} */ (document.activeElement).blur();
      press.control.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY }),
      );
    }
  });
  addEventListener(
    "touchend",
    (end) => {
      // The browser would press again, on whatever the tap has brought under the finger.
      if (end.cancelable && end.timeStamp - tappedAt < ECHO_MS) end.preventDefault();
    },
    { passive: false },
  );
  addEventListener(
    "click",
    (click) => {
      // The browser's own click for a tap that has been dealt with.
      if (click.isTrusted && click.detail > 0 && click.timeStamp - tappedAt < ECHO_MS) {
        click.preventDefault();
        click.stopPropagation();
      }
    },
    { capture: true },
  );
  addEventListener("keydown", (key) => {
    document.documentElement.classList.add("keyboard");
    // The focus follows the game, so a held key would play it.
    if (key.repeat && key.key === "Enter") key.preventDefault();
  });
}
