// Screens change without a page load, which would silence the sound and leave full screen.

/** @param {string} path */
export function go(path) {
  history.pushState(null, "", path);
  showAgain();
}

export function showAgain() {
  dispatchEvent(new PopStateEvent("popstate"));
}

export function followLinks() {
  addEventListener("click", (click) => {
    const link = click.target instanceof Element && click.target.closest("a[href^='/']:not([download])");
    if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    go(link.getAttribute("href") ?? "/");
  });
}
