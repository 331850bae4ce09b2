"""`tests/app`, run by pytest under Pyodide, on the site's own stores, jobs and tables."""

import re
import zipfile
from importlib.util import find_spec
from pathlib import Path

from tests.games import ROOT

WORKER = """
import { queues } from "./job-queues.js";
import { keyValues } from "./indexed-db.js";
import { fetchBytes, startPython } from "./start-python.js";

const printed = [];
try {
  const python = await startPython();
  python.setStdout({ batched: (line) => printed.push(line) });
  python.registerJsModule("site_js", { fetchBytes, keyValues, queues });
  python.unpackArchive(await fetchBytes("tests.zip"), "zip", { extractDir: "/suite" });
  await python.runPythonAsync(`
import sys
sys.path.insert(0, "/suite")
from monte_rolla.browser.fetch_on_demand import install_spare_modules
from site_js import fetchBytes
await install_spare_modules(fetchBytes)
import pytest
pytest.main("/suite/tests/app -q -s --tb=short -p in_pyodide -p no:faulthandler -W ignore".split())
`);
} catch (error) {
  printed.push(String(error));
}
postMessage(printed.join("\\n"));
"""


def test_the_contract_suite_passes_in_the_browser(visitor, host):
    (build,) = host.folder.glob("build-*")
    with zipfile.ZipFile(build / "python" / "tests.zip", "w") as archive:
        archive.write(Path(__file__).with_name("in_pyodide.py"), "in_pyodide.py")
        archive.write(find_spec("py").origin, "py.py")
        archive.write(ROOT / "tests" / "__init__.py", "tests/__init__.py")
        folders = {"tests/app": ROOT / "tests" / "app"}
        for name in ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments"):
            folders[name] = Path(find_spec(name).origin).parent
        for name, folder in folders.items():
            for path in folder.rglob("*.py"):
                archive.write(path, f"{name}/{path.relative_to(folder)}")
    (build / "static" / "backend" / "worker" / "suite.js").write_text(WORKER)
    (build / "blank.html").write_text("")
    page = visitor()
    page.goto(f"{host.url}{build.name}/blank.html")
    printed = page.evaluate(
        """new Promise((resolve) => {
          const worker = new Worker("static/backend/worker/suite.js", { type: "module" });
          worker.onmessage = worker.onerror = (event) => resolve(event.data ?? event.message);
        })"""
    )
    stated = sum(path.read_text("utf-8").count("def test_") for path in folders["tests/app"].glob("*.py"))
    # Each runs on two stores. Some have several cases, and those of a hand-over are skipped.
    passed = re.search(r"^(\d+) passed, 4 skipped", printed, re.MULTILINE)
    assert passed and int(passed[1]) >= 2 * (stated - 2), printed
