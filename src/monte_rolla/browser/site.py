"""Writing the static site. All but four of its files lie in a folder that is named after their contents,
so that no browser can mix the files of two builds.
"""

import base64
import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from monte_rolla.browser.fetch_on_demand import LIBRARIES, QR_LIBRARY, SPARE_MODULES
from monte_rolla.browser.prebuilt import prebuilt
from monte_rolla.browser.python_zips import (
    game_archive,
    importing_archive,
    printing_archive,
    qr_archive,
    standard_library,
)
from monte_rolla.folders import replacing
from monte_rolla.languages.startup_notices import with_notices
from monte_rolla.rules import MonteRollaError
from monte_rolla.tables import SHIPPED

_PACKAGE = Path(__file__).parent.parent
_WEB, _OWN = _PACKAGE / "web", _PACKAGE / "browser" / "files"
_MARK = "monte-rolla-site.txt"
_BUILD = re.compile("build-[0-9a-f]{12}")
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_NOT_SHIPPED = (
    "index.html",
    "service-worker.js",
    "backend/http-transport.js",
    "backend/live-game.js",
    "vendor/stamp.txt",
)
_STANDARD_LIBRARY = "vendor/pyodide/python_stdlib.zip"
_CHOSEN = 'export { workerTransport as transport } from "./worker/worker-transport.js";\n'


def write_site(folder: Path) -> int:
    """Gives the number of bytes. In a folder that it wrote before, it replaces only its own files."""
    _check_folder(folder)
    if not (_WEB / "vendor" / "pyodide").is_dir():
        message = "the install could not fetch Pyodide from npm; install the game again, with a network"
        raise MonteRollaError("no-pyodide", message)
    files = dict(_build_files())
    page, worker = ((_WEB / name).read_text("utf-8") for name in ("index.html", "service-worker.js"))
    head, manifest, emptied = (
        (_OWN / name).read_text("utf-8") for name in ("head.html", "manifest.json", "emptied.html")
    )
    page, emptied = with_notices(page), with_notices(emptied)
    page = page.replace("<html ", "<html data-site ").replace("<title>", f"{head}<title>")
    listing = json.dumps([page, manifest, worker, {name: _integrity(data) for name, data in files.items()}])
    build = f"build-{hashlib.sha256(listing.encode()).hexdigest()[:12]}"
    page, manifest = (
        re.sub(r'"\./(static|art|icons)/', rf'"./{build}/\1/', text) for text in (page, manifest)
    )

    files = {f"{build}/{name}": data for name, data in files.items()} | {"manifest.json": manifest.encode()}
    stored = {name: _integrity(data) for name, data in files.items()}
    # The page travels inside the service worker, since some hosts add to the HTML that they serve.
    site = {"build": build, "page": page, "emptied": emptied, "files": stored}
    worker = f"const SITE = {json.dumps(site, indent=1)};\n\n{worker}"
    files |= {"index.html": page.encode(), "service-worker.js": worker.encode()}

    mark = b"`monte-rolla site` wrote this folder, and may write it again.\n"
    for name, data in {_MARK: mark, **files}.items():
        with replacing(folder / name, make_folder=True) as file:
            file.write(data)
    for old in folder.iterdir():
        if _BUILD.fullmatch(old.name) and old.name != build:
            shutil.rmtree(old)
    return sum(map(len, files.values()))


def _check_folder(folder: Path) -> None:
    if not folder.exists() or (folder / _MARK).is_file():
        return
    if not folder.is_dir() or any(path.name not in _LITTER for path in folder.iterdir()):
        message = f"{folder} holds something that this command did not write; choose a new or an empty folder"
        raise MonteRollaError("file-exists", message)


def _build_files() -> Iterator[tuple[str, bytes]]:
    """In the order in which a device stores them: what a first game may need comes first."""
    for table in sorted(SHIPPED.glob("*.table"), key=lambda path: -path.stat().st_size):
        yield f"python/{table.name}", table.read_bytes()
    own = {
        "backend/transport.js": _CHOSEN.encode(),
        _STANDARD_LIBRARY: standard_library(_WEB / _STANDARD_LIBRARY, is_spare=False),
    }
    for prefix, source in (
        ("static", _WEB),
        ("art", _PACKAGE / "drawing" / "art"),
        ("icons", _OWN / "icons"),
    ):
        for path in sorted(source.rglob("*.*")):
            name = path.relative_to(source).as_posix()
            if name not in _NOT_SHIPPED and not name.endswith(".d.ts") and not path.name.startswith("."):
                yield f"{prefix}/{name}", own.get(name) or path.read_bytes()
    for name, text in prebuilt():
        yield f"prebuilt/{name}", text.encode()
    yield "python/game.zip", game_archive()
    yield f"python/{SPARE_MODULES}", standard_library(_WEB / _STANDARD_LIBRARY, is_spare=True)
    yield f"python/{QR_LIBRARY}", qr_archive()
    yield f"python/{LIBRARIES['imports']}", importing_archive()
    yield f"python/{LIBRARIES['prints']}", printing_archive()


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
