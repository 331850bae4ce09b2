"""The static site's weight, launch, taps, memory and new puzzles, in Chromium, from a plain file server."""

import gzip
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from statistics import median
from urllib.parse import unquote

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

from harness.browsers import SCREENS, at_rest, launch_with_profile, play_to_the_end, set_family
from harness.hosts import FileHost
from monte_rolla.browser.site import write_site
from monte_rolla.puzzles.made import MOST_CHANCE

LAUNCHES = 5
PUZZLES = 50
PLAY_AT_ONCE = """new MutationObserver(() => {
  const start = document.querySelector("[data-testid=start]");
  if (start && !window.hasStarted) [window.hasStarted] = [true, start.click()];
  if (document.querySelector("[data-testid=roll]:enabled")) window.canRollAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""
BARE_WORKER = """import createPyodideModule from "FOLDER/pyodide.asm.js";
import { loadPyodide } from "FOLDER/pyodide.js";
// This host does not know the type of `.wasm`.
const stream = WebAssembly.instantiateStreaming, headers = { "Content-Type": "application/wasm" };
WebAssembly.instantiateStreaming = async (file, imports) =>
  stream(new Response((await file).body, { headers }), imports);
loadPyodide({ indexURL: "FOLDER/", createPyodideModule }).then(() => postMessage("started"));"""
TIME_WORKER = """(address) => new Promise((done) => {
  const began = performance.now();
  new Worker(address, { type: "module" }).onmessage = () => done(performance.now() - began);
})"""
TIME_PUZZLE = """async ([folder, dice]) => {
  const { backend } = await import(`${folder}/backend/backend.js`), began = performance.now();
  await backend.makePuzzle({ dice });
  return performance.now() - began;
}"""
# For each of a person's actions: when the finger lifted, and when the page heard the answer.
WATCH_TAPS = """window.taps = {};
addEventListener("pointerup", (up) => (window.lifted = performance.timeOrigin + up.timeStamp), true);
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request) {
  const since = request.name === "act" && !request.fields.includes("advance") && window.lifted;
  const hear = ({ data }) => {
    if (data.number !== request.number) return;
    taps[data.number] = [since, performance.timeOrigin + performance.now()];
    this.removeEventListener("message", hear);
  };
  if (since) this.addEventListener("message", hear);
  post.call(this, request);
}"""
# The worker answers once the action is committed.
WATCH_ANSWERS = """() => {
  const post = postMessage;
  self.answered = {};
  self.postMessage = (reply) => {
    answered[reply.number] = performance.timeOrigin + performance.now();
    post(reply);
  };
}"""

Launch = Callable[[], BrowserContext]


def weight(launch: Launch, host: FileHost) -> None:
    """Each stage's files are held back until the one before has been weighed."""
    gates = {"app-worker.js": threading.Event(), "service-worker.js": threading.Event()}
    host.is_cut = lambda path: (gate := gates.get(path.rpartition("/")[2])) and not gate.wait()

    def fetched() -> list[Path]:
        paths = {host.root / unquote(path).lstrip("/") for path in host.asked}
        files = (path / "index.html" if path.is_dir() else path for path in paths)
        return [file for file in files if file.is_file()]

    def gzipped(files: list[Path] | None = None) -> float:
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files or fetched())

    with launch() as context:
        page = context.pages[0]
        page.goto(host.url)
        page.get_by_test_id("start").wait_for()
        page.wait_for_timeout(1000)
        print(f"first screen: {gzipped() / 1e3:.0f} KB in {len(host.asked)} requests")
        gates["app-worker.js"].set()
        page.get_by_test_id("start").tap()
        at_rest(page)
        python = gzipped([file for file in fetched() if {"pyodide", "python"} & set(file.parts)])
        print(f"before the first roll, with the mountain: {gzipped() / 1e6:.2f} MB")
        print(f"of which Python: {python / 1e6:.2f} MB")
        gates["service-worker.js"].set()
        page.goto(host.url)
        page.get_by_test_id("offline").wait_for()
        stored = page.evaluate("async () => (await navigator.storage.estimate()).usage")
        plain = sum(file.stat().st_size for file in fetched())
        print(f"everything: {gzipped() / 1e6:.1f} MB, or {plain / 1e6:.0f} plain; {stored / 1e6:.0f} stored")


def launches(launch: Launch, host: FileHost) -> None:
    """Each in a newly started browser. Bare Pyodide gets its files from the same service worker."""
    (build,) = host.folder.glob("build-*")
    (host.folder / "bare.js").write_text(
        BARE_WORKER.replace("FOLDER", f"{host.url}{build.name}/static/vendor/pyodide")
    )
    (host.folder / "blank.html").write_text("")
    times: dict[str, list[float]] = {"bare": [], "flat": [], "3d": []}
    for _ in range(LAUNCHES):
        for kind, taken in times.items():
            with launch() as context:
                page = context.pages[0]
                page.goto(f"{host.url}blank.html")
                # The browser's own start is over by then.
                page.wait_for_timeout(1500)
                if kind == "bare":
                    taken.append(page.evaluate(TIME_WORKER, "bare.js"))
                    continue
                page.add_init_script(PLAY_AT_ONCE)
                page.goto(f"{host.url}?view={kind}")
                at_rest(page)
                taken.append(page.evaluate("canRollAt"))
    for kind, taken in times.items():
        ratio = median(taken) / median(times["bare"])
        print(f"launch, {kind}: median {median(taken):.0f} ms, {ratio:.2f} times bare")


def games(launch: Launch, host: FileHost) -> None:
    with launch() as context:
        page = context.pages[0]
        # Or else the robot would wait for the voice.
        page.add_init_script(f"{WATCH_TAPS}; delete window.AudioContext")
        page.goto(f"{host.url}?view=flat")
        set_family(page, "person", "best", board="short")
        page.get_by_test_id("start").tap()
        at_rest(page)
        (worker,) = (each for each in page.workers if "app-worker" in each.url)
        worker.evaluate(WATCH_ANSWERS)
        peak = 0.0
        for game in range(1, 32):
            play_to_the_end(page)
            peak = max(peak, _megabytes())
            page.get_by_role("button", name="Play again").tap()
            page.get_by_test_id("winner").wait_for(state="detached")
            at_rest(page)
            if game in (1, 11, 21, 31):
                print(f"after game {game}: {_collected(page)}")
        taps, answered = page.evaluate("taps"), worker.evaluate("answered")
        print(f"the tab's peak, at the games' ends: {peak:.0f} MB")
        stored = median(answered[number] - lifted for number, (lifted, _) in taps.items())
        heard = median(heard - lifted for lifted, heard in taps.values())
        print(f"{len(taps)} taps, median: stored after {stored:.1f} ms, and the page knows after {heard:.1f}")


def another_one(launch: Launch, host: FileHost) -> None:
    with launch() as context:
        page = context.pages[0]
        page.goto(f"{host.url}?screen=puzzle&puzzle=which-1&view=flat")
        page.get_by_test_id("die").wait_for()
        (build,) = host.folder.glob("build-*")
        for dice in MOST_CHANCE:
            taken = [page.evaluate(TIME_PUZZLE, [f"./{build.name}/static", dice]) for _ in range(PUZZLES)]
            print(f"another puzzle of {dice} dice: median {median(taken):.0f} ms, slowest {max(taken):.0f}")


def _megabytes() -> float:
    """Of the largest renderer, which holds the page and its workers."""
    renderers = [p for p in psutil.Process().children(True) if "--type=renderer" in " ".join(p.cmdline())]
    return float(max(process.memory_full_info().uss for process in renderers) / 1e6)


def _collected(page: Page) -> str:
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
    counts, heap = session.send("Memory.getDOMCounters"), session.send("Runtime.getHeapUsage")["usedSize"]
    before = _megabytes()
    # Only this reaches the workers' garbage and the browser's caches.
    session.send("Memory.simulatePressureNotification", {"level": "critical"})
    page.wait_for_timeout(3000)
    return (
        f"tab {before:.0f} MB, or {_megabytes():.0f} when memory is short; "
        f"the page's heap {heap / 1e6:.1f} MB, {counts['nodes']} nodes, "
        f"{counts['jsEventListeners']} listeners"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as root, FileHost(Path(root)) as host, sync_playwright() as driver:

        def launch() -> BrowserContext:
            options = {"viewport": SCREENS["tablet-wide"], "has_touch": True, "reduced_motion": "reduce"}
            return launch_with_profile(driver, Path(root) / "profile", **options)

        write_site(host.folder)
        for measure in (weight, launches, games, another_one):
            measure(launch, host)


if __name__ == "__main__":
    main()
