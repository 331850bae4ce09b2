"""The static site around WebKit's own faults, in a WebKit that keeps its storage on disk."""

import shutil

import pytest

from harness.hosts import SUB_PATH, FileHost
from harness.kept_webkit import KeptWebKit
from harness.servers import wait_until
from tests.browser import test_webkit

pytestmark = test_webkit.pytestmark

SPY = """self.made = [];
const note = (module) => made.push(WebAssembly.Module.exports(module).map(({ name }) => name));
const { instantiate, Instance } = WebAssembly;
WebAssembly.Instance = new Proxy(Instance, {
  construct: (_, [module, imports]) => (note(module), new Instance(module, imports)) });
WebAssembly.instantiate = async (source, imports) => {
  const result = await instantiate(source, imports);
  return note(result.module ?? source), result;
};"""
SPIED_WORKER = """import "/spy.js";
import { startPython } from "START";
startPython().then((python) => postMessage([python.runPython("sum(range(5))"), made]));"""
STATE = """const [play, roll] = [".play[data-seq]", "[data-testid=move], [data-testid=roll]:enabled"]
  .map((selector) => document.querySelector(selector));
return { seq: roll && Number(play.dataset.seq), isOld: Boolean(window.isOld),
  error: document.querySelector(".error")?.textContent ?? "" };"""
TWO_PEOPLE = """const { changeMembers } = await import(
  document.querySelector("script[src$='main.js']").src.replace("main.js", "device/line-up.js"));
changeMembers({ blue: { who: "grown-up" } });
document.querySelector("[data-testid=start]").click();"""
PRESS = """const button = document.querySelector("[data-testid=move], [data-testid=roll]:enabled");
setTimeout(() => button.click(), 300);"""


@pytest.fixture(scope="module")
def site(written_site, tmp_path_factory):
    root = tmp_path_factory.mktemp("webkit")
    shutil.copytree(written_site, (host := FileHost(root / "www")).folder)
    with host, KeptWebKit(host, root / "profile") as browser:
        is_packed = "return Boolean(document.querySelector('[data-testid=offline]'))"
        wait_until(lambda: browser.run(is_packed), "the site to be stored", 200)
        yield host, browser


def test_python_runs_with_no_module_but_its_own_and_plain_wrappers(site):
    host, browser = site
    (start,) = host.folder.glob("*/static/backend/worker/start-python.js")
    (host.root / "spy.js").write_text(SPY)
    (host.root / "spied.js").write_text(SPIED_WORKER.replace("START", f"/{start.relative_to(host.root)}"))
    total, modules = browser.run(
        """const worker = new Worker("/spied.js", { type: "module" });
        const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
        worker.terminate();
        return [data[0], data[1].map((names) => (names.includes("PyObject_Call") ? ["Python"] : names))];"""
    )
    assert (total, {name for names in modules for name in names} - {"f"}) == (10, {"Python"})


def test_a_game_goes_on_with_no_network_after_the_network_process_dies_and_reloads_do_not_loop(site):
    host, browser = site

    def reach(seq, is_old):
        wanted = {"seq": seq, "isOld": is_old, "error": ""}
        wait_until(lambda: browser.run(STATE) == wanted, str(wanted), 90)
        browser.run("window.isOld = true")

    browser.run(TWO_PEOPLE)
    reach(0, is_old=False)
    browser.run(PRESS)
    reach(1, is_old=True)
    host.is_cut = lambda path: path.startswith(f"/{SUB_PATH.partition('/')[0]}")
    browser.kill_network_process()
    reach(1, is_old=False)

    # Nobody has touched the page since it reloaded itself.
    browser.kill_network_process()
    is_lost = """const opening = indexedDB.open("probe");
    return new Promise((done) => (opening.onerror = opening.onsuccess = () => done(!!opening.error)));"""
    wait_until(lambda: browser.run(is_lost), "the page to lose its storage")
    reach(1, is_old=True)
    browser.run(PRESS)
    reach(1, is_old=False)
    browser.run(PRESS)
    reach(2, is_old=True)
