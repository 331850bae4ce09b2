"""The Python that the site carries, as zip files. The same files always give the same bytes."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path

_LEFT_OUT = ("cli", "server", "storage", "solver", "envs", "web")
_OWN_DATA = (".json", ".svg")
# Compiled parts are left out: fontTools has each of them in Python too, and fpdf2 does without Pillow.
_PRINTING = {"fpdf2": "fpdf", "fonttools": "fontTools", "defusedxml": "defusedxml"}
_NOT_PLAIN = (".pyc", ".so", ".pyd", ".c", ".pxd", ".pyx", ".pyi")

_SPARE = """
    _pydatetime _pyio _pyrepl argparse bdb cProfile cmd compileall configparser csv ctypes difflib doctest
    email encodings fileinput ftplib getopt getpass gettext html/parser http imaplib logging/config
    logging/handlers mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools plistlib
    poplib profile pstats py_compile pyclbr pydoc sched shelve smtplib socketserver sqlite3 stringprep
    symtable tabnanny tarfile timeit tomllib trace unittest urllib/request urllib/robotparser uuid wave
    wsgiref xml xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905
"""Of the standard library, what the game never imports. The libraries of some jobs may."""
_ENCODINGS = ("__init__", "_win_cp_codecs", "aliases", "ascii", "cp437", "latin_1", "utf_8", "utf_8_sig")
"""These are needed all the same."""

Files = Iterator[tuple[str, bytes]]


def game_archive() -> bytes:
    """`app`, and what it stands on."""
    own = [
        (name, content)
        for name, content in _package("monte_rolla")
        if name.split("/")[1] not in _LEFT_OUT and name.endswith((".py", *_OWN_DATA))
    ]
    return _zipped(own)


def qr_archive() -> bytes:
    return _zipped([*_package("segno"), *_licences("segno")])


def standard_library(whole: Path, is_spare: bool) -> bytes:
    """The part of Pyodide's that a game needs, or else the rest."""
    with zipfile.ZipFile(whole) as archive:
        names = [name for name in archive.namelist() if is_spare_module(name) == is_spare]
        return _zipped((name, archive.read(name)) for name in names)


def is_spare_module(path: str) -> bool:
    module = path.removesuffix(".py")
    is_listed = any(f"{module}/".startswith(f"{name}/") for name in _SPARE)
    return is_listed and module.removeprefix("encodings/") not in _ENCODINGS


def importing_archive() -> bytes:
    return _zipped([*_package("charset_normalizer"), *_licences("charset-normalizer")])


def printing_archive() -> bytes:
    from monte_rolla.printing.font import FONTS

    files = [file for project, name in _PRINTING.items() for file in (*_package(name), *_licences(project))]
    # The font's own package would look for its dozen other files.
    files += [("font_source_sans_pro/__init__.py", b""), *_licences("font-source-sans-pro")]
    files += [
        (f"font_source_sans_pro/files/{font.name}", font.read_bytes()) for font in map(Path, FONTS.values())
    ]
    return _zipped(files)


def _package(name: str) -> Files:
    """Nothing if it is not installed: only some releases of fpdf2 need defusedxml."""
    spec = find_spec(name)
    for folder in map(Path, (spec and spec.submodule_search_locations) or ()):
        for path in folder.rglob("*"):
            if path.is_file() and path.suffix not in _NOT_PLAIN:
                yield path.relative_to(folder.parent).as_posix(), path.read_bytes()


def _licences(project: str) -> Files:
    try:
        files = distribution(project).files or []
    except PackageNotFoundError:
        return
    for file in files:
        if file.name.upper().startswith(("LICEN", "COPYING", "OFL")):
            yield f"licences/{project}/{file.name}", file.read_binary()


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in sorted(dict(files).items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()
