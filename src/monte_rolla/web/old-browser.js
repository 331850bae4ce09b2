// Tells a browser that is too old so. It is written in ES5, which every one of them can run.

(function () {
  // Of all that the page uses, `:has()` came last to each browser.
  var isNewEnough =
    window.CSS &&
    CSS.supports &&
    CSS.supports("selector(:has(*))") &&
    window.HTMLDialogElement &&
    window.ResizeObserver &&
    "throwIfAborted" in AbortSignal.prototype &&
    "at" in Array.prototype;
  var notice = document.getElementById("old-browser");
  if (notice && !isNewEnough) notice.removeAttribute("hidden");
})();
