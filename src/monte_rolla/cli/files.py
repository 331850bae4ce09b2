"""The files that commands write. A slip in a name must not cost the user another file."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from monte_rolla.cli.output import console
from monte_rolla.folders import replacing
from monte_rolla.rules import MonteRollaError

_DATABASE = b"SQLite format 3"
_BESIDE_A_DATABASE = re.compile("-(wal|shm|journal|server)$")


@dataclass(frozen=True)
class FileKind:
    name: str
    opening: bytes
    suffix: str | None = None
    """A file named so is replaced whatever it holds, short of a database."""


@contextmanager
def writing(path: Path, kind: FileKind, mode: int = 0o666) -> Iterator[BinaryIO]:
    """`-` is the standard output. When the file goes there, messages go to the standard error."""
    if _is_standard_output(path):
        console.stderr = True
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    if not _may_replace(path, kind):
        raise MonteRollaError("file-exists", f"{path} exists and is not {kind.name}; choose another name")
    with replacing(path, mode) as file:
        yield file


def _is_standard_output(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return str(path) == "-" or os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    return False


def _may_replace(path: Path, kind: FileKind) -> bool:
    if _opening(Path(_BESIDE_A_DATABASE.sub("", os.path.realpath(path)))).startswith(_DATABASE):
        return False
    opening = _opening(path)
    return not opening or opening.startswith(kind.opening) or path.suffix.lower() == kind.suffix


def _opening(path: Path) -> bytes:
    """Nothing for a pipe, a device or a new file."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size:
            # A file that cannot be read is of no kind that we know.
            with suppress(OSError), path.open("rb") as file:
                return file.read(100)
            return b"?"
    return b""
