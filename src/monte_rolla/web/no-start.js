// If one of the page's modules cannot be fetched, none of them runs. This says so, in place of a blank page.

document.querySelector("script[type=module]")?.addEventListener("error", () => {
  document.getElementById("no-start")?.removeAttribute("hidden");
  // eslint-disable-next-line no-restricted-globals -- `navigation.js` is one of those modules.
  document.getElementById("start-again")?.addEventListener("click", () => location.reload());
});
