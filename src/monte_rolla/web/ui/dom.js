// Building elements. Strings only ever become text, so users' words cannot become markup.

/**
 * @typedef {Node | string | null | undefined | false} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Props
 */

/**
 * @template {Element} E
 * @param {E} element @param {Props} props @param {Child[]} children
 */
function dress(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** As `fill`, and the focus passes to the control that takes its place. @param {Element} element @param {Child[]} children */
export function refill(element, ...children) {
  const controls = () => [...element.querySelectorAll("a, button, input, select")];
  const nameOf = (/** @type {Element} */ control) => control.getAttribute("aria-label");
  const [focused, index] = [document.activeElement, controls().findIndex((each) => each.matches(":focus"))];
  fill(element, ...children);
  if (!focused || index < 0) return;
  const heir =
    (nameOf(focused) && controls().find((each) => nameOf(each) === nameOf(focused))) || controls()[index];
  /** @type {HTMLElement | undefined} */ (heir ?? controls()[0])?.focus({ preventScroll: true });
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Props} props @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return dress(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Props} props @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {string} text A picture that Python drew. It holds no user's words. */
export function parseSvg(text) {
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Text for screen readers alone. @param {string} text */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/** Play an element's CSS animations, and its children's, from the start. @param {Element} element */
export function replayAnimations(element) {
  element.classList.add("still");
  element.getBoundingClientRect();
  element.classList.remove("still");
}
