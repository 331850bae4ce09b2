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
  // Pyodide asks for more. `isWellFormed` came to each browser together with that.
  if (document.documentElement.hasAttribute("data-site"))
    isNewEnough = isNewEnough && window.WebAssembly && "isWellFormed" in String.prototype;
  var notice = document.getElementById("old-browser");
  if (!notice || isNewEnough) return;
  notice.removeAttribute("hidden");
  // In the browser's own language, if the notice has it, and otherwise in all.
  var own = navigator.language.slice(0, 2).toLowerCase();
  var lines = notice.querySelectorAll("[lang]");
  var hasOwn = /^[a-z]+$/.test(own) && notice.querySelector("[lang=" + own + "]");
  for (var i = 0; hasOwn && i < lines.length; i++)
    if (lines[i].getAttribute("lang") !== own) lines[i].setAttribute("hidden", "");
})();
