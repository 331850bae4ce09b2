"""Where the user's games and solved tables live, and how a file is replaced safely."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from monte_rolla.rules import MonteRollaError


def data_folder() -> Path:
    if home := os.environ.get("MONTE_ROLLA_HOME"):
        return typed_path(home)
    # Late, so that the rules and `app` can be imported with the standard library alone.
    from platformdirs import user_data_path

    return user_data_path("monte-rolla", appauthor=False)


def typed_path(text: str) -> Path:
    """`~` is the user's folder, and `~noor.txt` is only a name, at which `Path.expanduser` fails."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


@contextmanager
def replacing(path: Path, mode: int = 0o666, make_folder: bool = False) -> Iterator[BinaryIO]:
    """Write, then rename: `path` holds either what it held before or all that was written."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file() and not path.is_dir():
            # A device or a pipe cannot be replaced, only written to.
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()
        draft = target.parent / f".{secrets.token_hex(8)}.part"
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise MonteRollaError("unwritable", f"cannot write {path}: {error.strerror}") from error
