"""How the kernels are compiled and cached."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])
Array = NDArray[Any]

_SETTINGS: Any = numba.config
THREADS: int = _SETTINGS.NUMBA_NUM_THREADS


@cache
def _cache_folder() -> str:
    """Numba's cache misses a change in a file that a kernel calls, so the folder is named after them all."""
    package = Path(__file__).parent.parent
    sources = sorted(path for name in ("solver", "bots", "study") for path in (package / name).glob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    folder = (
        Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("monte-rolla", appauthor=False)) / digest
    )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return ""
    return str(folder)


def kernel(function: Function, **options: Any) -> Function:
    """Kernels allocate nothing, so they do without reference counts, which threads would fight over."""
    usual, _SETTINGS.CACHE_DIR = _SETTINGS.CACHE_DIR, _cache_folder()
    options |= {"nogil": True, "_nrt": False, "error_model": "numpy", "cache": bool(_cache_folder())}
    try:
        return cast(Function, numba.njit(**options)(function))
    finally:
        _SETTINGS.CACHE_DIR = usual


def uncached(function: Function) -> Function:
    """For scripts that call kernels: their own cache would not see the kernels change."""
    return cast(Function, numba.njit(function))


def inlined(function: Function) -> Function:
    return kernel(function, forceinline=True)


def summing(function: Function) -> Function:
    """A kernel whose sums may be reordered, so that they run as vectors."""
    return kernel(function, fastmath={"reassoc", "contract", "nsz"})
